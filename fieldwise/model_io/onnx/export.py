"""Adding ONNX graphs to a tagger's folder, traced from the torch network that it holds."""

from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor

from fieldwise.document import Box, Document, Page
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

# How far whole numbers may move the encoder's states, as a share of the states' own spread.
TOLERATED_ERROR = 0.1
WORDS = (
    "Invoice No. 4711-A Total due: $1,234.50 EUR 19% 03/14/2021 Acme Tools Ltd., Main Street "
    "SHIP TO Rechnung für (net) Senior Engineer at the University of a.b@example.org 2019 - 2020"
)


def export(folder: Path) -> None:
    """Complete a folder that `save_tagger` wrote. Without graphs it still extracts, with torch."""
    manifest = Manifest.read(folder)
    with torch.random.fork_rng([]):  # Building a network draws numbers that training may want.
        network = load_tagger(folder, manifest).requires_grad_(False)
    try:
        _write_graphs(network, manifest, folder)
    # A user's part may fail in any way, and so may a newer torch. Neither should cost the model.
    except Exception as error:
        if isinstance(error, OSError):
            raise
        for name in ENCODER_GRAPH, TAGGER_GRAPH:
            (folder / name).unlink(missing_ok=True)
        cause = str(error).strip().partition("\n")[0].partition(". ")[0].rstrip(".")
        log.warning("The model has no ONNX export, so it will extract more slowly: %s.", cause)
    Contents.write(folder, network.encoder.transformer.config.num_hidden_layers)


def _write_graphs(network: TaggerNetwork, manifest: Manifest, folder: Path) -> None:
    if not can_pack(network.encoder.transformer):
        raise ValueError(f"its encoder is none of {', '.join(FAMILIES)}")
    traced, *probes = (_made_up(network, seed, boxes) for seed, boxes in enumerate([12, 30, 1]))
    (folder / TAGGER_GRAPH).write_bytes(_tagger_graph(network, manifest, traced))
    exact, quick = _encoder_graphs(network, folder, traced)
    (folder / ENCODER_GRAPH).write_bytes(exact)
    # A trace may have taken the example's sizes for constants, so it must agree on other ones.
    tagger = OnnxTagger(folder, manifest)
    for ours, theirs in zip(tagger.scores(probes), score(network, probes), strict=True):
        for one, other in zip(ours.spans, theirs.spans, strict=True):
            if one.shape != other.shape or not np.allclose(one, other, rtol=0.01, atol=0.1):
                raise ValueError("its exported scores differ from torch's")
    if quick and _error_of(quick, exact, network, folder, probes[0]) < TOLERATED_ERROR:
        (folder / ENCODER_GRAPH).write_bytes(quick)


def _tagger_graph(network: TaggerNetwork, manifest: Manifest, graph: Graph) -> bytes:
    inputs = Inputs.of(graph)
    states = network.narrow(torch.cat(list(network.encoder(graph.texts).values()))).numpy()

    def scores(tensors: dict[str, Tensor]) -> list[Tensor]:
        spans, tags = network.score(tensors["states"], from_names(inputs, tensors))
        return spans if tags is None else [*spans, tags.argmax(1)]

    example = {"states": states, **by_name(inputs)}
    in_columns = "links", "amounts", "dates", "phrases", "edges"
    axes = {name: 1 for name in example if name.startswith(in_columns)}
    model, weights = trace(network, scores, example, axes)
    bind(model, weights, {})
    onnx.helper.set_model_props(model, {"made_for": made_for(manifest)})
    return model.SerializeToString()


def _encoder_graphs(network: TaggerNetwork, folder: Path, graph: Graph) -> tuple[bytes, bytes]:
    """In 32 bits, and in whole numbers if it is large enough to gain by that."""
    pack = _pack_of(network, graph)

    def states(tensors: dict[str, Tensor]) -> list[Tensor]:
        packed = from_names(pack, tensors)
        return [network.narrow(packed_states(network.encoder.transformer, packed))]

    exact, weights = trace(network, states, by_name(pack), {})
    width = network.narrow(torch.zeros(network.encoder.width)).numel()
    onnx.helper.set_model_props(exact, {"width": str(width)})
    quick = onnx.load_from_string(exact.SerializeToString())
    on_disk = mapped_weights(folder / ENCODER_WEIGHTS)
    bind(exact, weights, on_disk)
    if whole := quantise(quick, weights):
        bind(quick, whole, on_disk)
    return exact.SerializeToString(), quick.SerializeToString() if whole else b""


def _error_of(
    quick: bytes, exact: bytes, network: TaggerNetwork, folder: Path, graph: Graph
) -> float:
    weights, pack = mapped_weights(folder / ENCODER_WEIGHTS), by_name(_pack_of(network, graph))
    ours, theirs = (Session(one, weights).run(pack)[0] for one in (quick, exact))
    error = float(np.linalg.norm(ours - theirs) / np.linalg.norm(theirs - theirs.mean(0)))
    log.debug("Whole numbers move the encoder's states by %.3f of their spread.", error)
    return error


def _pack_of(network: TaggerNetwork, graph: Graph) -> Any:
    longest, starts = network.encoder.config.chunk_tokens, network.config.pooling == "cls"
    rows, _ = network.encoder.pretrained.subwords.arrange(graph.texts, longest, starts)
    return next(packs(rows, longest, len(rows.ids)))


def _made_up(network: TaggerNetwork, seed: int, count: int) -> Graph:
    """The graph of a page of that many boxes, in rows of three."""
    random, words, boxes = Random(seed), WORDS.split(), []
    for number in range(count):
        start, (top, left) = random.randrange(len(words)), divmod(number, 3)
        text = " ".join(words[start : start + random.choice([1, 1, 2, 3, 5, 12])])
        bbox = 200 * left, 16 * top, 200 * left + 180, 16 * top + 12
        boxes.append(Box(text, bbox, size=random.choice([10, 12])))
    document = Document((Page(600, 800, tuple(boxes)),))
    return build_graph(document, network.edge_types, network.schema.conventions)
