"""Labelled documents as passages to learn from, and to be scored on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from fieldwise.architecture import Units
from fieldwise.document import Document
from fieldwise.labels.dataset import Row
from fieldwise.labels.examples import Build, Values, as_written, not_found
from fieldwise.layout.arrays import Ints
from fieldwise.result import Fields
from fieldwise.schema import Conventions, Schema
from fieldwise.text.passages.alignment import Located
from fieldwise.text.passages.mentions import fields_from
from fieldwise.text.passages.passage import Passage
from fieldwise.text.passages.retrieval import Candidate, retrieve, units_of
from fieldwise.text.sentences.lexicon import Lexicon
from fieldwise.text.sentences.sentence import Tagged, count_spans
from fieldwise.values import PARSED, conventions_of


@dataclass(frozen=True)
class PassageExample:
    """labels: the normalised values to score against."""

    located: Located
    conventions: Conventions
    labels: Values

    def candidates(self, lexicon: Lexicon) -> list[Candidate]:
        return candidates_in(self.located.passages, lexicon)

    def score(
        self,
        lexicon: Lexicon,
        tag: Callable[..., list[Tagged]],
        candidates: Sequence[Candidate] | None = None,
    ) -> tuple[Fields, Ints]:
        """What is extracted, and (fields, 3): the tokens that are right, tagged and labelled."""
        candidates = self.candidates(lexicon) if candidates is None else candidates
        tagged = tag([candidate.sentence for candidate in candidates])
        found = fields_from(lexicon.schema.fields, self.conventions, candidates, tagged)
        pairs = zip(map(self.located.sentence_of, candidates), tagged, strict=True)
        return found, count_spans(lexicon.labels, pairs)[1]


def candidates_in(passages: Sequence[Passage], lexicon: Lexicon) -> list[Candidate]:
    """The passages that a model tags. None is retrieved for a field that it never learned."""
    taught = [name for name in lexicon.labels if name not in lexicon.untaught]
    return retrieve(passages, taught, lexicon.keywords, lexicon.units)


def conventions_for(document: Document, schema: Schema) -> Conventions:
    """How the document writes numbers and dates. It is searched only if a field needs that."""
    if schema.types.isdisjoint(PARSED):
        return schema.conventions
    return conventions_of(document, schema.conventions, schema.types)


def as_passages(schema: Schema, units: Units) -> Build[PassageExample]:
    def build(document: Document, labels: Values, row: Row) -> tuple[PassageExample, list[str]]:
        conventions = conventions_for(document, schema)
        unknown = set(schema.names) - set(labels)
        located = Located(units_of(document, units), unknown=unknown)
        problems = []
        for spec in (spec for spec in schema.fields if spec.name in labels):
            for value, label in as_written(spec, labels[spec.name], row):
                places = located.add(spec, value, label, conventions)
                if not any(place.sure for place in places):
                    located.unknown.add(spec.name)
                    problems.append(not_found(spec, label, row, bool(places)))
        return PassageExample(located, conventions, labels), problems

    return build
