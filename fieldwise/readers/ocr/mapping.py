"""Finding the words whose glyphs are not the characters that their font claims.

A font may give no Unicode for a glyph, give one that is no character, or give the wrong one. The
last shows in the ink: a full stop is never as tall as a digit, nor does an "n" hang below the line.
Distances are in font sizes, and heights are above the baseline.
"""

import math
import re
import sys
import unicodedata
from contextlib import closing
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pypdfium2

from fieldwise.readers.boxes.glyphs import Bools, Floats, Ints
from fieldwise.readers.boxes.superscripts import is_raised_form
from fieldwise.readers.ocr.characters import (
    Characters,
    all_characters,
    has_inner_outline,
    is_embedded,
    name_of,
)
from fieldwise.readers.pdf.objects import PageObjects
from fieldwise.readers.pdf.pdfium_text import TextPage

_BLANK = 0.01  # A glyph that is lower has no ink.
_TALLEST = 0.38, 1.3  # The range of a font's tallest letter, if its stated size is true.
_CAPITALS = 0.73
_IDEOGRAPH = 0.78, 0.55  # Each is at least that high, or that wide.
_WORD_GAP = 0.7
_MARK = 0.15, 0.7  # The range of the widths of a point and a minus.
_LEADER = 4  # Equal glyphs in a row.
_ANY = math.inf
_INVISIBLE = [0, *(code for code in range(0x3001) if chr(code).isspace())]
_INVISIBLE += [0x200B, 0x200C, 0x200D, 0x2060, 0xFEFF]
_PICTURE_FONT = re.compile("wingding|webding|dingbat|awesome|icon", re.IGNORECASE)


class _Shape(NamedTuple):
    """Where a character's ink ends below and above, in any typeface that is made for reading."""

    lowest_bottom: float = -_ANY
    highest_bottom: float = _ANY
    lowest_top: float = -_ANY
    highest_top: float = _ANY


_NO_INK = _Shape(_ANY, -_ANY, _ANY, -_ANY)
_LETTER = _Shape(-_ANY, 0.15, 0.3)
_SHAPES = {
    "acemnorsuvwxbdhklit": _Shape(-0.14, 0.15, 0.3),
    ".,_": _Shape(highest_bottom=0.15, highest_top=0.36),
    "-–—−": _Shape(0.05, highest_top=0.6),
    "'\"‘’`^°": _Shape(0.15),
    "()[]{}/\\$€£%&#?!@": _Shape(highest_bottom=0.2, lowest_top=0.42),
}


class _Order(NamedTuple):
    """In one font, no `lesser` character exceeds a `greater` one in a measure by over `slack`."""

    measure: str
    lesser: str
    greater: str
    slack: float


_LETTER_ORDERS = [
    _Order("top", "acemnorsuvwxz:;", "bdhklABCDEFGHKLMNOPRSTUVWXYZàáâäèéêëñòóôöùúü", 0.1),
    _Order("top", "acemnorsuvwxzæø", "acemnorsuvwxzæø", 0.13),
    _Order("width", "EFILPS", "ABDGHKMNOQRUVWX", 0.13),
    _Order("depth", "ABCDEFHLMNOPSTUVW", "gpqy,;", 0.1),
]
_DIGIT_ORDERS = [
    _Order("width", "1", "023456789", 0.12),
    _Order("depth", "12", "0368", 0.004),  # A round stroke dips below a flat one.
    _Order("width", "023456789", "023456789", 0.19),
]


class _Ink(NamedTuple):
    """Columns. The measures are not numbers where the text is aslant."""

    top: Floats
    depth: Floats
    width: Floats


class Word(NamedTuple):
    """Characters between two spaces, of which some are doubted.

    glyphs: for each a number that it shares with the same glyph elsewhere on the page.
    ornament: a bullet, an icon or a row of dots, which is not worth reading.
    """

    characters: Characters
    doubted: Bools
    glyphs: Ints
    ornament: bool

    @property
    def claim(self) -> str:
        return "".join(map(_character, self.characters.code.tolist()))

    @property
    def is_substituted(self) -> bool:
        """For a font that the file lacks, PDFium draws whatever has those numbers in another."""
        return not all(map(is_embedded, self.characters.font[self.characters.unmapped].tolist()))


