"""All that a page draws, as PDFium has parsed it: text, paths, images and the forms around them."""

import codecs
import ctypes
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as raw

from fieldwise.readers.boxes.glyphs import Bools, Floats, Ints
from fieldwise.readers.pdf.calls import Handle, pointers, unchecked, written

_get_object = unchecked(raw.FPDFPage_GetObject, ctypes.c_size_t)
_get_part = unchecked(raw.FPDFFormObj_GetObject, ctypes.c_size_t)
_count_parts = unchecked(raw.FPDFFormObj_CountObjects)
_get_type = unchecked(raw.FPDFPageObj_GetType)
_get_render_mode = unchecked(raw.FPDFTextObj_GetTextRenderMode)
_get_bounds = unchecked(raw.FPDFPageObj_GetBounds, None)
_get_matrix = unchecked(raw.FPDFPageObj_GetMatrix)
_set_matrix = unchecked(raw.FPDFPageObj_SetMatrix)
_set_active = unchecked(raw.FPDFPageObj_SetIsActive)
_count_marks = unchecked(raw.FPDFPageObj_CountMarks)
_get_mark = unchecked(raw.FPDFPageObj_GetMark, ctypes.c_size_t)
_get_mark_name = unchecked(raw.FPDFPageObjMark_GetName)
_get_value_type = unchecked(raw.FPDFPageObjMark_GetParamValueType)
_get_value = unchecked(raw.FPDFPageObjMark_GetParamBlobValue)
_set_value = unchecked(raw.FPDFPageObjMark_SetBlobParam)
_remove_value = unchecked(raw.FPDFPageObjMark_RemoveParam)

_FAR_AWAY = raw.FS_MATRIX(1, 0, 0, 1, -1e6, -1e6)


