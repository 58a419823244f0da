"""Raised cents and footnote marks, which would otherwise pass for more digits of their neighbour.

Every distance is in font sizes of that neighbour.
"""

import numpy as np

from fieldwise.readers.boxes.glyphs import SPACE, Bools, Codes, Glyphs, Ints, bounds
from fieldwise.readers.boxes.words import WORD_GAP, is_letter

_SMALLEST, _LARGEST = 0.25, 0.86
_LOWEST, _HIGHEST = 0.12, 0.65
_WIDEST_GAP, _OVERLAP = 0.35, 0.2
_LONGEST = 7  # Characters, as in the marks "12,13)".
_MOST_NEIGHBOURS = 256  # Words of one line that are tried, so that the work stays linear.
_RAISED = np.array([*map(ord, "⁰¹²³⁴⁵⁶⁷⁸⁹")], np.uint32)
_FRACTION_BARS = "/⁄∕"


def with_superscripts(glyphs: Glyphs) -> Glyphs:
    """Make small raised digits into Unicode superscripts, in the word and the line beside them."""
    rows = np.flatnonzero(glyphs.code != SPACE)
    code, start, end, baseline, size, _ = glyphs.take(rows)
    if size.min() > _LARGEST * size.max():
        return glyphs
    apart = abs(start[1:] - end[:-1]) > 2 * WORD_GAP * size[1:]
    apart |= (abs(np.diff(size)) > 0.01) | (abs(np.diff(baseline)) > 0.05 * size[1:])
    first, last = bounds(np.append(True, apart))
    start, end, baseline, size = start[first], end[last], baseline[first], size[first]

    mark = np.flatnonzero(_is_digit(code[first]) & (last - first < _LONGEST))
    order = np.argsort(baseline)
    drops = np.array([[_LOWEST / _LARGEST], [_HIGHEST / _SMALLEST]])
    low, high = np.searchsorted(baseline[order], baseline[mark] + drops * size[mark])
    counts = np.minimum(high - low, _MOST_NEIGHBOURS)
    word = order[np.arange(counts.sum()) + np.repeat(low - np.cumsum(counts) + counts, counts)]
    mark = np.repeat(mark, counts)
    larger = size[mark] <= _LARGEST * size[word]
    mark, word = mark[larger], word[larger]
    em = size[word]
    rise = (baseline[word] - baseline[mark]) / em
    after, before = (start[mark] - end[word]) / em, (start[word] - end[mark]) / em
    follows = (after > -_OVERLAP) & (after < _WIDEST_GAP)
    fits = (size[mark] >= _SMALLEST * em) & (rise > _LOWEST) & (rise < _HIGHEST)
    fits &= follows | (abs(before) < WORD_GAP)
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
        digits = own[_is_digit(glyphs.code[own])]
        glyphs.code[digits] = _RAISED[glyphs.code[digits] - ord("0")]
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


def _is_digit(codes: Codes) -> Bools:
    return (codes >= ord("0")) & (codes <= ord("9"))
