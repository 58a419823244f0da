"""Running text into sentences."""

import re
from collections.abc import Iterator

LONGEST = 2000  # characters. Text that runs on past this is parted at a space.

_STOP = re.compile(r"""(?<![.!?。])([.!?。]+["'”’)\]]*)\s+(?=\S)""")
_ABBREVIATION = re.compile(
    r"(?:\b[^\W\d_]|\b(?:Inc|Ltd|Corp|Co|Cie|Bros|Plc|Pte|Pty|Mr|Mrs|Ms|Dr|Prof|St|No|Art|vs|etc"
    r"|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec|Messrs|approx|para)|^\(?[\d.]+)\.$",
    re.IGNORECASE,
)
# After "S.A." a capital may go on with the name, but none of these words would.
_OPENER = re.compile(r"(?:The|This|These|It|Its|In|As|Under|Each|Such|He|She|They|We|If|For)\s")


def sentence_ranges(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The sentences of `text[start:end]`, which starts and ends with ink. No ink is left out."""
    for stop in _STOP.finditer(text, start, end):
        before = text[max(start, stop.start() - 12) : stop.end(1)]
        if text[stop.end()].islower() or (
            _ABBREVIATION.search(before)
            and (len(before) < 6 or not _OPENER.match(text, stop.end()))
        ):
            continue
        yield from _parted(text, start, stop.end(1))
        start = stop.end()
    yield from _parted(text, start, end)


def _parted(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > LONGEST:
        window = start + LONGEST // 2, start + LONGEST
        cut = text.rfind("; ", *window) + 1 or text.rfind(" ", *window) + 1 or window[1]
        if not text[start:cut].isspace():
            yield start, cut
        start = cut
    yield start, end
