"""Finding labelled rows on the page, each as a whole and each in a place of its own.

A quantity of 1 stands everywhere, but only once beside its row's description and amount. Where a
row still fits in several ways, those win whose cells stand in the columns that most rows use.
Ways that remain equal are all kept, and training settles them.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fieldwise.layout.arrays import Bools, Floats, Ints, distinct, ranges, runs
from fieldwise.layout.graph import Graph
from fieldwise.schema import FieldType, TableSpec
from fieldwise.tables.grid import Grid, count_between, side_of
from fieldwise.tables.pieces import PieceFinder, Pieces, wraps
from fieldwise.tables.places import STRIPS, Places

Cells = tuple[str | None, ...]
"""A row's normalised values, in the order of the table's columns. None is an empty cell."""

FOUND, AGREEMENT = 4.0, 3.0  # what a cell adds to its row's fit, and what its column's votes do
SETTLED = 0.75  # the share of rows that fixes where a column stands
HIDDEN = 1.5  # what it loses behind another value of its column
VOTING = 1.5, 0.9  # how far behind its row's best way a way may be to vote, in each round
EQUAL = 0.12  # fits that are this close are left for training to settle
WRAPPED = 0.01  # settles a tie against words that meet by chance across two lines
BELOW = 8.0  # line heights that a cell may stand below its anchor
WINDOW = np.arange(-4, 12)  # a value's places that are tried, counted from the anchor's line
FEW = 24  # places of an anchor's value that are all tried
KEPT = 60_000  # ways that are weighed in full, shared among the rows
FEWEST = 3  # of those for each copy of a row, however long the table
AT_ONCE = 200_000  # ways that are weighed roughly in one step
ANCHORS: tuple[FieldType, ...] = "amount", "number", "date", "id", "text", "currency"  # best first


class AlignedRow(NamedTuple):
    """anchors: boxes, of which any one marks the row; the first is the likeliest.

    cells: for each column the places, of which any one is the cell. None if it was not found.
    """

    anchors: tuple[int, ...]
    cells: tuple[tuple[Pieces, ...] | None, ...]


class TableTarget(NamedTuple):
    """rows: one for each labelled row, or None if it was not found.

    missing: how many rows, and then cells of each column, stand at places that are not known.
    """

    rows: list[AlignedRow | None]
    missing: tuple[int, ...]


def align(
    graph: Graph,
    table: TableSpec,
    rows: Sequence[Cells],
    find: Callable[[str, FieldType], list[int]],
) -> TableTarget:
    """find: gives the spans that spell a value. The order of `rows` does not matter."""
    repeats, grid = Counter(rows), Grid.of(graph)
    unique, copies = list(repeats), np.array(list(repeats.values()), np.int64)
    finder, columns = PieceFinder(graph, grid), []
    for at, spec in enumerate(table.columns):
        values = [row[at] for row in unique]
        cut = finder.cut if wraps(spec) else lambda span: (span,)
        spans = {value: find(value, spec.type) for value in dict.fromkeys(values) if value}
        places = {value: list(filter(None, map(cut, some))) for value, some in spans.items()}
        columns.append(Places(graph, grid, values, places))
    anchors = _anchors(table, columns, copies)
    for at, spec in enumerate(table.columns):
        if wraps(spec) and at not in anchors.column:
            columns[at] = _with_wrapped(columns[at], finder, anchors, copies)

    found: dict[Cells, list[AlignedRow]] = {row: [] for row in unique}
    for number, aligned in _Ways(grid, columns, copies, anchors).assigned():
        found[unique[number]].append(aligned)
    remaining = {row: iter(some) for row, some in found.items()}
    result = [next(remaining[row], None) for row in rows]
    pairs = list(zip(rows, result, strict=True))
    missing = (
        sum(bool(row[at]) and not (one and one.cells[at]) for row, one in pairs)
        for at in range(len(columns))
    )
    return TableTarget(result, (result.count(None), *missing))


class _Anchors(NamedTuple):
    """For each way to anchor a row: the row, the anchor's column, its place there, and its box."""

    row: Ints
    column: Ints
    place: Ints
    box: Ints


