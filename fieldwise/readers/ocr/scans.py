"""One page of a PDF or of an image file, through OCR."""

from contextlib import closing
from dataclasses import replace

import pypdfium2
import pypdfium2.raw as raw
from PIL import Image

from fieldwise.document import Box, Page
from fieldwise.errors import DocumentError
from fieldwise.readers.boxes.glyphs import columns
from fieldwise.readers.boxes.layout import lay_out
from fieldwise.readers.boxes.order import in_reading_order
from fieldwise.readers.files import Source, is_image
from fieldwise.readers.images import load_page, scale_to, shrunk
from fieldwise.readers.ocr.triage import has_ocr_layer, is_garbled, objects
from fieldwise.readers.pdf import pdfium

_PIXELS = 6_000_000  # About 250 dpi on A4, whatever size a page claims to have.


def read_scan(path: Source, password: str | None, index: int) -> Page:
    if is_image(path):
        picture, size = load_page(path, index)
        return _legible(_recognised(shrunk(picture, _PIXELS), *size), index)

    with pdfium.open_pdf(path, password) as pdf, closing(pdf[index]) as source:
        drawing = pdfium.draw(source)
        garbled = is_garbled(drawing)
        layer = lay_out(drawing)[0] if not garbled and has_ocr_layer(source, drawing) else None
        if garbled or layer:
            drawing = drawing._replace(glyphs=columns([])[0])
        else:
            _hide_text(source)
        scale = scale_to(_PIXELS, drawing.width, drawing.height)
        with closing(source.render(scale, grayscale=True, may_draw_forms=False)) as bitmap:
            picture = bitmap.to_pil().copy()
    found = _recognised(picture, drawing.width, drawing.height)
    if layer and (found is None or _length(found) < _length(layer) / 2):
        return layer
    known, found = lay_out(drawing)[0], _legible(found, index)
    new = [box for box in found.boxes if not any(_repeats(box, other) for other in known.boxes)]
    return in_reading_order(replace(found, boxes=(*known.boxes, *new))) if new else known


def _length(page: Page) -> int:
    return sum(len(box.text) for box in page.boxes)


def _hide_text(page: pypdfium2.PdfPage) -> None:
    """Real text is read as such, and a stamp then hides nothing of the scan under it."""
    for item, kind, _ in objects(page):
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_SetIsActive(item, False)


def _recognised(picture: Image.Image, width: float, height: float) -> Page | None:
    try:
        from fieldwise.readers.ocr.recognition import recognise
    except ImportError as error:
        raise DocumentError(
            f'OCR does not load ({error}). Install it again with: pip install "fieldwise[ocr]"'
        ) from None
    drawing = recognise(picture, width, height)
    return None if drawing is None else lay_out(drawing)[0]


def _legible(page: Page | None, index: int) -> Page:
    if page is None:
        raise DocumentError(
            f"Page {index + 1} has writing that OCR cannot read. Scan it more sharply, remove it, "
            "or give the document as JSON from another OCR engine."
        )
    return page


def _repeats(box: Box, known: Box) -> bool:
    """Whether OCR has read an annotation's text, or real text that lay under the image."""
    left, top, right, bottom = known.bbox
    x, y = (box.bbox[0] + box.bbox[2]) / 2, (box.bbox[1] + box.bbox[3]) / 2
    letters, known_letters = ("".join(each.text.split()).casefold() for each in (box, known))
    return left <= x <= right and top <= y <= bottom and letters in known_letters
