"""Each box's nearest neighbour on its four sides."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from statistics import median

import numpy as np

from fieldwise.document import Page
from fieldwise.layout.arrays import Bools, Floats, Ints, distinct, ranges
from fieldwise.readers.boxes.watermarks import find_watermarks

SIDES = LEFT, UP, RIGHT, DOWN = range(4)
MAX_CROSSINGS = 4_000_000  # of boxes and strips on a page; past it the strips get wider
ALIGNED_WITHIN = 0.26  # line heights


@dataclass(frozen=True)
class PageLayout:
    """A page with its geometry as arrays.

    bboxes: (boxes, 4). neighbours: (4, boxes), by side, -1 for none. gaps: (4, boxes), the
    distance to each neighbour in line heights, infinite for none. line: the median box height.
    watermarks: (boxes), whether each is a watermark or a stamp that lies across the others.
    """

    page: Page
    bboxes: Floats
    neighbours: Ints
    gaps: Floats
    line: float
    watermarks: Bools

    @classmethod
    def of(cls, page: Page) -> "PageLayout":
        """Lay out a page that has at least one box. A watermark is nobody's neighbour."""
        edges = [box.bbox for box in page.boxes]
        bboxes = np.fromiter(chain.from_iterable(edges), np.float64).reshape(-1, 4)
        watermarks = np.zeros(len(edges), bool)
        watermarks[list(find_watermarks(page.boxes, edges))] = True
        rows = np.flatnonzero(~watermarks)
        body = bboxes[rows]
        line = median((body[:, 3] - body[:, 1]).tolist()) or page.height / 80
        # In line heights from the text's own corner, so that shift and scale change nothing.
        left, top, right, bottom = ((body - body.min(0)[[0, 1, 0, 1]]) / line).round(6).T
        # Close-set lines touch, so only the middle half of a box's height counts as its row.
        inset = (bottom - top) / 4
        (before, before_gap), (after, after_gap) = _nearest(
            left, right, top + inset, bottom - inset
        )
        (above, above_gap), (below, below_gap) = _nearest(top, bottom, left, right)
        neighbours, gaps = np.full((4, len(bboxes)), -1), np.full((4, len(bboxes)), np.inf)
        neighbours[:, rows] = np.append(rows, -1)[np.stack([before, above, after, below])]
        gaps[:, rows] = before_gap, above_gap, after_gap, below_gap
        return cls(page, bboxes, neighbours, gaps, line, watermarks)

    @cached_property
    def sizes(self) -> Floats:
        """Font sizes, with the box's height where it is unknown. A watermark is no heading."""
        heights = (self.bboxes[:, 3] - self.bboxes[:, 1]).tolist()
        pairs = zip(self.page.boxes, heights, strict=True)
        sizes = np.array([box.size or height for box, height in pairs], dtype=np.float64)
        if self.watermarks.any():
            sizes[self.watermarks] = np.median(sizes[~self.watermarks])
        return np.maximum(sizes, self.line / 100)

    def aligned(self, side: int) -> Bools:
        """Whether each box has a neighbour on that side with which it shares an x or y edge."""
        edges = self.bboxes.T[0::2] if side in (UP, DOWN) else self.bboxes.T[1::2]
        offsets = np.minimum(*abs(edges - edges.take(self.neighbours[side], axis=1)))
        return (self.neighbours[side] >= 0) & (offsets < ALIGNED_WITHIN * self.line)


def _nearest(start: Floats, end: Floats, low: Floats, high: Floats) -> list[tuple[Ints, Floats]]:
    """The nearest overlapping box before and after each box along one axis, with the gaps.

    `start` and `end` run along the axis, `low` and `high` across it. The page is cut into strips
    at the boxes' low edges; only boxes that follow each other in a strip can be nearest.
    """
    cuts = distinct(low)
    if len(cuts) * len(low) >= MAX_CROSSINGS:
        crossings = (cuts.searchsorted(high) - cuts.searchsorted(low)).sum()
        cuts = cuts[:: crossings // MAX_CROSSINGS + 1]
    first = np.searchsorted(cuts, low, "right") - 1
    strips, boxes = ranges(first, np.maximum(np.searchsorted(cuts, high) - first, 1))
    count = len(start)
    by_position = np.argsort(start + end, kind="stable")
    strips, ranks = np.divmod(np.sort(strips * count + np.argsort(by_position)[boxes]), count)
    follows = strips[1:] == strips[:-1]
    pairs = distinct(ranks[:-1][follows] * count + ranks[1:][follows])
    earlier, later = by_position[pairs // count], by_position[pairs % count]
    gap = start[later] - end[earlier]
    overlap = np.minimum(high[earlier], high[later]) - np.maximum(low[earlier], low[later])
    # Of boxes about equally far, such as two on one line, the one that overlaps most wins.
    order = np.lexsort((-overlap.round(4), np.floor(2 * gap + 0.501)))
    found = []
    for box, other in (later, earlier), (earlier, later):
        best = np.full(count, len(order))  # One past the last pair stands for none.
        np.minimum.at(best, box[order], np.arange(len(order)))
        found.append((np.append(other[order], -1)[best], np.append(gap[order], np.inf)[best]))
    return found
