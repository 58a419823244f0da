"""Glyphs into phrases: runs of close words on one line. Every distance is in font sizes.

The order of drawing is trusted first: it keeps apart two cells whose text overlaps, which sorting
by position would interleave. Position then joins what was drawn out of order.
"""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import countOf, itemgetter

from fieldwise.readers.glyphs import Glyph
from fieldwise.readers.words import ACCENTS, LETTER_SPACING, TOUCHING

# How wide a gap a phrase may bridge depends on the evidence that it is a space.
GAP_WITH_SPACE = 1.0  # A space is drawn in it.
GAP_WITHOUT_SPACE = 0.38  # None is, though the page draws its spaces: the pen went to a new cell.
GAP_UNKNOWN = 0.65  # The page draws no spaces. This is just over a typewriter's.
_SHARE_OF_SPACES = 0.03  # Of the glyphs, on a page that draws them.

OVERLAP = 0.3
BASELINE_SHIFT = 0.45  # Enough for a superscript.
LINE_SHIFT = 0.25
COPY_SHIFT = 0.1

Phrase = list[Glyph]
"""Glyphs on one line. It starts and ends with ink, and holds the spaces that were drawn."""


_Place = tuple[str, float]


def find_phrases(glyphs: list[Glyph]) -> Iterator[Phrase]:
    """Group glyphs that share one frame."""
    spaces = countOf(map(itemgetter(0), glyphs), " ")
    widest = GAP_WITHOUT_SPACE if spaces > _SHARE_OF_SPACES * len(glyphs) else GAP_UNKNOWN
    for line in _lines(_as_drawn(glyphs, widest)):
        if any(left[-1][2] > right[0][1] for left, right in pairwise(sorted(line, key=_start))):
            line = _as_drawn(_without_copies(line), widest)
        yield from _join_neighbours(line, widest)


def _start(phrase: Phrase) -> float:
    return phrase[0][1]


def _as_drawn(glyphs: Iterable[Glyph], widest: float) -> list[Phrase]:
    """Cut the stream of glyphs wherever the pen jumps."""
    phrases: list[Phrase] = []
    phrase: Phrase = []
    space: Glyph | None = None
    last_end = last_baseline = math.nan
    for glyph in glyphs:
        text, start, end, baseline, style = glyph
        if text == " ":
            space = glyph
            continue
        # Most glyphs come right after the one before, which settles it without a call.
        close = baseline == last_baseline and -TOUCHING < (start - last_end) / style.size < widest
        if not (
            close or (phrase and _follows(phrase[-1], glyph, GAP_WITH_SPACE if space else widest))
        ):
            phrase = []
            phrases.append(phrase)
        elif space:
            phrase.append(space)
        phrase.append(glyph)
        last_end, last_baseline, space = end, baseline, None
    return phrases


def _follows(last: Glyph, glyph: Glyph, widest: float) -> bool:
    _, last_start, last_end, last_baseline, last_style = last
    _, start, _, baseline, style = glyph
    small = large = style.size
    if style is not last_style:
        small, large = sorted((style.size, last_style.size))
    gap = start - last_end
    if gap > small * widest and not _is_typewriter_space(last, glyph):
        return False
    if baseline != last_baseline:
        shift = abs(baseline - last_baseline)
        if shift > large * BASELINE_SHIFT or shift > small * 0.75:
            return False
    if gap >= -TOUCHING * small:
        return True
    if last[0] in ACCENTS and glyph[0].isalpha():
        return start > last_start - OVERLAP * small
    # Kerning steps back a little. A letter on top of itself is a copy.
    is_copy = glyph[0] == last[0] and abs(start - last_start) < COPY_SHIFT * small
    return not is_copy and start >= min(last_start, last_end - OVERLAP * small) - COPY_SHIFT * small


def _is_typewriter_space(last: Glyph, glyph: Glyph) -> bool:
    """Whether the gap is one blank cell of a font whose glyphs are all equally wide."""
    gap, tolerance = glyph[1] - last[2], TOUCHING * glyph[4].size
    return (
        gap <= GAP_UNKNOWN * glyph[4].size
        and abs(last[2] - last[1] - gap) < tolerance
        and abs(glyph[2] - glyph[1] - gap) < tolerance
    )


def _lines(phrases: list[Phrase]) -> list[list[Phrase]]:
    """Phrases that share a baseline, each line in the order of drawing."""
    lines: list[list[int]] = []
    line_baseline = 0.0
    for baseline, index in sorted((phrase[0][3], index) for index, phrase in enumerate(phrases)):
        if not lines or baseline - line_baseline > LINE_SHIFT * phrases[index][0][4].size:
            lines.append([])
            line_baseline = baseline
        lines[-1].append(index)
    return [[phrases[index] for index in sorted(line)] for line in lines]


def _without_copies(line: list[Phrase]) -> Iterator[Glyph]:
    """Drop text that is drawn again in the same place: fake bold, a shadow or a hidden copy."""
    step = COPY_SHIFT * min(phrase[0][4].size for phrase in line)
    seen: set[_Place] = set()
    ends: set[_Place] = set()
    for phrase in line:
        places = [(glyph[0], glyph[1] // step) for glyph in phrase]
        # A copy is the head of a phrase, since the pen went back to draw it. It reaches the end of
        # this phrase or of the original, which letters that coincide by chance do not.
        copied = 0
        for count, place in enumerate(places, 1):
            if place[0] == " ":
                continue
            if not _is_near(place, seen):
                break
            if count == len(places) or _is_near(place, ends):
                copied = count
        seen.update(places)
        ends.add(places[-1])
        yield from phrase[copied:]


def _is_near(place: _Place, others: set[_Place]) -> bool:
    text, cell = place
    return not others.isdisjoint(((text, cell - 1), (text, cell), (text, cell + 1)))


def _join_neighbours(line: list[Phrase], widest: float) -> list[Phrase]:
    joined: list[Phrase] = []
    after_letter = False
    for phrase in sorted(line, key=_start):
        is_letter = len(phrase) == 1 and phrase[0][0].isalpha()
        limit = LETTER_SPACING if is_letter and after_letter else widest
        if joined and _adjoins(joined[-1][-1], phrase[0], limit):
            joined[-1] += phrase
        else:
            joined.append(phrase)
        after_letter = is_letter
    return joined


def _adjoins(last: Glyph, glyph: Glyph, widest: float) -> bool:
    size = min(last[4].size, glyph[4].size)
    return -COPY_SHIFT * size <= glyph[1] - last[2] <= widest * size
