"""The glyphs of a PDFium text page. Most of the time of reading is spent here."""

import ctypes
import math
import struct
import sys
from itertools import repeat
from typing import Any

import pypdfium2
import pypdfium2.raw as raw

from fieldwise.readers import limits
from fieldwise.readers.glyphs import (
    UPRIGHT,
    Frame,
    Glyph,
    Style,
    Vector,
    font_name,
    true_size,
)
from fieldwise.readers.text import UNKNOWN, clean_character
from fieldwise.readers.view import View
from fieldwise.readers.words import WORD_GAP

_SLACK = 0.1  # Font sizes.
_MOST_OVERHANG = 0.3  # Font sizes.
_PLAIN = {code: chr(code) for code in range(0x20, 0x7F)} | {ord("\r"): "", ord("\n"): ""}


def _unchecked(function: Any, result: Any) -> Any:
    """The same C function without argument checks or a release of the GIL, which cost more."""
    return ctypes.PYFUNCTYPE(result)(ctypes.cast(function, ctypes.c_void_p).value or 0)


_get_unicode = _unchecked(raw.FPDFText_GetUnicode, ctypes.c_uint)
_get_text_object = _unchecked(raw.FPDFText_GetTextObject, ctypes.c_void_p)
_get_loose_box = _unchecked(raw.FPDFText_GetLooseCharBox, ctypes.c_int)
_get_origin = _unchecked(raw.FPDFText_GetCharOrigin, ctypes.c_int)
_get_matrix = _unchecked(raw.FPDFText_GetMatrix, ctypes.c_int)
_get_font_size = _unchecked(raw.FPDFText_GetFontSize, ctypes.c_double)
_get_font = _unchecked(raw.FPDFTextObj_GetFont, ctypes.c_void_p)


def read_glyphs(text_page: pypdfium2.PdfTextPage, view: View) -> list[Glyph]:
    """Two calls a character, and a few more where the font or the line may have changed."""
    count = text_page.count_chars()
    limits.check(count, limits.MAX_PAGE_CHARACTERS, "characters on one page")
    handle = text_page.raw
    pens = _Pens(handle, view)
    box = (ctypes.c_float * 4)()
    unpack = struct.Struct("4f").unpack
    glyphs: list[Glyph] = []
    current, in_word, last_index, slack = None, False, 0, 0.0
    last_left = last_top = last_right = last_bottom = math.nan
    style, (x, y, shift), baseline = Style(None, 0.0, UPRIGHT), (1.0, 0.0, 0.0), 0.0
    for index, text in enumerate(_characters(handle, count)):
        if not text:
            continue
        _get_loose_box(handle, index, box)
        left, top, right, bottom = unpack(box)
        if text == " " and left == right:
            in_word = False
            continue  # PDFium's guess at a space. The layout has its own rule.

        # Many producers make each letter a text object. Within a word, the style is taken to last.
        if not (
            in_word
            and -slack < left - last_right < slack
            and -slack < top - last_top < slack
            and -slack < bottom - last_bottom < slack
        ):
            text_object = _get_text_object(handle, index)
            if not text_object:
                continue
            # The letters of a ligature share one box, and "ff" must not pass for a copy.
            shares_box = in_word and (left, top, right) == (last_left, last_top, last_right)
            if shares_box and text != " " and text_object == _get_text_object(handle, last_index):
                glyphs[-1] = glyphs[-1][0] + text, *glyphs[-1][1:]
                continue
            # The box takes in any overhang, so an italic "f" can hide the space that follows it.
            if not in_word and x == 1 and abs(left - last_right) < WORD_GAP * style.size:
                if glyphs[-1][0] != " ":
                    glyphs[-1] = pens.without_overhang(last_index, glyphs[-1], shift)
                left = pens.origin(index)[0]
            if text_object != current:
                current = text_object
                style, (x, y, shift), baseline = pens.at(index, text_object)
                slack = _SLACK * style.size if x == 1 else 0.0

        if x == 1:
            start, end = left + shift, right + shift
        elif x and y:  # At an angle the box is no guide to the ends, but its centre still is.
            origin_x, origin_y = pens.origin(index)
            start = x * origin_x + y * origin_y + shift
            end = x * (left + right) + y * (top + bottom) + 2 * shift - start
        else:
            start, end = sorted((x * left + y * bottom + shift, x * right + y * top + shift))
        glyphs.append((text, start, end, baseline, style))
        last_left, last_top, last_right, last_bottom = left, top, right, bottom
        in_word, last_index = text != " ", index
    return glyphs


