"""From a network's scores to fields, the same for validation, evaluation and extraction."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fieldwise.decoding import decode
from fieldwise.layout.arrays import Floats, Ints
from fieldwise.layout.graph import Graph
from fieldwise.result import Fields
from fieldwise.schema import Schema


class Scored(NamedTuple):
    """spans: as `decode` takes them. tags: each token's likeliest tag, from a head that tags."""

    spans: list[Floats]
    tags: Ints | None


class Prediction(NamedTuple):
    fields: Fields
    tags: Ints | None

    @classmethod
    def of(cls, graph: Graph, schema: Schema, parts: Sequence[Scored]) -> "Prediction":
        """parts: the scores of the graph's parts, or of the whole as one."""
        spans = list(map(np.concatenate, zip(*(part.spans for part in parts), strict=True)))
        tags = [part.tags for part in parts if part.tags is not None]
        return cls(decode(graph, schema, spans), np.concatenate(tags) if tags else None)
