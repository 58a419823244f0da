"""Spans to tags and back."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from fieldwise.layout.arrays import Bools
from fieldwise.text.sentences.sentence import Sentence, Span

OUTSIDE = "O"
PREFIXES = "BIES"
EDGE = ""  # stands before the first word and after the last


def spans_of(tags: Iterable[str]) -> list[Span]:
    """Read IO, IOB1, BIO or BIOES, as conlleval does: an I that continues nothing begins a span."""
    spans: list[Span] = []
    is_open = False
    for at, tag in enumerate(tags):
        prefix, label = tag[0], tag[2:]
        if is_open and prefix in "IE" and spans[-1].label == label:
            spans[-1] = spans[-1]._replace(end=at + 1)
        elif tag != OUTSIDE:
            spans.append(Span(at, at + 1, label))
        is_open = prefix in "BI"
    return spans


def bio(spans: Iterable[Span], length: int) -> list[str]:
    tags = [OUTSIDE] * length
    for start, end, label in spans:
        tags[start:end] = [f"B-{label}", *[f"I-{label}"] * (end - start - 1)]
    return tags


def bioes(spans: Sequence[Span], length: int) -> list[str]:
    tags = bio(spans, length)
    for start, end, label in spans:
        tags[end - 1] = f"{'E' if end - start > 1 else 'S'}-{label}"
    return tags


class TagSet:
    """The BIOES tags of some labels. Models tag in BIOES, whatever scheme their data came in."""

    def __init__(self, labels: Iterable[str]) -> None:
        self.names = [OUTSIDE, *(f"{prefix}-{label}" for label in labels for prefix in PREFIXES)]
        self.numbers = {name: number for number, name in enumerate(self.names)}

    @cached_property
    def legal(self) -> Bools:
        """(tags + 1, tags + 1): whether the column may follow the row. The last is `EDGE`."""
        names = [*self.names, EDGE]
        awaited = [name[2:] if name[:1] in ("B", "I") else None for name in names]
        continued = [name[2:] if name[:1] in ("I", "E") else None for name in names]
        return np.array([[before == after for after in continued] for before in awaited])

    def allowed(self, sentence: Sentence) -> Bools:
        """(words, tags): the tags that agree with a sentence's labels."""
        length = len(sentence.words)
        allowed = np.zeros((length, len(self.names)), bool)
        allowed[range(length), [self.numbers[tag] for tag in bioes(sentence.spans, length)]] = True
        for start, end, label in sentence.unsure:
            first = self.numbers[f"B-{label}"]
            allowed[start:end, first : first + len(PREFIXES)] |= allowed[start:end, :1]
        return allowed
