"""Pages as pdfplumber draws them: many times slower than PDFium, but independent of it."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pdfplumber
from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdfdocument import PDFPasswordIncorrect
from pdfminer.pdffont import PDFType3Font, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdftypes import num_value, resolve1
from pdfplumber.utils.exceptions import PdfminerException

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.boxes.glyphs import (
    Drawing,
    Frame,
    Glyph,
    Style,
    Vector,
    columns,
    font_name,
    true_size,
)
from fieldwise.readers.boxes.text import UNKNOWN, clean_character
from fieldwise.readers.files import MemoryFile, Source
from fieldwise.readers.pdf import refusals
from fieldwise.readers.pdf.corrections import respelled, type3_em
from fieldwise.readers.pdf.hidden import without
from fieldwise.readers.pdf.objects import text_string
from fieldwise.readers.pdf.shown import Shown
from fieldwise.readers.pdf.view import View


@contextmanager
def open_plumber(path: Source, password: str | None) -> Iterator[Callable[[int, Shown], Drawing]]:
    """Gives a way to read a page again. What is hidden and what annotations show is PDFium's."""

    def redraw(index: int, shown: Shown) -> Drawing:
        with _refusing(path):
            glyphs = _draw(pdf, index) + shown.appended
        if shown.hidden:
            glyphs = without(glyphs, shown.hidden, shown.drawing.listed())
        table, styles = columns(glyphs)
        unmapped = sum(glyph[0] == UNKNOWN for glyph in glyphs)
        return shown.drawing._replace(glyphs=table, styles=styles, unmapped=unmapped)

    with _refusing(path):
        pdf = _open(path, password)
        len(pdf.pages)  # Closing lists the pages too, and would fail with no word of why.
    with pdf:
        yield redraw


@contextmanager
def _refusing(path: Source) -> Iterator[None]:
    try:
        yield
    except (DocumentError, MemoryError):
        raise
    except Exception:  # On a damaged file, pdfminer raises errors of every built-in kind.
        raise refusals.damaged(path) from None


def _open(path: Source, password: str | None) -> pdfplumber.PDF:
    file = path.open("rb") if isinstance(path, MemoryFile) else path
    # One password serves a whole batch, in which some files open with the empty one.
    for attempt in password or "", "":
        try:
            return pdfplumber.open(file, password=attempt)
        except PdfminerException as error:
            if not isinstance(error.args[0], PDFPasswordIncorrect | UnicodeError):
                raise
    raise refusals.locked(password)


def _draw(pdf: pdfplumber.PDF, index: int) -> list[Glyph]:
    source = pdf.pages[index].page_obj
    media, crop = _rectangle(source.mediabox), _rectangle(source.cropbox)
    left, bottom = max(media[0], crop[0]), max(media[1], crop[1])
    visible = left, bottom, min(media[2], crop[2]), min(media[3], crop[3])
    view = View(visible, source.rotate)

    # pdfminer turns the page itself, and puts its origin at a corner of the MediaBox.
    x0, y0, x1, y1 = source.mediabox
    corner = {90: (x1, y0), 180: (x1, y1), 270: (x0, y1)}.get(source.rotate, (x0, y0))
    unit = max(num_value(source.attrs.get("UserUnit", 1)), 0) or 1
    device = _Glyphs(pdf.rsrcmgr, view.point(*corner), unit)
    PDFPageInterpreter(pdf.rsrcmgr, device).process_page(source)
    return device.glyphs


def _rectangle(corners: Any) -> tuple[float, float, float, float]:
    x0, y0, x1, y1 = (float(resolve1(number)) for number in resolve1(corners))
    return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


class _Glyphs(PDFTextDevice):
    """Takes down what pdfminer draws. Its own layout would lose the rise and the /ActualText."""

    def __init__(self, resources: PDFResourceManager, origin: Vector, unit: float) -> None:
        super().__init__(resources)
        self.glyphs: list[Glyph] = []
        self._origin, self._unit = origin, unit
        self._spans: list[tuple[int, Any]] = []

    def begin_tag(self, tag: Any, props: Any = None) -> None:
        self._spans.append((len(self.glyphs), isinstance(props, dict) and props.get("ActualText")))

    def end_tag(self) -> None:
        start, text = self._spans.pop() if self._spans else (0, None)
        if isinstance(text, bytes):
            self.glyphs[start:] = respelled(self.glyphs[start:], text_string(text))

    def render_char(
        self, matrix: Any, font: Any, size: float, scaling: float, rise: float, cid: int, *_: Any
    ) -> float:
        limits.check(len(self.glyphs), limits.MAX_PAGE_CHARACTERS, "characters on one page")
        advance = font.char_width(cid) * size * scaling
        try:
            text = "".join(map(clean_character, font.to_unichr(cid)))
        except PDFUnicodeNotDefined:
            text = UNKNOWN
        if not text:
            return advance
        if "\u0590" <= text[0] < "\u0900":
            text = text[::-1]  # The letters of a ligature, from the left as all others are.
        if isinstance(font, PDFType3Font):
            size *= type3_em(*sorted(edge * font.matrix[3] for edge in font.bbox[1::2]))
        a, b, c, d, e, f = (self._unit * number for number in matrix)
        along, up = (a, -b), (c * size, -d * size)
        frame = Frame.of(along, up)
        x, y = (self._unit * number for number in self._origin)
        start, baseline = frame.place(x + e + c * rise, y - f - d * rise)
        end = start + abs(advance) * math.hypot(a, b)
        style = Style(font_name(str(font.fontname)), true_size(along, up), frame)
        self.glyphs.append(("".join(text.split()) or " ", start, end, baseline, style))
        return advance
