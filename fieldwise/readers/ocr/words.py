"""Where the words of a recognised line stand, from its ink. Distances are in font sizes.

The network tells only roughly where each character is, and one line often spans several cells.
"""

from itertools import pairwise
from typing import NamedTuple
from unicodedata import east_asian_width

import cv2
import numpy as np

from fieldwise.readers.boxes.glyphs import Bools, Floats, Ints
from fieldwise.readers.ocr.engine import Grey, Letters

_CAPITALS = 0.73  # Their height.
_BEARING = 0.05  # The blank on each side of a glyph's ink.
_LEAST_GAP = 0.2
_MISSED_SPACE = 0.5  # Wider than the blank beside a narrow letter of a typewriter font.
# How far from its ink the network may place a character. A Chinese one has parts far off centre.
_REACH, _WIDE_REACH = 0.25, 0.6
_SOLID = 0.8  # Of its rectangle, which no letter but a plain stroke fills.


class Word(NamedTuple):
    """`weakest` is the probability of the least likely letter or digit.

    `skipped` counts the letters of the word's ink for which the network gave no character.
    """

    text: str
    start: float
    end: float
    weakest: float
    skipped: int


class Line(NamedTuple):
    """In the pixels of the strip. `skipped` also counts what belongs to none of the words."""

    words: list[Word]
    baseline: float
    size: float
    skipped: int


def place_words(strip: Grey, letters: Letters) -> Line:
    ink, rules = _ink(strip)
    shapes = _letter_shapes(ink)
    top, baseline = _body(shapes, len(ink))
    size = (baseline - top) / _CAPITALS
    (text, middles, probabilities), spaced = _visible(letters, rules, size)
    skipped = _skipped(shapes, text, middles, size, len(ink))
    if not text:
        return Line([], baseline, size, len(skipped))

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
    probabilities = np.where([*map(str.isalnum, text)], probabilities, 1.0)
    # Ink that was skipped goes with the nearest character, if no space lies between them.
    is_space = np.convolve(~blank, np.ones(max(int(_LEAST_GAP * size), 1)))[: ink.shape[1]] == 0
    runs, nearest = np.cumsum(is_space), abs(skipped[:, None] - middles).argmin(1)
    owners = nearest[runs[skipped] == runs[middles[nearest].astype(int).clip(0, len(runs) - 1)]]
    words = [
        Word(
            text[first:stop],
            starts[first],
            max(ends[stop], starts[first] + 1),
            probabilities[first:stop].min(),
            int(np.count_nonzero((owners >= first) & (owners < stop))),
        )
        for first, stop in pairwise(cuts)
    ]
    return Line(words, baseline, size, len(skipped))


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


def _letter_shapes(ink: Bools) -> Ints:
    """(shapes, 5): left, top, width, height and area.

    Not dots and dashes, nor what reaches in from the lines above and below.
    """
    middle = len(ink) / 2
    shapes = cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2][1:].astype(np.intp)
    tops, heights = shapes[:, cv2.CC_STAT_TOP], shapes[:, cv2.CC_STAT_HEIGHT]
    return shapes[(tops < middle) & (tops + heights > middle) & (heights > len(ink) / 5)]


def _body(shapes: Ints, height: int) -> tuple[int, int]:
    """The rows of the capitals' top and of the baseline."""
    if not len(shapes):
        return height // 4, 3 * height // 4
    tops = shapes[:, cv2.CC_STAT_TOP]
    baseline = round(np.quantile(tops + shapes[:, cv2.CC_STAT_HEIGHT], 0.35))
    return min(round(np.quantile(tops, 0.03)), baseline - int(0.4 * height)), baseline


def _skipped(shapes: Ints, text: str, middles: Floats, size: float, strip_height: int) -> Ints:
    """The x position of each letter that was not read.

    The network skips the letters of a script that it lacks, and is sure of itself as it does.
    """
    left, _, width, height, area = shapes.T
    reach = size * np.array([_WIDE_REACH if east_asian_width(c) in "WF" else _REACH for c in text])
    near = (middles + reach > left[:, None]) & (middles - reach < (left + width)[:, None])
    # Joined letters, as in Arabic, are one wide shape.
    lacking = np.maximum(width // size, 1).astype(int) - near.sum(1)
    is_bar_or_frame = (area > _SOLID * width * height) | (height >= strip_height - 1)
    return np.repeat(left + width // 2, np.where(is_bar_or_frame, 0, lacking.clip(0)))


def _visible(letters: Letters, rules: Floats, size: float) -> tuple[Letters, Bools]:
    """The characters less spaces and rules, and which came after one of those."""
    kept = np.array(
        [
            not (letter.isspace() or (letter == "|" and (abs(rules - x) < size / 2).any()))
            for letter, x in zip(letters.text, letters.middles, strict=True)
        ],
        dtype=bool,
    )
    text = "".join(letter for letter, keep in zip(letters.text, kept, strict=True) if keep)
    visible = Letters(text, letters.middles[kept], letters.probabilities[kept])
    return visible, np.append(False, ~kept)[:-1][kept]
