"""From labels as written to a schema and normalised values."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any

from fieldwise.document import Document
from fieldwise.errors import DataError
from fieldwise.labels.dataset import Dataset, Label, Row
from fieldwise.labels.field_types import Example, infer_column_type, infer_type
from fieldwise.labels.schema_file import DeclaredField
from fieldwise.labels.stored_numbers import DAY_COUNT, Printed, restored
from fieldwise.labels.text import name_key, quoted
from fieldwise.schema import Conventions, FieldSpec, FieldType, Schema, TableSpec
from fieldwise.tables.checks import parse_check
from fieldwise.values import PARSED, comparable, conventions_of, normalise, readings
from fieldwise.values.evidence import majority, printed_values
from fieldwise.values.spelling import meanings

_NOUNS = {"text": "a value", "id": "an id"} | {kind: one.noun for kind, one in PARSED.items()}
_LEAD = 2  # A convention needs more than twice the votes of its opposite, or it is a guess.
_SHORTENED = re.compile(r"-?\d[.,]\d+E\+\d\d")  # How spreadsheets save a long number.
_CELL_ERROR = re.compile(r"#(N/A|NV|(REF|VALUE|DIV/0|NUM|NULL|WERT|BEZUG)!|NAME\?)")


@dataclass(frozen=True, slots=True)
class Problem:
    """Why a cell cannot be used. Its field is unknown for that document, not absent."""

    message: str


def infer_schema(
    dataset: Dataset, rows: Sequence[Row], documents: Sequence[Document | None]
) -> Schema:
    """What schema.yaml declares, and the rest as `rows` and their `documents` show it."""
    pairs = list(zip(rows, documents, strict=True))

    def examples(name: str) -> list[Example]:
        cells = ((row.labels.get(name, ()), Printed(doc) if doc else None) for row, doc in pairs)
        return [(label.text, printed) for cell, printed in cells for label in cell if label.text]

    def column(table: str, name: str) -> FieldSpec:
        kind = dataset.declared.tables.get(table, {}).get(name, DeclaredField()).type
        return FieldSpec(name, kind or infer_column_type(name, examples(f"{table}.{name}")))

    fields = []
    for name in dataset.field_names:
        if name not in dataset.declared.fields and not any(name in row.labels for row in rows):
            continue
        declared = dataset.declared.fields.get(name, DeclaredField())
        many = any(name in row.listed for row in rows) if declared.many is None else declared.many
        fields.append(FieldSpec(name, declared.type or infer_type(name, examples(name)), many))
    tables = tuple(
        TableSpec(table, tuple(column(table, name) for name in names))
        for table, names in dataset.tables.items()
        if table in dataset.declared.tables or any(table in row.sources for row in rows)
    )
    schema = Schema(tuple(fields), tables=tables, checks=dataset.declared.checks or ())
    for text in schema.checks if rows else ():  # With no rows, the types are not yet known.
        try:
            parse_check(text, schema)
        except DataError as error:
            raise DataError(
                f"{dataset.declared.places.get(text, 'schema.yaml')}: {error}"
            ) from None
    specs = *schema.fields, *schema.columns
    return replace(
        schema, conventions=_infer_conventions(dataset.declared.conventions, specs, pairs)
    )


def interpret(
    dataset: Dataset, schema: Schema, rows: Sequence[Row], documents: Sequence[Document | None]
) -> list[dict[str, tuple[str, ...] | Problem]]:
    """For each row, and each field that it knows, its labels' values or what is wrong with them.

    Each column of a table that it knows has a value for each of the table's rows, "" if the cell is
    empty. A cell that is not of its type stays as written, and its `Problem` has a key of its own.
    """
    results: list[dict[str, tuple[str, ...] | Problem]] = [{} for _ in rows]
    for spec in schema.fields:
        # A model's schema may spell a name otherwise than this data set's header does.
        names = (name for name in dataset.field_names if name_key(name) == name_key(spec.name))
        name = next(names, spec.name)
        cells = [[one for one in row.labels.get(name, ()) if one.text] for row in rows]
        column = _read_column(spec, cells, documents, dataset.declared.conventions, schema)
        for row, labels, values, result in zip(rows, cells, column, results, strict=True):
            if name in row.labels:
                result[spec.name] = _checked(spec, row.where, labels, values)
    for table in schema.tables:
        for number, key, value in _read_table(dataset, schema, table, rows, documents):
            results[number][key] = value
    return results


def _read_table(
    dataset: Dataset,
    schema: Schema,
    table: TableSpec,
    rows: Sequence[Row],
    documents: Sequence[Document | None],
) -> Iterator[tuple[int, str, tuple[str, ...] | Problem]]:
    """The entries that a table adds, each with the number of its row in `rows`."""
    spelled = next((one for one in dataset.tables if name_key(one) == name_key(table.name)), "")
    names = {name_key(name): f"{spelled}.{name}" for name in dataset.tables.get(spelled, ())}
    for plain, spec in zip(table.columns, table.qualified, strict=True):
        name = names.get(name_key(plain.name), "")
        cells = [row.labels.get(name, ()) for row in rows]
        filled = [[label for label in cell if label.text] for cell in cells]
        column = _read_column(spec, filled, documents, dataset.declared.conventions, schema)
        for number, (row, cell, values) in enumerate(zip(rows, cells, column, strict=True)):
            if spelled not in row.sources:
                continue
            read, texts = iter(values), [""] * len(row.sources[spelled])
            for index, label in enumerate(cell):
                if (value := next(read) if label.text else "") is None:
                    problem = _checked(spec, row.sources[spelled][index], [label], [None])
                    yield number, f"{spec.name}\t{index}", problem  # No name has a tab.
                texts[index] = str(label.text) if value is None else value
            yield number, spec.name, tuple(texts)


def _infer_conventions(
    declared: Conventions, fields: Sequence[FieldSpec], pairs: Sequence[tuple[Row, Document | None]]
) -> Conventions:
    types = {spec.type for spec in fields}
    shown = [(row, doc, conventions_of(doc, Conventions(), types)) for row, doc in pairs if doc]

    def labels_of(row: Row, kind: FieldType) -> list[Label]:
        names = (spec.name for spec in fields if spec.type == kind)
        return [label for name in names for label in row.labels.get(name, ()) if label.text]

    def decide(setting: str) -> bool | None:
        if (way := getattr(declared, setting)) is not None:
            return way
        kinds = [kind for kind, parsed in PARSED.items() if setting in parsed.settings]
        votes = []
        for row, document, conventions in shown:
            vote = getattr(conventions, setting)
            for kind in kinds:
                if vote is None:
                    vote = _convention_matching(labels_of(row, kind), document, kind)
            votes.append(vote)
        return majority(votes, _LEAD)

    # What a sign such as `$` means is known only if the documents that print one all agree.
    signed = {
        codes[0]
        for row, document, _ in shown
        for label in labels_of(row, "currency")
        if len(codes := readings(label.text, "currency")) == 1
        and any(
            codes[0] in (ways := readings(sign, "currency")) and len(ways) > 1
            for sign in set(printed_values(document, "currency"))
        )
    }
    currency = declared.currency or (next(iter(signed)) if len(signed) == 1 else None)
    return Conventions(decide("day_first"), decide("decimal_comma"), currency)


def _convention_matching(
    labels: Iterable[Label], document: Document, kind: FieldType
) -> bool | None:
    """The convention under which the document prints the labels that have one reading."""
    meanings = (readings(label.text, kind) for label in labels)
    certain = {_key(values[0], kind) for values in meanings if len(values) == 1}
    return majority(
        bool(side)
        for text in printed_values(document, kind)
        if len(values := readings(text, kind)) == 2
        for side, value in enumerate(values)
        if _key(value, kind) in certain
    )


def _read_column(
    spec: FieldSpec,
    cells: Sequence[Sequence[Label]],
    documents: Sequence[Document | None],
    declared: Conventions,
    schema: Schema,
) -> list[list[str | None]]:
    """Each label's value; None where it has none, or where nothing decides between two."""
    kind = spec.type
    pairs = []
    for cell, doc in zip(cells, documents, strict=True):
        index = Printed(doc) if doc else None
        pairs.append(([restored(label.text, kind, index) for label in cell], doc))
    if kind not in PARSED:
        return [[_read_words(text, kind) for text in cell] for cell, _ in pairs]
    # A document is searched only for an ambiguous label, and then once for all in its cell.
    printed = [cache(partial(_printed, doc, kind, schema.conventions)) for _, doc in pairs]
    meant = [
        [_as_printed(text, kind, values) for text in cell]
        for (cell, _), values in zip(pairs, printed, strict=True)
    ]
    usual = schema.conventions
    if setting := _two_way_setting(kind):
        sides = (
            _side_of(text, value, kind)
            for (cell, _), values in zip(pairs, meant, strict=True)
            for text, value in zip(cell, values, strict=True)
        )
        votes = [side for side in sides if side is not None]
        side = majority(votes, _LEAD)
        if side is None:  # A column that mixes both ways follows only an explicit declaration.
            side = getattr(declared, setting)
        if side is not None or votes:
            changes: dict[str, Any] = {setting: side}
            usual = replace(usual, **changes)
    return [
        [value or normalise(text, kind, usual) for text, value in zip(cell, values, strict=True)]
        for (cell, _), values in zip(pairs, meant, strict=True)
    ]


