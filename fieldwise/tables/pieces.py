"""A text cell as pieces, one in each of its boxes, so that it may wrap for any number of lines."""

import unicodedata
from functools import cached_property

import numpy as np

from fieldwise.layout.graph import Graph
from fieldwise.layout.spans import MAX_TOKENS
from fieldwise.schema import FieldSpec
from fieldwise.tables.grid import SAME_LINE, Grid

Pieces = tuple[int, ...]
"""The spans of one cell."""

NEAR = 3.0  # line heights from a row's anchor to a cell's first piece, and on to the next piece
SHORTEST = 3  # characters of a piece that another follows
NEXT_PAGE = 250  # boxes that may stand between two pieces at a page break


def wraps(column: FieldSpec) -> bool:
    return column.type in ("text", "id")


class PieceFinder:
    """Finds a cell that no one span holds: it crosses a page, or runs into the next column."""

    def __init__(self, graph: Graph, grid: Grid) -> None:
        self.graph, self.grid = graph, grid
        among = graph.spans.of_type("text")
        self._spans = np.flatnonzero(graph.spans.path[among] == 0) + among.start
        self._keys = graph.spans.first[self._spans] * MAX_TOKENS + graph.spans.last[self._spans]
        self._downwards = np.argsort(grid.y, kind="stable")
        self._heights = grid.y[self._downwards]

    def cut(self, span: int) -> Pieces:
        if not self.graph.spans.path[span]:
            return (span,)
        return self._spans_of(self.graph.tokens_in(span))

    def near(self, value: str, y: float) -> list[Pieces]:
        """The ways to spell `value` that start near that line."""
        if len(wanted := _plain(value)) <= SHORTEST:
            return []
        found = []
        for box in self._downwards[slice(*self._heights.searchsorted([y - NEAR, y + NEAR]))]:
            for start in range(*self.graph.box_starts[box : box + 2]):
                if self._tokens[start][0] == wanted[0] and (
                    runs := self._follow(wanted, box, start)
                ):
                    found.append(self._spans_of(runs))
        return [pieces for pieces in found if pieces]

    @cached_property
    def _tokens(self) -> list[str]:
        graph = self.graph
        texts = (graph.boxes[box].text for box in graph.token_box.tolist())
        places = zip(texts, graph.offsets.tolist(), strict=True)
        return [_plain(text[start:end]) or " " for text, (start, end) in places]

    def _follow(self, wanted: str, box: int, start: int) -> list[range] | None:
        runs = []
        while True:
            before, end, stop = wanted, start, self.graph.box_starts[box + 1]
            while end < stop and wanted.startswith(self._tokens[end]):
                wanted, end = wanted[len(self._tokens[end]) :], end + 1
            # Digits that happen to stand one under the other are no wrapped code.
            if end == start or (wanted and len(before) - len(wanted) < SHORTEST):
                return None
            runs.append(range(start, end))
            if not wanted:
                return runs
            if (onward := self._next_box(box, wanted)) is None:
                return None
            box, start = onward, self.graph.box_starts[onward]

    def _next_box(self, box: int, wanted: str) -> int | None:
        """Under `box` or directly after it, or under it on the next page."""
        left, right, y, page = self.grid
        later = np.arange(box + 1, min(box + NEXT_PAGE, len(y)))
        is_under = (left[later] < right[box]) & (right[later] > left[box])
        is_beside = (later == box + 1) & (abs(y[later] - y[box]) < SAME_LINE)
        is_close = np.where(page[later] == page[box], y[later] - y[box] < NEAR, True)
        for other in later[(is_under | is_beside) & is_close].tolist():
            start, stop = self.graph.box_starts[other : other + 2]
            opening = "".join(self._tokens[start : min(stop, start + 3)])
            if wanted.startswith(opening) or opening.startswith(wanted):
                return other
        return None

    def _spans_of(self, runs: list[range]) -> Pieces:
        """Empty if a run is too long to be a span."""
        if max(map(len, runs)) > MAX_TOKENS:
            return ()
        keys = [run[0] * MAX_TOKENS + run[-1] for run in runs]
        return tuple(self._spans[self._keys.searchsorted(keys)].tolist())


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())
