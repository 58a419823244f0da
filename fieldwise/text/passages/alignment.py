"""From labelled values to tagged sentences: finding where each value is mentioned."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from fieldwise.labels.dataset import Label
from fieldwise.labels.locate import TextLocator
from fieldwise.schema import Conventions, FieldSpec
from fieldwise.text.passages.passage import Passage
from fieldwise.text.passages.retrieval import Candidate
from fieldwise.text.sentences.sentence import Sentence, Span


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
    _locator: TextLocator | None = None

    def add(
        self, spec: FieldSpec, value: str, label: Label, conventions: Conventions
    ) -> list[Place]:
        """Note every place of a normalised value."""
        if not self._locator:
            self._locator = TextLocator([passage.text for passage in self.passages], conventions)
        added = []
        for number, start, end in self._locator.places(value, spec.type):
            passage = self.passages[number]
            start, end = passage.start + start, passage.start + end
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
