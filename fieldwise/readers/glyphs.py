"""What a PDF library hands to the layout: characters, each placed along its own line of text."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

from fieldwise.document import BBox
from fieldwise.readers.text import clean

# Fonts declare heights that are often far off, so every line is one font size high.
ASCENT, DESCENT = 0.8, 0.2
_SKEW_DEGREES = 5
_SUBSET_PREFIX = re.compile(r"^([A-Z]{6}\+)+")

Vector = tuple[float, float]


class Frame(NamedTuple):
    """The axes in which a text is upright, as unit vectors on the page as a viewer shows it."""

    along: Vector
    down: Vector

    @classmethod
    def of(cls, along: Vector, up: Vector) -> "Frame":
        """The frame of a text matrix's two axes. The slight skew of a scan counts as none."""
        degrees = round(math.degrees(math.atan2(along[1], along[0])))
        if abs(degrees - 90 * round(degrees / 90)) <= _SKEW_DEGREES:
            degrees = 90 * round(degrees / 90)
        x, y = round(math.cos(math.radians(degrees)), 6), round(math.sin(math.radians(degrees)), 6)
        mirrored = x * up[1] - y * up[0] > 0
        return cls((x, y), (y, -x) if mirrored else (-y, x))

    def place(self, x: float, y: float) -> Vector:
        """A point of the page, in this frame."""
        return x * self.along[0] + y * self.along[1], x * self.down[0] + y * self.down[1]

    def to_page(self, start: float, top: float, end: float, bottom: float) -> BBox:
        """The bounds on the page of a rectangle in this frame."""
        if self == UPRIGHT:
            return start, top, end, bottom
        corners = (start, top), (end, top), (start, bottom), (end, bottom)
        xs = [along * self.along[0] + down * self.down[0] for along, down in corners]
        ys = [along * self.along[1] + down * self.down[1] for along, down in corners]
        return min(xs), min(ys), max(xs), max(ys)


UPRIGHT = Frame((1.0, 0.0), (0.0, 1.0))


class Style(NamedTuple):
    font: str | None
    size: float
    frame: Frame


Glyph = tuple[str, float, float, float, Style]
"""Cleaned text, then start, end and baseline in the style's frame.

A bare tuple, because a page has thousands.
"""


class Note(NamedTuple):
    """A form field's value or a free-text annotation: text with a rectangle but no glyphs."""

    text: str
    bbox: BBox


class Drawing(NamedTuple):
    """A page as it is drawn: glyphs in the order of drawing, spaces included."""

    width: float
    height: float
    glyphs: list[Glyph]
    notes: list[Note]
    has_image: Callable[[], bool]  # Asked only of a page without text, while it is still open.


def font_name(name: str) -> str | None:
    return _SUBSET_PREFIX.sub("", clean(name)) or None


def true_size(along: Vector, up: Vector) -> float:
    """The height of a font's em square on the page, at right angles to the baseline."""
    height = abs(along[0] * up[1] - along[1] * up[0]) / (math.hypot(*along) or 1.0)
    return height if 0.01 < height < math.inf else 0.01
