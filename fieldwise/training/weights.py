"""Reading the weights that a stage left, and fitting them into the next one by name."""

import pickle
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from fieldwise.architecture import EncoderConfig
from fieldwise.errors import ModelError
from fieldwise.inference.folder import load_tagger
from fieldwise.labels.sheet import name_key
from fieldwise.manifest import MANIFEST, Manifest
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.tagger import TaggerNetwork


@dataclass(frozen=True)
class Weights:
    """rows: the names of the rows of some tensors. vocabulary, edges: None where unknown."""

    tensors: dict[str, Tensor]
    rows: dict[str, list[str]] = field(default_factory=dict)
    vocabulary: dict[str, int] | None = None
    edges: list[str] | None = None

    @classmethod
    def of(cls, network: Any) -> "Weights":
        """A stage's own tensors, not copies."""
        weights = cls(network.state_dict(), vocabulary=network.encoder.vocabulary)
        if isinstance(network, TaggerNetwork):
            return replace(weights, rows=network.row_names(), edges=list(network.config.edges))
        return weights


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
        return Weights.of(load_tagger(source, Manifest.read(source)))
    if (source / "config.json").is_file():
        encoder = Encoder(EncoderConfig(str(source), layers="all"))
        return Weights.of(nn.ModuleDict({"encoder": encoder}))
    try:
        checkpoint = torch.load(source, map_location="cpu", weights_only=True)
        tensors = {
            name.removeprefix("network."): tensor
            for name, tensor in checkpoint["state_dict"].items()
        }
        return Weights(tensors, checkpoint.get("rows", {}), edges=checkpoint.get("edges"))
    except (
        OSError,
        EOFError,
        RuntimeError,
        LookupError,
        TypeError,
        pickle.UnpicklingError,
    ) as error:
        cause = (
            "holds no weights that can be loaded safely" if source.exists() else "does not exist"
        )
        raise ModelError(
            f"{source} {cause}. Start from a model folder, an encoder folder or a .ckpt file."
        ) from error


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
    wanted = parts or choices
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
        named = name in target.rows and name in source.rows
        if found.shape[named:] != tensor.shape[named:]:
            raise ModelError(
                f"its {name} is {list(found.shape)}, and this model's is {list(tensor.shape)}. "
                "Use the recipe and options that it was trained with"
            )
        if named:
            theirs, ours = (
                {name_key(row): at for at, row in enumerate(side.rows[name])}
                for side in (source, target)
            )
            for key in ours.keys() & theirs.keys():
                tensor[ours[key]] = found[theirs[key]]
            done.new_rows |= {target.rows[name][ours[key]] for key in ours.keys() - theirs}
            done.dropped_rows |= {source.rows[name][theirs[key]] for key in theirs.keys() - ours}
        else:
            tensor.copy_(found)
        done.loaded.append(name)
    return done


def part_of(name: str) -> str:
    return name.partition(".")[0]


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
