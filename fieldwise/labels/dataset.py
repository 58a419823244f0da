"""A data set is a folder: documents, a label file and, optionally, schema.yaml and reviews."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from fieldwise.errors import DataError
from fieldwise.labels.finding import finder
from fieldwise.labels.records import Label, Record, TableRow, read_json_records
from fieldwise.labels.reviews import read_reviews
from fieldwise.labels.schema_file import Declared, read_schema_file
from fieldwise.labels.sheet_records import read_sheet_records
from fieldwise.labels.text import name_key, quoted
from fieldwise.storage import LABEL_FILES, SCHEMA_FILES

__all__ = ["Dataset", "Label", "Row", "open_dataset"]

_EMPTY = Label("")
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

    Of a table that is known, each column is in `labels` under a name such as `Items.Quantity`, with
    one label for each row; an empty cell's has no text. `sources` has each such row's place.
    """

    file: str
    path: Path
    where: str
    split: str | None
    group: str | None
    labels: Mapping[str, tuple[Label, ...]]
    listed: frozenset[str] = frozenset()
    reviewed: frozenset[str] = frozenset()
    sources: dict[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Dataset:
    """`repeats` are the rows left out because an earlier one says the same.

    `corrections` tell of each label in the label file that a review has replaced.
    `tables` has the names of each table's columns, which are not among `field_names`.
    """

    folder: Path
    rows: tuple[Row, ...]
    field_names: tuple[str, ...]
    declared: Declared = field(default_factory=Declared)
    repeats: tuple[Row, ...] = ()
    corrections: tuple[str, ...] = ()
    tables: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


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
        listed = {name: tuple(columns) for name, columns in declared.tables.items() if columns}
        return Dataset(folder, (), tuple(declared.fields), declared, tables=listed)
    find = finder(folder)
    if labels_path and labels_path.suffix.lower() != ".jsonl":
        written, headings, records = read_sheet_records(labels_path, declared, find)
    else:
        headings, records = {}, list(read_json_records(labels_path)) if labels_path else []
        written = [name for record in records for name in record.labels]
    written += [name for record in reviews for name in record.labels]
    written += declared.fields if unfinished else ()
    source = labels_path.name if labels_path else "the review"
    names = _field_names(list(dict.fromkeys(written)), declared, source)
    has_splits = any(record.split for record in records or reviews)
    fields = tuple(dict.fromkeys(names.values()))
    tables = _tables(headings, [*records, *reviews], declared, source)
    _check_tables(tables, fields, headings, declared, source)
    if labels_path and not unfinished:
        _check_labelled(records, headings, declared, source)
    spellings = {name_key(name): name for name in tables}

    def row_of(record: Record) -> Row:
        labels = {names[name]: labels for name, labels in record.labels.items()}
        sources = {}
        for name, rows in record.tables.items():
            if table := spellings.get(name_key(name)):
                filled = [row for row in rows if any(one.text for one in row.cells.values())]
                labels |= _by_column(table, tables[table], filled)
                sources[table] = tuple(row.where for row in filled)
        return Row(
            file=(file := find(record)),
            path=folder / file,
            where=record.where,
            split=_split(record) if has_splits else None,
            group=record.group or None,
            labels=labels,
            listed=frozenset(names[name] for name in record.listed),
            sources=sources,
        )

    firsts, repeats = _without_repeats(map(row_of, records))
    rows = _with_reviews(firsts, map(row_of, reviews))
    corrections = tuple(_corrections(firsts, rows))
    return Dataset(folder, rows, fields, declared, repeats, corrections, tables)


def _tables(
    headings: Mapping[str, Sequence[str]],
    records: Iterable[Record],
    declared: Declared,
    source: str,
) -> dict[str, tuple[str, ...]]:
    """Each table's columns. Where spellings differ, schema.yaml's or the first one wins."""
    written = {(table, name): source for table, names in headings.items() for name in names}
    for table, rows in (pair for record in records for pair in record.tables.items()):
        for row in rows:
            for name in row.cells:
                written.setdefault((table, name), row.where)
    spellings = {name_key(table): table for table in declared.tables}
    tables = {
        table: {name_key(name): name for name in names} for table, names in declared.tables.items()
    }
    for (spelled, name), where in written.items():
        columns = tables.setdefault(table := spellings.setdefault(name_key(spelled), spelled), {})
        if name_key(name) not in columns and declared.tables.get(table):
            raise DataError(
                f"{where}: {quoted(name)} is not a column of {table}, which in schema.yaml has "
                f"{', '.join(columns.values())}. Correct the name, or add the column there."
            )
        columns.setdefault(name_key(name), name)
    return {table: tuple(columns.values()) for table, columns in tables.items() if columns}


def _check_tables(
    tables: Mapping[str, Sequence[str]],
    fields: Iterable[str],
    headings: Mapping[str, Sequence[str]],
    declared: Declared,
    source: str,
) -> None:
    """No field has the name of a column, and a sheet with a table has all of its columns."""
    columns = {name_key(f"{table}.{name}"): table for table in tables for name in tables[table]}
    if name := next((name for name in fields if name_key(name) in columns), None):
        raise DataError(
            f"{source}: {quoted(name)} is both a field and a column of the table "
            f"{columns[name_key(name)]}. Rename the field."
        )
    for table, written in headings.items():
        for name in declared.tables.get(table, ()):
            if name_key(name) not in map(name_key, written):
                raise DataError(
                    f'schema.yaml declares the column "{table}.{name}", which {source} does not '
                    f"have (it has: {', '.join(written)}). Add it there, or remove it from "
                    "schema.yaml."
                )


def _check_labelled(
    records: Iterable[Record], headings: Iterable[str], declared: Declared, source: str
) -> None:
    written = {*headings, *(name for record in records for name in record.tables)}
    for name in declared.tables:
        if name_key(name) not in map(name_key, written):
            raise DataError(
                f"schema.yaml declares the table {quoted(name)}, which {source} does not have. "
                "Add its rows there, or remove it from schema.yaml."
            )


def _by_column(
    table: str, columns: Iterable[str], rows: Iterable[TableRow]
) -> dict[str, tuple[Label, ...]]:
    cells = [{name_key(name): label for name, label in row.cells.items()} for row in rows]
    return {
        f"{table}.{name}": tuple(row.get(name_key(name), _EMPTY) for row in cells)
        for name in columns
    }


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
            sources=row.sources | review.sources,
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
                "Keep one row for each document. If these are the rows of a table, write them as "
                'one: in a sheet under "Items.Quantity" and so on, in JSON Lines under "tables".'
            )
        repeats.append(row)
    return tuple(firsts.values()), tuple(repeats)
