"""Examples with values taken out, from which a model learns that a field can be absent."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from fieldwise.document import Document
from fieldwise.labels.examples import Example, Target
from fieldwise.layout.arrays import Bools
from fieldwise.layout.edges import EdgeType
from fieldwise.layout.graph import Graph, build_graph
from fieldwise.layout.spans import KINDS


def without(example: Example, names: Collection[str], edge_types: Sequence[EdgeType]) -> Example:
    """The example less every box that holds a value of these fields.

    Another field is absent too if all its boxes went with them, and unknown if some did.
    """
    graph = example.graph
    boxes = {name: _boxes_of(graph, target) for name, target in example.targets.items()}
    kept = np.ones(len(graph.boxes), bool)
    for name in names:
        kept[boxes[name]] = False
    if not kept.any():
        return example
    flags = iter(kept)
    pages = [replace(page, boxes=tuple(compress(page.boxes, flags))) for page in graph.pages]
    types = list(compress(KINDS, graph.spans.counts))
    smaller = build_graph(Document(tuple(pages)), edge_types, graph.conventions, types)
    targets = {}
    for name, target in example.targets.items():
        if kept[boxes[name]].all():
            places = [_moved(spans, graph, smaller, kept) for spans in target.places]
            if all(places):
                targets[name] = Target(places, target.complete)
        elif target.complete and not kept[boxes[name]].any():
            targets[name] = Target([])
    return Example(smaller, {}, targets)


def _boxes_of(graph: Graph, target: Target) -> list[int]:
    spans = *target.spans, *target.elsewhere
    starts = [part.start for span in spans for part in graph.tokens_in(span)]
    return graph.token_box[starts].tolist()


def _moved(spans: list[int], graph: Graph, smaller: Graph, kept: Bools) -> list[int]:
    """The same spans in the smaller graph. One across boxes may be lost, as neighbours change."""
    number, found = kept[graph.token_box].cumsum() - 1, []
    for span in spans:
        among = smaller.spans.of_type(graph.spans.type_of(span))
        tokens = number[graph.token_list(span)].tolist()
        ends = (smaller.spans.first[among] == tokens[0]) & (smaller.spans.last[among] == tokens[-1])
        alike = (np.flatnonzero(ends) + among.start).tolist()
        found += [one for one in alike if smaller.token_list(one) == tokens][:1]
    return found
