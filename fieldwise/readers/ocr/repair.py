"""Reading the words that a font misstates from their picture. The others stay as they are."""

import ctypes
from collections import Counter
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from itertools import compress, pairwise
from typing import NamedTuple
from unicodedata import combining, east_asian_width, normalize

import numpy as np
import pypdfium2
import pypdfium2.raw as raw
from PIL import Image

from fieldwise.readers.boxes.glyphs import (
    SPACE,
    Bools,
    Drawing,
    Floats,
    Frame,
    Glyphs,
    Style,
    columns,
)
from fieldwise.readers.boxes.text import LOOKALIKES, UNKNOWN, clean
from fieldwise.readers.ocr import has_ocr
from fieldwise.readers.ocr.mapping import Word

_CAPITALS = 0.73  # Their height, in font sizes, as are the following.
_ABOVE, _BELOW, _BESIDE = 1.0, 0.32, 0.16  # What is cut out around a word.
_BEARING = 0.05
_FAINT = 16  # Levels of grey. With less contrast, the page shows nothing there.
_TRIAL = 8  # Words that show whether a page's text is of any use.
_DEVICE = 1 << 24  # PDFium maps points to whole pixels, so the page is given very many.


class _Place(NamedTuple):
    """A word's ink, in its frame."""

    frame: Frame
    start: float
    end: float
    baseline: float
    size: float

    def corners(self) -> Floats:
        """(4, 2): on the page and with a margin, clockwise from the word's top left."""
        left, right = self.start - _BESIDE * self.size, self.end + _BESIDE * self.size
        top, bottom = self.baseline - _ABOVE * self.size, self.baseline + _BELOW * self.size
        return np.array([[left, top], [right, top], [right, bottom], [left, bottom]]) @ self.frame


_Placed = tuple[Word, _Place]


def repaired(
    page: pypdfium2.PdfPage,
    drawing: Drawing,
    words: Sequence[Word],
    picture: Callable[[], Image.Image],
) -> tuple[Drawing, bool] | None:
    """The drawing with these words as the picture shows them, and whether any had to be left out.

    Nothing, if most of the page's text is wrong, so that the page is better read as a scan.
    """
    to_page = _to_page(page, drawing)
    doubted = sum(len(word.glyphs) for word in words if not word.ornament)
    is_mostly_doubted = doubted > np.count_nonzero(drawing.glyphs.code != SPACE) / 2
    changes: list[tuple[_Place, str]] = []
    confirmed: set[int] = set()  # Glyphs that OCR has read as the characters that they claim.
    right, wrong, lost = 0, 0, 0
    placed = [(word, _place_of(word, to_page)) for word in words]
    placed = [(word, place) for word, place in placed if np.isfinite(place.corners()).all()]
    for run in _runs([each for each in placed if not _is_superseded(*each, drawing)]):
        if all(confirmed.issuperset(word.glyphs[word.doubted].tolist()) for word, _ in run):
            continue
        for (word, place), text in zip(run, _read(run, picture, drawing), strict=True):
            if text and _agrees(word.claim, text):
                confirmed.update(word.glyphs.tolist())
                right += 1
            else:
                changes.append((place, text or " "))
                wrong, lost = wrong + (text != ""), lost + (text is None)
        if is_mostly_doubted and wrong >= max(_TRIAL, right):
            return None
    if is_mostly_doubted and lost > right + (wrong - lost):
        return None
    return _with_changes(drawing, changes), lost > 0


def _agrees(claim: str, read: str) -> bool:
    """OCR cannot tell case, nor a letter from its twin in another script, and misses accents."""
    if read.casefold() == claim.casefold():
        return True
    plain = (LOOKALIKES.get(each, each) for each in normalize("NFD", claim) if not combining(each))
    return read.casefold() == "".join(plain).casefold()


def _runs(placed: Sequence[_Placed]) -> list[list[_Placed]]:
    """Neighbours in a line are read together, since only its context tells a 0 from an O."""
    runs: list[list[_Placed]] = []
    for word, place in placed:
        if word.ornament:
            runs.insert(0, [(word, place)])
            continue
        other, last = runs[-1][-1] if runs else (word, place)
        is_level = place.frame == last.frame and abs(place.baseline - last.baseline) < last.size / 4
        if is_level and not other.ornament and 0 < place.start - last.end < last.size:
            runs[-1].append((word, place))
        else:
            runs.append([(word, place)])
    return runs


def _read(
    run: Sequence[_Placed], picture: Callable[[], Image.Image], drawing: Drawing
) -> list[str | None]:
    """For each word, what the picture says, or `None` if there is no telling."""
    if run[0][0].ornament:
        return [""]
    scale = np.array(picture().size) / [drawing.width or 1, drawing.height or 1]
    if len(run) > 1 and has_ocr() and not any(word.is_substituted for word, _ in run):
        from fieldwise.readers.ocr.recognition import read_word

        whole = run[0][1]._replace(end=run[-1][1].end)
        texts = (read_word(picture(), whole.corners() * scale) or "").split()
        if len(texts) == len(run):
            return [_merged(*each, text) for each, text in zip(run, texts, strict=True)]
    return [_shown(word, place, picture(), scale) for word, place in run]


def _to_page(page: pypdfium2.PdfPage, drawing: Drawing) -> Floats:
    """(3, 2): takes x, y and 1 in user space to the page as a viewer shows it."""
    left, bottom, right, top = page.get_bbox()
    points, seen = [(left, bottom, 1), (right, bottom, 1), (left, top, 1)], []
    for x, y, _ in points:
        across, down = ctypes.c_int(), ctypes.c_int()
        raw.FPDF_PageToDevice(page, 0, 0, _DEVICE, _DEVICE, 0, x, y, across, down)
        seen.append((across.value / _DEVICE * drawing.width, down.value / _DEVICE * drawing.height))
    return np.linalg.lstsq(np.array(points), np.array(seen))[0]


