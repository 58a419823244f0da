"""Glyphs into phrases: runs of close words on one line. Every distance is in font sizes.

The order of drawing is trusted first: it keeps apart two cells whose text overlaps, which sorting
by position would interleave. Position then joins what was drawn out of order.

Phrases travel as their glyphs, one phrase after the other, and a mask of each one's first glyph.
"""

from collections.abc import Iterator

import numpy as np

from fieldwise.readers.boxes.glyphs import SPACE, Bools, Codes, Glyphs, Ints, bounds
from fieldwise.readers.boxes.words import LETTER_SPACING, TOUCHING, is_accent, is_figure, is_letter

# How wide a gap a phrase may bridge depends on the evidence that it is a space.
GAP_WITH_SPACE = 1.0  # A space is drawn in it.
GAP_WITHOUT_SPACE = 0.38  # None is, though the page draws its spaces: the pen went to a new cell.
GAP_UNKNOWN = 0.65  # The page draws no spaces. This is just over a typewriter's.
_SHARE_OF_SPACES = 0.03  # Of the glyphs, on a page that draws them.

OVERLAP = 0.3
JOINT_OVERLAP = 0.5  # After a hyphen or a slash, within a code.
BASELINE_SHIFT = 0.45  # Enough for a superscript.
LINE_SHIFT = 0.25
COPY_SHIFT = 0.1

_Place = tuple[int, float]


def find_phrases(glyphs: Glyphs) -> tuple[Glyphs, Bools, Bools]:
    """Group glyphs that share one frame, and are not all spaces.

    Returns the ink, where a phrase opens, and where a space was drawn inside of one.
    """
    blank = glyphs.code == SPACE
    widest = GAP_WITHOUT_SPACE if blank.sum() > _SHARE_OF_SPACES * len(blank) else GAP_UNKNOWN
    ink, spaced = glyphs.take(~blank), np.append(False, blank[:-1])[~blank]
    opens = _jumps(ink, spaced, widest)
    spaced &= ~opens
    first, last = bounds(opens)
    line = _lines(ink.baseline[first].tolist(), ink.size[first].tolist())

    order = np.lexsort((ink.start[first], line))
    left, right = order[:-1], order[1:]
    overlaps = (line[left] == line[right]) & (ink.end[last[left]] > ink.start[first[right]])
    if overlaps.any():
        crowded = np.isin(line, line[left[overlaps]])
        kept = np.ones(len(opens), dtype=bool)
        for number in set(line[crowded].tolist()):
            for copy in _copies(ink, first[line == number], last[line == number]):
                kept[copy] = False
        # What is left of a crowded line may now run on across the places where its copies were.
        phrase = np.cumsum(opens) - 1
        stream = np.flatnonzero(kept)
        stream = stream[np.argsort(line[phrase[stream]], kind="stable")]
        ink, spaced, phrase = ink.take(stream), spaced[stream], phrase[stream]
        opens = np.where(crowded[phrase], _jumps(ink, spaced, widest), opens[stream])
        opens[1:] |= np.diff(line[phrase]) != 0
        spaced &= ~opens
        first, last = bounds(opens)
        line = line[phrase[first]]
        order = np.lexsort((ink.start[first], line))

    first, last, line = first[order], last[order], line[order]
    counts = last - first + 1
    heads = np.cumsum(counts) - counts
    stream = np.arange(len(opens)) + np.repeat(first - heads, counts)
    opens = opens[stream]
    opens[heads[1:]] = (line[1:] != line[:-1]) | ~_adjoin(ink, first, last, widest)
    return ink.take(stream), opens, spaced[stream]


