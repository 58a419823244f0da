"""A drawn page into boxes in reading order. Both PDF readers end here."""

import math
from collections import defaultdict
from collections.abc import Iterator

from fieldwise.document import BBox, Box, Page
from fieldwise.readers.glyphs import ASCENT, DESCENT, UPRIGHT, Drawing, Frame, Glyph, Note
from fieldwise.readers.order import reading_order
from fieldwise.readers.phrases import Phrase, find_phrases
from fieldwise.readers.text import clean
from fieldwise.readers.words import spell, split_words

_NOTE_LINE_HEIGHT = 14.0


def lay_out(drawing: Drawing) -> Page:
    width, height = round(drawing.width, 2), round(drawing.height, 2)
    by_frame = _by_frame(drawing.glyphs)
    boxes = [
        box
        for glyphs in by_frame.values()
        for phrase in find_phrases(glyphs)
        if (box := _phrase_box(phrase, width, height))
    ]
    boxes += [box for note in drawing.notes for box in _note_boxes(note, width, height)]

    # A page that lies on its side is read as a person would: turned until most text is upright.
    frame = max(by_frame, key=lambda frame: len(by_frame[frame]), default=UPRIGHT)
    order = reading_order([_seen_from(frame, box.bbox) for box in boxes])
    return Page(width, height, tuple(boxes[index] for index in order))


def _by_frame(glyphs: list[Glyph]) -> dict[Frame, list[Glyph]]:
    by_frame: dict[Frame, list[Glyph]] = defaultdict(list)
    style = None
    for glyph in glyphs:
        if glyph[4] is not style:
            style = glyph[4]
            group = by_frame[style.frame]
        group.append(glyph)
    return by_frame


def _phrase_box(phrase: Phrase, width: float, height: float) -> Box | None:
    words = split_words(phrase)
    # The longest word speaks for the box: not a bullet, a drop capital or a footnote mark.
    longest = max(words, key=len)
    _, _, _, baseline, (font, size, frame) = longest[len(longest) // 2]
    start, end = phrase[0][1], max(phrase[-1][2], phrase[0][2])
    bbox = frame.to_page(start, baseline - ASCENT * size, end, baseline + DESCENT * size)
    if (visible := _on_page(bbox, width, height)) is None:
        return None

    texts = list(map(spell, words))
    stops = []
    if frame.along[1] == 0:  # Stops are x positions, which say nothing about sideways text.
        left, _, right, _ = visible
        offset, sign = 0, frame.along[0]
        for text, word in zip(texts, words, strict=True):
            for at, along in (offset, word[0][1]), (offset + len(text), word[-1][2]):
                x = (sign * along * 100 + 0.5) // 1 / 100  # Several times as fast as `round`.
                stops.append((at, left if x < left else right if x > right else x))
            offset += len(text) + 1
    return Box(" ".join(texts), visible, font, round(size, 2), tuple(stops))


def _note_boxes(note: Note, width: float, height: float) -> Iterator[Box]:
    """One box a line, from the top of the note's rectangle."""
    lines = [line for line in map(clean, note.text.splitlines()) if line]
    left, top, right, bottom = note.bbox
    step = bottom - top if len(lines) < 2 else min((bottom - top) / len(lines), _NOTE_LINE_HEIGHT)
    for row, line in enumerate(lines):
        if bbox := _on_page((left, top + row * step, right, top + (row + 1) * step), width, height):
            yield Box(line, bbox)


def _on_page(bbox: BBox, width: float, height: float) -> BBox | None:
    """The part of a rectangle that a viewer shows, rounded."""
    left, top, right, bottom = bbox
    if not (
        right > 0 and bottom > 0 and left < width and top < height and math.isfinite(sum(bbox))
    ):
        return None
    return (
        round(left, 2) if left > 0 else 0.0,
        round(top, 2) if top > 0 else 0.0,
        round(right, 2) if right < width else width,
        round(bottom, 2) if bottom < height else height,
    )


def _seen_from(frame: Frame, bbox: BBox) -> BBox:
    if frame == UPRIGHT:
        return bbox
    (x0, y0), (x1, y1) = frame.place(*bbox[:2]), frame.place(*bbox[2:])
    return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)
