"""A picture of a page into glyphs, which are then cut into boxes like those of any PDF."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from fieldwise.readers.boxes.glyphs import Drawing, Floats, Frame, Glyph, Style, columns
from fieldwise.readers.boxes.text import clean_character
from fieldwise.readers.ocr.engine import LINE_HEIGHT, Grey, Letters, find_lines, read_line
from fieldwise.readers.ocr.words import place_words

_LONG = 2.5  # Times as long as high: such a line shows which way it runs.
_LEAST_SKEW = 0.2  # Degrees.
_SAMPLE = 4  # Lines that decide which way is up.
_LEGIBLE = 0.5
_MANY_LINES = 10  # Fewer that cannot be read are a logo, a signature or a photograph's texture.
_LONGEST_STRIP = 6000


class _Strip(NamedTuple):
    """A line, cut out and set upright. `to_picture` (2, 3) takes its pixels back."""

    pixels: Grey
    to_picture: Floats
    letters: Letters
    turns: int


def recognise(image: Image.Image, width: float, height: float) -> Drawing | None:
    """The glyphs on a page of the given size, or nothing if most of its writing is illegible."""
    picture = np.asarray(image)
    lines = find_lines(picture)
    across, down = lines[:, 1] - lines[:, 0], lines[:, 3] - lines[:, 0]
    sides = np.hypot(*across.T), np.hypot(*down.T)
    wide, tall = sides[0] > _LONG * sides[1], sides[1] > _LONG * sides[0]
    sideways = sides[1][tall].sum() > sides[0][wide].sum()
    running, crossing = (tall, wide) if sideways else (wide, tall)
    turns = _way_up(picture, lines[running], int(sideways))

    strips = [
        _best_way(picture, line, [turns, turns + 1, turns + 3] if crosses else [turns])
        for line, crosses in zip(lines, crossing, strict=True)
    ]
    legible = [strip for strip in strips if strip.letters.confidence >= _LEGIBLE]
    if len(strips) - len(legible) >= max(_MANY_LINES, len(legible)):
        return None

    scale = np.array([width / image.width, height / image.height])
    directions = (down[:, ::-1] * [1, -1] if sideways else across)[running]
    skew = _skew(directions)
    glyphs = [
        glyph
        for strip in legible
        for glyph in _glyphs(strip, Frame.at(90 * strip.turns + skew), scale)
    ]
    return Drawing(width, height, *columns(glyphs))


def _skew(directions: Floats) -> float:
    """The median angle of the lines. Long ones tell it best, and count for most."""
    if not len(directions):
        return 0.0
    angles = np.degrees(np.arctan2(directions[:, 1], directions[:, 0]))
    weights = (directions**2).sum(1)
    skew = float(np.quantile(angles, 0.5, weights=weights, method="inverted_cdf"))
    return round(skew, 1) if abs(skew) >= _LEAST_SKEW else 0.0


def _way_up(picture: Grey, lines: Floats, turns: int) -> int:
    """The clockwise quarter turns of the text: `turns`, or two more if it then reads better."""
    sample = lines[:: len(lines) // _SAMPLE + 1]

    def confidence(way: int) -> float:
        return sum(_cut(picture, line, way).letters.confidence for line in sample)

    forwards = confidence(turns)
    # Digits read well enough upside down, so only a sample near perfection settles it.
    if forwards >= 0.99 * len(sample) or forwards >= confidence(turns + 2):
        return turns
    return turns + 2


def _best_way(picture: Grey, line: Floats, ways: list[int]) -> _Strip:
    """A line that crosses the others is a narrow letter, or a note up or down the margin."""
    strips = [_cut(picture, line, way) for way in ways]
    return max(strips, key=lambda s: s.letters.confidence * min(len(s.letters.text), 3))


def _cut(picture: Grey, line: Floats, turns: int) -> _Strip:
    origin, end, _, foot = np.roll(line, -turns, axis=0)
    width = round(LINE_HEIGHT * math.dist(origin, end) / max(math.dist(origin, foot), 1))
    width = min(max(width, 4), _LONGEST_STRIP)
    matrix = np.stack([(end - origin) / width, (foot - origin) / LINE_HEIGHT, origin], axis=1)
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    size = width, LINE_HEIGHT
    warped = cv2.warpAffine(picture, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    pixels = np.asarray(warped, np.uint8)
    return _Strip(pixels, matrix, read_line(pixels), turns % 4)


def _glyphs(strip: _Strip, frame: Frame, scale: Floats) -> Iterator[Glyph]:
    line = place_words(strip.pixels, strip.letters)
    to_frame = np.array(frame) @ (strip.to_picture * scale[:, None])
    style = Style(None, max(round(line.size * abs(to_frame[1, 1]), 1), 0.1), frame)
    for number, word in enumerate(line.words):
        text = "".join(map(clean_character, word.text))
        start, baseline = to_frame @ [word.start, line.baseline, 1]
        end, _ = to_frame @ [word.end, line.baseline, 1]
        if number:
            yield " ", start, start, baseline, style
        edges = np.linspace(start, end, len(text) + 1).tolist()
        for index, letter in enumerate(text):
            yield letter, edges[index], edges[index + 1], baseline, style
