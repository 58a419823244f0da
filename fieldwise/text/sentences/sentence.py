"""A sentence: words, and the spans that are labelled in it."""

from dataclasses import dataclass
from typing import NamedTuple


class Span(NamedTuple):
    """The words from `start` up to, but not including, `end`."""

    start: int
    end: int
    label: str


Tagged = dict[Span, float]
"""The spans that a model finds in one sentence, in order, each with its probability."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """The first `lead` words are context, such as a heading, and are never tagged.

    Within an `unsure` range its label may be given or not: training punishes neither.
    """

    words: tuple[str, ...]
    spans: tuple[Span, ...] = ()
    unsure: tuple[Span, ...] = ()
    lead: int = 0
