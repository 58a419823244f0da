"""Which glyphs are left out because no viewer shows them."""

import re

import numpy as np

from fieldwise.readers.boxes.glyphs import (
    ASCENT,
    DESCENT,
    SPACE,
    Bools,
    Drawing,
    Floats,
    Glyph,
    Glyphs,
    Ints,
    bounds,
    text_of,
)
from fieldwise.readers.boxes.phrases import GAP_WITH_SPACE
from fieldwise.readers.boxes.words import WORD_GAP
from fieldwise.readers.pdf.pixels import Traces
from fieldwise.readers.pdf.suspects import Suspects

# In font sizes. A box that is put over a value by hand often lets the ends of its letters show.
_CORE_TOP, _CORE_BOTTOM = 0.5, -0.15
_SAME_PLACE = 0.25  # Font sizes.
_CELL = 4.0  # Points.
# The covered part of a word, between bars: the head of a figure, its sign, or all of it.
_AMENDED = re.compile(
    r"^\|[-−+(\d.,$€£¥₹]+\|[.,$€£¥₹]?\d"
    r"|\d\|(?:[-−)]|CR|DR)\|$"
    r"|(?:\D[:=#]|[._]{2})\|[^|]*\w[^|]*\|$"
    r"|[^\W\d]\|[-−(]?[$€£¥₹]\d[^|]*\|$"
)


def find_hidden(drawing: Drawing, rows: Ints, suspects: Suspects, traces: Traces) -> Bools:
    """`rows` gives the object of each glyph.

    Text that runs on under the next cell, or out of a clip path, stays whole: half of a number
    would be a wrong number. Whole words that were covered go, and so do overwritten digits, and a
    figure's covered head or sign, and a covered value that touches its label.
    """
    hidden = np.zeros(len(rows), bool)
    # Only the lines that have doubtful text matter, in the order in which they were drawn.
    lines = drawing.glyphs.baseline // _CELL
    doubtful = np.unique(lines[traces.drawn[rows] >= 0])[:, None] + [-1, 0, 1]
    ink = np.flatnonzero(np.isin(lines, doubtful) & (drawing.glyphs.code != SPACE))
    ink = ink[np.argsort(rows[ink], kind="stable")]
    glyphs, rows = drawing.glyphs.take(ink), rows[ink]
    if not len(tried := np.flatnonzero(traces.drawn[rows] >= 0)):
        return hidden
    drawing = drawing._replace(glyphs=glyphs)
    cells, cores = _cells(drawing, ASCENT, DESCENT), _cells(drawing, _CORE_TOP, _CORE_BOTTOM)
    blank, faint = np.zeros((2, len(ink)), bool)
    faint[tried] = ~traces.within(rows[tried], cores[tried])
    blank[faint] = ~traces.within(rows[faint], cells[faint])
    if not faint.any():
        return hidden

    opens, words = _runs(glyphs)
    letters = np.strings.isalnum(glyphs.code.view("U1"))
    unseen = blank | (faint & _any(letters, words) & ~_any(letters & ~faint, words))

    clipped = are_clipped(drawing, traces.view.bboxes(suspects.clips[rows]))
    # An object that is wholly unseen, and not just cut off, is no part of its neighbours' run.
    gone = ~_any(~unseen, np.append(True, np.diff(rows) != 0))
    gone &= ~suspects.covered[rows] & ~clipped
    gone |= ~_any(~unseen, opens)
    stretches = opens | np.append(True, np.diff(unseen))
    ends_word = np.append(words[1:], True)
    for first, last in zip(*bounds(stretches), strict=True):
        stretch = slice(first, last + 1)
        if unseen[first] and not gone[stretch].all() and not clipped[stretch].all():
            is_figure = 2 * np.strings.isdigit(glyphs.code[stretch].view("U1")).sum() > last - first
            gone[stretch] |= (
                (words[first] and ends_word[last])
                or (is_figure and _is_overwritten(cells, stretch, ~unseen & letters))
                or (suspects.covered[rows[stretch]].all() and _is_amended(glyphs, stretch, words))
            )
    hidden[ink] = gone
    return hidden


