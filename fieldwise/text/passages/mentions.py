"""The spans tagged in a document's passages as evidence for a field."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fieldwise.decoding import selection
from fieldwise.decoding.selection import Evidence, Mention, select
from fieldwise.result import Field, Fields, Found, TextField
from fieldwise.schema import Conventions, FieldSpec
from fieldwise.text.passages.retrieval import Candidate
from fieldwise.text.sentences.sentence import Tagged
from fieldwise.values import currency_of


class Range(NamedTuple):
    """Characters in the flow of a retrieved passage."""

    candidate: Candidate
    start: int
    end: int


Weighed = selection.Candidate[Range]


def fields_from(
    specs: Sequence[FieldSpec],
    conventions: Conventions,
    candidates: Sequence[Candidate],
    tagged: Sequence[Tagged],
) -> Fields:
    """A model of entities lists every mention. One that learned from values gives each once."""
    pairs = list(zip(candidates, tagged, strict=True))
    every = {spec.name: TagEvidence(spec, conventions, pairs) for spec in specs}
    if candidates and candidates[0].units == "sentences":
        return {
            name: [evidence.found(one, one.score) for one in evidence.mentions()]
            for name, evidence in every.items()
        }
    return {name: select(evidence) for name, evidence in every.items()}


class TagEvidence(Evidence[Range]):
    """A mention's score is its probability. Those in different sentences count as independent."""

    def __init__(
        self, field: FieldSpec, conventions: Conventions, tagged: Sequence[tuple[Candidate, Tagged]]
    ) -> None:
        super().__init__(field, conventions)
        self.tagged = tagged

    def mentions(self) -> Iterator[Mention[Range]]:
        """In reading order."""
        for candidate, spans in self.tagged:
            for span, probability in spans.items():
                if span.label == self.field.name and span.label in candidate.fields:
                    place = Range(candidate, *candidate.range_of(span))
                    text = candidate.passage.flow.text[place.start : place.end]
                    if found := self.mention(text, place, probability):
                        yield found

    def weigh(self, mentions: Sequence[Mention[Range]]) -> Weighed:
        by_sentence: dict[tuple[str, ...], float] = {}
        for one in mentions:  # A sentence that is printed again is no new evidence.
            words = one.place.candidate.sentence.words
            by_sentence[words] = max(by_sentence.get(words, 0), one.score)
        any_is_right = 1 - math.prod(1 - chance for chance in by_sentence.values())
        return selection.Candidate(
            mention=max(mentions, key=lambda one: round(one.score, 2)),
            # The power lets one sure mention outweigh many doubtful ones.
            support=sum(chance**4 for chance in by_sentence.values()),
            chance=any_is_right,
            likely=any_is_right > 0.5 or not self.field.many,
        )

    def confidence(self, chosen: Weighed, rivals: Sequence[Weighed]) -> float:
        """It falls by the share of the support that the rivals have."""
        support = chosen.support + sum(rival.support for rival in rivals)
        return chosen.chance * chosen.support / (support or 1)

    def found(self, mention: Mention[Range], confidence: float) -> Found:
        (candidate, start, end), kind = mention.place, self.field.type
        flow = candidate.passage.flow
        currency = currency_of(flow.text, start, end) if kind == "amount" else None
        rest = round(confidence, 3), currency, kind
        if flow.sources:
            page, bbox = flow.place(start, end)
            return Field(mention.value, mention.text, page, bbox, *rest)
        return TextField(mention.value, mention.text, start, end, *rest)
