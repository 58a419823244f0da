"""Results as the columns and rows of a spreadsheet, whichever format it is then saved in."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from fieldwise.schema import FieldSpec, FieldType, Schema

Line = dict[str, Any]
"""A result as `Result.to_json` gives it."""
Kind = FieldType | Literal["confidence", "check"]


class Cell(NamedTuple):
    """`kind` says how to read `text`. Several values, or one with no reading, are plain text."""

    text: str
    kind: Kind = "text"


EMPTY = Cell("")


class Columns:
    """The file, the values with their currencies, the confidences, the checks and any faults.

    marked: the lines say what to review, which gets a column.
    """

    def __init__(self, schema: Schema, marked: bool = False) -> None:
        self._schema, self._marked = schema, marked
        specs = *schema.fields, *schema.columns
        self._parts = [
            (spec, key)
            for spec in specs
            for key in (("value", "currency") if spec.type == "amount" else ("value",))
        ]
        self._parts += [(spec, "confidence") for spec in specs]
        self.header = [
            Cell("file"),
            *(_heading(spec, key) for spec, key in self._parts),
            *(Cell(check, "check") for check in schema.checks),
            *map(Cell, [*["review"] * marked, "error", "warnings"]),
        ]
        """Each heading, with the kind of the cells below it."""

    def rows(self, lines: Iterable[Line]) -> Iterator[list[Cell]]:
        """One for each row of a document's tables, one table after another, or else just one."""
        for line in lines:
            fields = line["fields"]
            shared = [_cell(fields.get(spec.name), spec, key) for spec, key in self._parts]
            outcomes = map(line.get("checks", {}).get, self._schema.checks)
            checks = [EMPTY if one is None else Cell(str(one).lower(), "check") for one in outcomes]
            # They can be long, so they are not repeated.
            warnings = Cell("\n".join(line.get("warnings", ())))
            for row in _table_rows(line):
                cells = [
                    _cell(row[spec.name], spec, key) if spec.name in row else cell
                    for (spec, key), cell in zip(self._parts, shared, strict=True)
                ]
                review = [_review(line["review"], row)] if self._marked else []
                faults = Cell(line["error"] or ""), warnings
                yield [Cell(line["file"]), *cells, *checks, *review, *faults]
                warnings = EMPTY


def _heading(spec: FieldSpec, key: str) -> Cell:
    if key == "value":
        return Cell(spec.name, spec.type)
    return Cell(f"{spec.name} {key}", "confidence" if key == "confidence" else "text")


def _table_rows(line: Line) -> Iterator[Line]:
    """With names such as `Items.Quantity`. A document without rows has an empty one."""
    tables = line.get("tables", {})
    for table, rows in tables.items():
        for row in rows:
            yield {f"{table}.{name}": cell for name, cell in row.items()}
    if not any(tables.values()):
        yield {}


def _review(names: Sequence[str], row: Line) -> Cell:
    """What to check in the document, and then which cells of this row."""
    return Cell(", ".join([*names, *(name for name, one in row.items() if one and one["review"])]))


def _cell(found: Line | list[Line] | None, spec: FieldSpec, key: str) -> Cell:
    """Several values take a line each. One with no reading stands as printed."""
    if not (values := [found] if isinstance(found, dict) else found):
        return EMPTY
    if key == "value":
        text = "\n".join(one["value"] or one["text"] for one in values)
        return Cell(text, spec.type if len(values) == 1 and values[0]["value"] else "text")
    text = "\n".join("" if one.get(key) is None else str(one[key]) for one in values)
    return Cell(text, "confidence" if key == "confidence" and len(values) == 1 else "text")
