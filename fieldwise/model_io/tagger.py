"""A tagger in torch: to and from its model folder, and scoring with it."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from fieldwise.decoding.calibration import Calibration
from fieldwise.decoding.prediction import Scored
from fieldwise.layout.embedding_cache import EmbeddingCache
from fieldwise.layout.graph import Graph
from fieldwise.model_io.manifest import WEIGHTS, Manifest
from fieldwise.model_io.scope import ANYTHING, Scope
from fieldwise.model_io.weights import load_encoder, load_weights, save_weights
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.readers import ReaderName

CACHE_BYTES = 256 << 20


def save_tagger(
    network: TaggerNetwork,
    calibration: Calibration,
    reader: ReaderName,
    folder: Path,
    scope: Scope = ANYTHING,
) -> None:
    chunks = network.encoder.config.chunk_boxes, network.encoder.config.chunk_tokens
    Manifest(network.schema, network.config, calibration, reader, *chunks, scope).write(folder)
    save_weights(network, folder, WEIGHTS)


def load_tagger(folder: Path, manifest: Manifest) -> TaggerNetwork:
    encoder = load_encoder(
        folder, chunk_boxes=manifest.chunk_boxes, chunk_tokens=manifest.chunk_tokens
    )
    network = TaggerNetwork(encoder, manifest.network, manifest.schema)
    load_weights(network, folder, WEIGHTS)
    return network


@torch.no_grad()
def score(network: TaggerNetwork, graphs: Sequence[Graph], tables: bool = True) -> list[Scored]:
    def array(tensor: torch.Tensor | None) -> Any:
        return None if tensor is None else tensor.cpu().numpy()

    return [
        Scored(
            list(map(array, spans)),
            array(None if tags is None else tags.argmax(1)),
            *map(array, rest),
        )
        for spans, tags, *rest in network(graphs, tables=tables)
    ]


class TorchTagger:
    """For a GPU, and for a network that has no export."""

    def __init__(self, folder: Path, manifest: Manifest, device: torch.device) -> None:
        self.network = load_tagger(folder, manifest).to(device)
        self.network.encoder.freeze(EmbeddingCache(CACHE_BYTES))
        self._lock = threading.Lock()  # Each call takes all of torch's threads, or the GPU.

    def scores(self, parts: Sequence[Graph]) -> list[Scored]:
        with self._lock:
            return [score(self.network, [part])[0] for part in parts]