def is_sound(sample: Characters) -> bool:
    """Whether there is no need to look for doubted words, as on most pages."""
    ink = _measured(sample)
    doubted = _doubted(sample, ink)
    # A bullet in private use is common, and passes for no text.
    return not doubted.any() or bool((_is_private(sample.code) & _is_ornament(ink))[doubted].all())


def doubted_words(page: pypdfium2.PdfPage) -> list[Word]:
    with closing(page.get_textpage()) as text_page:
        characters = all_characters(text := TextPage(text_page), PageObjects(page))
        if not len(characters.code):
            return []
        _restore_marks(characters, text)
    ink = _measured(characters)
    # The letters of a ligature all have the ink of the whole.
    shared = (characters.origin[1:] == characters.origin[:-1]).all(1) & (characters.font[1:] != 0)
    shared &= characters.font[:-1] != 0
    for measure in ink:
        measure[np.append(shared, False) | np.append(False, shared)] = np.nan
    return _words(characters, ink, _doubted(characters, ink))


def _restore_marks(characters: Characters, text: TextPage) -> None:
    """PDFium drops a space after a space, though it be a minus that only claims to be one.

    In a font that has such glyphs, the first space is given the ink of the gap behind it.
    """
    code, font, _, box, origin, axes = characters
    spaces = (code == ord(" ")) & (font != 0)
    inked = box[:, 3] - box[:, 2] > _BLANK * abs(axes[:, 3])
    rows = np.flatnonzero((spaces & ~inked & np.isin(font, font[spaces & inked]))[:-1])
    left, right, size = text.loose_boxes(rows)[:, 2], origin[rows + 1, 0], axes[rows, 0]
    baseline = origin[rows, 1]
    has_room = (right - left > _MARK[0] * size) & (right - left < _MARK[1] * size)
    has_room &= (origin[rows + 1, 1] == baseline) & (font[rows + 1] == font[rows])
    box[rows[has_room]] = np.stack([left, right, baseline, baseline + size / 3], 1)[has_room]


def _measured(characters: Characters) -> _Ink:
    a, b, c, d = characters.axes.T
    left, right, bottom, top = (characters.box - characters.origin.repeat(2, axis=1)).T
    level, sideways = abs(b) < 1e-3 * abs(a), abs(a) < 1e-3 * abs(b)
    with np.errstate(all="ignore"):
        up = np.where(level, d, np.where(sideways, c, np.nan))
        ends = np.where(level, [bottom, top], [left, right]) / up
        ink = _Ink(
            ends.max(0), -ends.min(0), abs(np.where(level, (right - left) / a, (top - bottom) / b))
        )
    inked = ink.top + ink.depth > 0
    for font in set(characters.font.tolist()):
        rows = np.flatnonzero(characters.font == font)
        judged = rows[inked[rows]]
        if not len(judged):
            continue
        tops, depths = ink.top[judged], ink.depth[judged]
        tallest, deepest = tops.max(), depths.max()
        if deepest > tallest and np.median(depths) > np.median(tops):  # A Type 3 font may flip.
            ink.top[rows], ink.depth[rows], tallest = ink.depth[rows], ink.top[rows], deepest
        # Such a font may also have a scale of its own.
        if not _TALLEST[0] < tallest < _TALLEST[1] and tallest > 0:
            codes = set(characters.code[judged].tolist())
            if tallest > _TALLEST[1] or sum(_character(code).isalnum() for code in codes) > 1:
                for measure in ink:
                    measure[rows] *= _CAPITALS / tallest
    return ink


