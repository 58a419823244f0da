"""A trained tagger, ready to extract. Threads may share it."""

import os
import shutil
import sys
import threading
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from fieldwise.decoding.prediction import Prediction, Scored, Shortlist
from fieldwise.document import Document
from fieldwise.errors import DocumentError, ModelError
from fieldwise.layout.edges import find_edge_types
from fieldwise.layout.graph import Graph, build_parts
from fieldwise.layout.table_edges import with_table_edges
from fieldwise.model_io.contents import ENCODER_WEIGHTS, Contents
from fieldwise.model_io.manifest import Manifest
from fieldwise.result import Result

if TYPE_CHECKING:
    from fieldwise.evaluation.scorers import GraphScorer

PART_BOXES = 1000  # A long document goes through the network in parts of about this size.
PARTS_AT_ONCE = 8  # whatever the cores, on which no result may depend
LONG_BOXES = 10_000  # Documents with more take turns, so that their memory does not add up.
SHALLOW = 3  # layers of an encoder that is too quick on the CPU to repay starting a GPU


class Tagger(Protocol):
    def scores(self, parts: Sequence[Graph]) -> list[Scored]: ...


class LayoutModel:
    takes_text = False

    def __init__(self, folder: Path, device: str, backend: str = "auto") -> None:
        manifest = Manifest.read(folder)
        self.edge_types = with_table_edges(find_edge_types(manifest.network.edges), manifest.schema)
        self.in_onnx = _suits_onnx(Contents.checked(folder), device, backend)
        self.tagger = _tagger(folder, manifest, self.in_onnx, device)
        self.schema, self.reader = manifest.schema, manifest.reader
        self._calibration, self._scope = manifest.calibration, manifest.scope
        self._boxes = sys.maxsize if manifest.network.has_own_parts else PART_BOXES
        self._turn = threading.Lock()
        self._weights = folder.resolve() / ENCODER_WEIGHTS
        self._loaded = self._weights.stat()

    def predict(self, document: Document) -> Prediction:
        self._check_unchanged()
        is_long = sum(len(page.boxes) for page in document.pages) > LONG_BOXES
        shortlist = Shortlist(self.schema)
        with self._turn if is_long else nullcontext():
            conventions, types = self.schema.conventions, self.schema.types
            parts = build_parts(document, self.edge_types, conventions, self._boxes, types)
            while some := list(islice(parts, PARTS_AT_ONCE)):
                shortlist.add(some, self.tagger.scores(some))
            prediction = shortlist.prediction(self._calibration)
        return prediction._replace(result=self._scope.applied(prediction.result, document.pages))

    def scorer(self) -> "GraphScorer":
        from fieldwise.evaluation.scorers import GraphScorer  # Extraction is spared its imports.

        return GraphScorer(self.schema, self.edge_types, self.predict)

    def _check_unchanged(self) -> None:
        """The weights are mapped into memory, and reading a shrunk file kills a process."""
        with suppress(OSError):  # A file that was moved or deleted stays as it was mapped.
            now = self._weights.stat()
            if os.path.samestat(now, self._loaded) and now.st_mtime_ns != self._loaded.st_mtime_ns:
                raise ModelError(f"{self._weights} was overwritten while in use. Load it again.")

    def result_of(self, file: str, content: Document | str) -> Result:
        if isinstance(content, str):
            raise DocumentError(
                "This model needs a page's layout, which plain text lacks. Give it a PDF or a JSON "
                "document, or train a sentence recipe such as ner."
            )
        return self.predict(content).result_for(file)


def _suits_onnx(contents: Contents, device: str, backend: str) -> bool:
    if backend == "torch" or device not in ("auto", "cpu") or not contents.exported:
        return False
    return backend == "onnx" or device == "cpu" or not (contents.layers > SHALLOW and _has_gpu())


def _tagger(folder: Path, manifest: Manifest, in_onnx: bool, device: str) -> Tagger:
    if in_onnx:
        from fieldwise.model_io.onnx.tagger import OnnxTagger

        return OnnxTagger(folder, manifest)
    from fieldwise.model_io.tagger import TorchTagger
    from fieldwise.model_io.weights import find_device

    return TorchTagger(folder, manifest, find_device(device))


def _has_gpu() -> bool:
    if not any(map(shutil.which, ["nvidia-smi", "rocm-smi"])):
        return False  # and torch need not be loaded to tell
    from fieldwise.model_io.weights import find_device

    return find_device("auto").type != "cpu"