def run_starts(drawing: Drawing) -> Ints:
    """The glyphs that do not go on from the one before."""
    ink = np.flatnonzero(drawing.glyphs.code != SPACE)
    return ink[_runs(drawing.glyphs.take(ink))[0]] if len(ink) else ink


def are_clipped(drawing: Drawing, clips: Floats) -> Bools:
    """Whether each glyph reaches out of its rectangle of the page."""
    cores = _cells(drawing, _CORE_TOP, _CORE_BOTTOM)
    beyond = (cores[:, :2] < clips[:, :2]) | (cores[:, 2:] > clips[:, 2:])
    return beyond[:, 0] | beyond[:, 1]


def without(glyphs: list[Glyph], hidden: list[Glyph], shown: list[Glyph]) -> list[Glyph]:
    """Another library's glyphs, less those that stand where PDFium has hidden ones."""
    cells: dict[tuple[int, int], list[tuple[Glyph, bool]]] = {}
    for group in hidden, shown:
        for glyph in group:
            cells.setdefault(_cell(glyph), []).append((glyph, group is shown))
    kept, claimed = [], set()
    for glyph in reversed(glyphs):  # Of two in one place, the later is on top.
        text, start, _, baseline, style = glyph
        x, y = _cell(glyph)
        near = [
            (other, is_shown)
            for cell in [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
            for other, is_shown in cells.get(cell, ())
            if max(abs(other[1] - start), abs(other[3] - baseline)) < _SAME_PLACE * style.size
        ]
        near = [each for each in near if each[0][0] == text[0]] or near
        free = [other for other, is_shown in near if is_shown and other not in claimed]
        if free or all(is_shown for _, is_shown in near):
            claimed.update(free[:1])
            kept.append(glyph)
    return kept[::-1]


def _runs(ink: Glyphs) -> tuple[Bools, Bools]:
    """Where a run opens, and where a word does."""
    gaps = np.append(np.inf, ink.start[1:] - ink.end[:-1]) / ink.size
    opens = (gaps > GAP_WITH_SPACE) | (gaps < -_SAME_PLACE)
    opens[1:] |= abs(np.diff(ink.baseline)) > _SAME_PLACE * ink.size[1:]
    return opens, opens | (gaps > WORD_GAP)


def _cell(glyph: Glyph) -> tuple[int, int]:
    x, y = np.nan_to_num([glyph[1], glyph[3]]) // _CELL
    return int(x), int(y)


def _cells(drawing: Drawing, above: float, below: float) -> Floats:
    """(glyphs, 4): the middle of each glyph on the page, so far above and below its baseline."""
    _, start, end, baseline, size, style = drawing.glyphs
    # The further letters of a ligature have no width, and share the fate of the first.
    owner = np.maximum.accumulate(np.arange(len(start)) * (end != start))
    inset = (end - start)[owner] / 4
    edges = np.array(
        [start[owner] + inset, baseline - above * size, end[owner] - inset, baseline + below * size]
    )
    cells = np.zeros((len(start), 4))
    for frame in {each.frame for each in drawing.styles}:
        chosen = np.array([each.frame == frame for each in drawing.styles])[style]
        cells[chosen] = frame.to_page(*edges[:, chosen])
    return cells


def _any(flags: Bools, opens: Bools) -> Bools:
    """For each glyph, whether any of its run has the flag."""
    return np.logical_or.reduceat(flags, np.flatnonzero(opens))[np.cumsum(opens) - 1]


def _is_amended(ink: Glyphs, stretch: slice, words: Bools) -> bool:
    """Whether a cover was meant for this part of a word. A cell's edge falls just anywhere."""
    start, stop = stretch.start, stretch.stop
    while not words[start]:
        start -= 1
    while stop < len(words) and not words[stop]:
        stop += 1
    parts = np.split(ink.code[start:stop], [stretch.start - start, stretch.stop - start])
    return _AMENDED.search("|".join(map(text_of, parts))) is not None


def _is_overwritten(cells: Floats, stretch: slice, shown: Bools) -> bool:
    middles = (cells[shown, :2] + cells[shown, 2:]) / 2
    inside = (middles > cells[stretch, :2].min(0)) & (middles < cells[stretch, 2:].max(0))
    return bool(inside.all(1).any())
