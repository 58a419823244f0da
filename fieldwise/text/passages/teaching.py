"""From labelled values to tagged sentences: finding where each value is mentioned."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import NamedTuple

from fieldwise.labels.dataset import Label
from fieldwise.layout.tokens import TOKEN
from fieldwise.schema import Conventions, FieldSpec
from fieldwise.text.passages.mentions import value_key
from fieldwise.text.passages.passage import Passage
from fieldwise.text.passages.retrieval import Candidate
from fieldwise.text.sentences.sentence import Sentence, Span
from fieldwise.values import comparable, find_values, normalise, readings

_OPENING, _CLOSING = re.compile(r"[^\w\s]*"), re.compile(r"[^\w\s]*$")


class Place(NamedTuple):
    """Where a value is printed in a flow's text. Not `sure` if the label names another page."""

    field: str
    start: int
    end: int
    sure: bool


@dataclass
class Located:
    """A document's passages, the places of its labels by passage, and the fields not found."""

    passages: list[Passage]
    places: dict[int, list[Place]] = field(default_factory=dict)
    unknown: set[str] = field(default_factory=set)

    def add(
        self, spec: FieldSpec, value: str, label: Label, conventions: Conventions
    ) -> list[Place]:
        """Note every place of a normalised value."""
        added = []
        for passage in self.passages:
            for start, end in occurrences(passage, spec, value, conventions):
                sure = label.page is None or label.page == passage.flow.place(start, end)[0]
                added.append(Place(spec.name, start, end, sure))
                self.places.setdefault(id(passage), []).append(added[-1])
        return added

    def sentence_of(self, candidate: Candidate) -> Sentence:
        """A value is tagged if the passage was retrieved for its field, and else left open."""
        sentence = candidate.sentence
        found: dict[Span, bool] = {}
        for name, start, end, sure in self.places.get(id(candidate.passage), ()):
            words = [
                at for at, word in enumerate(candidate.offsets) if start < word[1] and word[0] < end
            ]
            span = Span(sentence.lead + words[0], sentence.lead + words[-1] + 1, name)
            found[span] = sure and name in candidate.fields
        firm = [span for span, sure in found.items() if sure]
        spans = [
            span
            for span in firm
            if not any(
                other != span and other.start < span.end and span.start < other.end
                for other in firm
            )
        ]
        unsure = [span for span in found if span not in spans]
        unsure += [Span(sentence.lead, len(sentence.words), name) for name in sorted(self.unknown)]
        return replace(sentence, spans=tuple(sorted(spans)), unsure=tuple(unsure))


def occurrences(
    passage: Passage, spec: FieldSpec, value: str, conventions: Conventions
) -> Iterator[tuple[int, int]]:
    """The ranges of the flow's text that spell a normalised value."""
    text = passage.text
    if spec.type in ("amount", "date"):
        ranges = _typed(text, spec, value, conventions)
    elif spec.type == "text" and not any(map(str.isalpha, value)):
        figure = r"\s*".join(map(re.escape, TOKEN.findall(value)))
        found = re.finditer(rf"(?<!\w)(?<!\d[.,]){figure}(?![.,]?\d)", text)
        ranges = (match.span() for match in found)
    else:
        ranges = _spelled(text, value)
    return ((passage.start + start, passage.start + end) for start, end in ranges)


def _typed(
    text: str, spec: FieldSpec, value: str, conventions: Conventions
) -> Iterator[tuple[int, int]]:
    reached, key = 0, value_key(value, spec)
    found = find_values(text, "amount" if spec.type == "amount" else "date")
    for start, end in sorted(found, key=lambda place: (place[0], -place[1])):
        meant = normalise(text[start:end], spec.type, conventions)
        ways: Sequence[str] = [meant] if meant else readings(text[start:end], spec.type)
        if start >= reached and key in (value_key(way, spec) for way in ways):
            reached = end
            yield start, end


def _spelled(text: str, value: str) -> Iterator[tuple[int, int]]:
    """The same letters and digits in whole tokens, with the marks at the label's ends."""
    key = comparable(value, "text")
    if not key or key not in _letters(text):
        return
    tokens = [token for token in TOKEN.finditer(text) if comparable(token[0], "text")]
    keys = [comparable(token[0], "text") for token in tokens]
    bounds = {at: number for number, at in enumerate(accumulate(map(len, keys), initial=0))}
    opening, closing = _OPENING.findall(value)[0], _CLOSING.findall(value)[0]
    for match in re.finditer(re.escape(key), "".join(keys)):
        if match.start() in bounds and match.end() in bounds:
            start, end = (
                tokens[bounds[match.start()]].start(),
                tokens[bounds[match.end()] - 1].end(),
            )
            start -= len(opening) * text.endswith(opening, 0, start)
            yield start, end + len(closing) * text.startswith(closing, end)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).lower() if text.isascii() else comparable(text, "text")
