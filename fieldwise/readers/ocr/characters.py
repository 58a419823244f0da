"""The characters that a PDF's fonts claim, beside the ink that their glyphs leave."""

import ctypes
from collections import deque
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
import pypdfium2.raw as raw

from fieldwise.readers.boxes.glyphs import SPACE, Bools, Floats, Ints

ADDRESS, _INDEX = ctypes.c_size_t, ctypes.c_int
_LINE_END_HYPHENS = 2, 0xFFFE
_MORE_DIGITS = 24


def quick(function: Any, result: Any, *arguments: Any) -> Any:
    """The same C function, taking addresses as plain numbers and keeping the GIL."""
    address = ctypes.cast(function, ctypes.c_void_p).value or 0
    return ctypes.PYFUNCTYPE(result, ADDRESS, *arguments)(address)


_unicode = quick(raw.FPDFText_GetUnicode, ctypes.c_uint, _INDEX)
_map_error = quick(raw.FPDFText_HasUnicodeMapError, ctypes.c_int, _INDEX)
_is_hyphen = quick(raw.FPDFText_IsHyphen, ctypes.c_int, _INDEX)
_text_object = quick(raw.FPDFText_GetTextObject, ADDRESS, _INDEX)
_font_size = quick(raw.FPDFText_GetFontSize, ctypes.c_double, _INDEX)
_ink_box = quick(raw.FPDFText_GetCharBox, None, _INDEX, *[ADDRESS] * 4)
_origin = quick(raw.FPDFText_GetCharOrigin, None, _INDEX, *[ADDRESS] * 2)
_matrix = quick(raw.FPDFText_GetMatrix, None, _INDEX, ADDRESS)
_font = quick(raw.FPDFTextObj_GetFont, ADDRESS)
is_embedded = quick(raw.FPDFFont_GetIsEmbedded, ctypes.c_int)


def name_of(font: int) -> str:
    name = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(ctypes.cast(font, raw.FPDF_FONT), name, len(name))
    return name.value.decode(errors="replace")


class Characters(NamedTuple):
    """Columns, in the PDF's user space. `font` is an address, and 0 for what PDFium made up.

    Where `unmapped`, the code is only the glyph's number.
    """

    code: Ints
    font: Ints
    unmapped: Bools
    box: Floats  # (characters, 4): left, right, bottom and top of the ink.
    origin: Floats  # (characters, 2)
    axes: Floats  # (characters, 4): the em square's, along the baseline and then upwards.

    def take(self, rows: Ints | Bools) -> "Characters":
        return Characters._make(column[rows] for column in self)


class CharacterTable:
    def __init__(self, text_page: pypdfium2.PdfTextPage) -> None:
        self._handle = repeat(ctypes.addressof(text_page.raw.contents))
        count = text_page.count_chars()
        units = (ctypes.c_ushort * (2 * count + 1))()
        if raw.FPDFText_GetText(text_page, 0, count, units) - 1 == count:
            self._codes = np.frombuffer(units, np.uint16, count).astype(np.intp)
        else:  # The bulk text leaves out some control codes.
            self._codes = self._each(_unicode, np.arange(count))
        ends = np.flatnonzero(np.isin(self._codes, _LINE_END_HYPHENS))
        self._codes[ends] = np.where(self._each(_is_hyphen, ends) == 1, ord("-"), 0)

    def whole(self) -> Characters:
        indices = np.arange(len(self._codes))
        return self._rows(indices, self._fonts(indices))

    def sample(self) -> Characters:
        """Each character of each font once, at a tenth of the cost of all.

        A font is taken to last until a space, or until digits start or end. Two glyphs may claim
        the same character, so some more digits are included, and each place of a decimal point.
        """
        codes = self._codes
        blank = (codes == SPACE) | (codes == ord("\r")) | (codes == ord("\n"))
        digit = (codes >= ord("0")) & (codes <= ord("9"))
        opens = ~blank
        opens[1:] &= blank[:-1] | (digit[1:] != digit[:-1])
        fonts = np.append(0, self._fonts(np.flatnonzero(opens)))[np.cumsum(opens)]
        numbers = np.searchsorted(np.unique(fonts[opens]), fonts)
        _, firsts = np.unique(numbers << 21 | codes, return_index=True)
        marks = np.flatnonzero(digit[:-3] & (digit | blank)[1:-2] & digit[2:-1] & digit[3:]) + 1
        marks = marks[blank[marks] | ~np.append(digit, False)[marks + 3]]
        digits = np.flatnonzero(digit)
        indices = np.concatenate([firsts, marks, digits[:: len(digits) // _MORE_DIGITS + 1]])
        return self._rows(indices, fonts[indices])

    def _rows(self, indices: Ints, fonts: Ints) -> Characters:
        axes = self._written(_matrix, indices, np.float32, 6, pointers=1)[:, :4]
        return Characters(
            self._codes[indices],
            fonts,
            self._each(_map_error, indices) == 1,
            self._written(_ink_box, indices, np.float64, 4, pointers=4),
            self._written(_origin, indices, np.float64, 2, pointers=2),
            axes * self._each(_font_size, indices, float)[:, None],
        )

    def _fonts(self, indices: Ints) -> Ints:
        objects = list(map(_text_object, self._handle, indices.tolist()))
        fonts = {item: _font(item) for item in set(objects)}
        return np.fromiter(map(fonts.__getitem__, objects), np.intp, len(objects))

    def _each(self, function: Any, indices: Ints, kind: Any = np.intp) -> Any:
        return np.fromiter(map(function, self._handle, indices.tolist()), kind, len(indices))

    def _written(self, function: Any, indices: Ints, kind: Any, width: int, pointers: int) -> Any:
        """What `function` writes through its pointers, one row for each index."""
        rows = np.zeros((len(indices), width), kind)
        start, size = rows.ctypes.data, rows.itemsize
        places = [
            range(start + n * size, start + rows.nbytes, width * size) for n in range(pointers)
        ]
        deque(map(function, self._handle, indices.tolist(), *places), maxlen=0)
        return rows
