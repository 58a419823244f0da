"""A run of a PDF's pages as boxes, and which of them need OCR."""

from collections.abc import Iterator
from contextlib import ExitStack, closing

from fieldwise.document import Document
from fieldwise.readers import limits
from fieldwise.readers.boxes.glyphs import Drawing
from fieldwise.readers.boxes.layout import lay_out
from fieldwise.readers.files import Source
from fieldwise.readers.ocr.triage import has_ocr_layer, needs_ocr
from fieldwise.readers.pdf import pdfium
from fieldwise.readers.reading import Reading

CROPPED = "Text beyond the visible edge of {pages} was left out."


def read_pages(path: Source, reader: str, password: str | None, start: int, stop: int) -> Reading:
    pages, unread, layered, warnings, boxes = [], [], [], [], 0
    with ExitStack() as stack:
        pdf = stack.enter_context(pdfium.open_pdf(path, password))
        indices = range(start, min(stop, len(pdf)))
        drawings: Iterator[Drawing] | None = None
        if reader == "pdfplumber":
            from fieldwise.readers.pdf.plumber import draw_pages

            drawings = stack.enter_context(closing(draw_pages(path, password, indices)))
        for index in indices:
            with closing(pdf[index]) as source:
                drawing = next(drawings) if drawings else pdfium.draw(source)
                page, overflows = lay_out(drawing)
                if needs_ocr(source, drawing):
                    unread.append(index)
                elif has_ocr_layer(source, drawing):
                    layered.append(index)
            if overflows:
                warnings.append((CROPPED, index))
            pages.append(page)
            boxes += len(page.boxes)
            limits.check(boxes, limits.MAX_BOXES, "boxes or more")
        outline = () if start else pdfium.read_outline(pdf)
        return Reading(Document(tuple(pages), outline), len(pdf), unread, layered, warnings)
