"""From labels as written to a schema and normalised values."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from fieldwise.document import Document
from fieldwise.labels.dataset import Dataset, Label, Row
from fieldwise.labels.field_types import infer_type
from fieldwise.labels.schema_file import DeclaredField
from fieldwise.labels.stored_numbers import DAY_COUNT, restored
from fieldwise.labels.text import name_key, quoted
from fieldwise.schema import Conventions, FieldSpec, FieldType, Schema
from fieldwise.values import comparable, conventions_of, normalise, readings
from fieldwise.values.evidence import convention_shown, majority, printed_values

Kind = Literal["amount", "date"]

_SETTINGS = {"date": "day_first", "amount": "decimal_comma"}
_NOUNS = {"text": "a value", "id": "an id", "amount": "an amount", "date": "a date"}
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
    fields = []
    for name in dataset.field_names:
        if name not in dataset.declared.fields and not any(name in row.labels for row in rows):
            continue
        declared = dataset.declared.fields.get(name, DeclaredField())
        examples = [(label.text, doc) for row, doc in pairs for label in row.labels.get(name, ())]
        many = any(name in row.listed for row in rows) if declared.many is None else declared.many
        fields.append(FieldSpec(name, declared.type or infer_type(name, examples), many))
    return Schema(tuple(fields), _infer_conventions(dataset.declared.conventions, fields, pairs))


def interpret(
    dataset: Dataset, schema: Schema, rows: Sequence[Row], documents: Sequence[Document | None]
) -> list[dict[str, tuple[str, ...] | Problem]]:
    """For each row, and each field that it knows, its labels' values or what is wrong with them."""
    results: list[dict[str, tuple[str, ...] | Problem]] = [{} for _ in rows]
    for spec in schema.fields:
        # A model's schema may spell a name otherwise than this data set's header does.
        names = (name for name in dataset.field_names if name_key(name) == name_key(spec.name))
        name = next(names, spec.name)
        cells = [row.labels.get(name, ()) for row in rows]
        column = _read_column(spec, cells, documents, dataset.declared.conventions, schema)
        for row, labels, values, result in zip(rows, cells, column, results, strict=True):
            if name in row.labels:
                result[spec.name] = _checked(spec, row.where, labels, values)
    return results


def _infer_conventions(
    declared: Conventions, fields: Sequence[FieldSpec], pairs: Sequence[tuple[Row, Document | None]]
) -> Conventions:
    shown = [(row, doc, conventions_of(doc, Conventions())) for row, doc in pairs if doc]

    def decide(kind: Kind) -> bool | None:
        if (setting := getattr(declared, _SETTINGS[kind])) is not None:
            return setting
        names = [spec.name for spec in fields if spec.type == kind]
        votes = []
        for row, document, conventions in shown:
            vote = getattr(conventions, _SETTINGS[kind])
            if vote is None:
                labels = [label for name in names for label in row.labels.get(name, ())]
                vote = _convention_matching(labels, document, kind)
            votes.append(vote)
        return majority(votes, _LEAD)

    return Conventions(day_first=decide("date"), decimal_comma=decide("amount"))


def _convention_matching(labels: Iterable[Label], document: Document, kind: Kind) -> bool | None:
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
    pairs = [
        ([restored(label.text, kind, doc) for label in cell], doc)
        for cell, doc in zip(cells, documents, strict=True)
    ]
    if kind == "text" or kind == "id":
        return [[_read_words(text, kind) for text in cell] for cell, _ in pairs]
    sides = [
        [_side_of(text, kind, doc, schema.conventions) for text in cell] for cell, doc in pairs
    ]
    votes = [side for cell in sides for side in cell if side is not None]
    usual = majority(votes, _LEAD)
    if usual is None:  # A column that mixes both ways follows only an explicit declaration.
        usual = getattr(declared, _SETTINGS[kind])
    if usual is None and not votes:
        usual = getattr(schema.conventions, _SETTINGS[kind])

    def value(text: str, side: bool | None) -> str | None:
        side = usual if side is None else side
        return normalise(text, kind, Conventions(side, side))

    return [list(map(value, cell, found)) for (cell, _), found in zip(pairs, sides, strict=True)]


def _side_of(text: str, kind: Kind, document: Document | None, usual: Conventions) -> bool | None:
    """The convention that a label shows, by itself or by which reading its document prints."""
    values = readings(text, kind)
    if len(values) < 2 or document is None:
        return convention_shown(text, kind)
    conventions = conventions_of(document, usual)
    printed = {
        _key(value, kind)
        for form in printed_values(document, kind)
        if (value := normalise(form, kind, conventions))
    }
    return majority(bool(side) for side, value in enumerate(values) if _key(value, kind) in printed)


def _read_words(text: str, kind: FieldType) -> str | None:
    if not comparable(text, kind) or _CELL_ERROR.fullmatch(text) or _SHORTENED.fullmatch(text):
        return None
    return normalise(text, kind, Conventions())


def _key(value: str, kind: Kind) -> str:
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
    if len(values := readings(text, spec.type)) == 2:
        setting = _SETTINGS[spec.type]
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
        f"{spec.type if spec.type in _SETTINGS else spec.name}."
    )
