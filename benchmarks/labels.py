"""A data set's labels as fieldwise reads them, and one F1 for the output of any program."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from fieldwise.document import Document
from fieldwise.evaluation.scoring import count_values
from fieldwise.labels.dataset import Row
from fieldwise.labels.examples import Values
from fieldwise.labels.interpret import Problem, infer_schema, interpret
from fieldwise.labels.splits import Splits
from fieldwise.readers import read_documents
from fieldwise.result import Fields, TextField
from fieldwise.schema import Schema


@dataclass(frozen=True)
class Labelled:
    """`values` leave out a field whose label is not of its type."""

    path: Path
    document: Document
    values: Values


def read_labelled(
    splits: Splits, rows: Sequence[Row], schema: Schema | None = None
) -> tuple[Schema, list[Labelled]]:
    """The schema, which `rows` show if it is not given, and those of them that can be read."""
    read = zip(rows, read_documents([row.path for row in rows]), strict=True)
    pairs = [(row, outcome) for row, outcome in read if isinstance(outcome, Document)]
    rows, documents = [row for row, _ in pairs], [document for _, document in pairs]
    schema = schema or infer_schema(splits.dataset, rows, documents)
    values = (
        {name: cell for name, cell in cells.items() if not isinstance(cell, Problem)}
        for cells in interpret(splits.dataset, schema, rows, documents)
    )
    return schema, list(map(Labelled, (row.path for row in rows), documents, values))


def f1(schema: Schema, documents: Sequence[Labelled], extracted: Path) -> float:
    """F1 by value on `documents`, from JSON Lines in the form that `fieldwise extract` writes."""
    with extracted.open(encoding="utf-8") as lines:
        found = {Path(line["file"]): line["fields"] for line in map(json.loads, lines)}
    counts = [count_values(schema, one.values, _fields(found[one.path])) for one in documents]
    right, given, wanted = (sum(int(rows[:, n].sum()) for rows in counts) for n in range(3))
    return 200 * right / max(given + wanted, 1)


def _fields(written: dict) -> Fields:
    return {
        name: [
            TextField(one["value"], one["text"], 0, 0, one["confidence"])
            for one in (found if isinstance(found, list) else [found])
        ]
        for name, found in written.items()
        if found
    }
