"""Reading order: rows from top to bottom, each from left to right, and then any watermarks."""

from collections.abc import Sequence
from dataclasses import replace

from fieldwise.document import BBox, Page
from fieldwise.readers.boxes.watermarks import find_watermarks


def in_reading_order(page: Page, bboxes: Sequence[BBox] | None = None) -> Page:
    """Sort the boxes as they stand on the upright page, or at `bboxes`. Twice is as once."""
    if bboxes is None:
        bboxes = [box.bbox for box in page.upright().boxes]
    by_middle = sorted(
        [((top + bottom) / 2, bottom - top, n) for n, (_, top, _, bottom) in enumerate(bboxes)]
    )
    watermarks = find_watermarks(page.boxes, bboxes)
    places = [(len(bboxes) + 1, *bboxes[index], index) for index in watermarks]
    row, row_middle, row_height = 0, float("-inf"), 0.0
    for middle, height, index in by_middle:
        if index in watermarks:
            continue
        # The smaller height decides, so that a large title cannot tie two rows together.
        drop = 2 * (middle - row_middle)
        if drop > height or drop > row_height:
            row, row_middle, row_height = row + 1, middle, height
        places.append((row, *bboxes[index], index))
    places.sort()
    return replace(page, boxes=tuple([page.boxes[place[-1]] for place in places]))
