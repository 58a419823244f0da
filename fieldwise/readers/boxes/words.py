"""Phrases into words. Every distance is in font sizes."""

import re
import unicodedata

import numpy as np

from fieldwise.readers.boxes.glyphs import Bools, Codes, Glyphs, bounds, text_of

WORD_GAP = 0.13  # Wider than kerning, narrower than a tightly justified space.
TOUCHING = 0.03  # A drawn space with less room than this lies under other text.
LETTER_SPACING = 0.65
_FEWEST_SPACED_LETTERS = 4
_NARROWEST_CELL_GAP = 0.23  # No table sets its digits closer, and no space is narrower.
# What a row of one-digit cells never holds: a decimal mark, a date's, a unit, or a code's prefix.
_FIGURE = re.compile(r"\d[.,/:]\d|[$€£¥₹#]\d|\d[€%]|[^\W\d]{2}[-/.:]?\d\d|\d\d-\d\d+-\d\d")
_ACCENTS = dict(zip("`´ˆ˜¨˚ˇ¸", "\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", strict=True))
_ACCENT_CODES = np.array([*map(ord, _ACCENTS)])


def is_letter(codes: Codes) -> Bools:
    return np.strings.isalpha(codes.view("U1"))


def is_accent(codes: Codes) -> Bools:
    return (codes[:, None] == _ACCENT_CODES).any(1)


def is_figure(codes: Codes) -> bool:
    """Whether characters that stand apart spell one amount, date or code."""
    return _FIGURE.search(text_of(codes)) is not None


def split_words(ink: Glyphs, opens: Bools, spaced: Bools) -> Bools:
    """Where a word opens, given where a phrase does and where a space was drawn."""
    # Complex numbers compare by their real part first, so the maximum starts anew in each phrase.
    reach = np.maximum.accumulate(np.cumsum(opens) + 1j * ink.end).imag
    gaps = np.append(0.0, ink.start[1:] - reach[:-1]) / ink.size
    words = opens | (gaps > np.where(spaced, TOUCHING, WORD_GAP))

    # Falling apart into single letters is the mark of a letter-spaced text. But digits that stand
    # apart may be the cells of a narrow table, which must not become one number.
    first, last = bounds(opens)
    lengths = last - first + 1
    counts, spaces, letters = (
        np.add.reduceat(mask, first, dtype=int) for mask in (words, spaced, is_letter(ink.code))
    )
    apart = (counts >= _FEWEST_SPACED_LETTERS) & (3 * counts > lengths + spaces)
    short = (counts == lengths) & (counts > 1) & (spaces == 0) & (2 * letters <= lengths)
    for phrase in np.flatnonzero(apart | short).tolist():
        rest = slice(first[phrase] + 1, last[phrase] + 1)
        spacing = _letter_spacing(gaps[rest].tolist(), typed=spaces[phrase] > 0)
        # Typed spaces are overruled between letters alone.
        is_tracked = 2 * spaces[phrase] < lengths[phrase] - 1
        if spacing and (
            2 * letters[phrase] > lengths[phrase]
            or (is_tracked and spacing < _NARROWEST_CELL_GAP)
            or (is_tracked and is_figure(ink.code[first[phrase] : rest.stop]))
        ):
            words[rest] = gaps[rest] > WORD_GAP + spacing
    return words


def spell(ink: Glyphs, words: Bools) -> list[str]:
    first, last = bounds(words)
    codes = np.full(len(words) + len(first), ord(" "), dtype="<u4")
    codes[np.arange(len(words)) + np.cumsum(words)] = ink.code
    texts = text_of(codes[1:]).split(" ")
    unusual = np.logical_or.reduceat((ink.code > 0x7F) | (ink.code == ord("`")), first)
    for word in np.flatnonzero(unusual).tolist():
        if not _ACCENTS.keys().isdisjoint(texts[word]):
            texts[word] = _with_accents(texts[word], ink.take(slice(first[word], last[word] + 1)))
        texts[word] = unicodedata.normalize("NFC", texts[word])
    return texts


def _with_accents(text: str, word: Glyphs) -> str:
    """TeX draws an accent as a glyph of its own, over or under the letter."""
    letters = list(text)
    widths = word.end - word.start
    stacked = word.end[:-1] - word.start[1:] > np.minimum(widths[:-1], widths[1:]) / 2
    for index in np.flatnonzero(stacked).tolist():
        first, second = text[index], text[index + 1]
        if first in _ACCENTS and second.isalpha():
            letters[index : index + 2] = "", second.replace("ı", "i") + _ACCENTS[first]
        elif second in _ACCENTS and first.isalpha():
            letters[index + 1] = _ACCENTS[second]
    return "".join(letters)


def _letter_spacing(gaps: list[float], *, typed: bool) -> float:
    """The usual gap between the letters of a spaced-out heading, or 0 for any other text."""
    # Typed spaces are overruled only between all the letters, as in "I N V O I C E".
    if typed and min(gaps) < TOUCHING:
        return 0.0
    usual = sorted(gaps)[(len(gaps) - 1) // 2]
    return usual if WORD_GAP / 2 < usual <= LETTER_SPACING else 0.0
