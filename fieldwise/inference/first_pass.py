"""Sparing the encoder the texts that cannot matter.

A first pass scores a document with rough states, which cost next to nothing. Only the texts that
the leading spans depend on are then encoded, and the document is scored again, until every span
that could win has the score that encoding all texts would give it.
"""

from collections.abc import Callable, Sequence

import numpy as np

from fieldwise.inference.parallel import DOCUMENT_THREADS, in_threads
from fieldwise.inference.prediction import Scored
from fieldwise.layout.arrays import Bools, Floats
from fieldwise.layout.graph import Graph
from fieldwise.schema import FieldSpec

# In log-odds behind a field's leader. The second is narrower, or spans that barely cross the
# line would keep calling for one more pass.
FIRST_MARGIN, LATER_MARGIN = 8.0, 4.0


def refined_scores(
    parts: Sequence[Graph],
    fields: Sequence[FieldSpec],
    hops: int,
    score: Callable[[Graph, Bools], Scored],
) -> list[Scored]:
    """hops: the network's graph layers. `score` is told which of a part's texts to encode."""
    encoded = [np.zeros(len(part.texts), bool) for part in parts]
    scores: dict[int, Scored] = {}
    stale, margin = list(range(len(parts))), FIRST_MARGIN
    while stale:
        fresh = in_threads(lambda at: score(parts[at], encoded[at]), stale, DOCUMENT_THREADS)
        scores.update(zip(stale, fresh, strict=True))
        by_field = zip(*(scored.spans for scored in scores.values()), strict=True)
        floors = [_lead(*pair) - margin for pair in zip(fields, by_field, strict=True)]
        stale, margin = [], LATER_MARGIN
        for at, part in enumerate(parts):
            leading = list(map(np.greater, scores[at].spans, floors))
            if (missing := _texts_needed(part, fields, leading, hops) & ~encoded[at]).any():
                encoded[at] |= missing
                stale.append(at)
    return list(scores.values())


def _lead(field: FieldSpec, scores: Sequence[Floats]) -> float:
    """The score to beat: that of "no value", or of the best span if only one value can win."""
    return 0.0 if field.many else max(float(spans.max(initial=0)) for spans in scores)


def _texts_needed(
    graph: Graph, fields: Sequence[FieldSpec], leading: list[Bools], hops: int
) -> Bools:
    """The texts of the boxes that hold a leading span, or that reach one through the graph."""
    boxes = np.zeros(len(graph.boxes), bool)
    for field, chosen in zip(fields, leading, strict=True):
        spans = np.flatnonzero(chosen) + graph.spans.of_type(field.type).start
        boxes[graph.spans.boxes_of(spans, graph.token_box)] = True
    for _ in range(hops if graph.edges else 0):
        boxes[np.concatenate([source[boxes[target]] for source, target in graph.edges])] = True
    return np.bincount(graph.box_text[boxes], minlength=len(graph.texts)) > 0