def _doubted(characters: Characters, ink: _Ink) -> Bools:
    code, font = characters.code, characters.font
    shapes = _latin_shapes().take(code, axis=0, mode="clip")
    for row in np.flatnonzero(code > 255).tolist():
        shapes[row] = _shape_of(code.item(row))
    shapes = shapes.T
    height = ink.top + ink.depth
    inked = height > _BLANK
    misfit = (-ink.depth < shapes[0]) | (-ink.depth > shapes[1])
    misfit = inked & (misfit | (ink.top < shapes[2]) | (ink.top > shapes[3]))
    is_ideograph = (code >= 0x4E00) & (code < 0xA000)
    misfit |= is_ideograph & inked & (height < _IDEOGRAPH[0]) & (ink.width < _IDEOGRAPH[1])
    no_character = shapes[0] == _ANY
    doubted = misfit & no_character
    misfit &= ~no_character
    # A slanted glyph has no measures, but a code that is neither a character nor a space tells.
    if (slanted := np.isnan(height) & no_character).any():
        doubted |= slanted & ~np.isin(code, _INVISIBLE)
    doubted |= characters.unmapped & (inked | (code != ord(" ")))

    fonts, number = np.unique(font, return_inverse=True)
    judged = inked & ~characters.unmapped
    if misfit.any():
        raised = misfit & _is_alphanumeric(code) & is_raised_form(-ink.depth, ink.top)
        misfit, judged = misfit & ~raised, judged & ~raised
    wrong_letters = _out_of_order(_LETTER_ORDERS, code, ink, number, judged & ~misfit)
    wrong_digits = _out_of_order(_DIGIT_ORDERS, code, ink, number, judged)
    for each in set(number[judged & ((code == ord("0")) | (code == ord("8")))].tolist()):
        if is_embedded(address := fonts.item(each)):
            wrong_digits[each] |= _has_moved_holes(address, code[judged & (number == each)])
    suspects = {*number[misfit | doubted].tolist(), *np.flatnonzero(wrong_letters | wrong_digits)}
    for suspect in suspects:
        rows = inked & (number == suspect)
        # All the glyphs of a bar code are equally high, and its font's claim is all there is.
        is_level = rows.any() and np.ptp(ink.top[rows]) + np.ptp(ink.depth[rows]) < 0.002
        if is_level and len(set(code[rows].tolist())) > 3:
            doubted[rows] &= characters.unmapped[rows] | (code[rows] > ord("\xff"))
            continue
        # One misfit may be an accident. With more, the glyphs that fit do so by chance.
        if wrong_letters[suspect] or len(set(code[rows & misfit & judged].tolist())) > 1:
            doubted |= (font == fonts[suspect]) & (inked | (code != ord(" ")))
        doubted |= rows & (misfit | (wrong_digits[suspect] & (code >= 48) & (code <= 57)))
    return doubted & (font != 0)


def _has_moved_holes(font: int, codes: Ints) -> bool:
    """Whether a 0 or an 8 lacks its hole, and a digit that should have none has one.

    Either alone can be a matter of design, in a stencil or a font whose strokes overlap.
    """
    used = set(codes.tolist())
    return all(
        any(ord(digit) in used and has_inner_outline(font, digit) is wrong for digit in digits)
        for digits, wrong in (("08", False), ("12357", True))
    )


def _out_of_order(orders: list[_Order], code: Ints, ink: _Ink, font: Ints, judged: Bools) -> Bools:
    """For each font, whether it breaks any of the orders."""
    broken = np.zeros(font.max() + 1, bool)
    latin = np.where(judged & (code < 256), code, 0)
    for order in orders:
        measure = getattr(ink, order.measure)
        lesser, greater = _among(order.lesser)[latin], _among(order.greater)[latin]
        most = np.full(len(broken), -_ANY)
        np.maximum.at(most, font[lesser], measure[lesser])
        broken[font[greater & (most[font] > measure + order.slack)]] = True
    return broken


@lru_cache
def _among(characters: str) -> Bools:
    return np.isin(np.arange(256), [*map(ord, characters)])


def _character(code: int) -> str:
    return chr(code) if code <= sys.maxunicode else "\ufffd"


@lru_cache
def _latin_shapes() -> Floats:
    return np.array([*map(_shape_of, range(256))])


