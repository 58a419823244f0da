"""Adding ONNX graphs to a tagger's folder, exported from the torch network that it holds."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor

from fieldwise.decoding.prediction import Scored
from fieldwise.document import Box, Document, Page
from fieldwise.errors import ModelError
from fieldwise.layout.arrays import Floats
from fieldwise.layout.graph import Graph, build_graph
from fieldwise.layout.inputs import Inputs, by_name, from_names
from fieldwise.layout.packing import packs
from fieldwise.model_io.contents import ENCODER_GRAPH, ENCODER_WEIGHTS, TAGGER_GRAPH, Contents
from fieldwise.model_io.manifest import Manifest
from fieldwise.model_io.onnx.quantisation import quantise
from fieldwise.model_io.onnx.session import Session, mapped_weights
from fieldwise.model_io.onnx.tagger import OnnxTagger, made_for
from fieldwise.model_io.onnx.tracing import bind, trace
from fieldwise.model_io.tagger import load_tagger, score
from fieldwise.nn.packed import FAMILIES, can_pack, packed_states
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.progress import log
from fieldwise.storage import raise_once_written

# How far int8 quantisation may move the encoder's states, as a share of the states' own spread.
TOLERATED_ERROR = 0.1
WORDS = (
    "Invoice No. 4711-A Total due: $1,234.50 EUR 19% 03/14/2021 Acme Tools Ltd., Main Street "
    "SHIP TO Rechnung für (net) Senior Engineer at the University of a.b@example.org 2019 - 2020"
)
_SLOWER = "The model has no ONNX export, so it will extract more slowly: %s."
_OF_NO_EFFECT = "_name_or_path", "architectures"  # among an encoder's settings


def export(folder: Path) -> None:
    """Add ONNX graphs to a folder that `save_tagger` wrote. Without them it extracts with torch.

    That is expected of an encoder of another family, and may happen with a user's part. For any
    other network it is an error, which is raised once the folder is whole and in place.
    """
    manifest = Manifest.read(folder)
    with torch.random.fork_rng([]):  # Building a network draws numbers that training may want.
        network = load_tagger(folder, manifest).requires_grad_(False)
    transformer, failure = network.encoder.transformer, None
    if not can_pack(transformer):
        log.warning(_SLOWER, f"its encoder is none of {', '.join(FAMILIES)}")
    else:
        try:
            _write_graphs(network, manifest, folder)
        # A user's part may fail in any way, and so may a newer torch. Neither may cost the model.
        except Exception as error:
            failure = error
            for name in ENCODER_GRAPH, TAGGER_GRAPH:
                (folder / name).unlink(missing_ok=True)
    Contents.write(folder, transformer.config.num_hidden_layers)
    if failure and (own := _own_parts(network)) and not isinstance(failure, OSError):
        log.warning(_SLOWER, f"with {' and '.join(own)}, {_cause_of(failure)}")
    elif failure:
        loud = ModelError(
            f"The model is saved, but its ONNX export failed: {_cause_of(failure)}. It extracts "
            "with torch, several times more slowly. Check the disk's free space and the versions "
            "of torch and onnxscript, then train again."
        )
        loud.__cause__ = failure
        raise_once_written(loud)


def _cause_of(error: BaseException) -> str:
    """The first sentence of the first error, without the colours that torch gives it."""
    while error.__cause__:
        error = error.__cause__
    text = re.sub(r"\x1b\[\d*m", "", str(error)).strip()
    if "specialized it to be a constant" in text or "specialization" in text:
        return "a size is taken for a constant (for len(x), write x.shape[0])"
    return text.partition("\n")[0].partition(". ")[0].rstrip(".") or type(error).__name__


def _write_graphs(network: TaggerNetwork, manifest: Manifest, folder: Path) -> None:
    traced, *probes = (
        _example_graph(network, seed, boxes) for seed, boxes in enumerate([12, 30, 1])
    )
    (folder / TAGGER_GRAPH).write_bytes(_tagger_graph(network, manifest, traced))
    exact, int8 = _encoder_graphs(network, folder, traced)
    (folder / ENCODER_GRAPH).write_bytes(exact)
    # A trace may have taken the example's sizes for constants, so it must agree on other ones.
    tagger = OnnxTagger(folder, manifest)
    for ours, theirs in zip(tagger.scores(probes), score(network, probes), strict=True):
        for one, other in zip(_numbers_in(ours), _numbers_in(theirs), strict=True):
            if one.shape != other.shape or not np.allclose(one, other, rtol=0.01, atol=0.1):
                raise ValueError("its exported scores differ from torch's")
    if int8 and _error_of(int8, exact, network, folder, probes[0]) < TOLERATED_ERROR:
        (folder / ENCODER_GRAPH).write_bytes(int8)


def _numbers_in(scored: Scored) -> list[Floats]:
    return [*scored.spans, *(one for one in (scored.anchors, scored.weights) if one is not None)]


def _tagger_graph(network: TaggerNetwork, manifest: Manifest, graph: Graph) -> bytes:
    inputs = Inputs.of(graph)
    states = network.narrow(torch.cat(list(network.encoder(graph.texts).values()))).numpy()

    def scores(tensors: dict[str, Tensor]) -> list[Tensor]:
        spans, tags, *of_tables = network.score(tensors["states"], from_names(inputs, tensors))
        rest = None if tags is None else tags.argmax(1), *of_tables
        return [*spans, *(one for one in rest if one is not None)]

    example = {"states": states, **by_name(inputs)}
    in_columns = "links", "amounts", "dates", "phrases", "edges"
    axes = {name: 1 for name in example if name.startswith(in_columns)}
    model, weights = trace(network, scores, example, axes, _architecture_of(network))
    bind(model, weights, {})
    onnx.helper.set_model_props(model, {"made_for": made_for(manifest)})
    return model.SerializeToString()


def _architecture_of(network: TaggerNetwork) -> object:
    """What the tagger's graph depends on. None with a user's part, whose code may have changed."""
    edge_modules = (type(kind).__module__ for kind in network.edge_types)
    if _own_parts(network) or not all(name.startswith("fieldwise.") for name in edge_modules):
        return None
    fields = [replace(field, name="") for field in network.schema.fields]
    tables = [[column.type for column in table.columns] for table in network.schema.tables]
    return network.config, network.encoder.width, fields, tables


def _own_parts(network: TaggerNetwork) -> list[str]:
    """The classes above the encoder that are neither this package's nor torch's."""
    above = (part for part in network.children() if part is not network.encoder)
    kinds = {type(network), *(type(module) for part in above for module in part.modules())}
    return sorted(
        kind.__name__ for kind in kinds if not kind.__module__.startswith(("fieldwise.", "torch."))
    )


def _encoder_graphs(network: TaggerNetwork, folder: Path, graph: Graph) -> tuple[bytes, bytes]:
    """In float32, and in int8 if it is large enough to gain by that."""
    pack = _pack_of(network, graph)

    def states(tensors: dict[str, Tensor]) -> list[Tensor]:
        packed = from_names(pack, tensors)
        return [network.narrow(packed_states(network.encoder.transformer, packed))]

    width = network.narrow(torch.zeros(network.encoder.width)).numel()
    settings = network.encoder.transformer.config.to_dict()
    architecture = (
        {key: value for key, value in settings.items() if key not in _OF_NO_EFFECT},
        (network.config.project, width, network.encoder.config.chunk_tokens),
    )
    exact, weights = trace(network, states, by_name(pack), {}, architecture)
    onnx.helper.set_model_props(exact, {"width": str(width)})
    int8 = onnx.load_from_string(exact.SerializeToString())
    on_disk = mapped_weights(folder / ENCODER_WEIGHTS)
    bind(exact, weights, on_disk)
    if quantised := quantise(int8, weights):
        bind(int8, quantised, on_disk)
    return exact.SerializeToString(), int8.SerializeToString() if quantised else b""


def _error_of(
    int8: bytes, exact: bytes, network: TaggerNetwork, folder: Path, graph: Graph
) -> float:
    weights, pack = mapped_weights(folder / ENCODER_WEIGHTS), by_name(_pack_of(network, graph))
    ours, theirs = (Session(one, weights).run(pack)[0] for one in (int8, exact))
    error = float(np.linalg.norm(ours - theirs) / np.linalg.norm(theirs - theirs.mean(0)))
    log.debug("Quantisation moves the encoder's states by %.3f of their spread.", error)
    return error


def _pack_of(network: TaggerNetwork, graph: Graph) -> Any:
    longest, starts = network.encoder.config.chunk_tokens, network.config.pooling == "cls"
    rows, _ = network.encoder.pretrained.subwords.arrange(graph.texts, longest, starts)
    return next(packs(rows, longest, len(rows.ids)))


def _example_graph(network: TaggerNetwork, seed: int, count: int) -> Graph:
    """The graph of a page of that many boxes, in rows of three."""
    random, words, boxes = Random(seed), WORDS.split(), []
    for number in range(count):
        start, (top, left) = random.randrange(len(words)), divmod(number, 3)
        text = " ".join(words[start : start + random.choice([1, 1, 2, 3, 5, 12])])
        if top == 0:  # A table's headings have edges of their own.
            text = re.sub(r"\d", "", text)[:40].strip() or "Item"
        bbox = 200 * left, 16 * top, 200 * left + 180, 16 * top + 12
        boxes.append(Box(text, bbox, size=random.choice([10, 12])))
    document = Document((Page(600, 800, tuple(boxes)),))
    return build_graph(document, network.edge_types, network.schema.conventions)