def _anchors(table: TableSpec, columns: list[Places], copies: Ints) -> _Anchors:
    """A row's anchor is in its last column of the best type, among those printed for each row.

    A heading's value is printed less often than that.
    """
    counts = np.array([column.counts[column.of_row] for column in columns])
    printed, ranks = [], []
    for at, column in enumerate(columns):
        filled = column.of_row >= 0
        needed = np.bincount(column.of_row[filled], copies[filled], len(column.counts))
        printed.append(filled & (counts[at] >= needed[column.of_row]))
        is_scarce = 2 * copies[printed[at]].sum() <= copies[filled].sum()
        ranks.append((is_scarce, ANCHORS.index(table.columns[at].type), -at))
    rarity = np.where(printed, counts, np.inf)
    ways, waiting = [], np.ones(len(copies), bool)
    for at in sorted(range(len(columns)), key=ranks.__getitem__):
        column = columns[at]
        own = waiting & (column.of_row >= 0)
        waiting &= ~own
        is_common = counts[at] > np.maximum(FEW, 4 * rarity.min(0))
        found = [_promising(column, np.flatnonzero(own & ~is_common), columns, copies)]
        # A common value is tried only near the row's rarest.
        for other, rare in enumerate(columns):
            rows = np.flatnonzero(own & is_common & (rarity.argmin(0) == other))
            row, place = _promising(rare, rows, columns, copies)
            near = column.around(row, rare.y[place], np.arange(-3, 5))
            pairs = distinct((row[:, None] * len(column.y) + near)[near >= 0])
            found.append(_best(column, *np.divmod(pairs, len(column.y)), columns, copies))
        row, place = np.hstack(found)
        ways.append([row, np.full(len(row), at), place, column.box[place]])
    return _Anchors(*np.hstack(ways))


def _promising(column: Places, rows: Ints, columns: list[Places], copies: Ints) -> Ints:
    """(2, places): each row with the best places of its value, a bounded number at a time."""
    batches = runs(column.counts[column.of_row[rows]], AT_ONCE)
    return np.hstack(
        [_best(column, *column.all_of(rows[some]), columns, copies) for some in batches]
    )


