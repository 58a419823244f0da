"""One page of a PDF or of an image file, through OCR as far as it needs that."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache

import pypdfium2
import pypdfium2.raw as raw
from PIL import Image

from fieldwise.document import Box, Document, Page
from fieldwise.errors import DocumentError
from fieldwise.readers.boxes.glyphs import Drawing, columns
from fieldwise.readers.boxes.layout import lay_out
from fieldwise.readers.boxes.order import in_reading_order
from fieldwise.readers.files import Source, is_image
from fieldwise.readers.images import load_page, scale_to, shrunk
from fieldwise.readers.ocr import INSTALL, LAYER_KEPT, has_ocr, triage
from fieldwise.readers.ocr.mapping import doubted_words
from fieldwise.readers.ocr.repair import repaired
from fieldwise.readers.pdf import pdfium
from fieldwise.readers.reading import Reading

_PIXELS = 6_000_000  # About 250 dpi on A4, whatever size a page claims to have.
_ILLEGIBLE = (
    "Writing on {pages} was left out, since it is too faint for OCR or in a script that OCR lacks. "
    "Scan it more sharply, or give the document as JSON from another OCR engine."
)
_UNMAPPED = "Words on {pages} were left out, since their font does not say which they are"
_UNMAPPED_ILLEGIBLE = f"{_UNMAPPED} and OCR cannot tell. Ask for a new copy of the PDF."
_UNMAPPED_UNREAD = f"{_UNMAPPED}. OCR may read them. {INSTALL}"
_SUBSTITUTED = (
    "The PDF lacks a font of {pages}, so OCR read a substitute that may show other letters. "
    "Ask for a copy with its fonts embedded."
)
_IMAGE_UNREAD = f"The writing in an image on {{pages}} is not read without OCR. {INSTALL}"


class _NoEngineError(Exception):
    """The page has next to nothing that can be read without OCR."""


def read_scan(path: Source, password: str | None, index: int) -> Reading:
    """The page and its warnings. It is `unread` if it is of no use without the missing engine."""
    warnings: list[str] = []
    try:
        with _loading_the_engine():
            if is_image(path):
                page = _read_image(path, index, warnings)
            else:
                with pdfium.open_pdf(path, password) as pdf, closing(pdf[index]) as source:
                    page = _read_pdf(source, warnings)
    except _NoEngineError:
        return Reading(Document((Page(1.0, 1.0, ()),)), 1, unread=[index])
    return Reading(Document((page,)), 1, page_warnings=[(each, index) for each in warnings])


def _read_image(path: Source, index: int, warnings: list[str]) -> Page:
    if not has_ocr():
        raise _NoEngineError
    picture, size = load_page(path, index)
    return _recognised(shrunk(picture, _PIXELS), *size, warnings)


def _read_pdf(source: pypdfium2.PdfPage, warnings: list[str]) -> Page:
    shown = pdfium.show(source)
    drawing, objects = shown.drawing, shown.objects
    blank = drawing._replace(glyphs=columns([])[0])
    if triage.is_invisible(objects, drawing) and triage.is_garbled(drawing):
        return _with_picture(source, blank, warnings)
    if triage.has_ocr_layer(objects, drawing):
        layer = lay_out(drawing)[0]
        found = _with_picture(source, blank, warnings) if has_ocr() else None
        if found and _length(found) >= _length(layer) / 2:
            return found
        warnings[:] = [LAYER_KEPT]
        return layer

    shows_more, has_own_text = triage.shows_more(objects, drawing), triage.has_own_text(drawing)
    if not drawing.is_sound and (words := doubted_words(source)):
        if (outcome := repaired(source, drawing, words, cache(lambda: _picture(source)))) is None:
            if any(word.is_substituted and not word.ornament for word in words):
                warnings.append(_SUBSTITUTED)
            return _with_picture(source, blank, warnings)
        drawing, is_partial = outcome
        if is_partial:
            warnings.append(_UNMAPPED_ILLEGIBLE if has_ocr() else _UNMAPPED_UNREAD)
    if shows_more and (has_ocr() or not has_own_text):
        # Real text is read as such, and a stamp then hides nothing of the scan under it.
        with triage.hiding(objects, raw.FPDF_PAGEOBJ_TEXT):
            return _with_picture(source, drawing, warnings)
    if shows_more:
        warnings.append(_IMAGE_UNREAD)
    return lay_out(drawing)[0]


def _with_picture(source: pypdfium2.PdfPage, drawing: Drawing, warnings: list[str]) -> Page:
    """The drawing's text, and whatever else OCR finds in the page's picture."""
    if not has_ocr():
        raise _NoEngineError
    found = _recognised(_picture(source), drawing.width, drawing.height, warnings)
    known = lay_out(drawing)[0]
    new = [box for box in found.boxes if not any(_repeats(box, other) for other in known.boxes)]
    return in_reading_order(replace(found, boxes=(*known.boxes, *new))) if new else known


def _picture(source: pypdfium2.PdfPage) -> Image.Image:
    scale = scale_to(_PIXELS, *source.get_size())
    with closing(source.render(scale, grayscale=True, may_draw_forms=False)) as bitmap:
        return bitmap.to_pil().copy()


def _length(page: Page) -> int:
    return sum(len(box.text) for box in page.boxes)


def _recognised(picture: Image.Image, width: float, height: float, warnings: list[str]) -> Page:
    from fieldwise.readers.ocr.recognition import recognise

    drawing, is_partial = recognise(picture, width, height)
    if is_partial:
        warnings.append(_ILLEGIBLE)
    return lay_out(drawing)[0]


@contextmanager
def _loading_the_engine() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise DocumentError(f"OCR does not load ({error}). {INSTALL}") from None


def _repeats(box: Box, known: Box) -> bool:
    """Whether OCR has read an annotation's text, or real text that lay under the image."""
    left, top, right, bottom = known.bbox
    x, y = (box.bbox[0] + box.bbox[2]) / 2, (box.bbox[1] + box.bbox[3]) / 2
    letters, known_letters = ("".join(each.text.split()).casefold() for each in (box, known))
    return left <= x <= right and top <= y <= bottom and letters in known_letters
