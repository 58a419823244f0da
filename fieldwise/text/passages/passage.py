"""A passage: one sentence of a document, with where it stands and what stands over it."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple

from fieldwise.document import BBox, Box

LEAD_WORDS = 12  # A longer text is neither a heading nor a label.


@dataclass
class Flow:
    """Running text. From a PDF, it knows the page and the box at which each part `starts`."""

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
        """What a reader takes in just before the sentence, each kind closed by its own mark."""
        parts = (self.heading.title, "§"), (self.above, "¶"), (self.label, "→")
        return " ".join(f"{text} {mark}" for text, mark in parts if text)


def is_short(text: str, words: int = LEAD_WORDS) -> bool:
    return len(text) < 12 * LEAD_WORDS and len(text.split()) <= words
