"""From a network's scores to fields, the same for validation, evaluation and extraction."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import getitem
from typing import Any, NamedTuple, Self

import numpy as np

from fieldwise.decoding.calibration import Calibration
from fieldwise.decoding.spans import decode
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
    """absences, withheld: as in a `Result`."""

    fields: Fields
    tags: Ints | None
    absences: Mapping[str, float] = {}
    withheld: Sequence[str] = ()

    def result_for(self, file: str) -> Result:
        warnings = [
            "It lacks the usual fields, so it is taken for another kind of document, and what "
            f"looked like {', '.join(self.withheld)} is left out. If it is of the right kind, add "
            "it to the training data."
        ] * bool(self.withheld)
        return Result(file, None, self.fields, dict(self.absences), (*self.withheld,), warnings)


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
        fields, absences, withheld = decode(
            join_parts(self._parts), self.schema, spans, calibration
        )
        tags = [scored.tags for scored in self._scores if scored.tags is not None]
        return Prediction(fields, np.concatenate(tags) if tags else None, absences, withheld)


def _above(
    graph: Graph, fields: Sequence[FieldSpec], scored: Scored, floors: Sequence[float]
) -> Bools:
    """(spans): those that score above the floor of some field."""
    found = np.zeros(len(graph.spans.first), bool)
    for field, spans, floor in zip(fields, scored.spans, floors, strict=True):
        found[graph.spans.of_type(field.type)] |= spans > floor
    return found
