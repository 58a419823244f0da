"""A trained tagger, ready to extract."""

from collections.abc import Sequence
from pathlib import Path

from fieldwise.document import Document
from fieldwise.errors import DocumentError
from fieldwise.inference.folder import load_tagger
from fieldwise.inference.prediction import Prediction, predict
from fieldwise.layout.graph import Graph, build_graph
from fieldwise.manifest import Manifest
from fieldwise.nn.devices import find_device
from fieldwise.nn.encoder import Memory
from fieldwise.result import Fields

MEMORY_BYTES = 256 << 20


class LayoutModel:
    def __init__(self, folder: Path, device: str) -> None:
        manifest = Manifest.read(folder)
        place = find_device(device)
        self.network = load_tagger(folder, manifest).to(place)
        self.network.encoder.freeze(Memory(MEMORY_BYTES))
        self.schema, self.reader = manifest.schema, manifest.reader
        self.edge_types = self.network.edge_types

    def predict(self, graphs: Sequence[Graph]) -> list[Prediction]:
        return predict(self.network, graphs)

    def fields_of(self, document: Document) -> Fields:
        graph = build_graph(document, self.edge_types, self.schema.conventions)
        return self.predict([graph])[0].fields

    def fields_of_text(self, text: str) -> Fields:
        raise DocumentError(
            "This model needs a page's layout, which plain text lacks. Give it a PDF or a JSON "
            "document, or train a sentence recipe such as ner."
        )
