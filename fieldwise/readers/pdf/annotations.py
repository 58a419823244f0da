"""Annotations and form fields, made part of the page so that they are read and hide as it does."""

import ctypes
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, suppress
from decimal import ROUND_HALF_UP, Decimal, DecimalException
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
import pypdfium2.raw as raw

from fieldwise.readers.boxes.glyphs import Note
from fieldwise.readers.boxes.text import UNKNOWN, clean
from fieldwise.readers.pdf.calls import string
from fieldwise.readers.pdf.pixels import draw_region
from fieldwise.readers.pdf.view import View

_HIDDEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_CONTROLS = raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_TEXT
_CHOICES = raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX
_BUTTONS = (
    raw.FPDF_FORMFIELD_PUSHBUTTON,
    raw.FPDF_FORMFIELD_CHECKBOX,
    raw.FPDF_FORMFIELD_RADIOBUTTON,
)
_FORMAT = re.compile(
    r"AF(?P<kind>Number|Percent)_Format\(\s*(?P<decimals>\d)\s*,\s*(?P<marks>[0-4])"
    r"""(?:[^"')]*(["'])(?P<currency>.*?)\4\s*,\s*(?P<first>true|1)?)?"""
)
_MARKS = (",", "."), ("", "."), (".", ","), ("", ","), ("'", ".")  # Thousands, then decimals.
_DICTIONARY = raw.FPDF_OBJECT_DICTIONARY, raw.FPDF_OBJECT_REFERENCE
_BORDER = 10  # Segments of a path. A word in outlines has more.
_PALE = 128  # Of 255. Some producers give the colour of the text in place of that of its ground.


class Annotation(NamedTuple):
    """note: what the annotation's entries say that it shows. value: a form field's stored text.

    parts: how many objects its appearance has. is_blank: it has a value, but shows nothing.
    """

    note: Note
    value: str | None
    parts: int
    is_blank: bool = False

    def is_told_by_its_note(self, appearance: str) -> bool:
        """Whether the note is a better reading than the text that its appearance draws.

        A field's own value keeps together what a comb sets apart, and has the letters that the
        field's font lacks.
        """
        appearance, value = ("".join(clean(t).split()) for t in (appearance, self.value or ""))
        if not appearance or UNKNOWN in appearance:
            return True
        if not value.isascii():
            appearance, value = (re.sub(r"[^!->@-~]", "", text) for text in (appearance, value))
        return self.value is not None and appearance == value


def flatten(
    page: pypdfium2.PdfPage, index: int, view: View, off: Callable[[], Collection[int]]
) -> list[Annotation]:
    """Add the appearances that a viewer shows to the page, as one form after all its objects.

    `off` gives the annotations in layers that are off, which takes long to find out.
    """
    with ExitStack() as stack:
        shown = []
        for number in range(raw.FPDFPage_GetAnnotCount(page)):
            if handle := raw.FPDFPage_GetAnnot(page, number):
                stack.callback(raw.FPDFPage_CloseAnnot, handle)
                is_off = raw.FPDFAnnot_HasKey(handle, b"OC") and number in off()
                if not is_off and _is_content(page.formenv, handle):
                    shown.append(handle)
                else:
                    raw.FPDFAnnot_SetFlags(handle, raw.FPDF_ANNOT_FLAG_HIDDEN)
        if not shown:
            return []
        # Drawing makes PDFium give an appearance to a shape or a highlight that has none.
        draw_region(page, np.array([-1e4, -1e4]), 1, (1, 1), raw.FPDF_ANNOT)
        annotations = [_read(page.formenv, handle, view) for handle in shown]
        for handle in shown:
            _add_missing_ground(page, handle)
    # The flattened page has to be loaded again, and has lost any resources that it inherited.
    # So only its new form is used.
    page.set_mediabox(*(visible := page.get_bbox()))
    page.set_cropbox(*visible)
    has_parts = any(each.parts for each in annotations)
    if has_parts and raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
        with closing(page.pdf[index]) as flat:
            form = raw.FPDFPage_GetObject(flat, raw.FPDFPage_CountObjects(flat) - 1)
            is_form = raw.FPDFPageObj_GetType(form) == raw.FPDF_PAGEOBJ_FORM
            if is_form and raw.FPDFPage_RemoveObject(flat, form):
                raw.FPDFPageObj_SetMatrix(form, raw.FS_MATRIX(1, 0, 0, 1, 0, 0))
                raw.FPDFPage_InsertObject(page, form)
                return annotations
    return [each._replace(parts=0) for each in annotations]


def _is_content(form: Any, handle: Any) -> bool:
    subtype = raw.FPDFAnnot_GetSubtype(handle)
    if subtype in _CONTROLS or raw.FPDFAnnot_GetFlags(handle) & _HIDDEN:
        return False
    if subtype != raw.FPDF_ANNOT_WIDGET:
        return True
    kind = raw.FPDFAnnot_GetFormFieldType(form, handle) if form else -1
    if kind == -1:  # Tools that merge PDFs often lose the form and keep its widgets.
        return not raw.FPDFAnnot_HasKey(handle, b"AS") and _entry(handle, b"FT") != "Btn"
    is_secret = raw.FPDFAnnot_GetFormFieldFlags(form, handle) & raw.FPDF_FORMFLAG_TEXT_PASSWORD
    return kind not in _BUTTONS and not is_secret


