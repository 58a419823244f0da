"""Scoring with a folder's exported graphs, on the CPU and without torch."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from fieldwise.decoding.prediction import Scored
from fieldwise.layout.graph import Graph
from fieldwise.layout.inputs import Inputs, by_name
from fieldwise.layout.subwords import Subwords
from fieldwise.layout.tokens import folded
from fieldwise.model_io.contents import ENCODER_GRAPH, ENCODER_WEIGHTS, TAGGER_GRAPH, TOKENIZER
from fieldwise.model_io.manifest import MANIFEST, Manifest, damaged
from fieldwise.model_io.onnx.encoder import OnnxEncoder
from fieldwise.model_io.onnx.session import Session, mapped_weights
from fieldwise.workers.parallel import DOCUMENT_THREADS, in_threads


class OnnxTagger:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self._manifest = manifest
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

    def scores(self, parts: Sequence[Graph]) -> list[Scored]:
        return list(in_threads(self._score, parts, DOCUMENT_THREADS))

    def _score(self, graph: Graph) -> Scored:
        texts = folded(graph.texts) if self._manifest.network.fold else graph.texts
        states = self.encoder.states(texts)
        joined = np.concatenate([states[text] for text in texts])
        outputs = self._session.run({"states": joined, **by_name(Inputs.of(graph))})
        schema = self._manifest.schema
        of_tables = [outputs.pop(-2), outputs.pop()] if schema.tables else []
        count = len(schema.value_names)
        return Scored(outputs[:count], outputs[count] if outputs[count:] else None, *of_tables)


def made_for(manifest: Manifest) -> str:
    """The manifest's settings that are fixed in an export, so that the two must agree on them."""
    network, kinds = manifest.network, [field.type for field in manifest.schema.fields]
    built_in = network.edges, network.depth, network.pooling, network.fold
    tables = ([column.type for column in table.columns] for table in manifest.schema.tables)
    return repr([kinds, *built_in, manifest.chunk_tokens, *tables])
