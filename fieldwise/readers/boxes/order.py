"""Reading order: rows from top to bottom, each from left to right, and then any watermarks."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from fieldwise.document import BBox, Page
from fieldwise.readers.boxes.watermarks import find_watermarks


def in_reading_order(page: Page, bboxes: Sequence[BBox] | None = None) -> Page:
    """Sort the boxes as they stand on the upright page, or at `bboxes`. Twice is as once."""
    if bboxes is None:
        bboxes = [box.bbox for box in page.upright().boxes]
    edges = np.fromiter(chain.from_iterable(bboxes), float).reshape(-1, 4)
    left, top, right, bottom = edges.T
    middles, heights = (top + bottom) / 2, bottom - top
    watermarks = find_watermarks(page.boxes, edges)
    downwards = np.lexsort((heights, middles))
    downwards = downwards[~watermarks[downwards]]
    numbers = []
    row, row_middle, row_height = 0, float("-inf"), 0.0
    for middle, height in zip(
        middles[downwards].tolist(), heights[downwards].tolist(), strict=True
    ):
        # The smaller height decides, so that a large title cannot tie two rows together.
        drop = 2 * (middle - row_middle)
        if drop > height or drop > row_height:
            row, row_middle, row_height = row + 1, middle, height
        numbers.append(row)
    rows = np.full(len(edges), row + 1)
    rows[downwards] = numbers
    order = np.lexsort((bottom, right, top, left, rows))
    return replace(page, boxes=tuple(map(page.boxes.__getitem__, order.tolist())))
