"""The edges that a model with tables adds: along a line, and from a column's heading."""

import re
from collections.abc import Sequence

import numpy as np

from fieldwise.layout.arrays import Floats, Ints
from fieldwise.layout.edges import EdgeType
from fieldwise.layout.neighbours import PageLayout
from fieldwise.schema import Schema

ALONG = 8  # boxes on each side
HEADINGS = 256  # of a page, so that the work stays linear
_HEADING = re.compile(r"\D{1,48}")


class TableEdges(EdgeType):
    """From the boxes to the left, those to the right, the nearest heading and the main one.

    A heading is a short text without digits, in a line of at least three that are mostly such.
    The main headings are the longest such line above, which a sub-table's do not hide.
    """

    relations = 4
    captions = 2, 3

    def __call__(self, layout: PageLayout) -> list[Ints]:
        bboxes = layout.bboxes / layout.line
        middle = bboxes[:, 1::2].mean(1)
        downwards = np.argsort(middle, kind="stable")
        line = np.empty(len(middle), np.int64)
        line[downwards] = np.cumsum(np.diff(middle[downwards], prepend=-np.inf) > 0.4) - 1
        order = np.lexsort((bboxes[:, 0], line))
        pairs = [np.stack([order[:-step], order[step:]]) for step in range(1, ALONG + 1)]
        along = np.hstack(pairs)
        along = along[:, line[along[0]] == line[along[1]]]
        wordy = np.array([bool(_HEADING.fullmatch(box.text)) for box in layout.page.boxes])
        count = np.bincount(line, wordy).astype(np.int64)
        is_heading = wordy & ((count >= 3) & (count >= 0.6 * np.bincount(line)))[line]
        headings = np.flatnonzero(is_heading)
        headings = headings[np.argsort(-count[line[headings]], kind="stable")[:HEADINGS]]
        return [along, along[::-1], *_from_headings(headings, bboxes, line, count)]


def with_table_edges(edge_types: Sequence[EdgeType], schema: Schema) -> list[EdgeType]:
    """All the edges of a model that has these and that schema."""
    return [*edge_types, *([TableEdges()] if schema.tables else [])]


def _from_headings(headings: Ints, bboxes: Floats, line: Ints, count: Ints) -> list[Ints]:
    if not len(headings):
        return [np.zeros((2, 0), np.int64)] * 2
    left, right = bboxes[:, 0].astype(np.float32), bboxes[:, 2].astype(np.float32)
    # (boxes, headings)
    overlap = np.minimum(right[:, None], right[headings]) - np.maximum(
        left[:, None], left[headings]
    )
    above = line[headings] < line[:, None]
    size, place = count[line[headings]], line[headings]
    nearest = np.where(above & (overlap > 0), 1000 * place + overlap, -np.inf)
    main = np.where(above, 1000 * (size * len(count) + place) + overlap, -np.inf)
    edges = []
    for fit in nearest, main:
        best = fit.argmax(1)
        boxes = np.arange(len(best))
        boxes = boxes[np.isfinite(fit[boxes, best]) & (overlap[boxes, best] > -4)]
        edges.append(np.stack([headings[best[boxes]], boxes]))
    return edges
