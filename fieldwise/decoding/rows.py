"""From the scores of anchors and cells to the rows of a table."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

import numpy as np

from fieldwise.decoding.calibration import Calibration, Curve
from fieldwise.decoding.repair import Options
from fieldwise.decoding.spans import found_at
from fieldwise.layout.arrays import Bools, Floats, Ints
from fieldwise.layout.graph import Graph
from fieldwise.result import Field, TableRow
from fieldwise.schema import FieldSpec, TableSpec
from fieldwise.tables.checks import as_numbers
from fieldwise.tables.grid import SAME_LINE, Grid
from fieldwise.tables.pairs import CONTINUES, FAINT, SURE, Choices, starting
from fieldwise.tables.pieces import NEAR, wraps
from fieldwise.values import normalise

# Log-odds that a row, a filled cell and a cell's further line gain. In a layout that training
# lacked, the right ones lead but score low.
ROW_MARGIN, CELL_MARGIN, PIECE_MARGIN = 2.0, 5.0, 1.0
UNLIKE = 4.0  # log-odds that a row loses if it lacks a cell which all the sure rows have


class TableDecoder:
    """The rows that a table may have, each with the cells that it may take.

    `options` hold the choices, by the table's name and by its columns', each at its likeliest.
    """

    def __init__(
        self,
        graph: Graph,
        grid: Grid,
        table: TableSpec,
        anchors: Floats,
        spans: Sequence[Floats],
        weights: Floats,
    ) -> None:
        """anchors: (boxes). spans: for each column. weights: (boxes, columns, WEIGHTS)."""
        self.table = table
        boxes = np.flatnonzero(anchors > FAINT)
        real = boxes[anchors[boxes] > -ROW_MARGIN]
        self.columns = [
            _Column(graph, grid, spec, spans[at], weights[:, at], boxes, real)
            for at, spec in enumerate(table.qualified)
        ]
        rows, self.log_odds = self._distinct(grid, boxes, anchors[boxes].astype(np.float64))
        filled = np.array([column.first_choices()[rows] >= 0 for column in self.columns])
        if (sure := self.log_odds > SURE).any():
            self.log_odds -= UNLIKE * (filled[:, sure].all(1, keepdims=True) & ~filled).any(0)
        gains = np.stack([np.zeros(len(rows)), self.log_odds + ROW_MARGIN], axis=1)
        self.options = {table.name: Options(gains, lambda _, kept: kept)}
        for column in self.columns:
            self.options[column.spec.name] = column.options_of(rows, boxes[rows], gains[:, 1] > 0)

    def rows(self, calibration: Calibration) -> tuple[list[TableRow], float]:
        """As chosen, in reading order; and the confidence that no row and no cell is missing."""
        kept = self.options[self.table.name].picks > 0
        present = -np.logaddexp(0, -self.log_odds)
        whole = -np.logaddexp(0, self.log_odds[~kept]).sum()
        cells = []
        for column in self.columns:
            picks, curve = self.options[column.spec.name].picks, calibration.cells[column.spec.name]
            rows = np.flatnonzero(kept).tolist()
            cells.append([column.cell(row, picks[row], present[row], curve) for row in rows])
            whole += column.log_chances[kept & (picks == column.empty), column.empty].sum()
        names = [spec.name for spec in self.table.columns]
        table = [dict(zip(names, row, strict=True)) for row in zip(*cells, strict=True) if any(row)]
        return table, calibration.absences[self.table.name](_log_odds(whole))

    def _distinct(self, grid: Grid, boxes: Ints, log_odds: Floats) -> tuple[Ints, Floats]:
        """Anchors that take the same cell on their own line are one row, and their odds add up."""
        picks = np.array([column.first_choices() for column in self.columns]).T
        on_line = (picks >= 0) & (abs(grid.y[picks] - grid.y[boxes, None]) < SAME_LINE)
        owners: dict[tuple[int, int], int] = {}
        odds: dict[int, float] = {}
        for row in np.argsort(-log_odds, kind="stable").tolist():
            if claims := [
                (at, picks.item(row, at)) for at in np.flatnonzero(on_line[row]).tolist()
            ]:
                owner = next((owners[claim] for claim in claims if claim in owners), row)
                odds[owner] = odds.get(owner, 0) + math.exp(log_odds[row])
                owners.update((claim, owner) for claim in claims if claim not in owners)
        rows = sorted(odds)
        return np.array(rows, np.int64), np.log([odds[row] for row in rows])


class _Column:
    """boxes, log_chances: (rows, choices), of which the last, number `empty`, is an empty cell."""

    def __init__(
        self,
        graph: Graph,
        grid: Grid,
        spec: FieldSpec,
        spans: Floats,
        weights: Floats,
        anchors: Ints,
        real: Ints,
    ) -> None:
        self.graph, self.grid, self.spec = graph, grid, spec
        among, rising = graph.spans.of_type(spec.type), np.argsort(spans, kind="stable")
        box_of, count = graph.token_box[graph.spans.first[among][rising]], len(graph.boxes)
        odds = np.exp(spans[rising].astype(np.float64).clip(max=100))
        # Each box's log-odds of holding a piece; its best span; and that one's share of the odds.
        self.pieces = np.log(np.bincount(box_of, odds, count) + 1e-30)
        self.spans, self.shares = np.zeros(count, np.int64), np.zeros(count)
        self.spans[box_of] = rising + among.start
        self.shares[box_of] = np.log(odds + 1e-300) - self.pieces[box_of]
        self.continues = weights[:, CONTINUES]
        self.starts = starting(self.pieces, self.continues) if wraps(spec) else self.pieces
        choices = Choices.of(grid, anchors, real, self.starts, np.flatnonzero(self.starts > 0))
        learned, empty = choices.scores(weights)
        scores = np.column_stack([learned + choices.prior(self.starts), empty]).astype(np.float64)
        self.log_chances = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
        self.boxes = np.column_stack([choices.cells, np.full(len(anchors), -1)])
        self.margins = CELL_MARGIN * np.pad(choices.unclaimed, [(0, 0), (0, 1)])
        self.empty = choices.cells.shape[1]
        self._value_at = cache(self._value)
        self._further: dict[int, list[int]] = {}

    def first_choices(self) -> Ints:
        return self.boxes[np.arange(len(self.boxes)), self._gains().argmax(1)]

    def options_of(self, rows: Ints, anchors: Ints, likely: Bools) -> Options:
        """Keeps only those rows. anchors: their boxes. likely: whether each is taken for one."""
        self.boxes, self.log_chances = self.boxes[rows], self.log_chances[rows]
        self.margins = self.margins[rows]
        if wraps(self.spec):
            self._join_pieces(np.flatnonzero(likely), anchors[likely])

        def number(row: int, pick: int) -> float:
            return as_numbers([self._value_at(self.boxes.item(row, pick))[1]]).item()

        return Options(self._gains(), number)

    def cell(self, row: int, pick: int, present: float, curve: Curve) -> Field | None:
        """present: the log of the chance that the row is one."""
        if (box := self.boxes.item(row, pick)) < 0:
            return None
        text, value = self._value_at(box)
        if value and not any(map(str.isalnum, value)):
            return None  # A bullet or a dash is no value.
        chance = present + self.log_chances[row, pick] + self.shares[box]
        for other in self._further.get(box, ()):
            # Whether a doubtful piece was taken or left, the cell is wrong if that was a mistake.
            log_odds = self._continuing(other)
            taken = log_odds > -PIECE_MARGIN
            chance += self.shares[other] * taken - np.logaddexp(0, -log_odds if taken else log_odds)
        spans = [self.spans.item(one) for one in self._pieces_of(box)]
        return found_at(self.graph, spans, self.spec.type, value, text, curve(_log_odds(chance)))

    def _gains(self) -> Floats:
        return self.log_chances + self.margins

    def _continuing(self, box: int | Ints) -> Floats:
        return starting(self.pieces[box], -self.continues[box])

    def _join_pieces(self, rows: Ints, anchors: Ints) -> None:
        """Give each piece that may continue a cell to the one above it, or else just before it."""
        left, right, y, page = self.grid
        firsts = self.first_choices()[rows]
        heads = sorted({*firsts.tolist(), *np.flatnonzero(self.starts > 0).tolist()} - {-1})
        continuing = self._continuing(np.arange(len(y)))
        for box in sorted({*np.flatnonzero(continuing > FAINT / 2).tolist()} - {*heads}):
            at, row = bisect_left(heads, box), int(anchors.searchsorted(box)) - 1
            if row >= 0 and firsts[row] < 0 and continuing[box] > 0:
                # A page break has parted the row above from all of its cell.
                heads.insert(at, box)
                firsts[row] = self.boxes[rows[row], 0] = box
                self.log_chances[rows[row], [0, self.empty]] = math.log(0.5)
                self.margins[rows[row], 0] = CELL_MARGIN
                continue
            before = heads[max(at - 3, 0) : at][::-1]
            above = (one for one in before if left[one] < right[box] and right[one] > left[box])
            if (head := next(above, before[0] if before else None)) is not None:
                last = self._pieces_of(head)[-1]
                if page[box] == page[last] + 1 or y[box] - y[last] < NEAR:
                    self._further.setdefault(head, []).append(box)

    def _pieces_of(self, box: int) -> list[int]:
        further = self._further.get(box, ())
        return [box, *(one for one in further if self._continuing(one) > -PIECE_MARGIN)]

    def _value(self, box: int) -> tuple[str, str | None]:
        """The text of the cell that starts in a box, and its value."""
        if box < 0:
            return "", None
        text = " ".join(self.graph.text_of(self.spans.item(one)) for one in self._pieces_of(box))
        return text, normalise(text, self.spec.type, self.graph.conventions)


def _log_odds(log_chance: float) -> float:
    log_chance = min(log_chance, -1e-9)
    return log_chance - math.log(-math.expm1(log_chance))
