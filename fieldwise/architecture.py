"""The choices that make up a model. A model folder stores them, and YAML sets them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from fieldwise.errors import ConfigError, check_least

Units = Literal["sentences", "candidates", "boxes"]
"""What a sentence model tags: every sentence, those that retrieval keeps, or each text box."""


@dataclass
class EncoderConfig:
    """The text encoder.

    Args:
        name: A BERT-like model, by hub name or folder.
        layers: How many of its first layers to keep, or all.
        chunk_boxes: The most boxes that go through it at once.
        chunk_tokens: The most subwords in one row. A longer text takes several rows.
    """

    name: str = "FacebookAI/roberta-base"
    layers: int | Literal["all"] = 1
    chunk_boxes: int = 100
    chunk_tokens: int = 50

    def __post_init__(self) -> None:
        check_least(self, "model.encoder", chunk_boxes=1, chunk_tokens=3)

    def __str__(self) -> str:
        return f"{self.name}, {self.layers} layers"


@dataclass
class NetworkConfig:
    """Everything above the encoder. The defaults are the shipped model.

    An edge type, layer or head that takes arguments is a mapping of `class_path` and `init_args`.

    Args:
        edges: Edge types: nearest, directed, column, section_title, or a class path. Empty for no
            graph.
        layer: The graph layer: relational, gcn, gat, or a class path.
        depth: The number of graph layers.
        width: The width of the graph layers and of the span head.
        skip: Whether graph layers have skip connections.
        fonts: The width of the font-rank embedding; 0 for none.
        geometry: Whether a box's place, size and gaps are features.
        context: Whether its turn on the page, its repeats and its neighbours' fonts are.
        shapes: Whether a token's case, digits and the like are features.
        pooling: A box's vector: the mean of its tokens, or the encoder's first position.
        project: Whether the encoder's states are first narrowed to `width`.
        head: span, bio, or a class path.
        fold: Whether the encoder sees every digit as 0. Far fewer texts are then distinct.
        captions: Whether the words in, left of and above a box also reach it by shared weights.
        window: Whether the head sees each token with the one before and the one after.
        damping: A factor on each graph layer's update. Below 1, captions are learned first.
        dropout: The dropout rate.
        text_dropout: The share of texts whose words are hidden in a training step, so that a
            value is known by its surroundings and its shape too.
        edge_dropout: The share of edges that a training step leaves out.
        layout_dropout: The share of steps that hide the boxes' places; and so for their fonts,
            their sizes and their gaps.
    """

    edges: list[str | dict[str, Any]] = field(default_factory=lambda: ["directed", "column"])
    layer: str | dict[str, Any] = "relational"
    depth: int = 2
    width: int = 128
    skip: bool = True
    fonts: int = 8
    geometry: bool = True
    context: bool = True
    shapes: bool = True
    pooling: Literal["mean", "cls"] = "mean"
    project: bool = True
    head: str | dict[str, Any] = "span"
    fold: bool = True
    captions: bool = True
    window: bool = True
    damping: float = 0.3
    dropout: float = 0.1
    text_dropout: float = 0.15
    edge_dropout: float = 0.2
    layout_dropout: float = 0.5

    def __post_init__(self) -> None:
        check_least(self, "model.network", depth=1, width=1, fonts=0, dropout=0, text_dropout=0)
        check_least(self, "model.network", damping=0, edge_dropout=0, layout_dropout=0)
        _check_rates(self.dropout, self.text_dropout, self.edge_dropout, self.layout_dropout)

    @property
    def has_own_parts(self) -> bool:
        """Whether the layer or the head is a user's, which may look further than the edges lead."""
        parts = self.layer, self.head
        return any("." in (part if isinstance(part, str) else part["class_path"]) for part in parts)


@dataclass
class SequenceConfig:
    """The BiLSTM-CRF.

    Args:
        word: The width of a word's vector. An embeddings file or an earlier model overrules it.
        character: The width of a character's vector, and of each direction of their BiLSTM.
        domain: The same for keyword matches; 0 for no domain layer.
        shapes: The width of a vector for a word's letter case and digits; 0 for none.
        hidden: The width of each direction of the word BiLSTM, and of the projection.
        dropout: The dropout rate before and after the word BiLSTM.
        word_dropout: The share of words that a training step takes as unknown.
        word_pace: The share of the learning rate at which word vectors move.
    """

    word: int = 100
    character: int = 25
    domain: int = 16
    shapes: int = 0
    hidden: int = 100
    dropout: float = 0.4
    word_dropout: float = 0.1
    word_pace: float = 0.3

    def __post_init__(self) -> None:
        check_least(self, "model.network", word=1, character=1, domain=0, shapes=0, hidden=1)
        check_least(self, "model.network", dropout=0, word_dropout=0, word_pace=0)
        _check_rates(self.dropout, self.word_dropout)


def _check_rates(*rates: float) -> None:
    if max(rates) >= 1:
        raise ConfigError("A dropout rate of model.network is 1 or more. Choose less than 1.")
