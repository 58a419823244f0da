"""Where a document's boxes stand relative to each other, across its pages."""

from typing import NamedTuple

import numpy as np

from fieldwise.layout.arrays import Floats, Ints
from fieldwise.layout.graph import Graph

SAME_LINE = 0.5  # line heights


class Grid(NamedTuple):
    """For each box. left, right: in page widths. y: of its middle, in line heights.

    `y` runs on from the last line of one page to the first of the next.
    """

    left: Floats
    right: Floats
    y: Floats
    page: Ints

    @classmethod
    def of(cls, graph: Graph) -> "Grid":
        parts, start = [], 0.0
        for page in graph.pages:
            page = page.upright()
            left, top, right, bottom = np.array([box.bbox for box in page.boxes], float).T
            line = float(np.median(bottom - top)) or page.height / 80
            y = (top + bottom) / 2 / line
            y += start - y.min()
            parts.append([left / page.width, right / page.width, y])
            start = y.max() + 1.5
        left, right, y = np.hstack(parts)
        return cls(left, right, y, graph.box_page)


def side_of(distance: Floats) -> Ints:
    """0 above, 1 on the same line, 2 below."""
    return 1 + (distance >= SAME_LINE).astype(np.int64) - (distance <= -SAME_LINE)


def count_between(marks: Floats, start: Floats, end: Floats) -> Ints:
    """How many sorted `marks` lie past the line of `start`, up to and on the line of `end`."""
    down = marks.searchsorted(end + SAME_LINE) - marks.searchsorted(start + SAME_LINE)
    up = marks.searchsorted(start - SAME_LINE, "right") - marks.searchsorted(end - SAME_LINE)
    return np.choose(side_of(end - start), [up, 0, down])