class PageObjects:
    """A table with a row for each object, in the order of drawing. A form's parts follow it.

    bounds: (rows, 4), left, bottom, right and top in user space.
    modes: how each text is painted, and -1 for any other object.
    forms: the row of each form, with the row after its last part.
    """

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self.page = page
        self.handles: list[Any] = []
        self.forms: dict[int, int] = {}
        self._runs: list[Ints] = []
        count = raw.FPDFPage_CountObjects(page)
        self._add(list(map(_get_object, repeat(ctypes.byref(page.raw.contents)), range(count))))
        self._addresses, self.kinds, self.modes = np.concatenate(self._runs, axis=1)
        self.texts = self.of_kind(raw.FPDF_PAGEOBJ_TEXT)
        self._of_texts = [self.handles[row] for row in self.texts.tolist()]
        edges = written(_get_bounds, np.float32, [0, 4, 8, 12], len(self.handles), self.handles)
        self.bounds = self.in_user_space(edges[:, :4].astype(float))

    def in_user_space(self, rectangles: Floats) -> Floats:
        """Move a rectangle for each row out of the forms around it."""
        rectangles[~np.isfinite(rectangles)] = 0
        forms = np.fromiter(self.forms, int)  # Inner ones come first.
        for form, matrix in zip(forms, self.matrices(forms) if self.forms else (), strict=True):
            parts = rectangles[form + 1 : self.forms[form]]
            corners = parts[:, [[0, 1], [0, 3], [2, 1], [2, 3]]] @ matrix[:2] + matrix[2]
            parts[:] = np.hstack([corners.min(1), corners.max(1)])
        return rectangles

    def _add(self, addresses: list[int]) -> None:
        handles = list(pointers(addresses))
        table, start = np.empty((3, len(handles)), np.intp), 0
        table[0], table[1] = addresses, raw.FPDF_PAGEOBJ_TEXT
        table[2] = list(map(_get_render_mode, handles))
        # Most objects are text, which their mode has shown already.
        others = np.flatnonzero(table[2] < 0)
        table[1, others] = list(map(_get_type, map(handles.__getitem__, others.tolist())))
        for stop in (np.flatnonzero(table[1] == raw.FPDF_PAGEOBJ_FORM) + 1).tolist():
            self.handles += handles[start:stop]
            self._runs.append(table[:, start:stop])
            row, form, start = len(self.handles) - 1, handles[stop - 1], stop
            self._add(list(map(_get_part, repeat(form), range(_count_parts(form)))))
            self.forms[row] = len(self.handles)
        self.handles += handles[start:]
        self._runs.append(table[:, start:])

    def parts(self, form: int) -> list[int]:
        """The rows of a form's own parts, without theirs."""
        rows, row = [], form + 1
        while row < self.forms.get(form, 0):
            rows.append(row)
            row = self.forms.get(row, row + 1)
        return rows

    def of_kind(self, *kinds: int) -> Ints:
        """The rows of the objects of these types."""
        return np.flatnonzero(np.logical_or.reduce([self.kinds == kind for kind in kinds]))

    def at(self, rows: Ints) -> list[Any]:
        return (
            self._of_texts if rows is self.texts else [self.handles[row] for row in rows.tolist()]
        )

    def ask(self, function: Any, rows: Ints) -> Ints:
        return np.fromiter(map(function, self.at(rows)), int, len(rows))

    def read(self, function: Any, rows: Ints, kind: Any, count: int) -> Any:
        """(rows, count): the numbers of four bytes that `function` writes through its pointers."""
        offsets = list(range(0, 4 * count, 4))
        return written(function, kind, offsets, len(rows), self.at(rows))[:, :count]

    def matrices(self, rows: Ints) -> Floats:
        """(rows, 3, 2): the two axes and the shift."""
        matrices = written(_get_matrix, np.float32, [0], len(rows), self.at(rows))
        return np.nan_to_num(matrices[:, :6].astype(float)).reshape(-1, 3, 2)

    def rows_of(self, addresses: Ints) -> Ints:
        """The rows of the text objects at these addresses."""
        known = self._addresses[self.texts]
        order = np.argsort(known)
        return self.texts[order[np.searchsorted(known[order], addresses)]]

    def inherited(self, flags: Bools) -> Bools:
        """The flags, with that of each form passed on to its parts."""
        for form, stop in self.forms.items():
            flags[form:stop] |= flags[form]
        return flags

    def switch(self, rows: Ints, *, on: bool) -> None:
        """An object that is off is neither drawn nor read."""
        list(map(_set_active, self.at(rows), repeat(on)))

    @contextmanager
    def switched(self, rows: Ints, *, on: bool) -> Iterator[None]:
        self.switch(rows, on=on)
        try:
            yield
        finally:
            self.switch(rows, on=not on)

    def remove(self, rows: Ints) -> None:
        """Switch text off, and move it away. PDFium skips text that repeats the text before it,
        even if that is off."""
        self.switch(rows, on=False)
        list(map(_set_matrix, self.at(rows), repeat(ctypes.byref(_FAR_AWAY))))

    @contextmanager
    def removed(self, rows: Ints) -> Iterator[None]:
        matrices = self.matrices(rows).reshape(-1, 6).tolist()
        self.remove(rows)
        try:
            yield
        finally:
            for handle, matrix in zip(self.at(rows), matrices, strict=True):
                _set_matrix(handle, ctypes.byref(raw.FS_MATRIX(*matrix)))
            self.switch(rows, on=True)

    def in_layers(self) -> Bools:
        """Which text objects and forms are marked as optional content."""
        flags = np.zeros(len(self.handles), bool)
        name, length = (ctypes.c_ushort * 8)(), ctypes.c_ulong()
        for mark, rows in self._marks.items():
            _get_mark_name(Handle(mark), name, ctypes.c_ulong(16), ctypes.byref(length))
            if length.value == 6 and bytes(name).startswith("OC".encode("utf-16-le")):
                flags[rows] = True
        return flags

    @contextmanager
    def actual_texts(self) -> Iterator[list[tuple[str, list[int]]]]:
        """Each /ActualText with its objects, which meanwhile give their own glyphs.

        PDFium would put all of its letters at the start of the first object.
        """
        spans, key = [], b"ActualText"
        document = ctypes.byref(self.page.pdf.raw.contents)
        with ExitStack() as stack:
            for address, rows in self._marks.items():
                mark, length, item = Handle(address), ctypes.c_ulong(), self.handles[rows[0]]
                if _get_value_type(mark, key) != raw.FPDF_OBJECT_STRING:
                    continue
                _get_value(mark, key, None, ctypes.c_ulong(0), ctypes.byref(length))
                value = ctypes.create_string_buffer(length.value)
                _get_value(mark, key, value, length, ctypes.byref(length))
                parts = [part for row in rows for part in range(row, self.forms.get(row, row + 1))]
                spans.append((text_string(value.raw), parts))
                _remove_value(item, mark, key)
                stack.callback(_set_value, document, item, mark, key, value, length)
            yield spans

    @cached_property
    def _marks(self) -> dict[int, list[int]]:
        """The address of each marked-content sequence, with its text objects and forms."""
        rows = np.append(self.texts, list(self.forms)) if self.forms else self.texts
        counts = self.ask(_count_marks, rows)
        marks: dict[int, list[int]] = {}
        for depth in range(counts.max(initial=0)):
            deep = rows[counts > depth]
            addresses = map(_get_mark, self.at(deep), repeat(depth))
            for address, row in zip(addresses, deep.tolist(), strict=True):
                marks.setdefault(address, []).append(row)
        return marks


def text_string(content: bytes) -> str:
    """Decode a PDF's text string."""
    for mark, encoding in (codecs.BOM_UTF16_BE, "utf-16"), (codecs.BOM_UTF8, "utf-8-sig"):
        if content.startswith(mark):
            return content.decode(encoding, errors="ignore")
    if content.isascii():
        return content.decode()
    from pdfminer.utils import decode_text

    return decode_text(content)
