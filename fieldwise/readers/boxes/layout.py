"""A drawn page into boxes in reading order. Both PDF readers end here, and so does OCR."""

import math
from collections.abc import Iterator
from itertools import compress, pairwise

import numpy as np

from fieldwise.document import Box, Page
from fieldwise.readers.boxes.bidi import in_logical_order, in_visual_order, is_right_to_left
from fieldwise.readers.boxes.glyphs import (
    ASCENT,
    DESCENT,
    SPACE,
    UPRIGHT,
    Bools,
    Drawing,
    Floats,
    Frame,
    Glyphs,
    Ints,
    Note,
    bounds,
)
from fieldwise.readers.boxes.order import in_reading_order
from fieldwise.readers.boxes.phrases import find_phrases
from fieldwise.readers.boxes.superscripts import with_superscripts
from fieldwise.readers.boxes.text import clean
from fieldwise.readers.boxes.watermarks import without_tiles
from fieldwise.readers.boxes.words import spell, split_words

_NOTE_LINE_HEIGHT = 14.0

_Boxes = tuple[list[Box], list[str]]
"""The boxes on the page, and the texts of those beyond its edge."""


def lay_out(drawing: Drawing) -> tuple[Page, bool]:
    """The page, and whether it has more text wholly outside of what a viewer shows."""
    width, height = round(drawing.width, 2), round(drawing.height, 2)
    boxes, beyond = _note_boxes(drawing)
    lengths: dict[Frame, int] = {}
    for frame, glyphs in _by_frame(drawing):
        shown, others = _phrase_boxes(glyphs, frame, drawing)
        boxes += (once := without_tiles(shown, frame.is_slanted))
        tiled = len(once) < len(shown)
        lengths[frame] = sum(len(box.text) for box in once) if tiled else len(glyphs.code)
        beyond += set(others) - {box.text for box in once} if tiled else others

    # A page that lies on its side is read as a person would: turned until most text is upright.
    frame = max(lengths, key=lengths.__getitem__, default=UPRIGHT)
    page = Page(width, height, tuple(boxes), 0.0 if frame.mirrored else frame.angle)
    unmirrored = [frame.seen(box.bbox) for box in boxes] if frame.mirrored else None
    return in_reading_order(page, unmirrored), bool(beyond)


def _by_frame(drawing: Drawing) -> Iterator[tuple[Frame, Glyphs]]:
    glyphs = drawing.glyphs
    numbers: dict[Frame, int] = {}
    of_style = [numbers.setdefault(style.frame, len(numbers)) for style in drawing.styles]
    frames = np.array(of_style, dtype=int)[glyphs.style]
    frames[~np.isfinite(glyphs.start + glyphs.end + glyphs.baseline)] = -1
    for frame, number in numbers.items():
        chosen = frames == number
        group = glyphs if chosen.all() else glyphs.take(chosen)
        if (group.code != SPACE).any():
            yield frame, group


def _phrase_boxes(glyphs: Glyphs, frame: Frame, drawing: Drawing) -> _Boxes:
    is_bidirectional = is_right_to_left(glyphs.code).any()
    if is_bidirectional:
        glyphs = in_visual_order(glyphs)
    ink, opens, spaced = find_phrases(with_superscripts(glyphs))
    word_opens = split_words(ink, opens, spaced)
    head, tail = bounds(opens)
    start, end = ink.start[head], np.maximum(ink.end[tail], ink.end[head])
    if is_bidirectional:
        ink, word_opens = in_logical_order(ink, opens, word_opens)
    words = spell(ink, word_opens)
    word_first, word_last = bounds(word_opens)
    first, last = bounds(opens[word_first])  # Of each phrase, in words.
    phrase = np.cumsum(opens[word_first]) - 1

    # The longest word speaks for the box: not a bullet, a drop capital or a footnote mark.
    lengths = word_last - word_first + 1
    longest = np.lexsort((-lengths, phrase))[first]
    speaker = ink.take(word_first[longest] + lengths[longest] // 2)
    top, bottom = (speaker.baseline + side * speaker.size for side in (-ASCENT, DESCENT))
    bboxes, shown = _on_page(frame.to_page(start, top, end, bottom), drawing)

    runs = map(slice, first.tolist(), (last + 1).tolist())
    stops: list[tuple[tuple[int, float], ...]] = [()] * len(first)
    if frame.is_level:  # Stops are x positions, which say nothing about sideways text.
        along = np.stack([ink.start[word_first], ink.end[word_last]], axis=1)
        xs = along * frame.along[0] + ((top + bottom) / 2 * frame.down[0])[phrase, None]
        xs = xs.round(2).clip(bboxes[phrase, :1], bboxes[phrase, 2:3])
        offsets = _offsets(words, first[phrase])
        pairs = tuple(zip(offsets.ravel().tolist(), xs.ravel().tolist(), strict=True))
        stops = [pairs[start:stop] for start, stop in pairwise([0, *(2 * last + 2).tolist()])]
    boxes = map(
        Box,
        map(" ".join, map(words.__getitem__, runs)),
        zip(*bboxes.T.tolist(), strict=True),
        [drawing.styles[style].font for style in speaker.style.tolist()],
        speaker.size.round(2).tolist(),
        stops,
    )
    return _parted(list(boxes), shown)


def _offsets(words: list[str], leaders: Ints) -> Ints:
    """(words, 2): where each starts and ends in the text of its phrase, which `leaders` open."""
    lengths = np.fromiter(map(len, words), int, len(words))
    starts = np.cumsum(lengths + 1) - lengths
    starts -= starts[leaders]
    return np.stack([starts, starts + lengths], axis=1)


def _note_boxes(drawing: Drawing) -> _Boxes:
    if not drawing.notes:
        return [], []
    lines = [line for note in drawing.notes for line in _note_lines(note)]
    bboxes, shown = _on_page(np.array([line.bbox for line in lines]).reshape(-1, 4), drawing)
    boxes = map(Box, [line.text for line in lines], zip(*bboxes.T.tolist(), strict=True))
    return _parted(list(boxes), shown)


def _parted(boxes: list[Box], shown: Bools) -> _Boxes:
    if shown.all():
        return boxes, []
    return list(compress(boxes, shown.tolist())), [boxes[at].text for at in np.flatnonzero(~shown)]


def _note_lines(note: Note) -> Iterator[Note]:
    """One a line, from the top of the note's rectangle."""
    lines = [line for line in map(clean, note.text.splitlines()) if line]
    left, top, right, bottom = note.bbox
    step = bottom - top if len(lines) < 2 else min((bottom - top) / len(lines), _NOTE_LINE_HEIGHT)
    if math.isfinite(sum(note.bbox)):
        for row, line in enumerate(lines):
            yield Note(line, (left, top + row * step, right, top + (row + 1) * step))


def _on_page(bboxes: Floats, drawing: Drawing) -> tuple[Floats, Bools]:
    """The part of each rectangle that a viewer shows, rounded, and whether there is any."""
    width, height = round(drawing.width, 2), round(drawing.height, 2)
    left, top, right, bottom = bboxes.T
    shown = (right > 0) & (bottom > 0) & (left < width) & (top < height)
    return bboxes.round(2).clip(0.0, [width, height, width, height]) + 0.0, shown  # No -0.0.
