"""A document as pages of text boxes: what every reader gives and every model takes."""

import math
from bisect import bisect_right
from dataclasses import dataclass

BBox = tuple[float, float, float, float]
"""Left, top, right, bottom on the page as a viewer shows it, origin top left."""


@dataclass(frozen=True, slots=True)
class Box:
    """A run of close words on one line.

    `stops` pins character offsets to x positions, in rising order of offset, so that a part of
    the text can be placed. Without them the characters are taken to be equally wide.
    """

    text: str
    bbox: BBox
    font: str | None = None
    size: float | None = None
    stops: tuple[tuple[int, float], ...] = ()

    def bbox_of(self, start: int, end: int) -> BBox:
        """Where `text[start:end]` stands."""
        left, top, right, bottom = self.bbox
        if not self.stops and bottom - top > right - left:
            return self.bbox  # The text runs sideways, in a direction that is not known.
        stops = self.stops or ((0, left), (len(self.text), right))

        def x_at(offset: int) -> float:
            after = bisect_right(stops, offset, 1, len(stops) - 1, key=lambda stop: stop[0])
            (offset0, x0), (offset1, x1) = stops[after - 1], stops[after]
            return x0 + (x1 - x0) * (offset - offset0) / max(offset1 - offset0, 1)

        # Text that changes direction, as Hebrew does at a number, reaches beyond its two ends.
        xs = x_at(start), x_at(end), *(x for offset, x in stops if start < offset < end)
        return min(xs), top, max(xs), bottom


@dataclass(frozen=True, slots=True)
class Page:
    """Boxes in reading order. No box's text is blank.

    `angle` is how far most of the text is turned clockwise, in degrees: a scan's skew, or 90 for a
    page that lies on its right side.
    """

    width: float
    height: float
    boxes: tuple[Box, ...]
    angle: float = 0.0

    def upright(self) -> "Page":
        """The page turned back by its angle: the same boxes in the same order, without stops."""
        if not self.angle:
            return self
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        cos, sin = round(cos, 9), round(sin, 9)
        sideways = abs(sin) > abs(cos)
        width, height = (self.height, self.width) if sideways else (self.width, self.height)

        def turned(box: Box) -> Box:
            left, top, right, bottom = box.bbox
            x, y = (left + right - self.width) / 2, (top + bottom - self.height) / 2
            x, y = x * cos + y * sin + width / 2, y * cos - x * sin + height / 2
            wide, high = (right - left) / 2, (bottom - top) / 2
            if sideways:
                wide, high = high, wide
            return Box(box.text, (x - wide, y - high, x + wide, y + high), box.font, box.size)

        return Page(width, height, tuple(map(turned, self.boxes)))


@dataclass(frozen=True, slots=True)
class Document:
    """`outline` holds the title and the page, counted from 1, of each bookmark.

    `warnings` say what the file shows and the pages lack, or the reverse. None names the file.
    """

    pages: tuple[Page, ...]
    outline: tuple[tuple[str, int], ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def boxes(self) -> list[Box]:
        """The boxes of all pages, in reading order."""
        return [box for page in self.pages for box in page.boxes]
