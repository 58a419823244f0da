"""What a page shows, as PDFium reads and draws it."""

from contextlib import closing
from itertools import compress
from typing import NamedTuple

import numpy as np
import pypdfium2

from fieldwise.readers.boxes.glyphs import (
    SPACE,
    Bools,
    Drawing,
    Glyph,
    Glyphs,
    Ints,
    Note,
    columns,
    text_of,
)
from fieldwise.readers.boxes.text import UNKNOWN
from fieldwise.readers.pdf.annotations import Annotation
from fieldwise.readers.pdf.corrections import respelled
from fieldwise.readers.pdf.hidden import are_clipped, find_hidden, run_starts
from fieldwise.readers.pdf.objects import PageObjects
from fieldwise.readers.pdf.pdfium_glyphs import draw_text
from fieldwise.readers.pdf.pdfium_text import TextPage
from fieldwise.readers.pdf.pixels import Traces
from fieldwise.readers.pdf.suspects import Suspects, find_suspects
from fieldwise.readers.pdf.view import View


class Shown(NamedTuple):
    """hidden: the glyphs that were left out of the drawing. appended: those of its annotations.

    has_blank_fields: a form field has a value that it does not show.
    """

    drawing: Drawing
    hidden: list[Glyph]
    appended: list[Glyph]
    objects: PageObjects
    has_blank_fields: bool = False


class _Text(NamedTuple):
    """For each glyph of the drawing, the row of its object and whether it has no character."""

    drawing: Drawing
    rows: Ints
    unmapped: Bools

    def take(self, chosen: Bools) -> "_Text":
        unmapped = self.unmapped[chosen]
        glyphs = self.drawing.glyphs.take(chosen)
        drawing = self.drawing._replace(glyphs=glyphs, unmapped=int(unmapped.sum()))
        return _Text(drawing, self.rows[chosen], unmapped)

    def ink(self, chosen: Bools) -> list[Glyph]:
        return self.take(chosen & (self.drawing.glyphs.code != SPACE)).drawing.listed()


def read_shown(
    page: pypdfium2.PdfPage, view: View, annotations: list[Annotation], *, has_layers: bool
) -> Shown:
    """Objects whose text is all hidden are left switched off, so that nothing else reads them."""
    objects = PageObjects(page)
    if not len(objects.texts):
        notes = [each.note for each in annotations]
        return Shown(Drawing(*view.size, *columns([]), notes=notes), [], [], objects)
    with objects.actual_texts() as spans:
        return _read(objects, view, annotations, spans, find_suspects(objects, has_layers))


def _read(
    objects: PageObjects,
    view: View,
    annotations: list[Annotation],
    spans: list[tuple[str, list[int]]],
    suspects: Suspects,
) -> Shown:
    page = objects.page
    source = page.get_textpage()  # It closes with the page.
    drawing, indices = draw_text(text_page := TextPage(source), view)
    if suspects.cut.any():
        starts = run_starts(drawing)
        rows = objects.rows_of(text_page.objects(indices[starts]))
        starts, rows = starts[suspects.cut[rows]], rows[suspects.cut[rows]]
        heads = drawing._replace(glyphs=drawing.glyphs.take(starts))
        if len(starts) and are_clipped(heads, view.bboxes(suspects.clips[rows])).any():
            suspects = suspects._replace(doubtful=suspects.doubtful | suspects.cut)
    if not (annotations or spans or suspects.doubtful.any()):
        return Shown(drawing, [], [], objects)
    text = whole = _locate(text_page, drawing, indices, objects, spans)

    traces = Traces(objects, suspects, view)
    gone = find_hidden(text.drawing, text.rows, suspects, traces)
    hidden = text.ink(gone)
    notes, replaced = _notes(annotations, objects, whole, gone)
    if hidden:
        # PDFium skips text that repeats the text before it, which may have been the hidden copy.
        off = traces.blank()
        off[text.rows[gone]] = True
        off[text.rows[~gone & (text.drawing.glyphs.code != SPACE)]] = False
        objects.remove(np.flatnonzero(off))
        amended = np.unique(text.rows[gone & ~off[text.rows]])
        with objects.removed(amended), closing(page.get_textpage()) as source:
            text_page = TextPage(source)
            text = _locate(text_page, *draw_text(text_page, view), objects, spans)
        if len(amended):
            text = _joined(text, whole.take(np.isin(whole.rows, amended)))
        gone = find_hidden(text.drawing, text.rows, suspects, traces)
        if len(amended):
            repeated = _repeated(text, np.isin(text.rows, amended) & ~gone, ~gone)
            gone, hidden = gone | repeated, hidden + text.ink(repeated)
    text = text.take(~gone & ~replaced[text.rows])
    appended = text.take(text.rows > _appearances_row(annotations, objects)).drawing.listed()
    return Shown(text.drawing._replace(notes=notes), hidden, appended, objects)


