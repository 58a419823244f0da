"""Scoring a table: extracted rows are paired one to one with the labelled ones, in any order."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from fieldwise.layout.arrays import Bools, Ints
from fieldwise.result import TableRow
from fieldwise.schema import TableSpec
from fieldwise.values import comparable

RIVALS = 64  # labelled rows that one cell may point to, so that the work stays linear

Keys = tuple[str, ...]
"""A row's cells in the form in which equal values are equal. An empty cell is empty."""


class Pairing(NamedTuple):
    """right: (extracted rows, columns), whether each cell is filled and equals its label's.

    counts: (columns + 2, 3), how many are right, extracted and labelled: of each column's cells,
    of rows, and of whole tables.
    """

    right: Bools
    counts: Ints


def pair_rows(
    table: TableSpec, labels: Mapping[str, Sequence[str]], rows: Sequence[TableRow]
) -> Pairing | None:
    """labels: a document's, with cells listed by column. None if they do not know the table."""
    columns = table.qualified
    if columns[0].name not in labels:
        return None
    keyed = ([one and comparable(one, spec.type) for one in labels[spec.name]] for spec in columns)
    wanted: list[Keys] = [row for row in zip(*keyed, strict=True) if any(row)]
    got = [_keys_of(row, table) for row in rows]
    partners = _partners(got, wanted)
    ours, theirs, labelled = (
        np.array(some, object).reshape(-1, len(columns)) for some in (got, partners, wanted)
    )
    right = (ours == theirs) & (ours != "")
    cells = np.stack([right.sum(0), (ours != "").sum(0), (labelled != "").sum(0)], axis=1)
    whole = int((ours == theirs).all(1).sum())
    totals = [whole, len(got), len(wanted)], [whole == len(got) == len(wanted), 1, 1]
    return Pairing(right, np.vstack([cells, *totals]).astype(np.int64))


def _keys_of(row: TableRow, table: TableSpec) -> Keys:
    cells = ((row[spec.name], spec.type) for spec in table.columns)
    return tuple(
        (comparable(one.value, kind) if one.value else one.text) if one else ""
        for one, kind in cells
    )


def _partners(got: list[Keys], wanted: list[Keys]) -> list[Keys]:
    """The labelled row of each: an equal one, else that with most cells in common, else empty."""
    left, partners = Counter(wanted), [("",) * len(row) for row in got]
    unpaired = []
    for at, row in enumerate(got):
        if left[row]:
            left[row] -= 1
            partners[at] = row
        else:
            unpaired.append(at)
    having = defaultdict(list)
    for row in +left:
        for cell in enumerate(row):
            having[cell].append(row)
    offers = {
        (-sum(one == other != "" for one, other in zip(got[at], row, strict=True)), at, row)
        for at in unpaired
        for cell in enumerate(got[at])
        for row in islice(having[cell], RIVALS * bool(cell[1]))
    }
    for _, at, row in sorted(offers):
        if left[row] and not any(partners[at]):
            left[row] -= 1
            partners[at] = row
    return partners
