"""The scores of a page graph's spans as evidence for a field."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from fieldwise.decoding.calibration import SUREST, Curve
from fieldwise.decoding.selection import Candidate, Evidence, Mention
from fieldwise.layout.arrays import Floats
from fieldwise.layout.graph import Graph
from fieldwise.result import Field
from fieldwise.schema import FieldSpec, FieldType
from fieldwise.values import currency_of

RIVALS = 64  # The spans that a one-value field weighs. The rest only lower its confidence.
NEGLIGIBLE = SUREST  # log-odds behind the leader at which a span no longer shows in a confidence
BESIDE = 16  # boxes in reading order, among which those of one line are looked for
FAINT = -5.0  # log-odds below which a span adds nothing to a `many` field


class SpanEvidence(Evidence[int]):
    """scores: the log-odds against "no value" of each span of the field's type.

    A place is a span's number. The odds of all spans that spell one value add up.
    """

    def __init__(self, graph: Graph, field: FieldSpec, scores: Floats, curve: Curve) -> None:
        super().__init__(field, graph.conventions)
        self.graph, self.scores, self.curve = graph, scores, curve

    def total(self) -> float:
        """The log-odds that the field has any value."""
        if not len(self.scores):
            return -math.inf
        peak = float(self.scores.max())
        near = self.scores[self.scores >= peak - 2 * NEGLIGIBLE].astype(np.float64)
        return peak + math.log(np.exp(near - peak).sum())

    def mentions(self) -> Iterator[Mention[int]]:
        """The likeliest first."""
        first: Mention[int] | None = None
        for span, score in self._best_spans():
            floor = max(first.score if first else 0, 0) - NEGLIGIBLE
            # A faint span still matters if it may be the leader with its bracket closed.
            if score < floor and not self.field.many and (not first or _is_closed(first.text)):
                return
            if found := self.mention(self.graph.text_of(span), span, score):
                first = first or found
                yield found

    def weigh(self, mentions: Sequence[Mention[int]]) -> Candidate[int]:
        best = mentions[0]
        log_odds = best.score + math.log(sum(math.exp(one.score - best.score) for one in mentions))
        shown = next((one for one in mentions if _is_closed(one.text)), best)
        return Candidate(shown, log_odds, log_odds, likely=log_odds > 0)

    def confidence(self, chosen: Candidate[int], rivals: Sequence[Candidate[int]]) -> float:
        if self.field.many:
            return self.curve(chosen.chance)
        # Every span is a rival, also those too faint to be mentioned, and so is "no value".
        against = math.expm1(np.logaddexp(0, self.total()) - chosen.chance)
        return self.curve(-math.log(against) if against > 0 else math.inf)

    def arranged(self, candidates: Sequence[Candidate[int]]) -> list[Candidate[int]]:
        """Of two that overlap, the likelier stays."""
        ranked = sorted(candidates, key=lambda candidate: -candidate.support)
        by_span = {candidate.mention.place: candidate for candidate in ranked}
        spans = sorted(self.graph.apart(list(by_span)), key=self.graph.spans.first.item)
        return [by_span[span] for span in spans]

    def found(self, mention: Mention[int], confidence: float) -> Field:
        value, text, span, _ = mention
        return found_at(self.graph, [span], self.field.type, value, text, confidence)

    def _best_spans(self) -> Iterator[tuple[int, float]]:
        scores, graph = self.scores, self.graph
        if self.field.many:
            count = min(int((scores > FAINT).sum()), len(graph.token_box))
        else:
            count = min(RIVALS, len(scores))
        best = np.argpartition(-scores, count - 1)[:count] if count else np.zeros(0, int)
        odds = scores[best].astype(np.float64)
        order = np.lexsort((best, -odds.round(3)))
        spans = best[order] + graph.spans.of_type(self.field.type).start
        return zip(spans.tolist(), odds[order].tolist(), strict=True)


def found_at(
    graph: Graph,
    spans: Sequence[int],
    kind: FieldType,
    value: str | None,
    text: str,
    confidence: float,
) -> Field:
    """A value that is made of these spans. One that crosses a page is placed on the first."""
    page = graph.page_of(spans[0])
    boxes = (graph.bbox_of(span) for span in spans if graph.page_of(span) == page)
    left, top, right, bottom = zip(*boxes, strict=True)
    bbox = min(left), min(top), max(right), max(bottom)
    currency = _currency(graph, spans[0]) if kind == "amount" else None
    return Field(value, text, page, bbox, confidence, currency, kind)


def _is_closed(text: str) -> bool:
    """Punctuation is no part of a value's identity, but "Acme (UK" would look cut off."""
    return text.count("(") == text.count(")")


def _currency(graph: Graph, span: int) -> str | None:
    """In the amount's box, or else next to it on its line, where a table sets the sign apart."""
    first, last = graph.spans.first[span], graph.spans.last[span]
    box = graph.boxes[graph.token_box[first]]
    start, end = int(graph.offsets[first, 0]), int(graph.offsets[last, 1])
    if currency := currency_of(box.text, start, end):
        return currency
    page = graph.page_of(span)
    at, (opening, closing) = graph.token_box[first], graph.box_page.searchsorted([page, page + 1])
    near = graph.boxes[max(opening, at - BESIDE) : min(closing, at + BESIDE)]
    middle = (box.bbox[1] + box.bbox[3]) / 2
    line = [one for one in near if one is box or one.bbox[1] < middle < one.bbox[3]]
    line.sort(key=lambda one: one.bbox[0])
    shift = sum(len(one.text) + 1 for one in line[: line.index(box)])
    return currency_of(" ".join(one.text for one in line), shift + start, shift + end)
