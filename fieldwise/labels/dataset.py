"""A data set is a folder: documents, a label file and, optionally, schema.yaml and reviews."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from fieldwise.errors import DataError
from fieldwise.labels.finding import finder
from fieldwise.labels.records import Label, Record, read_records
from fieldwise.labels.reviews import read_reviews
from fieldwise.labels.schema_file import Declared, read_schema_file
from fieldwise.labels.text import name_key, quoted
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
    `listed` names the fields that were written as JSON lists, `reviewed` those from a review page.
    """

    file: str
    path: Path
    where: str
    split: str | None
    group: str | None
    labels: Mapping[str, tuple[Label, ...]]
    listed: frozenset[str] = frozenset()
    reviewed: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Dataset:
    """`repeats` are the rows left out because an earlier one says the same.

    `corrections` tell of each label in the label file that a review has replaced.
    """

    folder: Path
    rows: tuple[Row, ...]
    field_names: tuple[str, ...]
    declared: Declared = field(default_factory=Declared)
    repeats: tuple[Row, ...] = ()
    corrections: tuple[str, ...] = ()


def open_dataset(folder: Path, *, unfinished: bool = False) -> Dataset:
    """Read and check a folder's labels. No document is parsed. With no labels, no rows.

    In an `unfinished` one, schema.yaml may declare fields that have no labels yet.
    """
    if not folder.is_dir():
        cause = "is not a folder" if folder.exists() else "does not exist"
        raise DataError(f"{folder} {cause}. Give the folder that holds the PDFs and labels.csv.")
    schema_path, labels_path = _one_of(folder, SCHEMA_FILES), _one_of(folder, LABEL_FILES)
    declared = read_schema_file(schema_path) if schema_path else Declared()
    reviews = read_reviews(folder)
    if labels_path is None and not reviews:
        return Dataset(folder, (), tuple(declared.fields), declared)
    many = [name for name, spec in declared.fields.items() if spec.many]
    written, records = read_records(labels_path, many) if labels_path else ([], [])
    written += [name for record in reviews for name in record.labels]
    written += declared.fields if unfinished else ()
    source = labels_path.name if labels_path else "the review"
    names = _field_names(list(dict.fromkeys(written)), declared, source)
    has_splits = any(record.split for record in records or reviews)
    find = finder(folder)

    def row_of(record: Record) -> Row:
        return Row(
            file=(file := find(record)),
            path=folder / file,
            where=record.where,
            split=_split(record) if has_splits else None,
            group=record.group or None,
            labels={names[name]: labels for name, labels in record.labels.items()},
            listed=frozenset(names[name] for name in record.listed),
        )

    firsts, repeats = _without_repeats(map(row_of, records))
    rows = _with_reviews(firsts, map(row_of, reviews))
    fields = tuple(dict.fromkeys(names.values()))
    return Dataset(folder, rows, fields, declared, repeats, tuple(_corrections(firsts, rows)))


def _with_reviews(rows: Iterable[Row], reviews: Iterable[Row]) -> tuple[Row, ...]:
    """A review changes only the fields that it names. A row keeps its split and its group."""
    by_file = {row.file: row for row in rows}
    for review in reviews:
        row = by_file.get(review.file, review)
        by_file[row.file] = replace(
            row,
            where=row.where if row is review else f"{row.where} with {review.where}",
            labels={**row.labels, **review.labels},
            listed=row.listed | review.listed,
            reviewed=row.reviewed.union(review.labels),
        )
    return tuple(by_file.values())


def _corrections(before: Sequence[Row], after: Sequence[Row]) -> Iterator[str]:
    def shown(labels: Iterable[Label]) -> str:
        return ", ".join(quoted(label.text) for label in labels) or "absent"

    for old, new in zip(before, after, strict=False):
        for name, labels in old.labels.items():
            if name in new.reviewed and (was := shown(labels)) != (now := shown(new.labels[name])):
                yield f"{new.where}: {name} was {was}, and is {now}."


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
