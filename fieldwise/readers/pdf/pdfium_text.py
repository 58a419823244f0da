"""What PDFium knows of a page's characters, asked for many at a time."""

import ctypes
import sys
from collections.abc import Iterator
from functools import cached_property
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as raw

from fieldwise.readers import limits
from fieldwise.readers.boxes.glyphs import Bools, Codes, Floats, Ints
from fieldwise.readers.boxes.text import UNKNOWN, clean_character
from fieldwise.readers.pdf.calls import pointers, unchecked, written

_get_unicode = unchecked(raw.FPDFText_GetUnicode, ctypes.c_uint)
_has_map_error = unchecked(raw.FPDFText_HasUnicodeMapError)
_get_text_object = unchecked(raw.FPDFText_GetTextObject, ctypes.c_size_t)
_get_loose_box = unchecked(raw.FPDFText_GetLooseCharBox, None)
_get_tight_box = unchecked(raw.FPDFText_GetCharBox, None)
_get_origin = unchecked(raw.FPDFText_GetCharOrigin, None)
_get_matrix = unchecked(raw.FPDFText_GetMatrix, None)
_get_font_size = unchecked(raw.FPDFText_GetFontSize, ctypes.c_double)
_get_width = unchecked(raw.FPDFFont_GetGlyphWidth)
_get_font = unchecked(raw.FPDFTextObj_GetFont, ctypes.c_size_t)


class TextPage:
    def __init__(self, text_page: pypdfium2.PdfTextPage) -> None:
        self._raw = text_page.raw
        self._handle = repeat(ctypes.byref(text_page.raw.contents))
        self._count = text_page.count_chars()
        limits.check(self._count, limits.MAX_PAGE_CHARACTERS, "characters on one page")

    def characters(self) -> tuple[Ints, Codes]:
        """The index and the cleaned code of each character. A ligature's index comes again."""
        codes = self.codes.copy()
        codes[(codes == ord("\r")) | (codes == ord("\n"))] = ord("\n")
        plain = (codes >= 0x20) & (codes < 0x7F)
        unusual = np.flatnonzero(~plain & (codes != ord("\n")))
        texts = [self._unusual(codes, index) for index in unusual.tolist()]
        counts = plain.astype(np.intp)
        counts[unusual] = list(map(len, texts))
        indices = np.repeat(np.arange(self._count), counts)
        cleaned = codes[indices]
        cleaned[~plain[indices]] = list(map(ord, "".join(texts)))
        return indices, cleaned

    def loose_boxes(self, indices: Ints) -> Floats:
        """(characters, 4): left, top, right, bottom."""
        return self._written(_get_loose_box, indices, np.float32, [0])[:, :4].astype(float, "F")

    def tight_boxes(self, indices: Ints) -> Floats:
        """(characters, 4): left, right, bottom and top of the ink."""
        return self._written(_get_tight_box, indices, np.float64, [0, 8, 16, 24])

    def origins(self, indices: Ints) -> Floats:
        return self._written(_get_origin, indices, np.float64, [0, 8])[:, :2]

    def matrices(self, indices: Ints) -> Floats:
        """(characters, 4): the axes of an em square."""
        matrices = self._written(_get_matrix, indices, np.float32, [0])[:, :4]
        return matrices * np.fromiter(self._each(_get_font_size, indices), float)[:, None]

    def objects(self, indices: Ints) -> Ints:
        """The addresses of the text objects, and 0 for a character that PDFium made up."""
        return np.fromiter(self._each(_get_text_object, indices), np.intp, len(indices))

    def fonts(self, objects: Ints) -> Ints:
        return np.fromiter(map(_get_font, pointers(objects.tolist())), np.intp)

    def unmapped(self, indices: Ints) -> Bools:
        return np.fromiter(self._each(_has_map_error, indices), int) == 1

    def is_type3(self, index: int) -> bool:
        """Any other font has a program, if only that of the font that stands in for it."""
        font = self._font(index)
        size = ctypes.c_size_t()
        return bool(raw.FPDFFont_GetFontData(font, None, 0, size)) and not size.value

    def is_imitated(self, index: int) -> bool:
        """Whether PDFium lacks the font and any like it, and uses its multiple master font."""
        font = self._font(index)
        name = ctypes.create_string_buffer(64)
        raw.FPDFFont_GetFamilyName(font, name, len(name))
        return name.value.endswith(b" MM") and not raw.FPDFFont_GetIsEmbedded(font)

    def font_name(self, index: int) -> str:
        name = ctypes.create_string_buffer(256)
        raw.FPDFText_GetFontInfo(self._raw, index, name, len(name), None)
        return name.value.decode(errors="replace")

    def advances(self, indices: Ints, codes: Codes) -> Floats:
        """How far each character moves the pen, in em widths, or 0 if its font does not know."""
        fonts = pointers(self.fonts(self.objects(indices)).tolist())
        columns = fonts, codes.tolist(), repeat(ctypes.c_float(1))
        return written(_get_width, np.float32, [0], len(codes), *columns)[:, 0].astype(float)

    def is_hyphen(self, index: int) -> bool:
        """Whether this is one at the end of a line, which PDFium gives as a control code."""
        return raw.FPDFText_IsHyphen(self._raw, index) == 1

    @cached_property
    def codes(self) -> Codes:
        """Not cleaned. The bulk text is quick, but leaves out or replaces what is not plain."""
        units = np.zeros(2 * self._count + 1, np.uint16)
        first = ctypes.c_ushort.from_buffer(units.data)
        length = raw.FPDFText_GetText(self._raw, 0, self._count, first)
        codes = units[: self._count].astype(np.uint32)
        unsure = np.flatnonzero(codes >= 0xFFFD)
        if length != self._count + 1 or ((codes >= 0xD800) & (codes < 0xE000)).any():
            unsure = np.arange(self._count)
        codes[unsure] = list(self._each(_get_unicode, unsure))
        return codes

    def _unusual(self, codes: Codes, index: int) -> str:
        code = int(codes[index])
        if 0xD800 <= code < 0xDC00 and index + 1 < len(codes) and codes[index + 1] >> 10 == 0x37:
            code = 0x10000 + ((code - 0xD800) << 10) + (int(codes[index + 1]) - 0xDC00)
        elif code < 0x20 and self.is_hyphen(index):
            return "-"
        elif code < 0x20 and raw.FPDFText_HasUnicodeMapError(self._raw, index) == 1:
            return UNKNOWN
        return clean_character(chr(code)) if code <= sys.maxunicode else UNKNOWN

    def _font(self, index: int) -> Any:
        return raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(self._raw, index))

    def _each(self, function: Any, indices: Ints) -> Iterator[Any]:
        return map(function, self._handle, indices.tolist())

    def _written(self, function: Any, indices: Ints, kind: Any, offsets: list[int]) -> Any:
        return written(function, kind, offsets, len(indices), self._handle, indices.tolist())