def _characters(handle: Any, count: int) -> list[str]:
    """The cleaned text at each index. PDFium's bulk text drifts from these indices."""
    codes = list(map(_get_unicode, repeat(handle), range(count)))
    plain = _PLAIN.get
    return [
        text if (text := plain(code)) is not None else _unusual(handle, codes, index)
        for index, code in enumerate(codes)
    ]


def _unusual(handle: Any, codes: list[int], index: int) -> str:
    code = codes[index]
    if 0xD800 <= code < 0xDC00 and index + 1 < len(codes) and 0xDC00 <= codes[index + 1] < 0xE000:
        code = 0x10000 + ((code - 0xD800) << 10) + (codes[index + 1] - 0xDC00)
    elif code < 0x20 and raw.FPDFText_IsHyphen(handle, index) == 1:
        return "-"
    elif code < 0x20 and raw.FPDFText_HasUnicodeMapError(handle, index) == 1:
        return UNKNOWN
    return clean_character(chr(code)) if code <= sys.maxunicode else UNKNOWN


Axis = tuple[float, float, float]
"""Factors for x and y, and a shift, that take a point in user space to one axis of a frame."""


class _Pens:
    """The style and baseline of a page's text objects. Most share a few styles."""

    def __init__(self, handle: Any, view: View) -> None:
        self._handle = handle
        self._view = view
        self._matrix = (ctypes.c_float * 6)()
        self._x, self._y = (ctypes.c_double * 1)(), (ctypes.c_double * 1)()
        self._known: dict[tuple[Any, ...], tuple[Style, Axis, Axis]] = {}

    def at(self, index: int, text_object: int) -> tuple[Style, Axis, float]:
        """The style, the axis along the text, and the baseline."""
        _get_matrix(self._handle, index, self._matrix)
        font = _get_font(ctypes.c_void_p(text_object))
        key = font, _get_font_size(self._handle, index), *self._matrix[:4]
        if key not in self._known:
            self._known[key] = self._describe(index, *key[1:])
        style, along, (down_x, down_y, shift) = self._known[key]
        x, y = self.origin(index)
        return style, along, down_x * x + down_y * y + shift

    def origin(self, index: int) -> Vector:
        _get_origin(self._handle, index, self._x, self._y)
        return self._x[0], self._y[0]

    def without_overhang(self, index: int, glyph: Glyph, shift: float) -> Glyph:
        """An upright glyph, ending where the pen went on and not where its ink does."""
        text, start, end, baseline, style = glyph
        font = raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(self._handle, index))
        _get_matrix(self._handle, index, self._matrix)
        scale = abs(_get_font_size(self._handle, index) * self._matrix[0])
        width = ctypes.c_float()
        if raw.FPDFFont_GetGlyphWidth(font, ord(text[-1]), scale, width):
            advanced = self.origin(index)[0] + shift + len(text) * width.value
            # The width is looked up by character, which some encodings get wrong.
            if max(start, end - _MOST_OVERHANG * style.size) < advanced < end:
                end = advanced
        return text, start, end, baseline, style

    def _describe(
        self, index: int, nominal: float, a: float, b: float, c: float, d: float
    ) -> tuple[Style, Axis, Axis]:
        name = ctypes.create_string_buffer(256)
        raw.FPDFText_GetFontInfo(self._handle, index, name, len(name), None)
        view = self._view
        along, up = view.turn(a * nominal, b * nominal), view.turn(c * nominal, d * nominal)
        frame = Frame.of(along, up)
        style = Style(font_name(name.value.decode(errors="replace")), true_size(along, up), frame)
        of_x, of_y = frame.place(*view.turn(1, 0)), frame.place(*view.turn(0, 1))
        along_axis, down_axis = zip(of_x, of_y, frame.place(*view.point(0, 0)), strict=True)
        return style, along_axis, down_axis
