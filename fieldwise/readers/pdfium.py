"""Pages as PDFium draws them."""

import ctypes
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from typing import Any

import pypdfium2
import pypdfium2.raw as raw

from fieldwise.errors import DocumentError
from fieldwise.readers import limits, refusals
from fieldwise.readers.glyphs import (
    Drawing,
    Note,
)
from fieldwise.readers.pdfium_glyphs import read_glyphs
from fieldwise.readers.text import clean
from fieldwise.readers.view import View

# PDFium is not thread-safe, even across documents.
_LOCK = threading.Lock()
_HIDDEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_TEXT_FIELDS = raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX


def draw_pages(content: bytes, password: str | None) -> Generator[Drawing, None, None]:
    with _LOCK, closing(_open(content, password)) as pdf:
        limits.check(len(pdf), limits.MAX_PAGES, "pages")
        try:
            if pdf.get_formtype() != raw.FORMTYPE_NONE:
                pdf.init_forms()
            for index in range(len(pdf)):
                with closing(pdf[index]) as page:
                    yield _draw(page)
        except pypdfium2.PdfiumError:
            raise refusals.damaged(content) from None


def read_outline(content: bytes, password: str | None) -> tuple[tuple[str, int], ...]:
    """The bookmarks that lead to a page of this file, depth first."""
    with _LOCK, closing(_open(content, password)) as pdf:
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


def _open(content: bytes, password: str | None) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(content, password=password)
    except pypdfium2.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_SECURITY:
            raise DocumentError(
                "The PDF is encrypted with a certificate or DRM. Ask for an unprotected copy."
            ) from None
        if error.err_code != raw.FPDF_ERR_PASSWORD:
            raise refusals.damaged(content) from None
    if password:
        # One password serves a whole batch, in which some files open with the empty one.
        try:
            return pypdfium2.PdfDocument(content)
        except pypdfium2.PdfiumError:
            pass
    raise refusals.locked(password)


def _draw(page: pypdfium2.PdfPage) -> Drawing:
    view = View(page.get_bbox(), page.get_rotation())
    with closing(page.get_textpage()) as text_page:
        glyphs = read_glyphs(text_page, view)
    return Drawing(*view.size, glyphs, list(_notes(page, view)), lambda: _has_image(page))


def _has_image(page: pypdfium2.PdfPage) -> bool:
    return any(True for _ in page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))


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