def _jumps(ink: Glyphs, spaced: Bools, widest: float) -> Bools:
    """Where the pen does not go on from the glyph before."""
    last, glyph = ink.take(slice(-1)), ink.take(slice(1, None))
    small, large = np.minimum(last.size, glyph.size), np.maximum(last.size, glyph.size)
    gap = glyph.start - last.end
    # One blank cell of a font whose glyphs are all equally wide.
    typewriter_space = (
        (gap <= GAP_UNKNOWN * glyph.size)
        & (abs(last.end - last.start - gap) < TOUCHING * glyph.size)
        & (abs(glyph.end - glyph.start - gap) < TOUCHING * glyph.size)
    )
    follows = (gap <= small * np.where(spaced[1:], GAP_WITH_SPACE, widest)) | typewriter_space
    shift = abs(glyph.baseline - last.baseline)
    follows &= shift <= np.minimum(large * BASELINE_SHIFT, small * 0.75)
    if len(back := np.flatnonzero(follows & (gap < -TOUCHING * small))):
        follows[back] = _may_step_back(last.take(back), glyph.take(back), small[back])
        # Negative letter spacing takes the same off each step, which a copy does not.
        steps = np.where(last.code != glyph.code, gap, np.nan)
        beside = np.concatenate([[np.nan], steps, [np.nan]])[[back, back + 2]]
        is_even = (abs(beside - gap[back]) < TOUCHING * small[back]).any(0)
        follows[back] |= is_even & (gap[back] > -OVERLAP * small[back])
    return np.append(True, ~follows)


def _may_step_back(last: Glyphs, glyph: Glyphs, size: np.ndarray) -> Bools:
    """Kerning steps back a little, and a letter under its accent. One on itself is a copy."""
    is_copy = (glyph.code == last.code) & (abs(glyph.start - last.start) < COPY_SHIFT * size)
    overlap = np.where(_is_joint(last.code), JOINT_OVERLAP, OVERLAP)
    furthest = np.minimum(last.start, last.end - overlap * size) - COPY_SHIFT * size
    return np.where(
        is_accent(last.code) & is_letter(glyph.code),
        glyph.start > last.start - OVERLAP * size,
        ~is_copy & (glyph.start >= furthest),
    )


def _is_joint(codes: Codes) -> Bools:
    return (codes == ord("-")) | (codes == ord("/"))


def _lines(baselines: list[float], sizes: list[float]) -> Ints:
    """Number the lines from the top, and give each phrase's."""
    lines = [0] * len(baselines)
    line, line_baseline = 0, -np.inf
    for index in sorted(range(len(lines)), key=baselines.__getitem__):
        if baselines[index] - line_baseline > LINE_SHIFT * sizes[index]:
            line, line_baseline = line + 1, baselines[index]
        lines[index] = line
    return np.array(lines)


def _copies(ink: Glyphs, first: Ints, last: Ints) -> Iterator[slice]:
    """Text of one line that is drawn again in its place: fake bold, a shadow or a hidden copy."""
    step = COPY_SHIFT * ink.size[first].min()
    seen: set[_Place] = set()
    ends: set[_Place] = set()
    for head, stop in zip(first.tolist(), (last + 1).tolist(), strict=True):
        cells = ink.start[head:stop] // step
        places = list(zip(ink.code[head:stop].tolist(), cells.tolist(), strict=True))
        # A copy is the head of a phrase, since the pen went back to draw it. It reaches the end of
        # this phrase or of the original, which letters that coincide by chance do not.
        copied = 0
        for count, place in enumerate(places, 1):
            if not _is_near(place, seen):
                break
            if count == len(places) or _is_near(place, ends):
                copied = count
        seen.update(places)
        ends.add(places[-1])
        yield slice(head, head + copied)


def _is_near(place: _Place, others: set[_Place]) -> bool:
    code, cell = place
    return not others.isdisjoint(((code, cell - 1), (code, cell), (code, cell + 1)))


def _adjoin(ink: Glyphs, first: Ints, last: Ints, widest: float) -> Bools:
    """Whether each phrase but the first starts close behind the one before."""
    lone_letter = (first == last) & is_letter(ink.code[first])
    limit = np.where(lone_letter[1:] & lone_letter[:-1], LETTER_SPACING, widest)
    size = np.minimum(ink.size[last[:-1]], ink.size[first[1:]])
    gap = ink.start[first[1:]] - ink.end[last[:-1]]
    lone = first == last
    spread = lone[1:] & lone[:-1] & (gap > 0) & (gap <= LETTER_SPACING * size)
    if (spread & (gap > limit * size)).any():
        for head, tail in zip(*bounds(np.append(True, ~spread)), strict=True):
            if tail > head and is_figure(ink.code[first[head : tail + 1]]):
                limit[head:tail] = LETTER_SPACING
    # Two cells that overlap must stay apart, but the parts of a code that do must not.
    overlap = np.where(_is_joint(ink.code[last[:-1]]), OVERLAP, COPY_SHIFT)
    return (-overlap * size <= gap) & (gap <= limit * size)
