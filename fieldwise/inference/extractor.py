"""`Extractor`: files in, fields out."""

import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from dataclasses import replace
from itertools import filterfalse, tee
from pathlib import Path
from typing import Protocol, Self

from fieldwise.document import Document
from fieldwise.errors import DocumentError
from fieldwise.inference.layout_model import LayoutModel
from fieldwise.inference.plain_text import is_text, read_text
from fieldwise.model_io.manifest import kind_of
from fieldwise.progress import log
from fieldwise.readers import MemoryFile, ReaderName, ReaderPool
from fieldwise.readers.files import as_source
from fieldwise.result import Result, as_list
from fieldwise.schema import Schema
from fieldwise.workers.forks import FORKS
from fieldwise.workers.parallel import CORES, DOCUMENT_THREADS, in_threads

READERS = min(CORES, 4)  # More would outrun the model.

File = str | os.PathLike[str] | MemoryFile


class Model(Protocol):
    """What each kind of model folder loads as. Input that it cannot take is a `DocumentError`."""

    @property
    def schema(self) -> Schema: ...

    @property
    def reader(self) -> ReaderName: ...

    def result_of(self, file: str, content: Document | str) -> Result: ...


class Extractor:
    """A trained model. It writes nothing to disk and needs no network. Threads may share it."""

    def __init__(self, model: Model, readers: ReaderPool | None = None) -> None:
        self.model = model
        self._readers = readers or ReaderPool(READERS)
        shared = isinstance(model, LayoutModel)
        self._turn = nullcontext() if shared else threading.Lock()
        self._threads = DOCUMENT_THREADS if shared else 1

    @classmethod
    def load(
        cls, folder: str | os.PathLike[str], device: str = "auto", readers: ReaderPool | None = None
    ) -> Self:
        """Open a model folder on "cpu", "cuda" or the like; "auto" takes a GPU where it pays."""
        kind, readers = kind_of(Path(folder)), readers or ReaderPool(READERS)
        readers.warm()  # It starts while the model loads.
        try:
            if kind == "sentences":
                from fieldwise.inference.sentence_model import SentenceModel

                return cls(SentenceModel.load(Path(folder), device), readers)
            return cls(LayoutModel(Path(folder), device), readers)
        except BaseException:
            readers.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End the reader processes. So does dropping the extractor, and the end of the program."""
        self._readers.close()

    @property
    def schema(self) -> Schema:
        return self.model.schema

    def extract(self, file: File, password: str | None = None) -> Result:
        """The fields of one document or text file. Raises `DocumentError` if it cannot be read."""
        path = as_source(file)
        try:
            if is_text(path):
                return self._result(file, read_text(path))
            document = self._readers.read(path, reader=self.model.reader, password=password)
            return self._result(file, document)
        except DocumentError as error:
            raise DocumentError(f"{file}: {error}") from None

    def extract_document(self, file: File, document: Document) -> Result:
        """The fields of a document that has been read already. `file` only names the result."""
        return self._result(file, document)

    def extract_text(self, text: str) -> Result:
        """The fields of plain text, from a sentence model. The result's `file` is empty."""
        return self._result("", text)

    def extract_many(self, files: Iterable[File], password: str | None = None) -> Iterator[Result]:
        """One result for each file, in order. A file that cannot be read gets an `error`."""
        names, others = tee(files)
        paths = filterfalse(is_text, map(as_source, others))
        read = self._readers.read_many(paths, reader=self.model.reader, password=password)
        with closing(read):
            jobs = ((name, None if is_text(as_source(name)) else next(read)) for name in names)
            with closing(in_threads(self._attempt, jobs, self._threads)) as results:
                for result in results:
                    yield result
                    read.check_process()

    def _attempt(self, job: tuple[File, Document | DocumentError | None]) -> Result:
        """job: a file and what the readers made of it, or None for plain text."""
        file, outcome = job
        if not isinstance(outcome, DocumentError):
            try:
                return self._result(file, outcome or read_text(as_source(file)))
            except DocumentError as error:
                return Result(_name_of(file), error=str(error))
        return Result(_name_of(file), error=str(outcome))

    def _result(self, file: File, content: Document | str) -> Result:
        with FORKS.passage(), self._turn:
            result = self.model.result_of(_name_of(file), content)
        warnings = [*result.warnings, *_ambiguities(result)]
        for warning in warnings:  # The reader has logged the document's own.
            log.warning("%s: %s", result.file, warning)
        earlier = content.warnings if isinstance(content, Document) else ()
        return replace(result, warnings=[*earlier, *warnings])


def _name_of(file: File) -> str:
    return file.name if isinstance(file, MemoryFile) else os.fspath(file)


def _ambiguities(result: Result) -> list[str]:
    return [
        f'{name} is "{field.text}", which can be read two ways, so it has no value. Set day_first '
        "or decimal_comma in schema.yaml, and train again."
        for name, found in result.fields.items()
        for field in as_list(found)
        if field.value is None
    ]
