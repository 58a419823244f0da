"""Scoring with a folder's exported graphs, on the CPU and without torch."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from fieldwise.inference.contents import ENCODER_GRAPH, ENCODER_WEIGHTS, TAGGER_GRAPH, TOKENIZER
from fieldwise.inference.first_pass import refined_scores
from fieldwise.inference.onnx_encoder import OnnxEncoder
from fieldwise.inference.parallel import DOCUMENT_THREADS, in_threads
from fieldwise.inference.prediction import Scored
from fieldwise.inference.session import Session, mapped_weights
from fieldwise.layout.arrays import Floats
from fieldwise.layout.graph import Graph
from fieldwise.layout.inputs import Inputs, by_name
from fieldwise.layout.subwords import Subwords
from fieldwise.layout.tokens import folded
from fieldwise.manifest import MANIFEST, Manifest, damaged


class OnnxTagger:
    def __init__(self, folder: Path, manifest: Manifest, first_pass: bool) -> None:
        self._manifest, self._first_pass = manifest, first_pass
        self._session = Session((folder / TAGGER_GRAPH).read_bytes(), {})
        weights = mapped_weights(folder / ENCODER_WEIGHTS)
        encoder = Session((folder / ENCODER_GRAPH).read_bytes(), weights)
        if self._session.notes["made_for"] != made_for(manifest):
            raise damaged(folder, MANIFEST)
        self.encoder = OnnxEncoder(
            encoder,
            Subwords(Tokenizer.from_buffer((folder / TOKENIZER).read_bytes())),
            manifest.chunk_tokens,
            width=int(encoder.notes["width"]),
            starts=manifest.network.pooling == "cls",
        )

    def scores(self, parts: Sequence[Graph], leads: Sequence[float]) -> list[Scored]:
        fully = partial(self._score, self.encoder.states)
        if not self._first_pass:
            return list(in_threads(fully, parts, DOCUMENT_THREADS))
        fields, hops = self._manifest.schema.fields, self._manifest.network.depth
        roughly = partial(self._score, self.encoder.rough_states)
        return refined_scores(parts, fields, leads, hops, roughly, fully)

    def _score(self, encode: Callable[[list[str]], dict[str, Floats]], graph: Graph) -> Scored:
        texts = folded(graph.texts) if self._manifest.network.fold else graph.texts
        states = encode(texts)
        joined = np.concatenate([states[text] for text in texts])
        outputs = self._session.run({"states": joined, **by_name(Inputs.of(graph))})
        count = len(self._manifest.schema.fields)
        return Scored(outputs[:count], outputs[count] if len(outputs) > count else None)


def made_for(manifest: Manifest) -> str:
    """What an export builds in of its manifest, and which the two must therefore agree on."""
    network, kinds = manifest.network, [field.type for field in manifest.schema.fields]
    built_in = network.edges, network.depth, network.pooling, network.fold
    return repr([kinds, *built_in, manifest.chunk_tokens])
