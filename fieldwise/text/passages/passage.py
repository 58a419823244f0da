"""A passage: one sentence of a document, with its place and the headings over it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from fieldwise.document import BBox, Box

LEAD_WORDS = 12  # A longer text is neither a heading nor a label.

LONGEST = 2000  # characters. Text that runs on past this is parted at a space.

_STOP = re.compile(r"""(?<![.!?。])([.!?。]+["'”’)\]]*)\s+(?=\S)""")
_ABBREVIATION = re.compile(
    r"(?:\b[^\W\d_]|\b(?:Inc|Ltd|Corp|Co|Cie|Bros|Plc|Pte|Pty|Mr|Mrs|Ms|Dr|Prof|St|No|Art|vs|etc"
    r"|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec|Messrs|approx|para)|^\(?[\d.]+)\.$",
    re.IGNORECASE,
)
# After "S.A." a capital may go on with the name, but none of these words would.
_OPENER = re.compile(r"(?:The|This|These|It|Its|In|As|Under|Each|Such|He|She|They|We|If|For)\s")


@dataclass
class Flow:
    """Running text. From a PDF, `sources` are its pages and boxes, and `starts` their offsets."""

    text: str = ""
    starts: list[int] = field(default_factory=list)
    sources: list[tuple[int, Box]] = field(default_factory=list)

    @classmethod
    def of(cls, sources: list[tuple[int, Box]]) -> "Flow":
        """Join boxes, and with them the words that a line's end has parted."""
        parts, starts, length = [], [], 0
        for (_, box), after in zip(sources, [*sources[1:], None], strict=True):
            text = box.text
            if after and text.endswith("-") and text[-2:-1].isalpha():
                text = text[:-1] if text[-2].islower() and after[1].text[0].islower() else text
            elif after:
                text += " "
            parts.append(text)
            starts.append(length)
            length += len(text)
        return cls("".join(parts), starts, sources)

    def place(self, start: int, end: int) -> tuple[int, BBox]:
        """The page of `text[start:end]`, and the bounds of its part in that page's first column."""
        first, last = (bisect_right(self.starts, at) - 1 for at in (start, end - 1))
        page, opening = self.sources[first]
        parts = [
            box.bbox_of(max(start - offset, 0), min(end - offset, len(box.text)))
            for offset, (number, box) in zip(
                self.starts[first : last + 1], self.sources[first : last + 1], strict=True
            )
            if number == page and box.bbox[3] > opening.bbox[1]
        ]
        lefts, tops, rights, bottoms = zip(*parts or [opening.bbox], strict=True)
        left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
        return page, (round(left, 2), round(top, 2), round(right, 2), round(bottom, 2))


class Under(NamedTuple):
    """A heading, and how many characters lie between it and here."""

    title: str = ""
    distance: int = 0

    def past(self, characters: int) -> "Under":
        return Under(self.title, self.distance + characters)


UNDER_NOTHING = Under()


@dataclass(frozen=True, slots=True)
class Passage:
    """`flow.text[start:end]`.

    section: from the outline or the table of contents. heading: the nearest one in its column.
    above: the sentence before, if short. label: a short text to its left, as in a table.
    """

    flow: Flow
    start: int
    end: int
    section: Under = UNDER_NOTHING
    heading: Under = UNDER_NOTHING
    above: str = ""
    label: str = ""

    @property
    def text(self) -> str:
        return self.flow.text[self.start : self.end]

    @property
    def lead(self) -> str:
        """The heading, line above and label that precede the sentence, each with its own mark."""
        parts = (self.heading.title, "§"), (self.above, "¶"), (self.label, "→")
        return " ".join(f"{text} {mark}" for text, mark in parts if text)


def is_short(text: str, words: int = LEAD_WORDS) -> bool:
    return len(text) < 12 * LEAD_WORDS and len(text.split()) <= words


def sentence_ranges(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The sentences of `text[start:end]`, which is stripped. Only white space is left out."""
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
