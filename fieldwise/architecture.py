"""The choices that make up a tagger. A model folder stores them, and YAML sets them."""

from dataclasses import dataclass, field
from typing import Literal

from fieldwise.errors import ConfigError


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
        _check_least(self, "encoder", chunk_boxes=1, chunk_tokens=3)

    def __str__(self) -> str:
        return f"{self.name}, {self.layers} layers"


@dataclass
class NetworkConfig:
    """Everything above the encoder.

    Args:
        edges: Edge types: nearest, directed, section_title, or a class path. Empty for no graph.
        layer: The graph layer: relational, gcn, gat, or a class path.
        depth: The number of graph layers.
        width: The width of the graph layers and of the span head.
        skip: Whether graph layers have skip connections.
        fonts: The width of the font-rank embedding; 0 for none.
        geometry: Whether a box's place, size and gaps are features.
        shapes: Whether a token's case, digits and the like are features.
        pooling: A box's vector: the mean of its tokens, or the encoder's first position.
        project: Whether the encoder's states are first narrowed to `width`.
        head: span, bio, or a class path.
        dropout: The dropout rate.
        text_dropout: The share of texts whose words are hidden in a training step, so that a
            value is known by its surroundings and its shape too.
    """

    edges: list[str] = field(default_factory=lambda: ["directed"])
    layer: str = "relational"
    depth: int = 2
    width: int = 128
    skip: bool = True
    fonts: int = 8
    geometry: bool = True
    shapes: bool = True
    pooling: Literal["mean", "cls"] = "mean"
    project: bool = True
    head: str = "span"
    dropout: float = 0.1
    text_dropout: float = 0.0

    def __post_init__(self) -> None:
        _check_least(self, "network", depth=1, width=1, fonts=0, dropout=0, text_dropout=0)
        if max(self.dropout, self.text_dropout) >= 1:
            raise ConfigError("A dropout rate of model.network is 1 or more. Choose less than 1.")


def _check_least(config: object, part: str, **least: int) -> None:
    for name, bound in least.items():
        if (value := getattr(config, name)) < bound:
            raise ConfigError(f"model.{part}.{name} is {value}. Choose {bound} or more.")