def _best(column: Places, row: Ints, place: Ints, columns: list[Places], copies: Ints) -> Ints:
    """Of each row's places, those near which its other values stand."""
    y, fit = column.y[place], np.zeros(len(row))
    for other in columns:
        near = other.around(row, y, np.arange(-1, 1))
        fit += _nearness(other, near, y).max(1, initial=0)
    order = np.lexsort((-fit, row))
    rank = np.arange(len(order)) - row[order].searchsorted(row[order])
    kept = max(KEPT // max(copies.sum(), 1), FEWEST) * (copies[row[order]] + 1)
    return np.stack([row, place])[:, np.sort(order[rank < kept])]


def _nearness(column: Places, near: Ints, y: Floats) -> Floats:
    """What each place adds to the fit of a row on the line `y`. A heading beats a subtotal."""
    down = column.y[near] - y[:, None]
    far = 0.3 * np.log(abs(down).clip(1, 150))
    cost = np.choose(side_of(down), [1 + far, 0, 1.7 + far]) + WRAPPED * column.is_wrapped[near]
    return np.where((near >= 0) & (down < BELOW), FOUND - cost, -np.inf)


def _with_wrapped(column: Places, finder: PieceFinder, anchors: _Anchors, copies: Ints) -> Places:
    """Also the places that `finder` sees beside the anchors of a row that has too few."""
    row, y = anchors.row, finder.grid.y[anchors.box]
    near = column.around(row, y, WINDOW)
    has_one = ((near >= 0) & (abs(column.y[near] - y[:, None]) < 1)).any(1)
    places = {value: dict.fromkeys(some) for value, some in column.places.items()}
    is_short = np.bincount(row, has_one, len(copies)) < copies
    for way in np.flatnonzero(~has_one & is_short[row]).tolist():
        if value := column.values[row[way]]:
            places[value] |= dict.fromkeys(finder.near(value, y[way]))
    return Places(finder.graph, finder.grid, column.values, places)


class _Ways:
    """The ways in which rows could stand, each an anchor with the cells that fit around it.

    places, fits: for each column (ways, WINDOW).
    """

    def __init__(self, grid: Grid, columns: list[Places], copies: Ints, anchors: _Anchors) -> None:
        self.columns, self.copies, self.row, self.box = columns, copies, anchors.row, anchors.box
        self.y = grid.y[self.box]
        self.places, plain = [], []
        for at, column in enumerate(columns):
            near, is_anchor = column.around(self.row, self.y, WINDOW), anchors.column == at
            near[is_anchor] = -1
            near[is_anchor, 0] = anchors.place[is_anchor]
            self.places.append(near)
            plain.append(_nearness(column, near, self.y))
        self.fits = plain
        for margin in VOTING:
            fit, best = self._fit(), np.zeros(len(copies))
            np.maximum.at(best, self.row, fit)
            voters = np.flatnonzero(fit > best[self.row] - margin)
            self.fits = [one + self._agreement(at, voters) for at, one in enumerate(plain)]

    def assigned(self) -> Iterator[tuple[int, AlignedRow]]:
        """The rows that were found, with more than half of their cells, down the document."""
        fit, every = self._fit(), np.arange(len(self.row))
        best = [
            np.where(np.isfinite(fits.max(1)), near[every, fits.argmax(1)], -1)
            for near, fits in zip(self.places, self.fits, strict=True)
        ]
        ways = self._chosen(fit, best)
        equals = self._equals(ways, fit)
        is_own = np.transpose([self._is_own(at, ways, one[ways]) for at, one in enumerate(best)])
        for way, own in zip(ways.tolist(), is_own.tolist(), strict=True):
            cells = tuple(self._cell(at, equals[way], flag) for at, flag in enumerate(own))
            if cells.count(None) < sum(own):
                anchors = tuple(dict.fromkeys(self.box[equals[way]].tolist()))
                yield self.row.item(way), AlignedRow(anchors, cells)

    def _fit(self) -> Floats:
        return np.sum([fits.max(1, initial=0) for fits in self.fits], axis=0)

    def _agreement(self, at: int, voters: Ints) -> Floats:
        """What each place gains by the share of rows that have one in its strips, on that side.

        It loses if another value stands in the column between it and the row. On the row's line,
        where no other row has one, it is another column's value, and the label is mistyped.
        """
        column, near = self.columns[at], self.places[at]
        lane = STRIPS * side_of(column.y[near] - self.y[:, None])
        first, last = lane + column.first[near], lane + column.last[near]
        way, slot = np.nonzero(np.isfinite(self.fits[at][voters]))
        way = voters[way]
        strip, which = ranges(first[way, slot], (last + 1 - first)[way, slot])
        # A row votes once for a strip, and equal rows as often as they have lines.
        line, lines = self.y.round().astype(np.int64), int(self.y.max(initial=0)) + 2
        ballots = distinct((self.row[way[which]] * 3 * STRIPS + strip) * lines + line[way[which]])
        pairs, counts = np.unique(ballots // lines, return_counts=True)
        row, strip = np.divmod(pairs, 3 * STRIPS)
        votes = np.bincount(strip, np.minimum(counts, self.copies[row]), 3 * STRIPS)
        shares = votes / (rows := max(self.copies[column.of_row >= 0].sum(), 1))
        share = np.max([shares[first], shares[(first + last) // 2], shares[last]], axis=0)
        main = shares.argmax() % STRIPS
        marks = distinct(column.y[:-1][((column.first <= main) & (main <= column.last))[:-1]])
        is_hidden = count_between(marks, column.y[near], self.y[:, None]) > 0
        own = self.copies[self.row, None]
        is_alone = (share * rows < own + 0.5) & (votes.max() >= np.maximum(3 * own, SETTLED * rows))
        is_stray = is_alone & (lane == STRIPS) & (column.box[near] != self.box[:, None])
        return np.where(is_stray, -np.inf, AGREEMENT * share - HIDDEN * is_hidden)

    def _chosen(self, fit: Floats, best: list[Ints]) -> Ints:
        """The best ways choose first. No two share an anchor, or a cell on their own line."""
        on_line = [
            np.where(side_of(column.y[place] - self.y) == 1, place, -1).tolist()
            for column, place in zip(self.columns, best, strict=True)
        ]
        left, chosen = self.copies.tolist(), []
        taken: set[tuple[int, int]] = set()
        for way in np.lexsort((self.y, -fit.round(3))).tolist():
            if left[row := self.row.item(way)]:
                cells = {(at, one[way]) for at, one in enumerate(on_line) if one[way] >= 0}
                if taken.isdisjoint(claims := cells | {(-1, self.box.item(way))}):
                    left[row] -= 1
                    taken |= claims
                    chosen.append(way)
        return np.array(sorted(chosen, key=self.y.item), np.int64)

    def _equals(self, ways: Ints, fit: Floats) -> dict[int, list[int]]:
        """Each way that is left joins the nearest copy of its row, if it fits as well."""
        equals, taken = {way: [way] for way in ways.tolist()}, set(self.box[ways].tolist())
        by_row: dict[int, list[int]] = {}
        for way in equals:
            by_row.setdefault(self.row.item(way), []).append(way)
        heights = {row: self.y[own] for row, own in by_row.items()}
        for way, (row, box) in enumerate(zip(self.row.tolist(), self.box.tolist(), strict=True)):
            if row in by_row and box not in taken:
                at = int(heights[row].searchsorted(self.y[way]))
                around = by_row[row][max(at - 1, 0) : at + 1]
                nearest = around[abs(self.y[around] - self.y[way]).argmin()]
                if fit[way] > fit[nearest] - EQUAL:
                    equals[nearest].append(way)
        return equals

    def _is_own(self, at: int, ways: Ints, place: Ints) -> Bools:
        """A value below must come before the next row. One above holds until the next value."""
        y, found, cell = self.y[ways], place >= 0, self.columns[at].y[place]
        holds = count_between(distinct(cell[found]), cell, y) == 0
        return found & np.choose(side_of(cell - y), [holds, True, count_between(y, y, cell) == 0])

    def _cell(self, at: int, ways: list[int], is_own: bool) -> tuple[Pieces, ...] | None:
        column, fits = self.columns[at], self.fits[at][ways]
        if not is_own:
            return None if column.values[self.row[ways[0]]] else ()
        equal = self.places[at][ways][fits > fits.max(1, keepdims=True) - EQUAL]
        return tuple(dict.fromkeys(column.pieces[place] for place in equal.tolist()))
