"""Reading one file, in this process."""

import time
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Literal, get_args

from fieldwise.document import Document, Page
from fieldwise.errors import ConfigError, DocumentError
from fieldwise.readers import limits
from fieldwise.readers.files import is_json, read_bytes
from fieldwise.readers.glyphs import Drawing
from fieldwise.readers.json_form import parse_json
from fieldwise.readers.layout import lay_out
from fieldwise.readers.reading import Reading
from fieldwise.readers.text import UNKNOWN

ReaderName = Literal["pdfium", "pdfplumber"]


def read_document(
    path: Path, *, reader: ReaderName = "pdfium", password: str | None = None
) -> Document:
    """Read a PDF, or a `.json` file of the form that `to_json` gives.

    Raises `DocumentError`, whose message leaves it to the caller to name the file.
    """
    check_reader(reader)
    return read_file(Path(path), reader, password).reported(path)


def check_reader(reader: str) -> None:
    if reader not in get_args(ReaderName):
        raise ConfigError(
            f'There is no reader "{reader}". Use {" or ".join(get_args(ReaderName))}.'
        )


def read_file(path: Path, reader: ReaderName, password: str | None) -> Reading:
    try:
        content = read_bytes(path)
        if is_json(path):
            reading = Reading(parse_json(content))
        else:
            reading = _read_pdf(content, reader, password)
    except MemoryError:
        raise DocumentError("The file does not fit in memory. Split it, or free some.") from None
    if any(page.boxes for page in reading.document.pages):
        return reading
    if reading.unread_pages:
        raise DocumentError("The PDF has no text, only images (a scan?). Run OCR on it first.")
    raise DocumentError("The document has no text. If a viewer shows some, run OCR on it first.")


def _read_pdf(content: bytes, reader: ReaderName, password: str | None) -> Reading:
    pages, unread_pages, boxes = [], [], 0
    deadline = time.monotonic() + limits.MAX_SECONDS
    with closing(_draw_pages(content, reader, password)) as drawings:
        for number, drawing in enumerate(drawings, 1):
            page = lay_out(drawing)
            pages.append(page)
            if _is_garbled(page) if page.boxes else drawing.has_image():
                unread_pages.append(number)
            boxes += len(page.boxes)
            limits.check(boxes, limits.MAX_BOXES, "boxes or more")
            if time.monotonic() > deadline:
                raise limits.too_slow()
    from fieldwise.readers.pdfium import read_outline

    return Reading(Document(tuple(pages), read_outline(content, password)), tuple(unread_pages))


def _is_garbled(page: Page) -> bool:
    """Whether the fonts withhold their characters. A few unknown glyphs are bullets or icons."""
    text = "".join([box.text for box in page.boxes])
    return text.count(UNKNOWN) > max(10, len(text) / 10)


def _draw_pages(
    content: bytes, reader: ReaderName, password: str | None
) -> Generator[Drawing, None, None]:
    # Each library loads only when it is used: a cached run needs neither.
    if reader == "pdfplumber":
        from fieldwise.readers import plumber

        return plumber.draw_pages(content, password)
    from fieldwise.readers import pdfium

    return pdfium.draw_pages(content, password)
