"""The pieces of work that reading a file falls into. Each can be done by any process.

A library loads only when a step needs it: the process that hands out steps needs none.
"""

from pathlib import Path
from typing import Literal, NamedTuple

from fieldwise.document import Document, Page
from fieldwise.errors import DocumentError
from fieldwise.readers.containers import document_in
from fieldwise.readers.files import MemoryFile, Source, checked, is_image, is_json
from fieldwise.readers.json_form import parse_json
from fieldwise.readers.reading import Reading

ReaderName = Literal["pdfium", "pdfplumber"]

_ANIMATED = "The image is animated, and only its first frame was read."


class Step(NamedTuple):
    """Read the text of the pages from `start` up to `stop`, or with `ocr` the one at `start`.

    An image or a JSON file answers its first step with all of its pages. With `picture`,
    the name of an image format, the pages are drawn instead. With `content`, `path` is only a name.
    """

    path: str
    reader: ReaderName
    password: str | None
    start: int
    stop: int
    ocr: bool = False
    picture: str | None = None
    content: bytes | None = None

    @property
    def source(self) -> Source:
        return Path(self.path) if self.content is None else MemoryFile(self.path, self.content)


def perform(step: Step) -> Reading:
    path = step.source
    try:
        with checked(path):
            if is_json(path):
                document = parse_json(path.read_bytes())
                return Reading(document, len(document.pages))
            path = document_in(path, step.password)
            if step.picture:
                from fieldwise.readers.painting import paint

                pictures = paint(path, step.password, range(step.start, step.stop), step.picture)
                return Reading(Document(()), len(pictures), pictures=pictures)
            if step.ocr:
                from fieldwise.readers.ocr.scans import read_scan

                return read_scan(path, step.password, step.start)
            if is_image(path):
                return _image_pages(path)
            from fieldwise.readers.pdf.pages import read_pages

            return read_pages(path, step.reader, step.password, step.start, step.stop)
    except MemoryError:
        raise DocumentError("The file does not fit in memory. Split it, or free some.") from None


def _image_pages(path: Source) -> Reading:
    from fieldwise.readers.images import count_pages, is_animated

    count = count_pages(path)
    warnings = (_ANIMATED,) if is_animated(path) else ()
    return Reading(Document((Page(1.0, 1.0, ()),) * count, (), warnings), count, list(range(count)))
