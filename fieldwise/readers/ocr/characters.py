"""The characters that a PDF's fonts claim, beside the ink that their glyphs leave."""

import ctypes
from typing import NamedTuple

import numpy as np
import pypdfium2.raw as raw

from fieldwise.readers.boxes.glyphs import SPACE, Bools, Floats, Ints
from fieldwise.readers.pdf.calls import Handle, unchecked, written
from fieldwise.readers.pdf.objects import PageObjects
from fieldwise.readers.pdf.pdfium_text import TextPage

_get_path = unchecked(raw.FPDFFont_GetGlyphPath, Handle)
_count_segments = unchecked(raw.FPDFGlyphPath_CountGlyphSegments)
_get_segment = unchecked(raw.FPDFGlyphPath_GetGlyphPathSegment, Handle)
_get_point = unchecked(raw.FPDFPathSegment_GetPoint)

_MORE_DIGITS = 24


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


def all_characters(text: TextPage, objects: PageObjects) -> Characters:
    """The letters of an /ActualText count as made up, since they have no ink of their own."""
    indices = np.arange(len(text.codes))
    addresses = text.objects(indices)
    fonts = np.array(text.fonts(addresses), np.intp)
    with objects.actual_texts() as spans:
        replaced = [row for actual, rows in spans if actual for row in rows]
    real = np.flatnonzero(addresses)
    fonts[real[np.isin(objects.rows_of(addresses[real]), replaced)]] = 0
    return _read(text, indices, fonts, text.matrices(indices))


def sample_characters(
    text: TextPage, heads: Ints, fonts: Ints, matrices: Floats, spaces: Ints
) -> Characters:
    """Each character of each font once, given where text objects start and what is known of them.

    Two glyphs may claim the same character, so some more digits are included, and each place where
    a decimal point could stand, and the given `spaces`.
    """
    codes = text.codes
    edges = np.concatenate([[0], heads[1:], [len(codes)]])
    pen = np.arange(len(heads)).repeat(edges[1:] - edges[:-1])
    # A table is far quicker than sorting. Beyond Latin-1, characters share its places.
    _, numbers = np.unique(fonts, return_inverse=True)
    places = np.full(512 * (numbers.max() + 1), -1)
    slots = np.where(codes < 256, codes, 256 + codes % 256)
    places[512 * numbers[pen] + slots] = np.arange(len(codes))
    digit, space = (codes >= ord("0")) & (codes <= ord("9")), codes == SPACE
    marks = np.flatnonzero(digit[:-3] & (digit | space)[1:-2] & digit[2:-1] & digit[3:]) + 1
    marks = marks[space[marks] | ~np.append(digit, False)[marks + 3]]
    digits = np.flatnonzero(digit)
    indices = np.concatenate(
        [places[places >= 0], marks, spaces, digits[:: len(digits) // _MORE_DIGITS + 1]]
    )
    return _read(text, indices, fonts[pen[indices]], matrices[pen[indices]])


def _read(text: TextPage, indices: Ints, fonts: Ints, matrices: Floats) -> Characters:
    codes = text.codes[indices].astype(np.intp)
    codes[[row for row in np.flatnonzero(codes == 2) if text.is_hyphen(indices[row])]] = ord("-")
    ink = text.tight_boxes(indices), text.origins(indices)
    return Characters(codes, fonts, text.unmapped(indices), *ink, matrices)


def is_embedded(font: int) -> bool:
    return raw.FPDFFont_GetIsEmbedded(ctypes.cast(font, raw.FPDF_FONT)) != 0


def has_inner_outline(font: int, digit: str) -> bool | None:
    """Whether the glyph that claims to be this digit has several outlines, as one with a hole has.

    A single one ends where it starts. Nothing, if the font gives no outline.
    """
    path = _get_path(Handle(font), ord(digit), ctypes.c_float(1))
    if (count := _count_segments(path)) < 2:
        return None
    ends = _get_segment(path, 0), _get_segment(path, count - 1)
    first, last = written(_get_point, np.float32, [0, 4], 2, ends)[:, :2].tolist()
    return bool(first != last)


def name_of(font: int) -> str:
    name = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(ctypes.cast(font, raw.FPDF_FONT), name, len(name))
    return name.value.decode(errors="replace")
