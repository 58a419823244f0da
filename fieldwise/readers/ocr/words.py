"""Where the words of a recognised line stand, from its ink. Distances are in font sizes.

The network tells only roughly where each character is, and one line often spans several cells.
"""

from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from fieldwise.readers.boxes.glyphs import Bools, Floats
from fieldwise.readers.ocr.engine import Grey, Letters

_CAPITALS = 0.73  # Their height.
_BEARING = 0.05  # The blank on each side of a glyph's ink.
_LEAST_GAP = 0.2
_MISSED_SPACE = 0.5  # Wider than the blank beside a narrow letter of a typewriter font.


class Word(NamedTuple):
    text: str
    start: float
    end: float


class Line(NamedTuple):
    """In the pixels of the strip."""

    words: list[Word]
    baseline: float
    size: float


def place_words(strip: Grey, letters: Letters) -> Line:
    ink, rules = _ink(strip)
    top, baseline = _body(ink)
    size = (baseline - top) / _CAPITALS
    text, middles, spaced = _visible(letters, rules, size)
    if not text:
        return Line([], baseline, size)

    # Each blank stretch lies before some character, or after the last. The widest one counts.
    blank = ~ink[top : baseline + 1].any(0)
    stretches = np.flatnonzero(np.diff(blank, prepend=False, append=False)).reshape(-1, 2)
    stretches = stretches[np.argsort(stretches[:, 1] - stretches[:, 0], kind="stable")]
    between = np.concatenate([[0], (middles[1:] + middles[:-1]) / 2, [ink.shape[1]]])
    gaps = np.stack([between, between], axis=1)
    for stretch, place in zip(stretches, np.searchsorted(middles, stretches.mean(1)), strict=True):
        gaps[place] = stretch
    widths = gaps[:, 1] - gaps[:, 0]
    cuts = [0, *np.flatnonzero(spaced[1:] | (widths[1:-1] > _MISSED_SPACE * size)) + 1, len(text)]

    halves = np.maximum(widths - 2 * _BEARING * size, _LEAST_GAP * size) / 2
    halves[[0, -1]] = widths[[0, -1]] / 2 - _BEARING * size
    ends, starts = gaps.mean(1) - halves, gaps.mean(1) + halves
    words = [
        Word(text[first:stop], starts[first], max(ends[stop], starts[first] + 1))
        for first, stop in pairwise(cuts)
    ]
    return Line(words, baseline, size)


def _ink(strip: Grey) -> tuple[Bools, Floats]:
    """The pixels of the letters, and the x positions of a table's upright rules."""
    _, light = cv2.threshold(strip, 0, 1, cv2.THRESH_OTSU)
    ink = light == (light.mean() < 0.5)
    height, width = ink.shape
    upright = ink.mean(0) > 0.92
    if width > 1.5 * height:
        ink[ink.mean(1) > 0.85] = False
    ink[:, np.convolve(upright, [1, 1, 1], "same") > 0] = False
    return ink, np.flatnonzero(upright).astype(float)


def _body(ink: Bools) -> tuple[int, int]:
    """The rows of the capitals' top and of the baseline."""
    height = len(ink)
    shapes = cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2][1:]
    tops = shapes[:, cv2.CC_STAT_TOP]
    bottoms = tops + shapes[:, cv2.CC_STAT_HEIGHT]
    # Not dots and dashes, nor what reaches in from the lines above and below.
    whole = (tops < height / 2) & (bottoms > height / 2) & (bottoms - tops > height / 5)
    if not whole.any():
        return height // 4, 3 * height // 4
    baseline = round(np.quantile(bottoms[whole], 0.35))
    return min(round(np.quantile(tops[whole], 0.03)), baseline - int(0.4 * height)), baseline


def _visible(letters: Letters, rules: Floats, size: float) -> tuple[str, Floats, Bools]:
    """The characters less spaces and rules, their middles, and which came after one of those."""
    kept = np.array(
        [
            not (letter.isspace() or (letter == "|" and (abs(rules - x) < size / 2).any()))
            for letter, x in zip(letters.text, letters.middles, strict=True)
        ]
    )
    text = "".join(letter for letter, keep in zip(letters.text, kept, strict=True) if keep)
    return text, letters.middles[kept], np.append(False, ~kept[:-1])[kept]
