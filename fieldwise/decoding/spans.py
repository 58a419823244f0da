"""From the scores of spans to the values of fields."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fieldwise.decoding.calibration import SUREST, Calibration, Curve
from fieldwise.layout.arrays import Floats
from fieldwise.layout.graph import Graph
from fieldwise.result import Field, Fields, Found
from fieldwise.schema import FieldSpec, Schema
from fieldwise.values import comparable, currency_of, normalise

RIVALS = 64  # The spans that a one-value field weighs. The rest only lower its confidence.
NEGLIGIBLE = SUREST  # log-odds behind the leader at which a span no longer shows in a confidence
FAINT = -5.0  # log-odds below which a span adds nothing to a `many` field
WITHHELD = 0.3  # the most confidence in a null that `_doubt` made, so that a reviewer sees it
SURE = 14.0  # log-odds of a value that shows its document to be of the right kind
DOUBT = 4.0  # log-odds that every value loses, for each by which the surest falls short of that


@dataclass
class Candidate:
    """A value, its best span, and the log of the summed odds of all spans that spell it."""

    value: str | None
    text: str
    span: int
    score: float


class Answers(NamedTuple):
    """As in a `Result`."""

    fields: Fields
    absences: dict[str, float]
    withheld: list[str]


def decode(
    graph: Graph, schema: Schema, scores: Sequence[Floats], calibration: Calibration
) -> Answers:
    """scores: for each field, the log-odds against "no value" of each span of its type."""
    favoured = {
        field: spans if field.many else spans + calibration.lenience
        for field, spans in zip(schema.fields, scores, strict=True)
    }
    expected = [spans for field, spans in favoured.items() if field.name in calibration.expected]
    answers, penalty = Answers({}, {}, []), _doubt(expected)
    for field, spans in favoured.items():
        choose, curve = _many if field.many else _one, calibration.values[field.name]
        found = answers.fields[field.name] = choose(graph, field, spans - penalty, curve)
        if not found:
            sure = calibration.absences[field.name](-_total(spans))
            if penalty and choose(graph, field, spans, curve):
                answers.withheld.append(field.name)
                sure = min(sure, WITHHELD)
            answers.absences[field.name] = sure
    return answers


def _doubt(expected: list[Floats]) -> float:
    """Log-odds against all values of a document that seems to be of another kind; else 0.

    A resume has a name and an address too. It is what it lacks that shows it is no invoice.
    """
    totals = list(map(_total, expected))
    if sum(total <= 0 for total in totals) < max(len(totals) / 3, 2):
        return 0.0
    return DOUBT * (SURE - min(max(*totals, 0), SURE))


def _one(graph: Graph, field: FieldSpec, scores: Floats, curve: Curve) -> Field | None:
    candidates = _candidates(graph, field, scores, min(RIVALS, len(scores)))
    if not candidates or (leader := candidates[0]).score <= 0:
        return None
    rivals = math.expm1(np.logaddexp(0, _total(scores)) - leader.score)  # as a share of its odds
    return _field(graph, field, leader, curve(-math.log(rivals) if rivals > 0 else math.inf))


def _many(graph: Graph, field: FieldSpec, scores: Floats, curve: Curve) -> list[Found]:
    """Each value that beats "no value", once, in reading order."""
    count = min(int((scores > FAINT).sum()), len(graph.token_box))
    likely = {
        found.span: found for found in _candidates(graph, field, scores, count) if found.score > 0
    }
    spans = sorted(graph.apart(list(likely)), key=lambda span: graph.spans.first[span])
    return [_field(graph, field, likely[span], curve(likely[span].score)) for span in spans]


def _total(scores: Floats) -> float:
    """The log of the summed odds."""
    if not len(scores):
        return -math.inf
    peak = float(scores.max())
    near = scores[scores >= peak - 2 * NEGLIGIBLE].astype(np.float64)
    return peak + math.log(np.exp(near - peak).sum())


def _candidates(graph: Graph, field: FieldSpec, scores: Floats, count: int) -> list[Candidate]:
    """The values that the best `count` spans spell, likeliest first."""
    best = np.argpartition(-scores, count - 1)[:count] if count else np.zeros(0, int)
    odds = scores[best].astype(np.float64)
    order = np.lexsort((best, -odds.round(3)))
    spans = best[order] + graph.spans.of_type(field.type).start
    found: dict[str, Candidate] = {}
    floor = -NEGLIGIBLE
    for span, score in zip(spans.tolist(), odds[order].tolist(), strict=True):
        if score < floor and not field.many and _is_settled(found.values()):
            break
        text = graph.text_of(span)
        value = normalise(text, field.type, graph.conventions)
        key = comparable(value, field.type) if value else text
        if not any(map(str.isalnum, key)):
            continue
        floor = max(floor, score - NEGLIGIBLE)
        if (known := found.get(key)) is None:
            found[key] = Candidate(value, text, span, score)
            continue
        known.score += math.log1p(math.exp(score - known.score))
        if _is_closed(text) and not _is_closed(known.text):
            known.value, known.text, known.span = value, text, span
    return sorted(found.values(), key=lambda candidate: -candidate.score)


def _is_settled(candidates: Iterable[Candidate]) -> bool:
    """Whether the leader has no use for a fainter span that spells it better."""
    leader = max(candidates, key=lambda candidate: candidate.score, default=None)
    return leader is None or _is_closed(leader.text)


def _is_closed(text: str) -> bool:
    """Punctuation is no part of a value's identity, but "Acme (UK" would look cut off."""
    return text.count("(") == text.count(")")


def _field(graph: Graph, field: FieldSpec, found: Candidate, confidence: float) -> Field:
    span = found.span
    return Field(
        value=found.value,
        text=found.text,
        page=graph.page_of(span),
        bbox=graph.bbox_of(span),
        confidence=confidence,
        currency=_currency(graph, span) if field.type == "amount" else None,
        type=field.type,
    )


def _currency(graph: Graph, span: int) -> str | None:
    """In the amount's box, or else next to it on its line, where a table sets the sign apart."""
    first, last = graph.spans.first[span], graph.spans.last[span]
    box = graph.boxes[graph.token_box[first]]
    start, end = int(graph.offsets[first, 0]), int(graph.offsets[last, 1])
    if currency := currency_of(box.text, start, end):
        return currency
    page = graph.page_of(span)
    on_page = graph.boxes[slice(*np.searchsorted(graph.box_page, [page, page + 1]))]
    middle = (box.bbox[1] + box.bbox[3]) / 2
    line = [one for one in on_page if one is box or one.bbox[1] < middle < one.bbox[3]]
    line.sort(key=lambda one: one.bbox[0])
    shift = sum(len(one.text) + 1 for one in line[: line.index(box)])
    return currency_of(" ".join(one.text for one in line), shift + start, shift + end)
