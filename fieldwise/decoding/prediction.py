"""From a network's scores to fields, the same for validation, evaluation and extraction."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import getitem
from typing import Any, NamedTuple, Self

import numpy as np

from fieldwise.decoding.calibration import Calibration
from fieldwise.decoding.repair import Options, repair
from fieldwise.decoding.rows import TableDecoder
from fieldwise.decoding.selection import Candidate, answer, ranked, select
from fieldwise.decoding.spans import SpanEvidence
from fieldwise.layout.arrays import Bools, Floats, Ints
from fieldwise.layout.graph import Graph, join_parts
from fieldwise.result import Fields, Result
from fieldwise.schema import FieldSpec, Schema
from fieldwise.tables.checks import Check, as_numbers, parse_check
from fieldwise.tables.grid import Grid
from fieldwise.tables.pairs import FAINT

# Log-odds behind the lead at which even ten million spans together change no confidence.
HOPELESS = 25.0
# A factor on what it costs to change a field for a check's sake. Where a discount is no row, the
# rows add up to a subtotal, which must not become the total.
FIELD_COST = 3.0
UNEXPLAINED = 0.3  # the most confidence in a table's having no rows, where their total was found


class Scored(NamedTuple):
    """The arrays of `nn.heads.Scores`. tags: each token's likeliest, from a head that tags."""

    spans: list[Floats]
    tags: Ints | None = None
    anchors: Floats | None = None
    weights: Floats | None = None


class Prediction(NamedTuple):
    """result: its `file` is empty. tags: as in `Scored`."""

    result: Result
    tags: Ints | None = None

    @property
    def fields(self) -> Fields:
        return self.result.fields

    def result_for(self, file: str) -> Result:
        return replace(self.result, file=file)


def decode(graph: Graph, schema: Schema, scored: Scored, calibration: Calibration) -> Result:
    evidence = {}
    for field, spans in zip(schema.fields, scored.spans, strict=False):
        favoured = spans if field.many else spans + calibration.null_margin
        evidence[field.name] = SpanEvidence(graph, field, favoured, calibration.values[field.name])
    decoders, checks = _table_decoders(graph, schema, scored), _checks_of(schema)
    in_checks = {name for check in checks for name in check.names}
    rivals = {name: ranked(one) for name, one in evidence.items() if name in in_checks}
    options = {name: _options_of(candidates) for name, candidates in rivals.items()}
    options |= {name: one for decoder in decoders for name, one in decoder.options.items()}
    tables = {column.name: table.name for table in schema.tables for column in table.qualified}
    result = Result("", checks=repair(checks, options, tables))

    for name, one in evidence.items():
        if name in rivals:
            pick = options[name].picks.item()
            result.fields[name] = answer(one, rivals[name], pick - 1) if pick else None
        else:
            result.fields[name] = select(one)
        if not result.fields[name]:
            result.absences[name] = calibration.absences[name](-one.total())
    for decoder in decoders:
        name = decoder.table.name
        result.tables[name], result.absences[name] = decoder.rows(calibration)
        if not result.tables[name] and any(_expects_rows(one, name, options) for one in checks):
            result.absences[name] = min(result.absences[name], UNEXPLAINED)
    return calibration.discounted(result)


def _expects_rows(check: Check, table: str, options: Mapping[str, Options]) -> bool:
    """Whether the check sums that table, and a value was found for the sum to explain."""
    others = [name for name in check.names if not name.startswith(f"{table}.")]
    is_sum = check.table is None and len(others) < len(check.names)
    return is_sum and any(np.nan_to_num(options[name].numbers).any() for name in others)


@lru_cache(maxsize=8)
def _checks_of(schema: Schema) -> list[Check]:
    return [parse_check(text, schema) for text in schema.checks]


def _table_decoders(graph: Graph, schema: Schema, scored: Scored) -> list[TableDecoder]:
    if scored.anchors is None or scored.weights is None:
        return []
    grid, spans, start, decoders = Grid.of(graph), scored.spans[len(schema.fields) :], 0, []
    for table, anchors in zip(schema.tables, scored.anchors.T, strict=True):
        own = slice(start, start := start + len(table.columns))
        weights = scored.weights[:, own]
        decoders.append(TableDecoder(graph, grid, table, anchors, spans[own], weights))
    return decoders


def _options_of(candidates: Sequence[Candidate[int]]) -> Options:
    """No value, and then each candidate."""
    numbers = as_numbers([None, *(one.mention.value for one in candidates)])
    scores = FIELD_COST * np.array([[0, *(one.support for one in candidates)]])
    return Options(scores, lambda _, option: numbers[option])


class Shortlist:
    """Gathers a document's scored parts, and keeps of each only the spans that can still matter.

    leads: for each field the score to beat, which is that of "no value" or of the best span so far.
    """

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        # A cell has no rival in other rows, so only the faintest are dropped.
        self.leads = [0.0] * len(schema.fields) + [HOPELESS + 1.5 * FAINT] * len(schema.columns)
        self._parts: list[Graph] = []
        self._scores: list[Scored] = []

    def add(self, parts: Sequence[Graph], scores: Sequence[Scored]) -> Self:
        fields = *self.schema.fields, *self.schema.columns
        for at, field in enumerate(self.schema.fields):
            for scored in [] if field.many else scores:
                self.leads[at] = float(scored.spans[at].max(initial=self.leads[at]))
        for part, scored in zip(parts, scores, strict=True):
            kept = _above(part, fields, scored, [lead - HOPELESS for lead in self.leads])
            masks = (kept[part.spans.of_type(field.type)] for field in fields)
            only_for_network: Any = dict.fromkeys(["shapes", "geometry", "context", "edges"], ())
            self._parts.append(replace(part, spans=part.spans.only(kept), **only_for_network))
            self._scores.append(scored._replace(spans=list(map(getitem, scored.spans, masks))))
        return self

    def prediction(self, calibration: Calibration) -> Prediction:
        spans, *others = zip(*self._scores, strict=True)
        whole: Any = [None if some[0] is None else np.concatenate(some) for some in others]
        scored = Scored(list(map(np.concatenate, zip(*spans, strict=True))), *whole)
        graph = join_parts(self._parts)
        return Prediction(decode(graph, self.schema, scored, calibration), scored.tags)


def _above(
    graph: Graph, fields: Sequence[FieldSpec], scored: Scored, floors: Sequence[float]
) -> Bools:
    """(spans): those that score above the floor of some field."""
    found = np.zeros(len(graph.spans.first), bool)
    for field, spans, floor in zip(fields, scored.spans, floors, strict=True):
        found[graph.spans.of_type(field.type)] |= spans > floor
    return found
