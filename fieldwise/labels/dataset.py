"""A data set is a folder: documents, a label file and, optionally, schema.yaml."""

import os
import posixpath
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from fieldwise.errors import DataError
from fieldwise.labels.records import Label, Record, read_records
from fieldwise.labels.schema_file import Declared, read_schema_file
from fieldwise.labels.sheet import name_key, quoted
from fieldwise.storage import LABEL_FILES, SCHEMA_FILES

__all__ = ["Dataset", "Label", "Row", "open_dataset"]

_SPLITS = {
    **dict.fromkeys(("", "train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation", "dev"), "val"),
}


@dataclass(frozen=True, slots=True)
class Row:
    """One document's labels.

    `file` is the name on disk, relative to the folder; `where` is the row's place, for messages.
    A field with no labels is absent from the document; a field not in `labels` is unknown.
    `listed` names the fields that were written as JSON lists.
    """

    file: str
    path: Path
    where: str
    split: str | None
    group: str | None
    labels: Mapping[str, tuple[Label, ...]]
    listed: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Dataset:
    """`repeats` are the rows left out because an earlier one says the same."""

    folder: Path
    rows: tuple[Row, ...]
    field_names: tuple[str, ...]
    declared: Declared = field(default_factory=Declared)
    repeats: tuple[Row, ...] = ()


def open_dataset(folder: Path) -> Dataset:
    """Read and check a folder's labels. No document is opened. With no label file, no rows."""
    if not folder.is_dir():
        cause = "is not a folder" if folder.exists() else "does not exist"
        raise DataError(f"{folder} {cause}. Give the folder that holds the PDFs and labels.csv.")
    schema_path, labels_path = _one_of(folder, SCHEMA_FILES), _one_of(folder, LABEL_FILES)
    declared = read_schema_file(schema_path) if schema_path else Declared()
    if labels_path is None:
        return Dataset(folder, (), tuple(declared.fields), declared)
    many = [name for name, spec in declared.fields.items() if spec.many]
    written, records = read_records(labels_path, many)
    names = _field_names(written, declared, labels_path.name)
    has_splits = any(record.split for record in records)
    find = _finder(folder)
    rows, repeats = _without_repeats(
        Row(
            file=(file := find(record)),
            path=folder / file,
            where=record.where,
            split=_split(record) if has_splits else None,
            group=record.group or None,
            labels={names[name]: labels for name, labels in record.labels.items()},
            listed=frozenset(names[name] for name in record.listed),
        )
        for record in records
    )
    return Dataset(folder, rows, tuple(dict.fromkeys(names.values())), declared, repeats)


def _one_of(folder: Path, names: Sequence[str]) -> Path | None:
    found = sorted(path for path in folder.iterdir() if path.name.lower() in names)
    if len(found) > 1:
        raise DataError(f"{folder} has both {found[0].name} and {found[1].name}. Keep only one.")
    return found[0] if found else None


def _field_names(written: Sequence[str], declared: Declared, source: str) -> dict[str, str]:
    """Each written name's field. Where spellings differ, schema.yaml's or the first one wins."""
    spellings = {name_key(name): name for name in reversed([*declared.fields, *written])}
    names = {name: spellings[name_key(name)] for name in written}
    for name in declared.fields:
        if name not in names.values():
            raise DataError(
                f"schema.yaml declares the field {quoted(name)}, which {source} does not have (it "
                f"has: {', '.join(written) or 'none'}). Add it there, or remove it from "
                "schema.yaml."
            )
    return names


def _split(record: Record) -> str:
    name = "_".join(unicodedata.normalize("NFKC", record.split).lower().split())
    if name.startswith("test"):
        return name
    if name not in _SPLITS:
        raise DataError(
            f"{record.where}: split is {quoted(record.split)}, which is not a split. "
            "Use train, val, or a name that starts with test."
        )
    return _SPLITS[name]


def _finder(folder: Path) -> Callable[[Record], str]:
    """Find the file that a row names, as forgivingly as Windows and macOS would."""
    root = folder.resolve()
    index: dict[str, list[str]] = {}
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        file = path.relative_to(folder).as_posix()
        index.setdefault(_file_key(file), []).append(file)

    def find(record: Record) -> str:
        if not record.file:
            raise DataError(f"{record.where}: file is empty. Name the document, or delete the row.")
        name = posixpath.normpath(record.file.replace("\\", "/")).removeprefix(f"{root}/")
        parts = _file_key(name).split("/")
        # A path from another machine, or from above the folder, ends as the one here does.
        foreign = parts[0] in ("", _file_key(root.name)) or parts[0].endswith(":")
        for start in range(len(parts) if foreign else 1):
            tail = "/".join(parts[start:])
            matches = index.get(tail) or index.get(f"{tail}.pdf") or []
            # Unlike Path.is_file, this does not raise on a name that is too long.
            if name in matches or (not matches and os.path.isfile(folder / name)):  # noqa: PTH113
                return name
            if len(matches) > 1:
                raise DataError(
                    f'{record.where}: "{record.file}" could be {matches[0]} or {matches[1]}. '
                    "Write the name exactly."
                )
            if matches:
                return matches[0]
        raise DataError(
            f"{record.where}: there is no file {quoted(record.file)} in {folder}. "
            "Correct the name, add the file, or delete the row."
        )

    return find


def _file_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _without_repeats(rows: Iterable[Row]) -> tuple[tuple[Row, ...], tuple[Row, ...]]:
    firsts: dict[str, Row] = {}
    repeats = []
    for row in rows:
        if (first := firsts.setdefault(row.file, row)) is row:
            continue
        ours, theirs = ({"split": r.split, "group": r.group, **r.labels} for r in (row, first))
        if differ := [name for name in ours | theirs if ours.get(name) != theirs.get(name)]:
            raise DataError(
                f'{row.where}: "{row.file}" is also in {first.where}, with another {differ[0]}. '
                "Keep one row for each document."
            )
        repeats.append(row)
    return tuple(firsts.values()), tuple(repeats)
