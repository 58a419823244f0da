"""Scoring with torch: in training, on a GPU, and for a network that has no export."""

import threading
from collections.abc import Sequence
from pathlib import Path

import torch

from fieldwise.decoding.prediction import Scored
from fieldwise.layout.embedding_cache import Memory
from fieldwise.layout.graph import Graph
from fieldwise.model_io.manifest import Manifest
from fieldwise.model_io.tagger import load_tagger
from fieldwise.nn.tagger import TaggerNetwork

MEMORY_BYTES = 256 << 20


@torch.no_grad()
def score(network: TaggerNetwork, graphs: Sequence[Graph]) -> list[Scored]:
    return [
        Scored(
            [spans.cpu().numpy() for spans in scores.spans],
            None if scores.tags is None else scores.tags.argmax(1).cpu().numpy(),
        )
        for scores in network(graphs)
    ]


class TorchTagger:
    def __init__(self, folder: Path, manifest: Manifest, device: torch.device) -> None:
        self.network = load_tagger(folder, manifest).to(device)
        self.network.encoder.freeze(Memory(MEMORY_BYTES))
        self._lock = threading.Lock()  # Each call takes all of torch's threads, or the GPU.

    def scores(self, parts: Sequence[Graph]) -> list[Scored]:
        with self._lock:
            return [score(self.network, [part])[0] for part in parts]
