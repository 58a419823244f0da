"""What a PDF says of its glyphs apart from drawing them, for both libraries."""

import unicodedata

import numpy as np

from fieldwise.readers.boxes.bidi import is_right_to_left, reorder
from fieldwise.readers.boxes.glyphs import Glyph
from fieldwise.readers.boxes.superscripts import RAISED
from fieldwise.readers.boxes.text import clean_character

_TALL_LETTER = 0.72  # Font sizes.
_PLAUSIBLE = 0.4, 1.15  # How high the tallest glyph reaches: an "x", or a capital with an accent.
_LOWERED = {raised: plain for plain, raised in enumerate(RAISED.tolist()) if raised}


def type3_em(low: float, high: float) -> float:
    """The em of a Type 3 font whose glyphs reach so far down and up, all in nominal font sizes.

    Such a font has a matrix of its own and need not keep to any em, so the size in the page's
    content can be far off. The result is negative where the matrix turns the glyphs over.
    """
    reach = high if high >= -low else low
    if _PLAUSIBLE[0] <= abs(reach) <= _PLAUSIBLE[1] or not 0 < abs(reach) < np.inf:
        return -1.0 if reach < -_PLAUSIBLE[0] else 1.0
    return reach / _TALL_LETTER


def respelled(glyphs: list[Glyph], actual_text: str) -> list[Glyph]:
    """The glyphs of a span, made to spell its /ActualText. They stay if they already do."""
    text = "".join(map(clean_character, actual_text))
    if is_right_to_left(np.array([*map(ord, text)], np.uint32)).any():
        text = "".join(text[place] for place in reorder(text, leftwards=True))
    drawn = _letters("".join(glyph[0] for glyph in glyphs))
    # Browsers give the plain digit for a superscript, which would lengthen the number before it.
    if not text or not glyphs or _letters(text) in (drawn, drawn.translate(_LOWERED)):
        return glyphs
    _, _, _, baseline, style = max(glyphs, key=lambda glyph: glyph[2] - glyph[1] > 0)
    line = [glyph for glyph in glyphs if abs(glyph[3] - baseline) < style.size / 2] or glyphs
    start, end = min(glyph[1] for glyph in line), max(glyph[2] for glyph in line)
    is_mark = np.array([unicodedata.category(letter) == "Mn" for letter in text])
    step = (end - start) / max(int(np.count_nonzero(~is_mark)), 1)
    ends = start + step * np.cumsum(~is_mark)
    # A vowel point of right-to-left text has to stand within its letter.
    ends -= is_mark * step / 2 * is_right_to_left(np.array([*map(ord, text)], np.uint32))
    places = zip(text, (ends - step * ~is_mark).tolist(), ends.tolist(), strict=True)
    return [(letter, left, right, baseline, style) for letter, left, right in places]


def _letters(text: str) -> str:
    return "".join(text.split())
