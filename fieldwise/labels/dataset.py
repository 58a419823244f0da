"""A data set is a folder: documents, a label file and, optionally, schema.yaml."""

import os
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath

from fieldwise.errors import DataError
from fieldwise.labels.records import Label, Record, read_records
from fieldwise.labels.schema_file import Declared, read_schema_file
from fieldwise.labels.sheet import name_key

__all__ = ["Dataset", "Label", "Row", "open_dataset"]

LABEL_FILES = ("labels.csv", "labels.xlsx", "labels.jsonl")
SCHEMA_FILES = ("schema.yaml", "schema.yml")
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
                f'schema.yaml declares the field "{name}", which {source} does not have (it has: '
                f"{', '.join(written) or 'none'}). Add it there, or remove it from schema.yaml."
            )
    return names


def _split(record: Record) -> str:
    name = "_".join(record.split.lower().split())
    if name.startswith("test"):
        return name
    if name not in _SPLITS:
        raise DataError(
            f'{record.where}: split is "{record.split}", which is not a split. '
            "Use train, val, or a name that starts with test."
        )
    return _SPLITS[name]


def _finder(folder: Path) -> Callable[[Record], str]:
    """Find the file that a row names, as forgivingly as Windows and macOS would."""

    def key(file: str) -> str:
        return unicodedata.normalize("NFC", file).casefold()

    @cache
    def files() -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            file = path.relative_to(folder).as_posix()
            index.setdefault(key(file), []).append(file)
        return index

    def find(record: Record) -> str:
        if not record.file:
            raise DataError(f"{record.where}: file is empty. Name the document, or delete the row.")
        written = PurePosixPath(record.file.replace("\\", "/"))
        absolute = written.is_absolute() or record.file[1:2] == ":"
        # Unlike Path.is_file, this does not raise on a name that is too long.
        if not absolute and os.path.isfile(folder / written):  # noqa: PTH113
            return str(written)
        # A path from another machine, or from above the folder, ends as the one here does.
        shortened = absolute or key(record.file).startswith(key(folder.resolve().name))
        for start in range(len(written.parts) if shortened else 1):
            tail = key("/".join(written.parts[start:]))
            match files().get(tail) or files().get(f"{tail}.pdf"):
                case [file]:
                    return file
                case [one, other, *_]:
                    raise DataError(
                        f'{record.where}: "{record.file}" could be {one} or {other}. '
                        "Write the name exactly."
                    )
        if absolute and os.path.isfile(written):  # noqa: PTH113
            return str(written)
        raise DataError(
            f'{record.where}: there is no file "{" ".join(record.file.splitlines())}" in {folder}. '
            "Correct the name, add the file, or delete the row."
        )

    return find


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
