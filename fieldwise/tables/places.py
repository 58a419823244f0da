"""The places of all the values in one column of a labelled table, quick to search by height."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from fieldwise.layout.arrays import Floats, Ints, ranges, starts_of
from fieldwise.layout.graph import Graph
from fieldwise.tables.grid import SAME_LINE, Grid
from fieldwise.tables.pieces import Pieces

STRIPS = 200  # across the page, by which places are told to stand in one column


class Places:
    """Sorted by value, and then down the document. A last one, which is place -1, means none.

    values: of each row. of_row: the number of each row's value, or -1. counts: each value's places.
    For each place: its pieces, and the box, height and first and last strip of the first piece.
    """

    def __init__(
        self,
        graph: Graph,
        grid: Grid,
        values: Sequence[str | None],
        places: Mapping[str, Collection[Pieces]],
    ) -> None:
        self.values, self.places = values, places
        numbers: dict[str | None, int] = {value: at for at, value in enumerate(places)}
        self.of_row = np.array([numbers.get(value, -1) for value in values], np.int64)
        self.counts = np.array([*map(len, places.values()), 0], np.int64)
        self._starts = starts_of(self.counts)
        pieces = [*(one for some in places.values() for one in some), (0,)]
        value = np.arange(len(self.counts)).repeat([*self.counts[:-1], 1])
        span = np.array([one[0] for one in pieces])
        order = np.lexsort((grid.y[graph.token_box[graph.spans.first[span]]], value))
        self.pieces, span = [pieces[at] for at in order.tolist()], span[order]
        self.is_wrapped = np.array([len(one) > 1 for one in self.pieces])
        self.box = graph.token_box[graph.spans.first[span]]
        self.y = grid.y[self.box]
        self.first, self.last = _strips(graph, grid, span)
        self._stride = float(grid.y.max()) + 10
        self._keys = value * self._stride + self.y

    def all_of(self, rows: Ints) -> tuple[Ints, Ints]:
        """Each of these rows with each place of its value."""
        place, row = ranges(self._starts[self.of_row[rows]], self.counts[self.of_row[rows]])
        return rows[row], place

    def around(self, rows: Ints, y: Floats, window: Ints) -> Ints:
        """(rows, window): the places of each row's value, counted from the line `y`."""
        values = self.of_row[rows]
        at = self._keys.searchsorted(values * self._stride + y - SAME_LINE)[:, None] + window
        start = self._starts[values, None]
        return np.where((at >= start) & (at < start + self.counts[values, None]), at, -1)


def _strips(graph: Graph, grid: Grid, spans: Ints) -> tuple[Ints, Ints]:
    first = graph.spans.first[spans]
    box = graph.token_box[first]
    closing = graph.box_starts[box + 1] - 1
    last = graph.spans.last[spans].clip(first, closing)
    step = (grid.right[box] - grid.left[box]) / graph.offsets[closing, 1]
    ends = grid.left[box] + step * np.stack([graph.offsets[first, 0], graph.offsets[last, 1]])
    start, end = (ends * STRIPS).astype(np.int64).clip(0, STRIPS - 1)
    return start, np.maximum(start, end)
