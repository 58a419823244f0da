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
    Frame,
    Glyph,
    Note,
    Style,
    Vector,
    font_name,
    true_size,
)
from fieldwise.readers.text import clean_character
from fieldwise.readers.view import View

# PDFium is not thread-safe, even across documents.
_LOCK = threading.Lock()
_HIDDEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_TEXT_FIELDS = raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX


def _unchecked(function: Any, result: Any) -> Any:
    """The same C function without ctypes' argument checks, which cost more than the call."""
    return ctypes.CFUNCTYPE(result)(ctypes.cast(function, ctypes.c_void_p).value or 0)


_get_unicode = _unchecked(raw.FPDFText_GetUnicode, ctypes.c_uint)
_get_text_object = _unchecked(raw.FPDFText_GetTextObject, ctypes.c_void_p)
_get_loose_box = _unchecked(raw.FPDFText_GetLooseCharBox, ctypes.c_int)
_get_origin = _unchecked(raw.FPDFText_GetCharOrigin, ctypes.c_int)
_get_matrix = _unchecked(raw.FPDFText_GetMatrix, ctypes.c_int)
_get_font_size = _unchecked(raw.FPDFText_GetFontSize, ctypes.c_double)
_get_font = _unchecked(raw.FPDFTextObj_GetFont, ctypes.c_void_p)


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
        glyphs = _glyphs(text_page, view)
    return Drawing(*view.size, glyphs, list(_notes(page, view)), lambda: _has_image(page))


def _has_image(page: pypdfium2.PdfPage) -> bool:
    return any(True for _ in page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE]))


def _glyphs(text_page: pypdfium2.PdfTextPage, view: View) -> list[Glyph]:
    """Three calls a character. Font and baseline are asked once for each text object."""
    count = text_page.count_chars()
    limits.check(count, limits.MAX_PAGE_CHARACTERS, "characters on one page")
    handle = text_page.raw
    pens = _Pens(handle, view)
    box = (ctypes.c_float * 4)()  # Left, top, right, bottom.
    glyphs: list[Glyph] = []
    current = None
    for index, text in _characters(handle, count):
        text_object = _get_text_object(handle, index)
        if not text_object:  # A space or line end that PDFium guessed. The layout has its own rule.
            continue
        _get_loose_box(handle, index, box)
        if text_object != current:
            current = text_object
            style, (x, y, shift), baseline = pens.at(index, text_object)
            first, last = (0, 2) if x == 1 else (2, 0) if x == -1 else (3, 1) if y == 1 else (1, 3)
            sign = x + y
        if x and y:  # At an angle the box is no guide to the ends, but its centre still is.
            origin_x, origin_y = pens.origin(index)
            start = x * origin_x + y * origin_y + shift
            end = x * (box[0] + box[2]) + y * (box[1] + box[3]) + 2 * shift - start
        else:
            start, end = sign * box[first] + shift, sign * box[last] + shift
        if glyphs and glyphs[-1][1] == start and glyphs[-1][2:4] == (end, baseline):
            # The letters of a ligature share one box, and "ff" must not pass for a copy.
            if glyphs[-1][0] != " " != text and text_object == _get_text_object(handle, index - 1):
                text = glyphs.pop()[0] + text
        glyphs.append((text, start, end, baseline, style))
    return glyphs


def _characters(handle: Any, count: int) -> Iterator[tuple[int, str]]:
    """Each character's index and cleaned text. PDFium's bulk text drifts from these indices."""
    codes = [_get_unicode(handle, index) for index in range(count)]
    for index, code in enumerate(codes):
        if 0x20 <= code < 0x7F:
            yield index, chr(code)
            continue
        if 0xD800 <= code < 0xDC00 and index + 1 < count and 0xDC00 <= codes[index + 1] < 0xE000:
            code = 0x10000 + (code - 0xD800 << 10) + codes[index + 1] - 0xDC00
        elif code == 2 and raw.FPDFText_IsHyphen(handle, index):
            code = ord("-")
        if code <= 0x10FFFF and (text := clean_character(chr(code))):
            yield index, text


Axis = tuple[float, float, float]
"""Factors for x and y, and a shift, that take a point in user space to one axis of a frame."""


class _Pens:
    """The style and baseline of a page's text objects. Most share a few styles."""

    def __init__(self, handle: Any, view: View) -> None:
        self._handle = handle
        self._view = view
        self._matrix = (ctypes.c_float * 6)()
        self._x, self._y = (ctypes.c_double * 1)(), (ctypes.c_double * 1)()
        self._known: dict[tuple[Any, ...], tuple[Style, Axis, Axis]] = {}

    def at(self, index: int, text_object: int) -> tuple[Style, Axis, float]:
        """The style, the axis along the text, and the baseline."""
        _get_matrix(self._handle, index, self._matrix)
        font = _get_font(ctypes.c_void_p(text_object))
        key = font, _get_font_size(self._handle, index), *self._matrix[:4]
        if key not in self._known:
            self._known[key] = self._describe(index, *key[1:])
        style, along, (down_x, down_y, shift) = self._known[key]
        x, y = self.origin(index)
        return style, along, down_x * x + down_y * y + shift

    def origin(self, index: int) -> Vector:
        _get_origin(self._handle, index, self._x, self._y)
        return self._x[0], self._y[0]

    def _describe(
        self, index: int, nominal: float, a: float, b: float, c: float, d: float
    ) -> tuple[Style, Axis, Axis]:
        name = ctypes.create_string_buffer(256)
        raw.FPDFText_GetFontInfo(self._handle, index, name, len(name), None)
        view = self._view
        along, up = view.turn(a * nominal, b * nominal), view.turn(c * nominal, d * nominal)
        frame = Frame.of(along, up)
        style = Style(font_name(name.value.decode(errors="replace")), true_size(along, up), frame)
        of_x, of_y = frame.place(*view.turn(1, 0)), frame.place(*view.turn(0, 1))
        along_axis, down_axis = zip(of_x, of_y, frame.place(*view.point(0, 0)), strict=True)
        return style, along_axis, down_axis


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
