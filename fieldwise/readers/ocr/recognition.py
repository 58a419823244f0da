"""A picture of a page into glyphs, which are then cut into boxes like those of any PDF."""

import math
from collections.abc import Iterator
from string import punctuation
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from fieldwise.readers.boxes.glyphs import Drawing, Floats, Frame, Glyph, Style, columns
from fieldwise.readers.boxes.text import LOOKALIKES, clean, clean_character
from fieldwise.readers.ocr.engine import LINE_HEIGHT, Grey, Letters, find_lines, read_line
from fieldwise.readers.ocr.words import Line, Word, place_words

_LONG = 2.5  # Times as long as high: such a line shows which way it runs.
_LEAST_SKEW = 0.2  # Degrees.
_SAMPLES = 4, 24  # Lines that decide which way is up: a few, and more if those leave it open.
_LEGIBLE = 0.5
_SURE = 0.85
_WRITING = 3  # Letters. Fewer that cannot be read are a speck, a tick box or an icon.
_UNSURE = 0.6  # Of the words. On a legible page in Latin script, it is about a hundredth.
_SPECKS = 0.01  # Of a page's letters.
_FOREIGN = 0.1  # The share of a page's letters, unread, at which its script is not the engine's.
_LONGEST_STRIP = 6000
_TWINS = frozenset(LOOKALIKES.values())


class _Strip(NamedTuple):
    """A line, cut out and set upright. `to_picture` (2, 3) takes its pixels back."""

    pixels: Grey
    to_picture: Floats
    letters: Letters
    turns: int


def recognise(image: Image.Image, width: float, height: float) -> tuple[Drawing, bool]:
    """The glyphs on a page of the given size, and whether writing had to be left out."""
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
    legible, is_partial = _legible(strips)

    scale = np.array([width / image.width, height / image.height])
    directions = (down[:, ::-1] * [1, -1] if sideways else across)[running]
    skew = _skew(directions)
    glyphs = [
        glyph
        for strip, line in legible
        for glyph in _glyphs(strip, line, Frame.at(90 * strip.turns + skew), scale)
    ]
    return Drawing(width, height, *columns(glyphs)), is_partial


def read_word(image: Image.Image, corners: Floats) -> str | None:
    """What stands between four corners, clockwise from its top left, if all of it can be read."""
    low, high = np.floor(corners.min(0)) - 2, np.ceil(corners.max(0)) + 2
    low, high = low.clip(0, image.size), high.clip(0, image.size)
    if (high <= low).any():
        return None
    strip = _cut(np.asarray(image.crop((*low, *high))), corners - low, 0)
    line = place_words(strip.pixels, strip.letters)
    if line.skipped or not line.words or min(word.weakest for word in line.words) < _LEGIBLE:
        return None
    return clean(strip.letters.text)


def _legible(strips: list[_Strip]) -> tuple[list[tuple[_Strip, Line]], bool]:
    """The words that can be trusted, and whether the rest amounts to writing.

    Of a script that it lacks, the network skips some letters and takes others for Latin ones. So
    where letters were skipped, only the words of which it is sure are kept, and none that has only
    letters with a Cyrillic or Greek twin.
    """
    lines = [(strip, place_words(strip.pixels, strip.letters)) for strip in strips]
    read = [(strip, line) for strip, line in lines if strip.letters.confidence >= _LEGIBLE]
    faint = [strip.letters.text for strip in strips if strip.letters.confidence < _LEGIBLE]
    words = [word for _, line in read for word in line.words]
    letters = sum(len(strip.letters.text) for strip in strips)
    # A shape or two in a line are tick boxes or specks, unless many words lack a letter.
    unread = sum(line.skipped for _, line in lines if line.skipped >= _WRITING)
    if (in_words := sum(word.skipped for word in words)) >= _SPECKS * letters:
        unread = max(unread, in_words)
    unread += sum(len(text) for text in faint if sum(map(str.isalnum, text)) >= _WRITING)
    is_foreign = unread >= max(_WRITING, _FOREIGN * letters)
    # Cyrillic and Greek capitals all have a Latin likeness, so that none may be skipped.
    unsure = [word.weakest < _SURE for word in words if sum(map(str.isalpha, word.text)) > 1]
    is_foreign |= sum(unsure) >= max(2, _UNSURE * len(unsure))

    def is_sound(word: Word, line: Line) -> bool:
        has_letters = any(map(str.isalpha, word.text))
        if is_foreign or line.skipped >= _WRITING:
            if len(bare := word.text.strip(punctuation + "«»")) > 1 and _TWINS.issuperset(bare):
                return False
            return not word.skipped and word.weakest >= (_SURE if has_letters else _LEGIBLE)
        # A number that lacks a digit is another number, but a word can spare a letter.
        return not word.skipped or (has_letters and unread < _WRITING)

    kept = [
        (strip, line._replace(words=[word for word in line.words if is_sound(word, line)]))
        for strip, line in read
    ]
    dropped = len(words) > sum(len(line.words) for _, line in kept)
    return kept, dropped or unread >= _WRITING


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

    def score(sample: Floats, way: int) -> float:
        """Only a line that reads nearly without doubt counts: a foreign script reads half well."""
        read = (_cut(picture, line, way).letters for line in sample)
        return sum(each.confidence**8 for each in read if any(map(str.isalnum, each.text)))

    for count in _SAMPLES:
        sample = lines[:: len(lines) // count + 1]
        # Digits read well enough upside down, so only a sample near perfection settles it.
        if (forwards := score(sample, turns)) >= 0.92 * len(sample):
            return turns
        lead = score(sample, turns + 2) - forwards
        if abs(lead) > 1 or len(sample) == len(lines):
            break
    return turns + 2 if lead > 0.05 * len(sample) else turns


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


def _glyphs(strip: _Strip, line: Line, frame: Frame, scale: Floats) -> Iterator[Glyph]:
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
