"""`Extractor`: files in, fields out."""

import os
import threading
from collections.abc import Iterable, Iterator
from itertools import tee
from pathlib import Path

import torch

from fieldwise.document import Document
from fieldwise.errors import ConfigError, DocumentError
from fieldwise.inference.folder import load_tagger
from fieldwise.inference.prediction import predict
from fieldwise.layout.graph import Graph, build_graph
from fieldwise.manifest import Manifest
from fieldwise.nn.encoder import Memory
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.progress import log
from fieldwise.readers import ReaderName, read_document, read_documents
from fieldwise.result import Result, as_list
from fieldwise.schema import Schema

MEMORY_BYTES = 256 << 20
# Enough that the readers mostly work while graphs are built, and leave the cores to the encoder.
BATCH_BOXES = 16_000

File = str | os.PathLike[str]


class Extractor:
    """A trained model. It writes nothing to disk and needs no network."""

    def __init__(self, network: TaggerNetwork, reader: ReaderName = "pdfium") -> None:
        network.encoder.freeze(Memory(MEMORY_BYTES))
        self.network = network.eval()
        self.reader = reader
        self._lock = threading.Lock()  # Neither PDFium nor the memory may be shared by threads.

    @classmethod
    def load(cls, folder: File, device: str = "auto") -> "Extractor":
        """Open a model folder on "cpu", "cuda" or the like; "auto" takes a GPU if there is one."""
        manifest = Manifest.read(Path(folder))
        place = _device(device)
        return cls(load_tagger(Path(folder), manifest).to(place), manifest.reader)

    @property
    def schema(self) -> Schema:
        return self.network.schema

    def extract(self, file: File, password: str | None = None) -> Result:
        """The fields of one PDF or JSON document. Raises `DocumentError` if it cannot be read."""
        try:
            with self._lock:
                document = read_document(Path(file), reader=self.reader, password=password)
        except DocumentError as error:
            raise DocumentError(f"{file}: {error}") from None
        return self._results([(file, self._graph(document))])[0]

    def extract_many(self, files: Iterable[File], password: str | None = None) -> Iterator[Result]:
        """One result for each file, in order. A file that cannot be read gets an `error`."""
        names, paths = tee(files)
        documents = read_documents(map(Path, paths), reader=self.reader, password=password)
        batch: list[tuple[File, Graph | DocumentError]] = []
        boxes = 0
        for document, name in zip(documents, names, strict=True):
            outcome = self._graph(document) if isinstance(document, Document) else document
            batch.append((name, outcome))
            boxes += len(outcome.boxes) if isinstance(outcome, Graph) else 100
            if boxes >= BATCH_BOXES:
                yield from self._results(batch)
                batch, boxes = [], 0
        yield from self._results(batch)

    def _graph(self, document: Document) -> Graph:
        return build_graph(document, self.network.edge_types, self.schema.conventions)

    def _results(self, batch: list[tuple[File, Graph | DocumentError]]) -> list[Result]:
        with self._lock:
            graphs = [graph for _, graph in batch if isinstance(graph, Graph)]
            predictions = iter(predict(self.network, graphs))
        results = [
            Result(os.fspath(file), fields=next(predictions).fields)
            if isinstance(outcome, Graph)
            else Result(os.fspath(file), error=str(outcome))
            for file, outcome in batch
        ]
        for result in results:
            _warn_of_ambiguity(result)
        return results


def _warn_of_ambiguity(result: Result) -> None:
    for name, found in result.fields.items():
        for field in as_list(found):
            if field.value is None:
                log.warning(
                    '%s: %s is "%s", which can be read two ways, so it has no value. Set day_first '
                    "or decimal_comma in schema.yaml, and train again.",
                    *(result.file, name, field.text),
                )


def _device(name: str) -> torch.device:
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        return torch.empty(0, device=name).device
    except (RuntimeError, AssertionError) as error:
        raise ConfigError(
            f'The device "{name}" is not available. Choose auto, cpu, or cuda if there is a GPU.'
        ) from error
