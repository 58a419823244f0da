"""Sparing the encoder the texts that cannot matter.

A first pass scores a document with rough states, which cost next to nothing. Only the excerpt that
the leading spans depend on is then encoded and scored, until every span that is in the running has
the score that encoding all texts would give it.
"""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from fieldwise.inference.parallel import DOCUMENT_THREADS, in_threads
from fieldwise.inference.prediction import Scored, above, leads_of
from fieldwise.layout.excerpts import excerpt
from fieldwise.layout.graph import Graph
from fieldwise.schema import FieldSpec

# In log-odds behind a field's leader. The second is narrower, or spans that barely cross the
# line would keep calling for one more pass.
FIRST_MARGIN, LATER_MARGIN = 8.0, 4.0
# Rough states mislead most where the model is unsure. So a field whose leader has less than these
# log-odds gets all its spans scored in full, and "no value" never rests on rough states.
CLEAR_LEAD = 4.0


def refined_scores(
    parts: Sequence[Graph],
    fields: Sequence[FieldSpec],
    earlier: Sequence[float],
    hops: int,
    roughly: Callable[[Graph], Scored],
    fully: Callable[[Graph], Scored],
) -> list[Scored]:
    """The scores of each part, for fields that take one value.

    earlier: each field's lead in the document's earlier parts. hops: the graph layers.
    """
    scores = list(in_threads(roughly, parts, DOCUMENT_THREADS))
    is_rough = [np.ones(len(part.spans.first), bool) for part in parts]

    def refine(floors: list[float], at: int) -> bool:
        graph, leading = parts[at], above(parts[at], fields, scores[at], floors)
        if not len(chosen := np.flatnonzero(leading & is_rough[at])):
            return False
        smaller, within = excerpt(graph, chosen, hops)
        for field, spans, full in zip(fields, scores[at].spans, fully(smaller).spans, strict=True):
            spans[within[graph.spans.of_type(field.type)]] = full
        is_rough[at] &= ~within
        return True

    margin = FIRST_MARGIN
    while True:
        leads = leads_of(scores, earlier)
        step = partial(refine, [lead - margin if lead > CLEAR_LEAD else -np.inf for lead in leads])
        if not sum(in_threads(step, range(len(parts)), DOCUMENT_THREADS)):
            return scores
        margin = LATER_MARGIN