def _add_missing_ground(page: pypdfium2.PdfPage, handle: Any) -> None:
    """Other viewers fill a text box that has no appearance with its colour."""
    # PDFium gives the colour only in that case.
    is_text = raw.FPDFAnnot_GetSubtype(handle) == raw.FPDF_ANNOT_FREETEXT
    colour, rect = [ctypes.c_uint() for _ in "rgba"], raw.FS_RECTF()
    if (
        is_text
        and raw.FPDFAnnot_HasKey(handle, b"C")
        and raw.FPDFAnnot_GetColor(handle, raw.FPDFANNOT_COLORTYPE_Color, *colour)
        and min(each.value for each in colour) >= _PALE
        and raw.FPDFAnnot_GetRect(handle, rect)
    ):
        width, height = rect.right - rect.left, rect.top - rect.bottom
        ground = raw.FPDFPageObj_CreateNewRect(rect.left, rect.bottom, width, height)
        raw.FPDFPageObj_SetFillColor(ground, *colour)
        raw.FPDFPath_SetDrawMode(ground, raw.FPDF_FILLMODE_WINDING, False)
        raw.FPDFPage_InsertObject(page, ground)


def _read(form: Any, handle: Any, view: View) -> Annotation:
    subtype, parts = raw.FPDFAnnot_GetSubtype(handle), raw.FPDFAnnot_GetObjectCount(handle)
    text, value = "", None
    if subtype == raw.FPDF_ANNOT_FREETEXT:
        text = _entry(handle, b"Contents")
    elif subtype == raw.FPDF_ANNOT_STAMP:
        text = _stamp_text(handle, parts)
    elif subtype == raw.FPDF_ANNOT_WIDGET:
        text, value = _field_text(form, handle)
        if text.strip() and _has_blank_appearance(handle, parts):
            return Annotation(Note("", _bbox(handle, view)), value, parts, is_blank=True)
    return Annotation(Note(text, _bbox(handle, view)), value, parts)


def _has_blank_appearance(handle: Any, parts: int) -> bool:
    """Whether it has one, with no more than a ground and a border."""
    objects = (raw.FPDFAnnot_GetObject(handle, number) for number in range(parts))
    is_plain = all(0 <= raw.FPDFPath_CountSegments(each) <= _BORDER for each in objects)
    return is_plain and raw.FPDFAnnot_GetValueType(handle, b"AP") in _DICTIONARY


def _stamp_text(handle: Any, parts: int) -> str:
    """A standard stamp draws its name, often as outlines. A picture may have any name."""
    objects = (raw.FPDFAnnot_GetObject(handle, number) for number in range(parts))
    if any(map(_has_image, objects)):
        return ""
    name = re.fullmatch(r"(?:S[BH](?=[A-Z][a-z]))?([A-Za-z]+)", _entry(handle, b"Name"))
    words = name and re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[1]).upper()
    return words or _entry(handle, b"Contents")


def _has_image(item: Any) -> bool:
    numbers = range(raw.FPDFFormObj_CountObjects(item))
    parts = (raw.FPDFFormObj_GetObject(item, number) for number in numbers)
    return raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_IMAGE or any(map(_has_image, parts))


def _field_text(form: Any, handle: Any) -> tuple[str, str]:
    """What a viewer would make of the field's value, and the value as text."""
    kind = raw.FPDFAnnot_GetFormFieldType(form, handle) if form else -1
    if kind in _CHOICES and (labels := "\n".join(_chosen_labels(form, handle))):
        return labels, labels
    if kind == -1:
        is_text = raw.FPDFAnnot_GetValueType(handle, b"V") == raw.FPDF_OBJECT_STRING
        return (value := _entry(handle, b"V") if is_text else ""), value
    value = string(raw.FPDFAnnot_GetFormFieldValue, form, handle)
    get_script, event = (
        raw.FPDFAnnot_GetFormAdditionalActionJavaScript,
        raw.FPDF_ANNOT_AACTION_FORMAT,
    )
    return _formatted(value, string(get_script, form, handle, event)), value


def _chosen_labels(form: Any, handle: Any) -> Iterator[str]:
    for option in range(raw.FPDFAnnot_GetOptionCount(form, handle)):
        if raw.FPDFAnnot_IsOptionSelected(form, handle, option):
            yield string(raw.FPDFAnnot_GetOptionLabel, form, handle, option)


def _formatted(value: str, script: str) -> str:
    """Acrobat's standard formats for numbers, which a viewer applies as it draws a field."""
    if not (call := _FORMAT.search(script)) or not re.fullmatch(r"-?\d*\.?\d+", value):
        return value
    with suppress(DecimalException):
        is_percent = call["kind"] == "Percent"
        number = Decimal(value) * (100 if is_percent else 1)
        number = number.quantize(Decimal(1).scaleb(-int(call["decimals"])), ROUND_HALF_UP)
        marks = dict(zip(b",.", _MARKS[int(call["marks"])], strict=True))
        digits, sign = f"{abs(number):,f}".translate(marks), "-" * (number < 0)
        unit = re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), call[5] or "")
        return sign + (unit + digits if call["first"] else digits + unit) + "%" * is_percent
    return value


def _entry(handle: Any, key: bytes) -> str:
    return string(raw.FPDFAnnot_GetStringValue, handle, key)


def _bbox(handle: Any, view: View) -> tuple[float, float, float, float]:
    rect = raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(handle, ctypes.byref(rect))
    return view.bbox(rect.left, rect.bottom, rect.right, rect.top)