def _two_way_setting(kind: FieldType) -> str | None:
    settings = PARSED[kind].settings if kind in PARSED else ()
    return next((one for one in settings if one in ("day_first", "decimal_comma")), None)


def _printed(document: Document | None, kind: FieldType, usual: Conventions) -> set[str]:
    if document is None:
        return set()
    conventions = conventions_of(document, usual, [kind])
    values = (normalise(form, kind, conventions) for form in printed_values(document, kind))
    return {_key(value, kind) for value in values if value}


def _as_printed(text: str, kind: FieldType, printed: Callable[[], set[str]]) -> str | None:
    """The label's one reading, or the one of its readings that its document prints."""
    values = readings(text, kind)
    if len(values) > 1:
        values = tuple(value for value in values if _key(value, kind) in printed())
    return values[0] if len(values) == 1 else None


def _side_of(text: str, value: str | None, kind: FieldType) -> bool | None:
    """The convention that a label shows, by itself or by the reading that it was given."""
    ways = meanings(text, kind)
    return majority(side for side in (False, True) if value and ways.get(side) == value)


def _read_words(text: str, kind: FieldType) -> str | None:
    if not comparable(text, kind) or _CELL_ERROR.fullmatch(text) or _SHORTENED.fullmatch(text):
        return None
    return normalise(text, kind, Conventions())


