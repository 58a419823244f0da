"""What a PDF library or OCR hands to the layout: characters, each placed along its own line."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fieldwise.document import BBox
from fieldwise.readers.boxes.text import clean

# Fonts declare heights that are often far off, so every line is one font size high.
ASCENT, DESCENT = 0.8, 0.2
SPACE = ord(" ")
_SKEW_DEGREES = 5
_LEVEL = math.sin(math.radians(15))
_SUBSET_PREFIX = re.compile(r"^([A-Z]{6}\+)+")

Vector = tuple[float, float]
Bools = NDArray[np.bool_]
Codes = NDArray[np.uint32]
Floats = NDArray[np.float64]
Ints = NDArray[np.intp]


class Frame(NamedTuple):
    """The axes in which a text is upright, as unit vectors on the page as a viewer shows it."""

    along: Vector
    down: Vector

    @classmethod
    def at(cls, degrees: float, mirrored: bool = False) -> "Frame":
        """The frame of text that is turned clockwise."""
        x, y = round(math.cos(math.radians(degrees)), 6), round(math.sin(math.radians(degrees)), 6)
        return cls((x, y), (y, -x) if mirrored else (-y, x))

    @classmethod
    def of(cls, along: Vector, up: Vector) -> "Frame":
        """The frame of a text matrix's two axes. In an OCR layer, each word has its own skew."""
        if not math.isfinite(sum(along)):
            return UPRIGHT
        if along[0] > 0 == along[1] and up[1] < 0:  # By far the most common, and quick to tell.
            return UPRIGHT
        degrees = round(math.degrees(math.atan2(along[1], along[0])))
        if abs(degrees - 90 * round(degrees / 90)) <= _SKEW_DEGREES:
            degrees = 90 * round(degrees / 90)
        return cls.at(degrees, along[0] * up[1] - along[1] * up[0] > 0)

    @property
    def angle(self) -> float:
        return round(math.degrees(math.atan2(self.along[1], self.along[0])), 2) + 0.0

    @property
    def mirrored(self) -> bool:
        return self.along[0] * self.down[1] < self.along[1] * self.down[0]

    @property
    def is_level(self) -> bool:
        return abs(self.along[1]) < _LEVEL

    @property
    def is_slanted(self) -> bool:
        return min(map(abs, self.along)) >= _LEVEL

    def place(self, x: float, y: float) -> Vector:
        """A point of the page, in this frame."""
        return x * self.along[0] + y * self.along[1], x * self.down[0] + y * self.down[1]

    def seen(self, bbox: BBox) -> BBox:
        """A rectangle of the page, in this frame."""
        (x0, y0), (x1, y1) = self.place(*bbox[:2]), self.place(*bbox[2:])
        return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)

    def to_page(self, start: Floats, top: Floats, end: Floats, bottom: Floats) -> Floats:
        """(rectangles, 4): their bounds on the page. A skewed line stays one line high."""
        if self == UPRIGHT:
            return np.stack([start, top, end, bottom], axis=1)
        axes = np.array(self)
        middle = np.stack([start + end, top + bottom], axis=1) @ axes / 2
        spread = np.where(abs(axes) < _LEVEL, 0, abs(axes))
        half = abs(np.stack([end - start, bottom - top], axis=1)) @ spread / 2
        return np.hstack([middle - half, middle + half])


UPRIGHT = Frame((1.0, 0.0), (0.0, 1.0))


class Style(NamedTuple):
    font: str | None
    size: float
    frame: Frame


class Glyphs(NamedTuple):
    """Cleaned characters, as columns. `style` is an index, and places are in that style's frame.

    Where one glyph stands for several letters, the first has its width and the others have none.
    """

    code: Codes
    start: Floats
    end: Floats
    baseline: Floats
    size: Floats
    style: Ints

    def take(self, rows: Ints | Bools | slice) -> "Glyphs":
        if isinstance(rows, np.ndarray) and rows.dtype == bool:
            rows = rows.nonzero()[0]  # Once, and not for each column.
        return Glyphs._make([column[rows] for column in self])


Glyph = tuple[str, float, float, float, Style]
"""Cleaned text, then start, end and baseline."""


class Note(NamedTuple):
    """Text of a form field or an annotation that has a rectangle but no glyphs."""

    text: str
    bbox: BBox


class Drawing(NamedTuple):
    """A page as it is drawn: glyphs in the order of drawing, spaces included.

    `unmapped` counts the glyphs whose font does not say which characters they are. `is_sound`
    tells that a sample of the glyphs looks like the characters that their fonts claim.
    """

    width: float
    height: float
    glyphs: Glyphs
    styles: list[Style]
    unmapped: int = 0
    notes: Sequence[Note] = ()
    is_sound: bool = False

    def listed(self) -> list[Glyph]:
        code, start, end, baseline, _, style = (column.tolist() for column in self.glyphs)
        styles = map(self.styles.__getitem__, style)
        return list(zip(map(chr, code), start, end, baseline, styles, strict=True))


def columns(glyphs: Sequence[Glyph]) -> tuple[Glyphs, list[Style]]:
    styles: dict[Style, int] = {}
    rows = [
        (
            ord(letter),
            end if index else start,
            end,
            baseline,
            style.size,
            styles.setdefault(style, len(styles)),
        )
        for text, start, end, baseline, style in glyphs
        for index, letter in enumerate(text)
    ]
    code, starts, ends, baselines, sizes, numbers = np.array(rows, dtype=float).reshape(-1, 6).T
    table = Glyphs(code.astype(np.uint32), starts, ends, baselines, sizes, numbers.astype(np.intp))
    return table, list(styles)


def text_of(codes: Codes) -> str:
    return codes.astype("<u4", copy=False).tobytes().decode("utf-32-le")


def bounds(opens: Bools) -> tuple[Ints, Ints]:
    """The first and the last index of each run, from a mask of where runs open."""
    (first,) = opens.nonzero()
    return first, np.concatenate([first[1:], [len(opens)]]) - 1


@lru_cache(maxsize=1024)
def font_name(name: str) -> str | None:
    return _SUBSET_PREFIX.sub("", clean(name)) or None


def true_size(along: Vector, up: Vector) -> float:
    """The height of a font's em square on the page, at right angles to the baseline."""
    height = abs(along[0] * up[1] - along[1] * up[0]) / (math.hypot(*along) or 1.0)
    return height if 0.01 < height < math.inf else 0.01
