"""A phrase into words. Every distance is in font sizes."""

import math
import unicodedata
from itertools import pairwise
from statistics import median_low

from fieldwise.readers.glyphs import Glyph

WORD_GAP = 0.13  # Wider than kerning, narrower than a tightly justified space.
TOUCHING = 0.03  # A drawn space with less room than this lies under other text.
LETTER_SPACING = 0.65
_FEWEST_SPACED_LETTERS = 4
ACCENTS = dict(zip("`´ˆ˜¨˚ˇ¸", "\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", strict=True))

Word = list[Glyph]


def split_words(phrase: list[Glyph]) -> list[Word]:
    words = _split(phrase, WORD_GAP, TOUCHING)
    # Falling apart into single letters is the mark of a letter-spaced heading.
    if len(words) >= _FEWEST_SPACED_LETTERS and 3 * len(words) > len(phrase):
        ink = [glyph for word in words for glyph in word]
        if spacing := _letter_spacing(ink, typed=len(ink) < len(phrase)):
            return _split(ink, WORD_GAP + spacing, TOUCHING)
    return words


def spell(word: Word) -> str:
    text = "".join([glyph[0] for glyph in word])
    if text.isascii() and "`" not in text:
        return text
    # TeX draws an accent as a glyph of its own, over or under the letter.
    letters = [glyph[0] for glyph in word]
    for index, (first, second) in enumerate(pairwise(word)):
        if first[2] - second[1] > min(first[2] - first[1], second[2] - second[1]) / 2:
            if first[0] in ACCENTS and second[0].isalpha():
                letters[index : index + 2] = "", second[0].replace("ı", "i") + ACCENTS[first[0]]
            elif second[0] in ACCENTS and first[0].isalpha():
                letters[index + 1] = ACCENTS[second[0]]
    return unicodedata.normalize("NFC", "".join(letters))


def _split(phrase: list[Glyph], gap: float, gap_at_space: float) -> list[Word]:
    words: list[Word] = []
    word: Word = []
    last_end, needed = -math.inf, gap
    for glyph in phrase:
        text, start, end, _, style = glyph
        if text == " ":
            needed = gap_at_space
            continue
        if start - last_end > needed * style.size or not word:
            word = []
            words.append(word)
        word.append(glyph)
        if end > last_end:
            last_end = end
        needed = gap
    return words


def _letter_spacing(ink: list[Glyph], *, typed: bool) -> float:
    """The usual gap between the letters of a spaced-out heading, or 0 for any other text."""
    gaps = [(right[1] - left[2]) / right[4].size for left, right in pairwise(ink)]
    letters = sum(glyph[0].isalpha() for glyph in ink)
    # Digits that stand apart are the cells of a narrow table, and must not become one number.
    # Typed spaces are overruled only between all the letters, as in "I N V O I C E".
    if 2 * letters <= len(ink) or (typed and min(gaps) < TOUCHING):
        return 0.0
    usual = median_low(gaps)
    return usual if WORD_GAP / 2 < usual <= LETTER_SPACING else 0.0