def _key(value: str, kind: FieldType) -> str:
    """Ledgers and documents often disagree on a credit's sign, which says nothing of spelling."""
    return comparable(value, kind).removeprefix("-")


def _checked(
    spec: FieldSpec, where: str, labels: Sequence[Label], values: Sequence[str | None]
) -> tuple[str, ...] | Problem:
    for label, value in zip(labels, values, strict=True):
        if value is None:
            fault = _fault(label.text, spec)
            return Problem(f"{where}: {spec.name} is {quoted(label.text)}, which {fault}")
    if not spec.many and len({comparable(value or "", spec.type) for value in values}) > 1:
        return Problem(
            f"{where}: {spec.name} has {len(values)} values, but takes one. "
            'Keep one, or give the field "many: true" in schema.yaml.'
        )
    return tuple(filter(None, values))


def _fault(text: str, spec: FieldSpec) -> str:
    values, setting = readings(text, spec.type), _two_way_setting(spec.type)
    if len(values) > 1 and spec.type == "currency":
        return 'names several currencies. Write the code, or set "currency" in schema.yaml.'
    if len(values) > 1 and True not in meanings(text, spec.type):
        return f"could be {' or '.join(values)}, by its language. Write the one that is meant."
    if len(values) > 1:
        return (
            f'could be {values[0]} or {values[1]}. Put "{setting}: false" in schema.yaml for the '
            f'first, or "{setting}: true" for the second.'
        )
    if _SHORTENED.fullmatch(text):
        return "a spreadsheet has shortened. Format the column as text and enter the value again."
    if spec.type == "date" and DAY_COUNT.fullmatch(text):
        return "is a spreadsheet's count of days. Format the column as dates and save it again."
    noun = _NOUNS[spec.type]
    return (
        f"is not {noun}. Correct the cell, or leave it empty if the document has no "
        f"{spec.type if spec.type in PARSED else spec.name}."
    )
