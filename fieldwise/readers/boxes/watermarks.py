"""Watermarks and stamps: text that lies across a page's layout, and is no part of it."""

from collections.abc import Sequence

from fieldwise.document import BBox, Box

_THICK = 1.25  # Font sizes. Slanted text is more than this both high and wide.
_LARGE = 2.5  # Times the usual font size.
_FEWEST_SLANTED_TILES, _FEWEST_LEVEL_TILES = 3, 6
_MOST_TRIED = 100  # Boxes that are compared with all others, so that the work stays linear.


def find_watermarks(boxes: Sequence[Box], bboxes: Sequence[BBox]) -> set[int]:
    """The boxes that are slanted, or large and across others, when they stand at `bboxes`.

    Only a page's minority can be, or else it is the page that is slanted.
    """
    sizes = [box.size or 0.0 for box in boxes]
    found = {
        index
        for index, ((left, top, right, bottom), size) in enumerate(zip(bboxes, sizes, strict=True))
        if bottom - top > _THICK * size > 0 and right - left > _THICK * size
    }
    known = sorted(filter(None, sizes))
    if known and known[-1] > (least := _LARGE * known[len(known) // 2]):
        for index in [index for index, size in enumerate(sizes) if size > least][:_MOST_TRIED]:
            if sum(sizes[other] < sizes[index] / 2 for other in _crossed(bboxes, index)) > 1:
                found.add(index)
    return found if 2 * len(found) < len(boxes) else set()


def without_tiles(boxes: list[Box], slanted: bool) -> list[Box]:
    """A watermark that is repeated all over the page is read once, from a copy that is whole."""
    # A page that is itself slanted has many different texts.
    slanted = slanted and 2 * len({box.text for box in boxes}) < len(boxes)
    # A table repeats its cells too, but not in a font of their own and across other text.
    groups: dict[tuple[str | None, float | None, str], list[int]] = {}
    for index, box in enumerate(boxes):
        groups.setdefault((box.font, box.size, box.text if slanted else ""), []).append(index)
    fewest = _FEWEST_SLANTED_TILES if slanted else _FEWEST_LEVEL_TILES
    dropped: set[int] = set()
    for tiles in [tiles for tiles in groups.values() if len(tiles) >= fewest][:_MOST_TRIED]:
        text = boxes[tiles[0]].text
        if any(boxes[tile].text != text for tile in tiles) or sum(map(str.isalpha, text)) < 3:
            continue
        bboxes = [box.bbox for box in boxes]
        crossed = {tile: len(_crossed(bboxes, tile)) for tile in tiles[:_MOST_TRIED]}
        if slanted or sum(map(bool, crossed.values())) > 1:
            ranks = [
                (_area(bboxes[tile]), -count, bboxes[tile][1], tile)
                for tile, count in crossed.items()
            ]
            dropped.update(set(tiles) - {max(ranks)[-1]})
    return [box for index, box in enumerate(boxes) if index not in dropped] if dropped else boxes


def _crossed(bboxes: Sequence[BBox], index: int) -> list[int]:
    """The other rectangles whose middle line runs through this one."""
    left, top, right, bottom = bboxes[index]
    return [
        other
        for other, (x0, y0, x1, y1) in enumerate(bboxes)
        if top < (y0 + y1) / 2 < bottom and x0 < right and x1 > left and other != index
    ]


def _area(bbox: BBox) -> int:
    return round((bbox[2] - bbox[0]) * (bbox[3] - bbox[1]) / 10)