@lru_cache(maxsize=8192)
def _shape_of(code: int) -> _Shape:
    character = _character(code)
    category = unicodedata.category(character)
    if character == "\u00ad":  # Typesetters show a soft hyphen as a hyphen.
        character = "-"
    elif character == "\ufffd" or code in _INVISIBLE or category in ("Cc", "Co", "Cn"):
        return _NO_INK
    for characters, shape in _SHAPES.items():
        if character in characters:
            return shape
    return _LETTER if category in ("Lu", "Ll") or character in "0123456789" else _Shape()


def _is_alphanumeric(codes: Ints) -> Bools:
    return np.strings.isalnum(codes.clip(0, sys.maxunicode).astype(np.uint32).view("U1"))


def _is_private(codes: Ints) -> Bools:
    return (codes >= 0xE000) & (codes < 0xF900)


def _is_ornament(ink: _Ink) -> Bools:
    """Whether a glyph looks like no digit, currency sign, minus or decimal mark."""
    height = ink.top + ink.depth
    stands = (ink.depth > -0.04) & (ink.depth < 0.2) & (ink.top < 0.9) & (ink.width < 0.9 * height)
    is_dash = (height < 0.15) & (ink.width > 2 * height)
    return ~(stands | is_dash | (ink.top < 0.25) | np.isnan(height))


def _words(characters: Characters, ink: _Ink, doubted: Bools) -> list[Word]:
    code, box = characters.code, characters.box
    spaces = [each for each in set(code.tolist()) if _character(each).isspace()]
    fonts = set(characters.font[doubted].tolist())
    blank = ink.top + ink.depth <= _BLANK
    apart = (np.isin(code, spaces) & ~doubted) | (characters.font == 0)
    size = np.hypot(*characters.axes[:, 2:].T)
    size = np.maximum(size, (box[:, 1::2] - box[:, ::2]).max(1))
    gaps = np.maximum(box[1:, ::2] - box[:-1, 1::2], box[:-1, ::2] - box[1:, 1::2]).max(1)
    # An unmapped glyph without ink is a space, and its number must not pass for a character.
    alone = blank & doubted & np.isin(characters.font, [*filter(is_embedded, fonts)])
    opens = np.append(True, apart[:-1] | alone[:-1] | (gaps > _WORD_GAP * size[1:])) | alone
    pictures = [font for font in fonts if _PICTURE_FONT.search(name_of(font))]
    font_of_pictures = np.isin(characters.font, pictures)
    # A "W" is as wide as a bullet, but stands on the line.
    is_letter = _is_alphanumeric(code) & ~characters.unmapped & (ink.depth > -0.04)
    ornament = doubted & (blank | (_is_ornament(ink) & ~is_letter) | font_of_pictures)
    # A bullet often touches its item. Only one from another font can be told from a ligature.
    opens[1:] |= opens[:-1] & ornament[:-1] & (characters.font[1:] != characters.font[:-1])

    looks = np.nan_to_num(np.stack([characters.font, code, *np.round(ink, 2)], axis=1))
    glyphs = np.unique(looks, axis=0, return_inverse=True)[1].ravel()
    kept = np.flatnonzero(~apart)
    words = []
    for rows in np.split(kept, np.flatnonzero(np.diff(np.cumsum(opens)[kept])) + 1):
        if doubted[rows].any():
            alike = len(set(glyphs[rows].tolist())) == 1
            is_leader = alike and len(rows) >= _LEADER and ink.top[rows[0]] < 0.5
            word = Word(characters.take(rows), doubted[rows], glyphs[rows], False)
            is_picture = alike and ornament[rows[0]]
            if word.is_substituted:  # Its ink tells nothing, but a bullet opens a line, alone.
                is_picture = len(rows) == 1 and (not rows[0] or code[rows[0] - 1] == ord("\n"))
                is_picture |= font_of_pictures[rows[0]]
            words.append(word._replace(ornament=bool(is_leader or is_picture)))
    return words
