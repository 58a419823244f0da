"""Watermarks and stamps: text that lies across a page's layout, and is no part of it."""

from collections.abc import Sequence

import numpy as np

from fieldwise.document import Box
from fieldwise.readers.boxes.glyphs import Bools, Floats

_THICK = 1.25  # Lines. Slanted text is more than this both high and wide.
_LARGE = 2.5  # Times the usual font size.
_FEWEST_SLANTED_TILES, _FEWEST_LEVEL_TILES = 3, 6
_MOST_TRIED = 100  # Boxes that are compared with all others, so that the work stays linear.


def find_watermarks(boxes: Sequence[Box], bboxes: Floats) -> Bools:
    """Which boxes are slanted, or large and lie across others, when they stand at `bboxes`.

    Only a page's minority can be, or else it is the page that is slanted.
    """
    sizes = np.array([box.size or np.nan for box in boxes])
    width, height = (bboxes[:, 2:] - bboxes[:, :2]).T
    found = np.minimum(width, height) > _THICK * sizes
    known = np.sort(sizes[sizes > 0])
    if len(known):
        large = np.flatnonzero(sizes > _LARGE * known[len(known) // 2])
        for box in large[:_MOST_TRIED]:
            found[box] |= np.count_nonzero(_crosses(bboxes, box) & (sizes < sizes[box] / 2)) > 1
    return found & (2 * np.count_nonzero(found) < len(found))


def without_tiles(boxes: list[Box], slanted: bool) -> list[Box]:
    """A watermark that is repeated all over the page is read once."""
    # A table repeats its cells too, but not in a font of their own and across other text.
    # A page that is itself slanted has many different texts.
    slanted = slanted and 2 * len({box.text for box in boxes}) < len(boxes)
    groups: dict[tuple[str | None, float | None, str], list[int]] = {}
    for index, box in enumerate(boxes):
        groups.setdefault((box.font, box.size, box.text if slanted else ""), []).append(index)
    dropped: set[int] = set()
    bboxes = None
    for tiles in groups.values():
        if len(tiles) < (_FEWEST_SLANTED_TILES if slanted else _FEWEST_LEVEL_TILES):
            continue
        text = boxes[tiles[0]].text
        if any(boxes[tile].text != text for tile in tiles) or sum(map(str.isalpha, text)) < 3:
            continue
        bboxes = np.array([box.bbox for box in boxes]) if bboxes is None else bboxes
        crossed = [np.count_nonzero(_crosses(bboxes, tile)) - 1 for tile in tiles[:_MOST_TRIED]]
        if slanted or np.count_nonzero(crossed) > 1:
            areas = (bboxes[tiles, 2:] - bboxes[tiles, :2]).prod(1).round()
            kept = min(zip(-areas, crossed, -bboxes[tiles, 1], tiles, strict=False))[-1]
            dropped.update(tile for tile in tiles if tile != kept)
    return [box for index, box in enumerate(boxes) if index not in dropped] if dropped else boxes


def _crosses(bboxes: Floats, box: int) -> Bools:
    """Whether each rectangle has its middle line in that of `box`."""
    left, top, right, bottom = bboxes[box]
    middle = (bboxes[:, 1] + bboxes[:, 3]) / 2
    return (top < middle) & (middle < bottom) & (bboxes[:, 0] < right) & (bboxes[:, 2] > left)
