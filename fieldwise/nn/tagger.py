"""The RoBERTa-GCN network: encoder, box features, graph layers and head."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from fieldwise.architecture import NetworkConfig
from fieldwise.layout.edges import EDGE_TYPES, EdgeType
from fieldwise.layout.features import FONT_RANKS, GEOMETRY
from fieldwise.layout.graph import Graph
from fieldwise.layout.tokens import SHAPES
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.graph import GRAPH_LAYERS, GraphLayer, GraphStack
from fieldwise.nn.heads import HEADS, FieldRows, Head, Scores
from fieldwise.nn.inputs import Inputs
from fieldwise.nn.scatter import scatter_mean
from fieldwise.parts import find_part
from fieldwise.schema import Schema


class Parts(NamedTuple):
    """The classes that a config names. Finding them checks it, before any data is read."""

    edge_types: list[EdgeType]
    layer: type[GraphLayer]
    head: type[Head]

    @classmethod
    def of(cls, config: NetworkConfig) -> "Parts":
        return cls(
            [find_part(name, "edge type", EDGE_TYPES, EdgeType)() for name in config.edges],
            find_part(config.layer, "graph layer", GRAPH_LAYERS, GraphLayer),
            find_part(config.head, "head", HEADS, Head),
        )


class TaggerNetwork(nn.Module):
    """Scores every span of a document for every field.

    Documents share the encoder's work and nothing else, so none depends on its batch.
    """

    def __init__(self, encoder: Encoder, config: NetworkConfig, schema: Schema) -> None:
        super().__init__()
        self.encoder, self.config, self.schema = encoder, config, schema
        self.edge_types, layer, head = Parts.of(config)
        width = config.width if config.project else encoder.width
        self.projection = (
            nn.Sequential(
                nn.Linear(encoder.width, width), nn.LayerNorm(width), nn.Dropout(config.dropout)
            )
            if config.project
            else nn.Identity()
        )
        self.shapes = nn.Linear(SHAPES, width, bias=False) if config.shapes else None
        self.fonts = nn.Embedding(FONT_RANKS, config.fonts) if config.fonts else None
        self.graph = GraphStack(
            layer,
            width + config.fonts + GEOMETRY * config.geometry,
            sum(kind.relations for kind in self.edge_types),
            config,
        )
        self.head = head(width, self.graph.width, schema.fields, config)

    def forward(self, graphs: Sequence[Graph]) -> list[Scores]:
        states = self.encoder([text for graph in graphs for text in graph.texts])
        return [self._score([states[text] for text in graph.texts], graph) for graph in graphs]

    def row_names(self) -> dict[str, list[str]]:
        """The weights that have a row for each field, with the rows' names."""
        return {
            name: [field.name for field in self.schema.fields]
            for prefix, module in self.named_modules()
            if isinstance(module, FieldRows)
            for name, _ in module.named_parameters(prefix)
        }

    def _score(self, encoded: list[Tensor], graph: Graph) -> Scores:
        states = self.projection(torch.cat(encoded)).float()

        def tensor(array: np.ndarray) -> Tensor:
            return torch.as_tensor(array, device=states.device)

        inputs = Inputs.of(graph, states.device)
        counts = [state.shape[0] - 1 for state in encoded]
        token_text = np.repeat(np.arange(len(counts)), counts)
        tokens = states.index_select(0, tensor(np.arange(len(token_text)) + token_text + 1))
        if self.training and self.config.text_dropout:
            shown = torch.rand(len(counts), 1, device=states.device) >= self.config.text_dropout
            tokens = tokens * shown[tensor(token_text)]
        if self.shapes is not None:
            tokens = tokens + self.shapes(inputs.shapes)
        if self.config.pooling == "mean":
            texts = scatter_mean(tokens, tensor(token_text), len(counts))
        else:
            texts = states.index_select(
                0, tensor(np.cumsum(counts) - counts + np.arange(len(counts)))
            )

        features = [texts.index_select(0, inputs.box_text)]
        if self.fonts is not None:
            features.append(self.fonts(inputs.fonts))  # eq. 3
        if self.config.geometry:
            features.append(inputs.geometry)
        boxes = self.graph(torch.cat(features, dim=1), [tensor(edges) for edges in graph.edges])
        return self.head(tokens, boxes, inputs, graph)
