"""A run of a PDF's pages as boxes, and which of them need OCR."""

import re
from contextlib import ExitStack, closing

from fieldwise.document import Document, Page
from fieldwise.readers import limits
from fieldwise.readers.boxes.glyphs import Drawing, Glyph, columns
from fieldwise.readers.boxes.layout import lay_out
from fieldwise.readers.files import Source
from fieldwise.readers.ocr.triage import has_ocr_layer, needs_ocr
from fieldwise.readers.pdf import pdfium
from fieldwise.readers.reading import Reading

CROPPED = "Text beyond the visible edge of {pages} was left out."
HIDDEN = "Text that is hidden on {pages} was left out, since no viewer shows it."
_WORD = r"\w(?:\S*\w)?"


def read_pages(path: Source, reader: str, password: str | None, start: int, stop: int) -> Reading:
    pages, unread, layered, warnings, boxes = [], [], [], [], 0
    with ExitStack() as stack:
        pdf = stack.enter_context(pdfium.open_pdf(path, password))
        indices = range(start, min(stop, len(pdf)))
        redraw = None
        if reader == "pdfplumber":
            from fieldwise.readers.pdf.plumber import open_plumber

            redraw = stack.enter_context(open_plumber(path, password))
        for index in indices:
            with closing(pdf[index]) as source:
                shown = pdfium.show(source)
                drawing = redraw(index, shown) if redraw else shown.drawing
                if needs_ocr(shown.objects, drawing):
                    unread.append(index)
                elif has_ocr_layer(shown.objects, drawing):
                    layered.append(index)
            page, overflows = lay_out(drawing)
            if overflows:
                warnings.append((CROPPED, index))
            if shown.has_blank_fields or (shown.hidden and _says_more(shown.hidden, page)):
                warnings.append((HIDDEN, index))
            pages.append(page)
            boxes += len(page.boxes)
            limits.check(boxes, limits.MAX_BOXES, "boxes or more")
        outline = () if start else pdfium.read_outline(pdf)
        return Reading(Document(tuple(pages), outline), len(pdf), unread, layered, warnings)


def _says_more(hidden: list[Glyph], page: Page) -> bool:
    """A hidden copy of what the page shows, or mere punctuation, is not worth a warning."""
    words = {word for box in page.boxes for word in re.findall(_WORD, box.text)}
    left_out, _ = lay_out(Drawing(page.width, page.height, *columns(hidden)))
    return any(not words.issuperset(re.findall(_WORD, box.text)) for box in left_out.boxes)
