"""Running the network and decoding, the same for validation, evaluation and extraction."""

from collections.abc import Sequence
from typing import NamedTuple

import torch

from fieldwise.decoding import decode
from fieldwise.layout.arrays import Ints
from fieldwise.layout.graph import Graph
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.result import Fields


class Prediction(NamedTuple):
    """tags: each token's likeliest tag, from a head that tags."""

    fields: Fields
    tags: Ints | None


@torch.no_grad()
def predict(network: TaggerNetwork, graphs: Sequence[Graph]) -> list[Prediction]:
    return [
        Prediction(
            decode(graph, network.schema, [spans.cpu().numpy() for spans in scores.spans]),
            None if scores.tags is None else scores.tags.argmax(1).cpu().numpy(),
        )
        for graph, scores in zip(graphs, network(graphs), strict=True)
    ]
