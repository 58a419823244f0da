"""Reading the weights that a stage left, and fitting them into the next one by name."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from fieldwise.architecture import EncoderConfig
from fieldwise.errors import ModelError
from fieldwise.labels.text import name_key
from fieldwise.layout.arrays import Ints
from fieldwise.model_io.manifest import MANIFEST, Manifest, kind_of
from fieldwise.model_io.sequence import load_sequence
from fieldwise.model_io.tagger import load_tagger
from fieldwise.nn.encoder import Encoder
from fieldwise.registry import Part
from fieldwise.training.checkpoints import read_checkpoint

VOCABULARIES = "word", "character"  # parts whose rows' names must match to the letter
LABELLED = "head", "projection"  # parts whose rows are the user's fields


@dataclass(frozen=True)
class Weights:
    """A network's tensors, with what is needed to match them to another network's.

    axes: for tensors whose rows are fields, tags or words, the names along each leading axis.
    vocabulary, edges: the encoder's subwords and the graph's edge types; None if unknown.
    """

    tensors: dict[str, Tensor]
    axes: dict[str, list[list[str]]] = field(default_factory=dict)
    vocabulary: dict[str, int] | None = None
    edges: list[Part] | None = None

    @classmethod
    def of(cls, network: Any) -> "Weights":
        """The network's own tensors and not copies, so that `transfer` can write into them."""
        axes = network.axis_names() if hasattr(network, "axis_names") else {}
        vocabulary = network.encoder and network.encoder.vocabulary
        return cls(network.state_dict(), axes, vocabulary, getattr(network, "edges", None))


@dataclass
class Transfer:
    """The names of the target's tensors that were loaded and were not, and of its new rows."""

    loaded: list[str] = field(default_factory=list)
    fresh: list[str] = field(default_factory=list)
    new_rows: set[str] = field(default_factory=set)
    dropped_rows: set[str] = field(default_factory=set)


def read_weights(source: Path) -> Weights:
    """From a model folder, a Hugging Face encoder folder, or a Lightning checkpoint."""
    if (source / MANIFEST).is_file():
        if kind_of(source) == "sentences":
            return Weights.of(load_sequence(source))
        return Weights.of(load_tagger(source, Manifest.read(source)))
    if (source / "config.json").is_file():
        encoder = Encoder(EncoderConfig(str(source), layers="all"))
        return Weights.of(nn.ModuleDict({"encoder": encoder}))
    if source.is_dir():
        raise ModelError(
            f"{source} holds no weights. Start from a model folder, an encoder folder or a .ckpt."
        )
    checkpoint = read_checkpoint(source)
    tensors = {name.removeprefix("network."): one for name, one in checkpoint["state_dict"].items()}
    return Weights(tensors, checkpoint.get("axes", {}), edges=checkpoint.get("edges"))


@torch.no_grad()
def transfer(source: Weights, target: Weights, parts: list[str] | None) -> Transfer:
    """Copy into `target` the tensors that have the same name. Raises `ModelError` on a misfit."""
    choices = sorted({part_of(name) for name in source.tensors.keys() & target.tensors.keys()})
    if not choices:
        raise ModelError("none of its weights has a match in this model")
    if unknown := [part for part in parts or () if part not in choices]:
        raise ModelError(
            f'it shares no part "{unknown[0]}" with this model, only {", ".join(choices)}'
        )
    wanted = choices if parts is None else parts
    if "encoder" in wanted:
        _check_same_encoder(source, target)
    if "graph" in wanted and source.edges not in (None, target.edges):
        raise ModelError(
            f"its graph has other edges. Set --model.network.edges to {source.edges}, or load "
            "only --transfer.parts [encoder]"
        )

    done = Transfer()
    for name, tensor in target.tensors.items():
        found = source.tensors.get(name) if part_of(name) in wanted else None
        if found is None:
            done.fresh.append(name)
            continue
        ours, theirs = target.axes.get(name, []), source.axes.get(name, [])
        named = min(len(ours), len(theirs))
        if found.shape[named:] != tensor.shape[named:]:
            raise ModelError(
                f"its {name} is {list(found.shape)}, and this model's is {list(tensor.shape)}. "
                "Use the recipe and options that it was trained with, or choose --transfer.parts"
            )
        if named:
            key = str if part_of(name) in VOCABULARIES else name_key
            here, there = zip(*map(partial(_shared, key=key), ours, theirs), strict=True)
            tensor[np.ix_(*here)] = found[np.ix_(*there)].to(tensor.device)
            if part_of(name) in LABELLED:
                prefix = len("B-") if part_of(name) == "projection" else 0
                done.new_rows |= {row[prefix:] for row in np.delete(ours[0], here[0])}
                done.dropped_rows |= {row[prefix:] for row in np.delete(theirs[0], there[0])}
        else:
            tensor.copy_(found)
        done.loaded.append(name)
    return done


def part_of(name: str) -> str:
    return name.partition(".")[0]


def _shared(ours: list[str], theirs: list[str], key: Callable[[str], str]) -> tuple[Ints, Ints]:
    """The places in each list of the names that both have."""
    places = {key(name): at for at, name in enumerate(theirs)}
    pairs = [(at, places[key(name)]) for at, name in enumerate(ours) if key(name) in places]
    here, there = np.array(pairs, np.int64).reshape(-1, 2).T
    return here, there


def _check_same_encoder(source: Weights, target: Weights) -> None:
    theirs, ours = (
        {name: tensor.shape for name, tensor in side.tensors.items() if part_of(name) == "encoder"}
        for side in (source, target)
    )
    if source.vocabulary not in (None, target.vocabulary):
        cause = "vocabulary"
    elif theirs != ours:
        cause = (
            "depth"
            if all(theirs.get(name, shape) == shape for name, shape in ours.items())
            else "size"
        )
    else:
        return
    raise ModelError(
        f"it holds an encoder of another {cause}. Set --model.encoder.name and "
        "--model.encoder.layers as they were for it, or start from the base encoder"
    )
