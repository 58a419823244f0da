"""The rows of CSV and XLSX files as records: one for a document, with the rows of its tables."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from fieldwise.errors import DataError
from fieldwise.labels.records import Label, Record, TableRow, reserved
from fieldwise.labels.schema_file import Declared
from fieldwise.labels.sheet import RESERVED, Sheet, read_sheets, warn_once
from fieldwise.labels.sheet_columns import Columns, adds_to, table_columns, value_key
from fieldwise.labels.text import name_key, quoted
from fieldwise.labels.workbook import EMPTY, Cell

_SPLIT_NAME = re.compile(r"train(ing)?|val(id(ation)?)?|dev|test.*", re.IGNORECASE)


def read_sheet_records(
    path: Path, declared: Declared, find: Callable[[Record], str]
) -> tuple[list[str], dict[str, list[str]], list[Record]]:
    """The names of the fields, those of each table's columns, and the entries."""
    sheets = read_sheets(path, partial(adds_to, declared=declared))
    documents = [_documents(sheet, find) for sheet in sheets]
    new = [
        [
            [sheet.rows[number] for number in numbers]
            for file, numbers in documents[index].items()
            if not any(file in earlier for earlier in documents[:index])
        ]
        for index, sheet in enumerate(sheets)
    ]
    many = {name_key(name) for name, spec in declared.fields.items() if spec.many}
    names, tables, records = list[str](), dict[str, list[str]](), list[Record]()
    for sheet, files, columns in zip(
        sheets, documents, table_columns(sheets, new, declared), strict=True
    ):
        names += _fields(sheet, columns)
        for table, column in columns.values():
            tables.setdefault(table, []).append(column)
        # Without a table each row stands alone, and a second one for a document is a mistake.
        groups = files.values() if columns else ([number] for number in sheet.rows)
        own = [_record(sheet, columns, many, numbers) for numbers in groups]
        # A sheet named "test" must not be trained on.
        if len(sheets) > 1 and _SPLIT_NAME.fullmatch(sheet.name):
            own = [replace(one, split=one.split or sheet.name) for one in own]
        records = _continued(path, records, own, find)
    return list(dict.fromkeys(names)), tables, records


def _documents(sheet: Sheet, find: Callable[[Record], str]) -> dict[str, list[int]]:
    """The numbers of each file's rows. A row that names no file continues the one above it."""
    heading = next(name for name in sheet.columns if name_key(name) == "file")
    documents, files, name = dict[str, list[int]](), dict[str, str](), ""
    for number, cells in sheet.rows.items():
        if (name := cells[heading] or name) not in files:
            files[name] = find(Record(sheet.where(number), name, "", "", {}))
        documents.setdefault(files[name], []).append(number)
    return documents


def _fields(sheet: Sheet, columns: Columns) -> list[str]:
    return [one for one in sheet.columns if one not in columns and name_key(one) not in RESERVED]


def _record(
    sheet: Sheet, columns: Columns, many: Collection[str], numbers: Sequence[int]
) -> Record:
    tables = {
        table: tuple(_table_rows(sheet, columns, table, numbers))
        for table in dict.fromkeys(table for table, _ in columns.values())
    }
    cells = {
        name: _shared_cell(sheet, name, numbers, tables)
        for name in sheet.columns
        if name not in columns
    }
    labels = {one: _labels(cells[one], name_key(one) in many) for one in _fields(sheet, columns)}
    return Record(sheet.where(numbers[0]), *reserved(cells), labels, tables=tables)


def _table_rows(
    sheet: Sheet, columns: Columns, table: str, numbers: Sequence[int]
) -> Iterator[TableRow]:
    names = {heading: name for heading, (owner, name) in columns.items() if owner == table}
    for number in numbers:
        row = sheet.rows[number]
        if cells := {name: Label(row[heading]) for heading, name in names.items() if row[heading]}:
            # A cell that is left out or split moves those after it into the wrong columns.
            if extra := sheet.ragged.get(number):
                fault = (
                    'more than the header. Quote a value that holds the separator: "1,000.00"'
                    if extra > 0
                    else "fewer than the header. Keep the separator of each empty cell, as in: "
                    "Delivery,,20.00"
                )
                count = f"{abs(extra)} cell{'s' * (abs(extra) > 1)}"
                raise DataError(f"{sheet.where(number)} has {count} {fault}")
            yield TableRow(sheet.where(number), cells)


def _shared_cell(sheet: Sheet, name: str, numbers: Sequence[int], tables: Collection[str]) -> Cell:
    """The value that a document's rows repeat, or that one of them gives for all."""
    filled = [(number, cell) for number in numbers if (cell := sheet.rows[number][name])]
    first, value = filled[0] if filled else (0, EMPTY)
    for number, cell in filled if name_key(name) != "file" else ():
        if cell != value and value_key(cell) != value_key(value):
            column = f"{next(iter(tables))}.{name}"
            raise DataError(
                f"{sheet.where(number)}: {name} is {quoted(cell)}, but {quoted(value)} in row "
                f"{first} of the same document. Repeat the value, or give it only once."
                + f' If each row has its own, name the column "{column}".'
                * (name_key(name) not in RESERVED)
            )
    return value


def _labels(cell: Cell, many: bool) -> tuple[Label, ...]:
    if not (many and re.search(r"[\n|]", cell)):
        return (Label(cell),) if cell else ()
    return tuple(Label(text.strip()) for text in re.split(r"[\n|]", cell) if text.strip())


def _continued(
    path: Path, earlier: list[Record], later: list[Record], find: Callable[[Record], str]
) -> list[Record]:
    """A further sheet adds documents, or a table to those of the earlier sheets."""
    records, differ = list(earlier), []
    places = {find(record): index for index, record in reversed(list(enumerate(earlier)))}
    for record in later:
        if not places or (index := places.get(find(record))) is None:
            records.append(record)
            continue
        first = records[index]
        if first.tables.keys() != record.tables.keys():
            known = set(map(name_key, first.labels))
            labels = {
                one: cell for one, cell in record.labels.items() if name_key(one) not in known
            }
            first = records[index] = replace(
                first,
                split=first.split or record.split,
                group=first.group or record.group,
                labels=first.labels | labels,
                tables=record.tables | first.tables,
            )
        # It may also be a copy of the first from before its corrections.
        if _contents(record).items() - _contents(first).items():
            differ.append((record, first))
    if differ:
        record, first = differ[0]
        warn_once(
            path,
            f"{record.where} gives other labels for {quoted(record.file)} than {first.where}, "
            f"which holds. Rows of that sheet that are left out so: {len(differ)}.",
        )
    return records


def _contents(record: Record) -> dict[str, object]:
    fields: dict[str, object] = {name_key(name): cell for name, cell in record.labels.items()}
    return fields | {
        f"{name_key(name)}.": tuple(frozenset(row.cells.items()) for row in rows)
        for name, rows in record.tables.items()
    }
