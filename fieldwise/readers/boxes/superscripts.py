"""Raised cents and footnote marks, which would otherwise pass for more digits of their neighbour.

Every distance is in font sizes of that neighbour.
"""

import numpy as np

from fieldwise.readers.boxes.glyphs import SPACE, Bools, Codes, Floats, Glyphs, Ints, bounds
from fieldwise.readers.boxes.words import WORD_GAP, is_letter

_SMALLEST, _LARGEST = 0.25, 0.86
_LOWEST, _HIGHEST = 0.12, 0.65
_FULL_SIZE, _CLEARLY_RAISED = 1.05, 0.2  # A mark that is hardly smaller has to be that high.
_LEVEL, _CLEARLY_SMALLER = 0.05, 0.76  # Cents that are hardly raised have to be that small.
_WIDEST_GAP, _OVERLAP = 0.35, 0.2
_LONGEST = 7  # Characters, as in the marks "12,13)".
_MOST_NEIGHBOURS = 256  # Words of one line that are tried, so that the work stays linear.
# A raised "e" or "o" makes an ordinal, and a raised "K" or "M" a multiple.
_MARKS = "0123456789abcdfghijklmnprstuvwxyzABD"
RAISED = np.zeros(128, np.uint32)
"""The superscript of each ASCII code that can be a mark, and else 0."""
RAISED[[*map(ord, _MARKS)]] = [*map(ord, "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᶠᵍʰⁱʲᵏˡᵐⁿᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰ")]
_FRACTION_BARS = "/⁄∕"


def is_raised_form(bottom: Floats, top: Floats) -> Bools:
    """Whether ink at these heights is a font's own superscript of a digit or a letter."""
    return (bottom > 0.2) & (top > 0.55) & (top - bottom > 0.3) & (top - bottom < 0.6)


def with_superscripts(glyphs: Glyphs) -> Glyphs:
    """Make cents and footnote marks into Unicode superscripts, in the word beside them."""
    rows = np.flatnonzero(glyphs.code != SPACE)
    code, start, end, baseline, size, _ = glyphs.take(rows)
    apart = abs(start[1:] - end[:-1]) > 2 * WORD_GAP * size[1:]
    apart |= (abs(np.diff(size)) > 0.01) | (abs(np.diff(baseline)) > 0.05 * size[1:])
    first, last = bounds(np.append(True, apart))
    start, end, baseline, size = start[first], end[last], baseline[first], size[first]

    digit = np.append(is_digit(code), [False, False])
    letter = is_letter(code[first])
    is_lone_letter = letter & ((first == last) | ~is_letter(code.take(first + 1, mode="clip")))
    is_cents = digit[first] & digit[first + 1] & (last > first)
    is_cents &= (last == first + 1) | ~digit[first + 2]
    mark = np.flatnonzero((digit[first] | is_lone_letter) & (last - first < _LONGEST))
    order = np.argsort(baseline)
    least = np.where(is_cents[mark], -_LEVEL, _LOWEST / _LARGEST)
    low = np.searchsorted(baseline[order], baseline[mark] + least * size[mark])
    high = np.searchsorted(baseline[order], baseline[mark] + _HIGHEST / _SMALLEST * size[mark])
    counts = np.minimum(high - low, _MOST_NEIGHBOURS)
    word = np.arange(counts.sum()) + np.repeat(low - np.cumsum(counts) + counts, counts)
    near = (end + _WIDEST_GAP * size)[order].take(word) > np.repeat(start[mark], counts)
    near &= (start - WORD_GAP * size)[order].take(word) < np.repeat(end[mark], counts)
    pairs = np.flatnonzero(near)
    mark, word = np.repeat(mark, counts)[pairs], order[word[pairs]]
    em = size[word]
    rise = (baseline[word] - baseline[mark]) / em
    after, before = (start[mark] - end[word]) / em, (start[word] - end[mark]) / em
    follows = (after > -_OVERLAP) & (after < _WIDEST_GAP)
    scale, is_figure = size[mark] / em, digit[last[word]]
    fits = (scale <= _LARGEST) & (rise > _LOWEST)
    fits &= np.where(letter[mark], follows & is_figure, follows | (abs(before) < WORD_GAP))
    lengthens = is_figure & (abs(after) < WORD_GAP)
    fits |= lengthens & (scale < _FULL_SIZE) & (rise > _CLEARLY_RAISED)
    fits |= lengthens & (scale < _CLEARLY_SMALLER) & is_cents[mark]
    fits &= (scale >= _SMALLEST) & (rise < _HIGHEST)
    if not fits.any():
        return glyphs

    glyphs = Glyphs._make(column.copy() for column in glyphs)
    places, kept = np.arange(len(glyphs.code), dtype=float), np.ones(len(glyphs.code), bool)
    # A mark between two words belongs to the one before it.
    pairs = np.flatnonzero(fits)[np.argsort(follows[fits], kind="stable")]
    for number, pair in dict(zip(mark[pairs].tolist(), pairs.tolist(), strict=True)).items():
        own = rows[first[number] : last[number] + 1]
        host = rows[(last if follows[pair] else first)[word[pair]]]
        if not _is_mark(glyphs, own, host, touches=min(abs(after[pair]), abs(before[pair]))):
            continue
        codes = glyphs.code[own]
        raised = RAISED.take(codes, mode="clip") * (is_digit(codes) | letter[number])
        if not raised[0]:
            continue
        glyphs.code[own] = np.where(raised, raised, codes)
        for column in glyphs.baseline, glyphs.size, glyphs.style:
            column[own] = column[host]
        if follows[pair]:
            glyphs.start[own[0]] = glyphs.end[host]
            kept[host + 1 : own[0]] &= glyphs.code[host + 1 : own[0]].max(initial=0) != SPACE
        places[own] = host + (0.5 if follows[pair] else -0.5)
    return glyphs.take(np.flatnonzero(kept)[np.argsort(places[kept], kind="stable")])


def _is_mark(glyphs: Glyphs, own: Ints, host: int, touches: float) -> bool:
    """Not the top of a fraction, nor the start of small print. Only a figure bridges a gap."""
    onward = glyphs.take(slice(own[0], own[-1] + 3))
    if any(chr(code) in _FRACTION_BARS for code in onward.code[: len(own) + 1].tolist()):
        return False
    if touches < WORD_GAP:
        return True
    close = abs(onward.start - glyphs.end[own[-1]]) < onward.size
    has_words = (is_letter(onward.code) & close & (onward.size == onward.size[0])).any()
    return not has_words and chr(glyphs.code[host]) in "0123456789.,"


def is_digit(codes: Codes) -> Bools:
    return (codes >= ord("0")) & (codes <= ord("9"))