def _place_of(word: Word, to_page: Floats) -> _Place:
    characters = word.characters
    along, up = characters.axes[0].reshape(2, 2) @ to_page[:2]
    frame = Frame.of(tuple(along), tuple(up))
    to_frame = to_page @ np.array(frame).T
    corners = characters.box[:, [0, 2, 0, 3, 1, 2, 1, 3]].reshape(-1, 2)
    xs, ys = (corners @ to_frame[:2] + to_frame[2]).T
    baseline = float(np.median(characters.origin @ to_frame[:2, 1]) + to_frame[2, 1])
    size, height = float(abs(up @ frame.down)), baseline - ys.min()
    if not size / 20 < height < 1.5 * size and height > 0:  # A Type 3 font has a scale of its own.
        size = height / _CAPITALS
    return _Place(frame, xs.min(), xs.max(), baseline, max(size, 0.1))


def _glyphs_at(place: _Place, drawing: Drawing) -> tuple[Bools, Bools]:
    """Which glyphs are in the word's line, and which of those are in its place."""
    glyphs, margin = drawing.glyphs, _BEARING * place.size
    in_frame = np.array([style.frame == place.frame for style in drawing.styles], bool)
    in_line = in_frame[glyphs.style] & (abs(glyphs.baseline - place.baseline) < place.size / 2)
    middles = (glyphs.start + glyphs.end) / 2
    return in_line, in_line & (middles > place.start - margin) & (middles < place.end + margin)


def _is_superseded(word: Word, place: _Place, drawing: Drawing) -> bool:
    """Whether the drawing has other text there: the word's /ActualText, or what covers it."""
    there = Counter(map(chr, drawing.glyphs.code[_glyphs_at(place, drawing)[1]].tolist()))
    sure, doubted = (clean("".join(compress(word.claim, m))) for m in (~word.doubted, word.doubted))
    others = {*(there - Counter(sure))} - {" "}
    return bool(others) and others.isdisjoint(doubted + UNKNOWN)


def _shown(word: Word, place: _Place, picture: Image.Image, scale: Floats) -> str | None:
    corners = place.corners() * scale
    if word.is_substituted:
        return None
    xs, ys = corners.clip(0, picture.size).round().astype(int).T
    pixels = np.asarray(picture.crop((xs.min(), ys.min(), xs.max(), ys.max())))
    if not pixels.size or np.ptp(pixels) < _FAINT:
        return ""
    if len(word.glyphs) > 1 and word.claim.isprintable() and _is_bars(pixels):
        return word.claim
    if not has_ocr():
        return None
    from fieldwise.readers.ocr.recognition import read_word

    text = read_word(picture, corners)
    return text and _merged(word, place, text)


def _is_bars(pixels: np.ndarray) -> bool:
    """A bar code says what its codes do. Its rows of ink are all alike, unlike those of letters."""
    ink = pixels < pixels.min() / 2 + pixels.max() / 2
    rows = ink[ink.any(1)][1:-1]
    return len(rows) > len(ink) / 3 and rows[0].mean() > 0.3 and bool((rows == rows[0]).all())


def _merged(word: Word, place: _Place, read: str) -> str | None:
    """The characters that are not in doubt stay. If OCR misses them, it lacks their script."""
    if (
        sum(east_asian_width(letter) == "W" for letter in read) * 0.7 * place.size
        > place.end - place.start
    ):
        return None  # There is no room for ideographs, which a dotted zero can resemble.
    sure = [letter for letter, doubted in zip(word.claim, word.doubted, strict=True) if not doubted]
    if len(word.claim) == 1 and word.claim.isalpha() and len(read) == 2 and word.claim in read:
        return word.claim  # The margin around one letter takes in a part of the next.
    if len(read) == len(word.claim):
        return "".join(np.where(word.doubted, [*read], [*word.claim]))
    matches = SequenceMatcher(None, sure, read, autojunk=False).get_matching_blocks()
    return read if sum(match.size for match in matches) >= 0.7 * len(sure) else None


def _with_changes(drawing: Drawing, changes: Sequence[tuple[_Place, str]]) -> Drawing:
    """New glyphs take the style of those they replace, and their turn in the order of drawing."""
    glyphs, styles = drawing.glyphs, list(drawing.styles)
    kept: Bools = np.ones(len(glyphs.code), bool)
    parts, turns = [], []
    middles = (glyphs.start + glyphs.end) / 2
    for place, text in changes:
        margin = _BEARING * place.size
        in_line, inside = _glyphs_at(place, drawing)
        kept &= ~inside
        style, turn = Style(None, round(place.size, 2), place.frame), float(len(kept))
        if in_line.any():
            nearest = np.flatnonzero(in_line)[abs(middles[in_line] - place.start).argmin()]
            nearest = np.flatnonzero(inside)[0] if inside.any() else nearest
            turn = nearest + (0.25 if middles[nearest] < place.start else -0.25)
            style = drawing.styles[glyphs.style[nearest]] if inside.any() else style
        edges = np.linspace(place.start - margin, place.end + margin, len(text) + 1).tolist()
        spans = zip(text, pairwise(edges), strict=True)
        new, _ = columns([(letter, a, b, place.baseline, style) for letter, (a, b) in spans])
        parts.append(new._replace(style=new.style + len(styles)))
        styles.append(style)
        turns.append(np.full(len(text), turn))
    order = np.argsort(np.concatenate([np.flatnonzero(kept), *turns]), kind="stable")
    joined = Glyphs(*map(np.concatenate, zip(glyphs.take(kept), *parts, strict=True)))
    return drawing._replace(glyphs=joined.take(order), styles=styles)
