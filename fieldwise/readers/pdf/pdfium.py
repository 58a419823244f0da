"""A PDF as PDFium reads it."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from typing import Any

import pypdfium2
import pypdfium2.raw as raw

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.boxes.text import clean
from fieldwise.readers.files import MemoryFile, Source
from fieldwise.readers.pdf import keys, refusals
from fieldwise.readers.pdf.annotations import flatten
from fieldwise.readers.pdf.calls import string
from fieldwise.readers.pdf.shown import Shown, read_shown
from fieldwise.readers.pdf.view import View

# PDFium is not thread-safe, even across documents.
_LOCK = threading.Lock()


class Pdf(pypdfium2.PdfDocument):
    """A document whose pages are measured in points. Each has its `index`."""

    def __init__(self, handle: Any, path: Source, password: str | None) -> None:
        super().__init__(handle)
        self.keys = keys.possible_keys(path, keys.LAYERS, keys.USER_UNIT)
        self._file, self._scaled = (path, password), set[int]()

    @cached_property
    def _entries(self) -> dict[int, keys.PageEntries]:
        return keys.read_entries(*self._file)

    def entries(self, index: int) -> keys.PageEntries:
        return self._entries.get(index, keys.PageEntries())

    def get_page(self, index: int) -> pypdfium2.PdfPage:
        unit = self.entries(index).unit if keys.USER_UNIT in self.keys else 1
        if unit != 1 and index not in self._scaled:  # PDFium ignores it.
            self._scaled.add(index)
            with closing(super().get_page(index)) as page:
                visible = [unit * edge for edge in page.get_bbox()]
                raw.FPDFPage_TransFormWithClip(page, raw.FS_MATRIX(unit, 0, 0, unit, 0, 0), None)
                raw.FPDFPage_TransformAnnots(page, unit, 0, 0, unit, 0, 0)
                page.set_mediabox(*visible)
                page.set_cropbox(*visible)
        page = super().get_page(index)
        page.index = index
        return page


@contextmanager
def open_pdf(path: Source, password: str | None) -> Iterator[Pdf]:
    with _LOCK, closing(_open(path, password)) as pdf:
        limits.check(len(pdf), limits.MAX_PAGES, "pages")
        if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
            raise DocumentError(
                "The PDF is a dynamic XFA form, whose pages are only a placeholder. "
                "Print it to a new PDF from a viewer that shows it."
            )
        try:
            if pdf.get_formtype() != raw.FORMTYPE_NONE:
                pdf.init_forms()
            yield pdf
        except pypdfium2.PdfiumError:
            raise refusals.damaged(path) from None


def show(page: pypdfium2.PdfPage) -> Shown:
    """Read a page of `open_pdf`, once. Its annotations become part of its content."""
    view = View(page.get_bbox(), page.get_rotation())
    annotations = flatten(page, page.index, view, lambda: page.pdf.entries(page.index).off)
    shown = read_shown(page, view, annotations, has_layers=keys.LAYERS in page.pdf.keys)
    return shown._replace(has_blank_fields=any(each.is_blank for each in annotations))


def read_outline(pdf: pypdfium2.PdfDocument) -> tuple[tuple[str, int], ...]:
    """The bookmarks that lead to a page of this file, depth first."""
    outline = []
    seen: set[int] = set()
    waiting = [raw.FPDFBookmark_GetFirstChild(pdf, None)]
    while waiting:
        bookmark = waiting.pop()
        if not bookmark or (address := ctypes.addressof(bookmark.contents)) in seen:
            continue
        seen.add(address)
        limits.check(len(seen), limits.MAX_BOOKMARKS, "bookmarks or more")
        waiting.append(raw.FPDFBookmark_GetNextSibling(pdf, bookmark))
        waiting.append(raw.FPDFBookmark_GetFirstChild(pdf, bookmark))
        action = raw.FPDFBookmark_GetAction(bookmark)
        if action and raw.FPDFAction_GetType(action) != raw.PDFACTION_GOTO:
            continue
        index = raw.FPDFDest_GetDestPageIndex(pdf, raw.FPDFBookmark_GetDest(pdf, bookmark))
        title = clean(string(raw.FPDFBookmark_GetTitle, bookmark))
        if title and 0 <= index < len(pdf):
            outline.append((title, index + 1))
    return tuple(outline)


def _open(path: Source, password: str | None) -> Pdf:
    # One password serves a whole batch, in which some files open with the empty one.
    for attempt in dict.fromkeys([password or None, None]):
        secret = attempt and attempt.encode(errors="replace") + b"\0"
        # pypdfium2 would blame a file that has no pages on the error of the file before.
        if isinstance(path, MemoryFile):  # PDFium borrows the bytes, which `open_pdf` keeps alive.
            handle = raw.FPDF_LoadMemDocument64(path.content, len(path.content), secret)
        else:
            handle = raw.FPDF_LoadDocument(bytes(path) + b"\0", secret)
        if handle:
            return Pdf(handle, path, attempt)
        error = raw.FPDF_GetLastError()
        if error == raw.FPDF_ERR_SECURITY:
            raise DocumentError(
                "The PDF is encrypted with a certificate or DRM. Ask for an unprotected copy."
            )
        if error != raw.FPDF_ERR_PASSWORD:
            raise refusals.damaged(path)
    raise refusals.locked(password)
