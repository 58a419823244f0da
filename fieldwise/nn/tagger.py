"""The RoBERTa-GCN network: encoder, box features, graph layers and head."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from fieldwise.architecture import NetworkConfig
from fieldwise.labels.examples import Example
from fieldwise.layout.arrays import ranges, starts_of
from fieldwise.layout.edges import EdgeType, caption_relations, find_edge_types
from fieldwise.layout.features import CONTEXT, FONT_RANKS, GAPS, GEOMETRY, LOOK, PLACE
from fieldwise.layout.graph import Graph
from fieldwise.layout.inputs import Inputs, converted
from fieldwise.layout.table_edges import with_table_edges
from fieldwise.layout.tokens import SHAPES, folded
from fieldwise.nn.context import Captions, Window
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.graph import GRAPH_LAYERS, GraphLayer, GraphStack
from fieldwise.nn.heads import HEADS, FieldRows, Head, Scores
from fieldwise.nn.scatter import scatter_mean
from fieldwise.nn.tables import TableHead
from fieldwise.registry import Part, find_part
from fieldwise.schema import Schema

JITTER = 0.6  # the spread of a page's shift at a rate of 1, where a page is 4 wide and high


class Parts(NamedTuple):
    """The classes that a config names. Finding them checks it, before any data is read."""

    edge_types: list[EdgeType]
    layer: Callable[..., GraphLayer]
    head: Callable[..., Head]

    @classmethod
    def of(cls, config: NetworkConfig) -> "Parts":
        return cls(
            find_edge_types(config.edges),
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
        self.noise = 1.0  # a factor on the rates of edge and layout dropout
        edge_types, layer, head = Parts.of(config)
        self.edge_types = with_table_edges(edge_types, schema)
        self.relations = sum(kind.relations for kind in edge_types)  # that the fields use
        width = config.width if config.project else encoder.width
        self.projection: Any = (
            nn.Sequential(
                nn.Linear(encoder.width, width), nn.LayerNorm(width), nn.Dropout(config.dropout)
            )
            if config.project
            else None
        )
        self.shapes = nn.Linear(SHAPES, width, bias=False) if config.shapes else None
        self.fonts = nn.Embedding(FONT_RANKS, config.fonts) if config.fonts else None
        box_width = width + config.fonts + GEOMETRY * config.geometry + CONTEXT * config.context
        self.graph = GraphStack(layer, box_width, self.relations * bool(schema.fields), config)
        self.captions = (
            Captions(width, config.width, caption_relations(edge_types), config.dropout)
            if config.captions and edge_types and schema.fields
            else None
        )
        self.window = Window(width) if config.window else None
        self.head: Any = (
            head(width, self.graph.width, schema.fields, config) if schema.fields else None
        )
        self.tables = (
            TableHead(width, box_width, self.edge_types, schema, config) if schema.tables else None
        )

    def forward(
        self, graphs: Sequence[Graph], fields: bool = True, tables: bool = True
    ) -> list[Scores]:
        """With `fields` or `tables` false, their scores are left out, which spares their work."""
        texts = list(map(self.texts_of, graphs))
        states = self.encoder([text for some in texts for text in some])
        scores = []
        for graph, some in zip(graphs, texts, strict=True):
            encoded = self._narrowed(some, states)
            inputs = converted(Inputs.of(graph), partial(torch.as_tensor, device=encoded.device))
            scores.append(self.score(encoded, inputs, fields, tables))
        return scores

    def loss(self, scores: Scores, example: Example) -> Tensor:
        losses = []
        if example.targets or self.tables is None:
            own = Scores(scores.spans[: len(self.schema.fields)], scores.tags)
            losses.append(self.head.loss(own, example))
        if self.tables is not None and example.tables:
            losses.append(self.tables.loss(scores, example.graph, example.tables))
        if not losses or torch.distributed.is_initialized():
            # A zero that touches every weight, as DDP needs where a step has only fields or tables.
            losses.append(
                0 * sum(one.flatten()[0] for one in self.parameters() if one.requires_grad)
            )
        return torch.stack(losses).sum()

    def texts_of(self, graph: Graph) -> list[str]:
        """What the encoder gets for each of the graph's texts."""
        return folded(graph.texts) if self.config.fold else graph.texts

    def axis_names(self) -> dict[str, list[list[str]]]:
        """The weights that have a row for each field, with the rows' names."""
        of_tables = self.tables.row_names() if self.tables else {}
        return {
            name: [of_tables.get(module, self.schema.names)]
            for prefix, module in self.named_modules()
            if isinstance(module, FieldRows)
            for name, _ in module.named_parameters(prefix)
        }

    @property
    def edges(self) -> list[Part]:
        """The edge types as the config names them, which weights must share to be transferred."""
        return list(self.config.edges)

    def narrow(self, states: Tensor) -> Tensor:
        """The linear part of the projection, which may as well come before a mean of subwords."""
        return states if self.projection is None else F.linear(states, self.projection[0].weight)

    def score(
        self, states: Tensor, inputs: Inputs, fields: bool = True, tables: bool = True
    ) -> Scores:
        """states: narrowed, for each distinct text its start mark's and then its tokens'."""
        if self.projection is not None:
            linear, norm, dropout = self.projection
            states = dropout(norm(states + linear.bias))
        states, token_text, count = states.float(), inputs.token_text, inputs.text_starts.shape[0]
        numbers = torch.arange(token_text.shape[0], device=states.device)
        tokens = states.index_select(0, numbers + token_text + 1)
        if self.training and self.config.text_dropout:
            shown = torch.rand(count, 1, device=states.device) >= self.config.text_dropout
            tokens = tokens * shown[token_text]
        if rate := self.config.edge_dropout * self.noise * self.training:
            inputs = inputs._replace(edges=_thinned(inputs.edges, rate))
        words, captions = (
            tokens,
            self.captions(tokens, inputs) if self.captions and fields else None,
        )
        if self.shapes is not None:
            tokens = tokens + self.shapes(inputs.shapes)
        if self.config.pooling == "mean":
            texts = scatter_mean(tokens, token_text, count)
        else:
            texts = states.index_select(0, inputs.text_starts)
        nodes = torch.cat([texts.index_select(0, inputs.box_text), *self._looks(inputs)], dim=1)
        if self.window is not None:
            tokens = self.window(tokens, inputs.shapes)
        own = Scores([])
        if self.head is not None and fields:
            edges = inputs.edges[: self.relations]
            own = self.head(tokens, self.graph(nodes, edges, captions), inputs)
        if self.tables is None or not tables:
            return own
        cells = self.tables(words, tokens, nodes, inputs)
        return cells._replace(spans=[*own.spans, *cells.spans], tags=own.tags)

    def _looks(self, inputs: Inputs) -> list[Tensor]:
        """The boxes' features apart from their words."""
        rate, features = self.config.layout_dropout * self.noise * self.training, []
        if self.fonts is not None:
            fonts = self.fonts(inputs.fonts)  # eq. 3
            features.append(fonts * _is_kept(rate) if rate else fonts)
        if self.config.geometry:
            features.append(_disturbed(inputs.geometry, rate) if rate else inputs.geometry)
        if self.config.context:
            features.append(inputs.context * _is_kept(rate) if rate else inputs.context)
        return features

    def _narrowed(self, texts: list[str], states: dict[str, Tensor]) -> Tensor:
        """The texts' states one after the other. Those of a text that recurs are narrowed once."""
        numbers: dict[str, int] = {}
        which = [numbers.setdefault(text, len(numbers)) for text in texts]
        sizes = np.array([len(states[text]) for text in numbers])
        narrowed = self.narrow(torch.cat([states[text] for text in numbers]))
        rows, _ = ranges(starts_of(sizes)[which], sizes[which])
        return narrowed.index_select(0, torch.as_tensor(rows, device=narrowed.device))


def _disturbed(geometry: Tensor, rate: float) -> Tensor:
    """Shifted as a whole, and with place, look and gaps each hidden at that rate."""
    geometry = geometry.clone()
    geometry[:, PLACE] += (torch.randn(2) * JITTER * rate).repeat(2).to(geometry)
    for columns in PLACE, LOOK, GAPS:
        geometry[:, columns] *= _is_kept(rate)
    return geometry


def _thinned(edges: list[Tensor], rate: float) -> list[Tensor]:
    return [one[:, torch.rand(one.shape[1], device=one.device) >= rate] for one in edges]


def _is_kept(rate: float) -> bool:
    return bool(torch.rand(()) >= rate)
