"""Sentences with labelled spans: batching them by length, and scoring the spans found in them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fieldwise.layout.arrays import Ints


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


def by_length(lengths: Sequence[int], words: int) -> list[slice]:
    """Cut rising `lengths` into batches of at most `words` with padding. No sentence is cut."""
    batches, start = [], 0
    for at, length in enumerate(lengths):
        if at > start and (at - start + 1) * length > words:
            batches.append(slice(start, at))
            start = at
    return [*batches, slice(start, len(lengths))] if lengths else []


def count_spans(
    labels: Sequence[str],
    pairs: Iterable[tuple[Sentence, Iterable[Span]]],
    ignore: Collection[str] = (),
) -> Ints:
    """(3, labels, 3): how many are right, found and labelled.

    First of spans, which must agree in both ends and the label; then of tokens; then of the spans
    whose text, in any letter case, is not among `ignore`.
    """
    rows = {label: row for row, label in enumerate(labels)}
    ignored = {text.casefold() for text in ignore}
    counts = np.zeros((3, len(labels), 3), np.int64)
    for sentence, found in pairs:
        ours, theirs = (_views(sentence, set(spans), ignored) for spans in (found, sentence.spans))
        for table, got, wanted in zip(counts, ours, theirs, strict=True):
            for column, spans in enumerate((got & wanted, got, wanted)):
                for span in spans:
                    table[rows[span.label], column] += 1
    return counts


def _views(sentence: Sentence, spans: set[Span], ignored: set[str]) -> list[set[Span]]:
    tokens = {Span(at, at + 1, label) for start, end, label in spans for at in range(start, end)}
    texts = {span: " ".join(sentence.words[span.start : span.end]).casefold() for span in spans}
    return [spans, tokens, {span for span, text in texts.items() if text not in ignored}]
