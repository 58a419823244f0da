"""Whether a PDF page shows words that its text does not hold, so that it needs OCR."""

from collections.abc import Iterator
from itertools import islice, repeat
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as raw

from fieldwise.readers.boxes.glyphs import SPACE, Drawing
from fieldwise.readers.boxes.words import is_letter

_STAMP = 200  # Characters: a page number, a fax header or a signing service's id has fewer.
_LAYER = 20  # Characters. Less invisible text is a hidden id, not a scanner's OCR.
_PAGE_SIZED, _PASTED, _LOGO = 0.5, 0.2, 0.01  # Of the page's area.
_BODY = 0.12, 0.8  # Of the page's height. Above and below stand headers and small print.
_RECTANGLE = 5  # Segments of a path. Rules and shading have no more.
_A_WORD, _SOME_LINES = 40, 3000  # Segments of letters that are drawn as outlines.
_BACKDROP = 8  # Objects other than images, among which an OCR layer has started.
_LAST_LATIN = 0x17F
_MANY_IMAGES = 100  # Some printers draw each letter or word as one.


def needs_ocr(page: pypdfium2.PdfPage, drawing: Drawing) -> bool:
    if is_garbled(drawing):
        return True
    heights = drawing.glyphs.baseline[drawing.glyphs.code != SPACE] / (drawing.height or 1)
    ink, in_body = len(heights), np.count_nonzero((heights > _BODY[0]) & (heights < _BODY[1]))
    in_body += np.count_nonzero(heights < 0)  # Turned text, whose margins lie elsewhere.
    if (ink >= _STAMP and in_body > _LAYER) or (ink >= _LAYER and _starts_invisibly(page)):
        return False
    images, covered, segments = 0, 0.0, 0
    for item, kind, scale in objects(page):
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            images += 1
            covered += scale * _area(item)
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            count = raw.FPDFPath_CountSegments(item)
            segments += count if count > _RECTANGLE else 0
    share = covered / (drawing.width * drawing.height or 1)
    if ink >= _STAMP:
        return share >= _PAGE_SIZED
    if not ink:
        return share >= _LOGO or images > 1 or segments >= _A_WORD
    return share >= _PASTED or segments >= _SOME_LINES or images >= _MANY_IMAGES


def has_ocr_layer(page: pypdfium2.PdfPage, drawing: Drawing) -> bool:
    """Whether the text is another engine's reading of a scan, in a script that ours reads too."""
    if not _starts_invisibly(page):
        return False
    images = (s * _area(item) for item, kind, s in objects(page) if kind == raw.FPDF_PAGEOBJ_IMAGE)
    letters = drawing.glyphs.code[is_letter(drawing.glyphs.code)]
    is_latin = np.count_nonzero(letters > _LAST_LATIN) <= len(letters) / 20
    return bool(is_latin and sum(images) >= _PAGE_SIZED * drawing.width * drawing.height)


def is_garbled(drawing: Drawing) -> bool:
    """Whether the fonts withhold their characters. A few unknown glyphs are bullets or icons."""
    codes = drawing.glyphs.code
    ink = np.count_nonzero(codes != SPACE)
    if drawing.unmapped > min(max(10, ink / 10), ink / 2):
        return True
    # Some fonts map their letters to private codes. Others map only a contents page's dots so.
    private = codes[(codes >= 0xE000) & (codes < 0xF900)]
    return len(private) > int(ink) / 2 and len(set(private.tolist())) > 3


def objects(page: pypdfium2.PdfPage) -> Iterator[tuple[Any, int, float]]:
    """Each object, its type, and the factor by which the forms around it scale an area."""
    indices = range(raw.FPDFPage_CountObjects(page))
    return _inside(map(raw.FPDFPage_GetObject, repeat(page.raw), indices), 1.0)


def _inside(items: Iterator[Any], scale: float) -> Iterator[tuple[Any, int, float]]:
    for item in items:
        if (kind := raw.FPDFPageObj_GetType(item)) == raw.FPDF_PAGEOBJ_FORM:
            indices = range(raw.FPDFFormObj_CountObjects(item))
            parts = map(raw.FPDFFormObj_GetObject, repeat(item), indices)
            yield from _inside(parts, scale * _area(item))
        else:
            yield item, kind, scale


def _starts_invisibly(page: pypdfium2.PdfPage) -> bool:
    others = (each for each in objects(page) if each[1] != raw.FPDF_PAGEOBJ_IMAGE)
    texts = (item for item, kind, _ in islice(others, _BACKDROP) if kind == raw.FPDF_PAGEOBJ_TEXT)
    first = next(texts, None)
    return (
        bool(first)
        and raw.FPDFTextObj_GetTextRenderMode(first) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
    )


def _area(item: Any) -> float:
    """Of a unit square under the object's matrix."""
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return abs(matrix.a * matrix.d - matrix.b * matrix.c)
