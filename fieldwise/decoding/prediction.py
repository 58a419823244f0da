"""From a network's scores to fields, the same for validation, evaluation and extraction."""

from collections.abc import Sequence
from dataclasses import replace
from operator import getitem
from typing import Any, NamedTuple, Self

import numpy as np

from fieldwise.decoding.calibration import Calibration
from fieldwise.decoding.selection import select
from fieldwise.decoding.spans import SpanEvidence
from fieldwise.layout.arrays import Bools, Floats, Ints
from fieldwise.layout.graph import Graph, join_parts
from fieldwise.result import Fields, Result
from fieldwise.schema import FieldSpec, Schema

# Log-odds behind the lead at which even ten million spans together change no confidence.
HOPELESS = 25.0


class Scored(NamedTuple):
    """spans: as `decode` takes them. tags: each token's likeliest tag, from a head that tags."""

    spans: list[Floats]
    tags: Ints | None


class Prediction(NamedTuple):
    """result: its `file` is empty. tags: as in `Scored`."""

    result: Result
    tags: Ints | None = None

    @property
    def fields(self) -> Fields:
        return self.result.fields

    def result_for(self, file: str) -> Result:
        return replace(self.result, file=file)


def decode(
    graph: Graph, schema: Schema, scores: Sequence[Floats], calibration: Calibration
) -> Result:
    """scores: for each field, the log-odds against "no value" of each span of its type."""
    fields, absences = {}, {}
    for field, spans in zip(schema.fields, scores, strict=True):
        favoured = spans if field.many else spans + calibration.null_margin
        evidence = SpanEvidence(graph, field, favoured, calibration.values[field.name])
        fields[field.name] = select(evidence)
        if not fields[field.name]:
            absences[field.name] = calibration.absences[field.name](-evidence.total())
    return calibration.discounted(Result("", fields=fields, absences=absences))


class Shortlist:
    """Gathers a document's scored parts, and keeps of each only the spans that can still matter.

    leads: for each field the score to beat, which is that of "no value" or of the best span so far.
    """

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.leads = [0.0] * len(schema.fields)
        self._parts: list[Graph] = []
        self._scores: list[Scored] = []

    def add(self, parts: Sequence[Graph], scores: Sequence[Scored]) -> Self:
        fields = self.schema.fields
        for at, field in enumerate(fields):
            for scored in [] if field.many else scores:
                self.leads[at] = float(scored.spans[at].max(initial=self.leads[at]))
        for part, scored in zip(parts, scores, strict=True):
            kept = _above(part, fields, scored, [lead - HOPELESS for lead in self.leads])
            masks = (kept[part.spans.of_type(field.type)] for field in fields)
            only_for_network: Any = dict.fromkeys(["shapes", "geometry", "context", "edges"], ())
            self._parts.append(replace(part, spans=part.spans.only(kept), **only_for_network))
            self._scores.append(Scored(list(map(getitem, scored.spans, masks)), scored.tags))
        return self

    def prediction(self, calibration: Calibration) -> Prediction:
        by_field = zip(*(scored.spans for scored in self._scores), strict=True)
        spans = list(map(np.concatenate, by_field))
        decoded = decode(join_parts(self._parts), self.schema, spans, calibration)
        tags = [scored.tags for scored in self._scores if scored.tags is not None]
        return Prediction(decoded, np.concatenate(tags) if tags else None)


def _above(
    graph: Graph, fields: Sequence[FieldSpec], scored: Scored, floors: Sequence[float]
) -> Bools:
    """(spans): those that score above the floor of some field."""
    found = np.zeros(len(graph.spans.first), bool)
    for field, spans, floor in zip(fields, scored.spans, floors, strict=True):
        found[graph.spans.of_type(field.type)] |= spans > floor
    return found
