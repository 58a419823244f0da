"""From tagged passages to the values of fields."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fieldwise.result import Field, Fields, Found, TextField
from fieldwise.schema import Conventions, FieldSpec
from fieldwise.text.passages.retrieval import Candidate
from fieldwise.text.sentences.sentence import Tagged
from fieldwise.values import comparable, currency_of, normalise, readings


class Mention(NamedTuple):
    candidate: Candidate
    start: int
    end: int
    value: str | None
    probability: float

    @property
    def text(self) -> str:
        return self.candidate.passage.flow.text[self.start : self.end]


def fields_from(
    specs: Sequence[FieldSpec],
    conventions: Conventions,
    candidates: Sequence[Candidate],
    tagged: Sequence[Tagged],
) -> Fields:
    """A model of entities lists every mention. One that learned from values gives each once."""
    fields: Fields = {}
    for spec in specs:
        mentions = list(_mentions(spec, conventions, candidates, tagged))
        if mentions and mentions[0].candidate.units == "sentences":
            fields[spec.name] = [_found(one, spec, one.probability) for one in mentions]
            continue
        groups: dict[str, list[Mention]] = {}
        for mention in mentions:
            groups.setdefault(value_key(mention.value or mention.text, spec), []).append(mention)
        fields[spec.name] = (_many if spec.many else _one)(list(groups.values()), spec)
    return fields


def value_key(value: str, spec: FieldSpec) -> str:
    """As `comparable`, but "2.00%" is not "200%"."""
    is_figure = spec.type == "text" and not any(map(str.isalpha, value))
    return "".join(value.split()) if is_figure else comparable(value, spec.type)


def _mentions(
    spec: FieldSpec,
    conventions: Conventions,
    candidates: Sequence[Candidate],
    tagged: Sequence[Tagged],
) -> Iterator[Mention]:
    for candidate, spans in zip(candidates, tagged, strict=True):
        for span, probability in spans.items():
            if span.label == spec.name and spec.name in candidate.fields:
                start, end = candidate.range_of(span)
                text = candidate.passage.flow.text[start:end]
                if any(map(str.isalnum, text)) and readings(text, spec.type):
                    value = normalise(text, spec.type, conventions)
                    yield Mention(candidate, start, end, value, probability)


def _one(groups: list[list[Mention]], spec: FieldSpec) -> Found | None:
    """The value with most support. Its confidence falls by the share that its rivals have.

    One sure mention outweighs many doubtful ones.
    """
    if not groups:
        return None
    supports = [sum(chance**4 for chance in _chances(group)) for group in groups]
    best = groups[supports.index(max(supports))]
    return _found(_surest(best), spec, _any_is_right(best) * max(supports) / (sum(supports) or 1))


def _many(groups: list[list[Mention]], spec: FieldSpec) -> list[Found]:
    likely = [group for group in groups if _any_is_right(group) > 0.5]
    return [_found(_surest(group), spec, _any_is_right(group)) for group in likely]


def _chances(group: list[Mention]) -> list[float]:
    """A sentence that is printed again is no new evidence."""
    by_sentence: dict[tuple[str, ...], float] = {}
    for one in group:
        words = one.candidate.sentence.words
        by_sentence[words] = max(by_sentence.get(words, 0), one.probability)
    return list(by_sentence.values())


def _any_is_right(group: list[Mention]) -> float:
    return 1 - math.prod(1 - chance for chance in _chances(group))


def _surest(group: list[Mention]) -> Mention:
    return max(group, key=lambda mention: round(mention.probability, 2))


def _found(mention: Mention, spec: FieldSpec, confidence: float) -> Found:
    flow, start, end = mention.candidate.passage.flow, mention.start, mention.end
    currency = currency_of(flow.text, start, end) if spec.type == "amount" else None
    rest = round(confidence, 3), currency, spec.type
    if flow.sources:
        page, bbox = flow.place(start, end)
        return Field(mention.value, mention.text, page, bbox, *rest)
    return TextField(mention.value, mention.text, start, end, *rest)
