"""A PDF as PDFium reads it."""

import ctypes
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import pypdfium2
import pypdfium2.raw as raw

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.boxes.glyphs import Drawing, Note
from fieldwise.readers.boxes.text import clean
from fieldwise.readers.files import MemoryFile, Source
from fieldwise.readers.pdf import refusals
from fieldwise.readers.pdf.pdfium_glyphs import draw_text
from fieldwise.readers.pdf.pdfium_text import TextPage
from fieldwise.readers.pdf.view import View

# PDFium is not thread-safe, even across documents.
_LOCK = threading.Lock()
_HIDDEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_TEXT_FIELDS = raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX


@contextmanager
def open_pdf(path: Source, password: str | None) -> Iterator[pypdfium2.PdfDocument]:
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


def draw(page: pypdfium2.PdfPage) -> Drawing:
    view = View(page.get_bbox(), page.get_rotation())
    with closing(page.get_textpage()) as text_page:
        drawing = draw_text(TextPage(text_page), view)
    return drawing._replace(notes=list(_notes(page, view)))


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
        title = clean(_string(raw.FPDFBookmark_GetTitle, bookmark))
        if title and 0 <= index < len(pdf):
            outline.append((title, index + 1))
    return tuple(outline)


def _open(path: Source, password: str | None) -> pypdfium2.PdfDocument:
    # One password serves a whole batch, in which some files open with the empty one.
    for attempt in dict.fromkeys([password or None, None]):
        secret = attempt and attempt.encode(errors="replace") + b"\0"
        # pypdfium2 would blame a file that has no pages on the error of the file before.
        if isinstance(path, MemoryFile):  # PDFium borrows the bytes, which `open_pdf` keeps alive.
            handle = raw.FPDF_LoadMemDocument64(path.content, len(path.content), secret)
        else:
            handle = raw.FPDF_LoadDocument(bytes(path) + b"\0", secret)
        if handle:
            return pypdfium2.PdfDocument(handle)
        error = raw.FPDF_GetLastError()
        if error == raw.FPDF_ERR_SECURITY:
            raise DocumentError(
                "The PDF is encrypted with a certificate or DRM. Ask for an unprotected copy."
            )
        if error != raw.FPDF_ERR_PASSWORD:
            raise refusals.damaged(path)
    raise refusals.locked(password)


def _notes(page: pypdfium2.PdfPage, view: View) -> Iterator[Note]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        try:
            rect = raw.FS_RECTF()
            text = _note_text(page.pdf.formenv, annotation)
            if text and raw.FPDFAnnot_GetRect(annotation, rect):
                yield Note(text, view.bbox(rect.left, rect.bottom, rect.right, rect.top))
        finally:
            raw.FPDFPage_CloseAnnot(annotation)


def _note_text(form: Any, annotation: Any) -> str:
    if raw.FPDFAnnot_GetFlags(annotation) & _HIDDEN:
        return ""
    subtype = raw.FPDFAnnot_GetSubtype(annotation)
    if subtype == raw.FPDF_ANNOT_FREETEXT:
        return _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
    if subtype != raw.FPDF_ANNOT_WIDGET:
        return ""
    field_type = raw.FPDFAnnot_GetFormFieldType(form, annotation) if form else -1
    if field_type in _TEXT_FIELDS:
        if raw.FPDFAnnot_GetFormFieldFlags(form, annotation) & raw.FPDF_FORMFLAG_TEXT_PASSWORD:
            return ""
        return _string(raw.FPDFAnnot_GetFormFieldValue, form, annotation)
    # Tools that merge PDFs often lose the form and keep its widgets.
    if field_type == -1 and raw.FPDFAnnot_GetValueType(annotation, b"V") == raw.FPDF_OBJECT_STRING:
        return _string(raw.FPDFAnnot_GetStringValue, annotation, b"V")
    return ""


def _string(getter: Callable[..., int], *arguments: Any) -> str:
    size = getter(*arguments, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    getter(*arguments, buffer, size)
    return bytes(buffer)[:-2].decode("utf-16-le", errors="ignore")
