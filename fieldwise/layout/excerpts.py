"""The part of a graph that decides the scores of some of its spans."""

from dataclasses import replace

import numpy as np

from fieldwise.layout.arrays import Bools, Ints, ranges, starts_of
from fieldwise.layout.graph import Graph
from fieldwise.layout.spans import Spans


def excerpt(graph: Graph, chosen: Ints, hops: int) -> tuple[Graph, Bools]:
    """The boxes of the `chosen` spans, and those that reach them along up to `hops` edges.

    It has every span that lies within the former, and the mask says which of `graph`'s these are.
    A network with `hops` graph layers gives them the scores that they have in the whole.
    """
    spans, kept = graph.spans, np.zeros(len(graph.boxes), bool)
    links = spans.paths[spans.path[chosen]]
    kept[graph.token_box[spans.first[chosen]]] = kept[spans.links[1, links[links > 0]]] = True
    has_link = kept[spans.links[1]]
    has_link[0] = True
    within = kept[graph.token_box][spans.first] & has_link[spans.paths].all(1)[spans.path]
    for _ in range(hops if graph.edges else 0):
        kept[np.concatenate([source[kept[target]] for source, target in graph.edges])] = True

    boxes, box_number = np.flatnonzero(kept), kept.cumsum() - 1
    has_token = kept[graph.token_box]
    texts, box_text = np.unique(graph.box_text[boxes], return_inverse=True)
    counts = graph.text_tokens[texts]
    token_source, token_box = ranges(starts_of(counts)[box_text], counts[box_text])
    smaller = replace(
        graph,
        boxes=[graph.boxes[box] for box in boxes.tolist()],
        texts=[graph.texts[text] for text in texts.tolist()],
        text_tokens=counts,
        shapes=graph.shapes[ranges(starts_of(graph.text_tokens)[texts], counts)[0]],
        box_page=graph.box_page[boxes],
        box_text=box_text,
        box_starts=np.append(0, counts[box_text].cumsum()),
        fonts=graph.fonts[boxes],
        geometry=graph.geometry[boxes],
        context=graph.context[boxes],
        edges=[box_number[edges[:, kept[edges].all(0)]] for edges in graph.edges],
        token_box=token_box,
        token_source=token_source,
        offsets=graph.offsets[has_token],
        spans=_renumbered(spans.only(within), box_number, has_token.cumsum() - 1),
    )
    return smaller, within


def _renumbered(spans: Spans, box_number: Ints, token_number: Ints) -> Spans:
    links = box_number[spans.links]
    links[:, 0] = 0
    return replace(
        spans, first=token_number[spans.first], last=token_number[spans.last], links=links
    )
