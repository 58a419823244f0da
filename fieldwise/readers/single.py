"""Reading one file: cutting the work into steps, and putting their results together."""

import os
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from itertools import chain
from typing import get_args

from fieldwise.document import Document
from fieldwise.errors import ConfigError, DocumentError
from fieldwise.readers import limits
from fieldwise.readers.files import MemoryFile, Source, as_source, fingerprint
from fieldwise.readers.ocr import INSTALL, LAYER_KEPT, has_ocr
from fieldwise.readers.reading import Reading, name_pages, warnings_of
from fieldwise.readers.steps import ReaderName, Step, perform

# Each step opens the file and loads its fonts anew, but short ones share out more evenly.
_FEWEST_PAGES, _MOST_PAGES, _STEPS = 16, 64, 16
# A scanner's own OCR is poor at tables, but reading a whole book again would take an hour.
_MOST_LAYERS_REDONE = 20

Run = Callable[[Sequence[Step]], Generator[Reading, None, None]]
"""Does steps, here or elsewhere, and yields their results in order."""


def read_document(
    path: Source, *, reader: ReaderName = "pdfium", password: str | None = None
) -> Document:
    """Read a PDF, an image, or a `.json` file of the form that `to_json` gives, in this process.

    Raises `DocumentError`, whose message leaves it to the caller to name the file.
    """
    check_reader(reader)
    return read_file(as_source(path), reader, password, run_here).reported(path)


def check_reader(reader: str) -> None:
    if reader not in get_args(ReaderName):
        raise ConfigError(
            f'There is no reader "{reader}". Use {" or ".join(get_args(ReaderName))}.'
        )


def run_here(steps: Sequence[Step]) -> Generator[Reading, None, None]:
    for step in steps:
        yield perform(step)


def read_file(path: Source, reader: ReaderName, password: str | None, run: Run) -> Reading:
    before = fingerprint(path)
    if isinstance(path, MemoryFile):
        opening = Step(path.name, reader, password, 0, _FEWEST_PAGES, content=path.content)
    else:
        opening = Step(str(path.absolute()), reader, password, 0, _FEWEST_PAGES)
    (first,) = run([opening])
    size = min(max(first.length // _STEPS, _FEWEST_PAGES), _MOST_PAGES)
    starts = range(len(first.document.pages), first.length, size)
    parts, boxes = [], 0
    deadline = time.monotonic() + limits.MAX_SECONDS
    with closing(run([opening._replace(start=at, stop=at + size) for at in starts])) as rest:
        for part in chain([first], rest):
            parts.append(part)
            boxes += sum(len(page.boxes) for page in part.document.pages)
            limits.check(boxes, limits.MAX_BOXES, "boxes or more")
            if time.monotonic() > deadline:
                raise limits.too_slow(limits.MAX_SECONDS)

    pages = [page for part in parts for page in part.document.pages]
    scanned, warnings = _pages_for_ocr(parts)
    parts.append(Reading(Document(()), 0, page_warnings=warnings))
    unread: list[int] = []
    with closing(run([opening._replace(start=at, ocr=True) for at in scanned])) as scans:
        for index, scan in zip(scanned, scans, strict=True):
            (pages[index],) = scan.document.pages
            parts.append(scan)
            unread += scan.unread
    if unread:
        raise DocumentError(
            f"There is no text to read on {name_pages(unread)} without OCR (a scan, a picture or "
            f"a font without Unicode). {INSTALL}"
        )
    for page in pages:
        limits.check_page(page.boxes)
    if fingerprint(path) != before:
        raise DocumentError("The file changed while it was read. Try again once it is complete.")
    document = Document(tuple(pages), first.document.outline, warnings_of(parts))
    if not any(page.boxes for page in pages):
        why = " ".join(document.warnings) or "Check that it is the right file."
        raise DocumentError(f"The document has no text. {why}")
    return Reading(document, len(pages))


def keeps_ocr_layers() -> bool:
    return os.environ.get("FIELDWISE_KEEP_OCR_LAYERS", "0") not in ("", "0")


def _pages_for_ocr(parts: Sequence[Reading]) -> tuple[list[int], list[tuple[str, int]]]:
    """The pages to look at, and a warning for each whose OCR layer is kept without being asked."""
    unread = [index for part in parts for index in part.unread]
    layered = [] if keeps_ocr_layers() else [index for part in parts for index in part.layered]
    limits.check(len(unread), limits.MAX_SCANNED_PAGES, "pages that need OCR")
    if not has_ocr():
        return unread, [(f"{LAYER_KEPT} OCR would read it anew. {INSTALL}", at) for at in layered]
    if len(layered) > _MOST_LAYERS_REDONE:
        fix = f"To have it read anew, split the file into parts of {_MOST_LAYERS_REDONE} pages."
        return unread, [(f"{LAYER_KEPT} {fix}", index) for index in layered]
    return unread + layered, []
