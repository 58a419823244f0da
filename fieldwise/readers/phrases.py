"""Glyphs into words, and close words into phrases. Every distance is in font sizes.

The order of drawing is trusted first: it keeps apart two cells whose text overlaps, which sorting
by position would interleave. Position then joins what was drawn out of order.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import median_low

from fieldwise.readers.glyphs import Glyph

WORD_GAP = 0.13  # Wider than kerning, narrower than the tightest justified space.
DRAWN_SPACE = 0.03  # A space with less room than this lies under other text.
PHRASE_GAP = 0.65  # Just over the space of a typewriter font.
SPACED_PHRASE_GAP = 1.0  # A drawn space is evidence that the words belong together.
OVERLAP = 0.3
BASELINE_SHIFT = 0.45  # Enough for a superscript.
LINE_SHIFT = 0.25
COPY_SHIFT = 0.1
LETTER_SPACING = 0.5

Phrase = list[Glyph]
"""Glyphs on one line. It starts and ends with ink, and holds the spaces that were drawn."""


def find_phrases(glyphs: Iterable[Glyph]) -> Iterator[Phrase]:
    """Group glyphs that share one frame."""
    for line in _lines(_as_drawn(glyphs)):
        if any(left[-1][2] > right[0][1] for left, right in pairwise(sorted(line, key=_start))):
            line = _as_drawn(_without_copies(line))
        yield from _join_neighbours(line)


def split_words(phrase: Phrase) -> list[list[Glyph]]:
    words = _split(phrase, WORD_GAP)
    if len(words) >= 4 and (spacing := _letter_spacing(phrase)):
        return _split(phrase, WORD_GAP + spacing)
    return words


def _start(phrase: Phrase) -> float:
    return phrase[0][1]


def _as_drawn(glyphs: Iterable[Glyph]) -> list[Phrase]:
    """Cut the stream of glyphs wherever the pen jumps."""
    phrases: list[Phrase] = []
    last: Glyph | None = None
    space: Glyph | None = None
    for glyph in glyphs:
        if glyph[0] == " ":
            space = space or glyph
            continue
        if last is None or not _follows(last, glyph, spaced=space is not None):
            phrases.append([glyph])
        elif space:
            phrases[-1] += space, glyph
        else:
            phrases[-1].append(glyph)
        last, space = glyph, None
    return phrases


def _follows(last: Glyph, glyph: Glyph, *, spaced: bool) -> bool:
    _, last_start, last_end, last_baseline, last_style = last
    _, start, _, baseline, style = glyph
    small = large = style.size
    if style is not last_style:
        small, large = sorted((style.size, last_style.size))
    gap = start - last_end
    if gap > small * (SPACED_PHRASE_GAP if spaced else PHRASE_GAP):
        return False
    if baseline != last_baseline:
        shift = abs(baseline - last_baseline)
        if shift > large * BASELINE_SHIFT or shift > small * 0.75:
            return False
    if gap >= -DRAWN_SPACE * small:
        return True
    # Kerning and accents step back a little. A letter on top of itself is a copy.
    is_copy = glyph[0] == last[0] and abs(start - last_start) < COPY_SHIFT * small
    return not is_copy and start >= min(last_start, last_end - OVERLAP * small) - COPY_SHIFT * small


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
    seen: set[tuple[str, int]] = set()
    for phrase in line:
        places = [(text, int(start // step)) for text, start, *_ in phrase]
        fresh = [
            text == " " or seen.isdisjoint(((text, cell - 1), (text, cell), (text, cell + 1)))
            for text, cell in places
        ]
        seen.update(places)
        # Different texts that overlap may share a character by chance, so a copy is dropped only
        # from the head of a phrase, where the pen went back to draw it.
        head = 0
        while head < len(phrase) and (phrase[head][0] == " " or not fresh[head]):
            head += 1
        if head and head < len(phrase) and phrase[head - 1][0] == " ":
            head -= 1
        yield from phrase[head:]


def _join_neighbours(line: list[Phrase]) -> list[Phrase]:
    joined: list[Phrase] = []
    for phrase in sorted(line, key=_start):
        if joined and _adjoins(joined[-1][-1], phrase[0]):
            joined[-1] += phrase
        else:
            joined.append(phrase)
    return joined


def _adjoins(last: Glyph, glyph: Glyph) -> bool:
    size = min(last[4].size, glyph[4].size)
    return -COPY_SHIFT * size <= glyph[1] - last[2] <= PHRASE_GAP * size


def _split(phrase: Phrase, word_gap: float) -> list[list[Glyph]]:
    words: list[list[Glyph]] = []
    last_end, needed = float("-inf"), word_gap
    for glyph in phrase:
        text, start, end, _, style = glyph
        if text == " ":
            needed = DRAWN_SPACE
            continue
        if start - last_end > needed * style.size:
            words.append([glyph])
        else:
            words[-1].append(glyph)
        if end > last_end:
            last_end = end
        needed = word_gap
    return words


def _letter_spacing(phrase: Phrase) -> float:
    """The usual gap between the letters of a spaced-out heading, or 0 for any other text."""
    gaps = [
        (right[1] - left[2]) / right[4].size
        for left, right in pairwise(phrase)
        if left[0] != " " != right[0]
    ]
    usual = median_low(gaps) if len(gaps) >= 3 else 0.0
    return usual if WORD_GAP / 2 < usual <= LETTER_SPACING else 0.0
