"""The cells that a row may take, and how each lies relative to it.

A row is marked by one of its boxes, its anchor. For each column the network gives every box a
weight for each relation. Training and decoding both score a row's choices here.
"""

from typing import Any, NamedTuple

import numpy as np

from fieldwise.layout.arrays import Bools, Floats, Ints
from fieldwise.tables.grid import SAME_LINE, Grid, count_between, side_of

FAINT = -9.0  # log-odds below which a box is no cell, whatever row stands beside it
SURE = 3.0  # log-odds above which a cell is no likelier to belong to any one row
OF_A_LINE = 2  # cells that a line offers
NEAR = 4  # cells above and below a row
_DOWN = np.array([-8, -4, -2.6, -1.6, -0.5, -0.2, 0.2, 0.5, 1.6, 2.6, 4, 8])  # line heights
_ACROSS = np.array([-0.6, -0.35, -0.15, -0.03, 0.03, 0.15, 0.35, 0.6])  # page widths
# What holds in nearly any table, so that a few documents need not teach it. The last two kinds of
# relation go from two or more in between and above, through the same line, to the same below.
_PRIORS = (
    [-1, -1, -1, -1, 0, 2, 2, 2, 0, -1, -1, -2, -4],  # the distance down
    [0] * (len(_ACROSS) + 1),  # the distance across
    [0, -1],  # on the same page or not
    [-2, -2, 0, 1, 0, -4, -5],  # other rows in between
    [-4, -3, 0, 0, 0, -3, -4],  # other cells of the column in between
)
PRIOR = np.concatenate(_PRIORS).astype(np.float32)
_STARTS = np.cumsum([0, *map(len, _PRIORS)])
# A box's weights for one column: as an anchor, for each relation and for an empty cell; then as a
# cell, for continuing the piece before it, and for each number of rows in between, which tells a
# heading from a value of one row.
_EMPTY, CONTINUES, _AS_CELL = range(len(PRIOR), len(PRIOR) + 3)
WEIGHTS = _AS_CELL + len(_PRIORS[3])


class Choices(NamedTuple):
    """cells: (rows, choices), boxes. valid: which exist. relations: (rows, choices, kinds)."""

    anchors: Ints
    cells: Ints
    valid: Bools
    relations: Ints

    @classmethod
    def of(cls, grid: Grid, anchors: Ints, rows: Ints, log_odds: Floats, sure: Ints) -> "Choices":
        """The likeliest cells near each anchor, and the nearest `sure` ones however far.

        rows: the anchors that are taken to be real. log_odds: each box's, of starting a cell.
        """
        y, faint = grid.y[anchors], _best_of_lines(grid, log_odds)
        near, far = _around(grid, y, faint, NEAR), _around(grid, y, sure, 2)
        cells = np.hstack([near, np.where((far[:, :, None] == near[:, None]).any(2), -1, far)])
        start, end = y[:, None], grid.y[cells]
        side = side_of(end - start) - 1
        # The row's own line counts among those in between, and the cell's does not.
        others = count_between(np.sort(grid.y[sure]), end, start)
        kinds = (
            _DOWN.searchsorted(end - start),
            _ACROSS.searchsorted(grid.left[cells] - grid.left[anchors, None]),
            grid.page[cells] != grid.page[anchors, None],
            3 + side * (1 + count_between(np.sort(grid.y[rows]), start, end).clip(0, 2)),
            3 + side * (1 + others.clip(0, 2)),
        )
        return cls(anchors, cells.clip(0), cells >= 0, np.stack(kinds, axis=2) + _STARTS[:-1])

    @property
    def unclaimed(self) -> Bools:
        """(rows, choices): the cells that no other row is as near to."""
        return self.valid & (abs(self.relations[:, :, 3] - _STARTS[3] - 3) <= 1)

    def scores(self, weights: Any) -> tuple[Any, Any]:
        """What each choice adds to its cell's log-odds, less `prior`; and an empty cell's score.

        weights: (boxes, WEIGHTS), an array or a tensor.
        """
        as_anchor = weights[self.anchors[:, None, None], self.relations].sum(2)
        as_cell = weights[self.cells, self.relations[:, :, 3] - _STARTS[3] + _AS_CELL]
        return as_anchor + as_cell, weights[self.anchors, _EMPTY]

    def prior(self, log_odds: Floats) -> Floats:
        """(rows, choices), from each box's log-odds of being a cell."""
        known = log_odds[self.cells].clip(2 * FAINT, SURE) + PRIOR[self.relations].sum(2)
        return np.where(self.valid, known, -1e4).astype(np.float32)


def starting(log_odds: Floats, continues: Floats) -> Floats:
    """The log-odds that a box holds a cell's first piece, from those that it holds any piece."""
    return -np.logaddexp(np.logaddexp(-log_odds, continues), continues - log_odds)


def _best_of_lines(grid: Grid, log_odds: Floats) -> Ints:
    boxes = np.flatnonzero(log_odds > FAINT)
    line = grid.y[boxes].round()
    order = np.lexsort((-log_odds[boxes], line))
    return boxes[order[np.arange(len(order)) - line[order].searchsorted(line[order]) < OF_A_LINE]]


def _around(grid: Grid, y: Floats, boxes: Ints, count: int) -> Ints:
    """(anchors, 2 * count + 1): those of `boxes` that are nearest in height, or else -1."""
    boxes = boxes[np.argsort(grid.y[boxes], kind="stable")]
    at = grid.y[boxes].searchsorted(y - SAME_LINE)[:, None] + np.arange(-count // 2, count + 2)
    return np.append(boxes, -1)[np.where((at >= 0) & (at < len(boxes)), at, -1)]
