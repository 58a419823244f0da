"""Reading order: rows from top to bottom, and each row from left to right."""

from collections.abc import Sequence

from fieldwise.document import BBox


def reading_order(bboxes: Sequence[BBox]) -> list[int]:
    """The indices of `bboxes`, in order. Boxes that are in order already stay so."""
    rows: list[list[int]] = []
    row_middle = row_height = 0.0
    by_middle = sorted(
        ((top + bottom) / 2, bottom - top, index)
        for index, (_, top, _, bottom) in enumerate(bboxes)
    )
    for middle, height, index in by_middle:
        # The smaller height decides, so that a large title cannot tie two rows together.
        if rows and middle - row_middle <= min(height, row_height) / 2:
            rows[-1].append(index)
        else:
            rows.append([index])
            row_middle, row_height = middle, height
    return [index for row in rows for index in sorted(row, key=lambda i: (bboxes[i], i))]