def _joined(text: _Text, more: _Text) -> _Text:
    """Two readings of different objects as one, in the order of drawing."""
    at = np.searchsorted(np.maximum.accumulate(text.rows), more.rows)
    own, other = text.drawing, more.drawing
    added = other.glyphs._replace(style=other.glyphs.style + len(own.styles))
    glyphs = Glyphs._make(
        np.insert(getattr(own.glyphs, name), at, getattr(added, name)) for name in Glyphs._fields
    )
    drawing = own._replace(
        glyphs=glyphs,
        styles=[*own.styles, *other.styles],
        is_sound=own.is_sound and other.is_sound,
    )
    rows = np.insert(text.rows, at, more.rows)
    return _Text(drawing, rows, np.insert(text.unmapped, at, more.unmapped))


def _repeated(text: _Text, chosen: Bools, shown: Bools) -> Bools:
    """Which of the chosen glyphs another shows in the same place, to the nearest point."""
    code, start, _, baseline, _, _ = text.drawing.glyphs
    places = [*zip(code.tolist(), start.round().tolist(), baseline.round().tolist(), strict=True)]
    others = set(compress(places, shown & ~chosen))
    return chosen & np.array([place in others for place in places], bool)


def _locate(
    text_page: TextPage,
    drawing: Drawing,
    indices: Ints,
    objects: PageObjects,
    spans: list[tuple[str, list[int]]],
) -> _Text:
    """Find each glyph's object, and put each /ActualText in the place of its glyphs."""
    unmapped = text_page.unmapped(indices) if drawing.unmapped else np.zeros(len(indices), bool)
    addresses = text_page.objects(indices)
    real = addresses != 0
    text = _Text(drawing, addresses, unmapped & (drawing.glyphs.code != SPACE)).take(real)
    text = text._replace(rows=objects.rows_of(text.rows))
    return _with_actual_texts(text, spans) if spans else text


def _with_actual_texts(text: _Text, spans: list[tuple[str, list[int]]]) -> _Text:
    # Of spans within each other, the outermost counts.
    span_of = {row: at for at, (_, rows) in reversed([*enumerate(spans)]) for row in rows}
    glyphs, rows = text.drawing.listed(), text.rows.tolist()
    members: dict[int, list[int]] = {}
    for place, row in enumerate(rows):
        if row in span_of:
            members.setdefault(span_of[row], []).append(place)
    cells = [[each] for each in zip(glyphs, rows, text.unmapped.tolist(), strict=True)]
    for span, places in members.items():
        own = [glyphs[place] for place in places]
        spelled = respelled(own, spans[span][0])
        for place in places:
            cells[place] = [(glyphs[place], rows[place], False)] if spelled is own else []
        if spelled is not own:
            cells[places[0]] = [(glyph, rows[places[0]], False) for glyph in spelled]
    flat = [each for cell in cells for each in cell]
    table, styles = columns([each[0] for each in flat])
    unmapped = np.array([each[2] for each in flat], bool)
    drawing = text.drawing._replace(glyphs=table, styles=styles, unmapped=int(unmapped.sum()))
    return _Text(drawing, np.array([each[1] for each in flat], int), unmapped)


def _appearances_row(annotations: list[Annotation], objects: PageObjects) -> int:
    """The row of the form that `flatten` added, or else one past the last."""
    if any(each.parts for each in annotations):
        return next(reversed(objects.forms))
    return len(objects.handles)


def _notes(
    annotations: list[Annotation], objects: PageObjects, text: _Text, gone: Bools
) -> tuple[list[Note], Bools]:
    """The notes that are read in place of an appearance, and which objects those replace."""
    notes, replaced = [], np.zeros(len(objects.handles), bool)
    appearances = objects.parts(_appearances_row(annotations, objects))
    appearances = [row for row in reversed(appearances) if objects.parts(row)]
    codes = np.where(text.unmapped, ord(UNKNOWN), text.drawing.glyphs.code)
    for annotation in annotations:
        start = stop = 0
        if appearances and len(objects.parts(appearances[-1])) == annotation.parts:
            stop = objects.forms[start := appearances.pop()]
        own = (start <= text.rows) & (text.rows < stop) & (codes != SPACE)
        is_hidden = own.any() and gone[own].all()
        says = annotation.note.text and annotation.is_told_by_its_note(text_of(codes[own]))
        if says and not is_hidden:
            notes.append(annotation.note)
            replaced[start:stop] = True
    return notes, replaced
