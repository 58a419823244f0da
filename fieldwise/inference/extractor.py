"""`Extractor`: files in, fields out."""

import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from fieldwise.document import Document
from fieldwise.errors import DocumentError, FieldwiseError, ModelError
from fieldwise.inference.models import Backend, Model, load_model
from fieldwise.inference.plain_text import is_text, read_text
from fieldwise.inference.workers import (
    TOO_LARGE,
    ModelSource,
    extract_in_worker,
    predict_in_worker,
    result_of,
)
from fieldwise.progress import log
from fieldwise.readers import MemoryFile, ReaderPool
from fieldwise.readers.files import as_source
from fieldwise.readers.reading import Reading
from fieldwise.readers.single import read_file
from fieldwise.result import Result
from fieldwise.schema import Schema
from fieldwise.workers.cores import default_workers
from fieldwise.workers.parallel import DOCUMENT_THREADS, FORKS, in_threads
from fieldwise.workers.pool import BugError, CrashError, Job
from fieldwise.workers.process import cause_of

# Threads of this process keep about so many cores busy. They share one memory of encoded texts and
# load nothing, so they are the cheaper way on a small machine, and for the first files of a batch.
CORES_OF_THREADS, FILES_IN_THREADS = 4, 32
HUGE_PAGE = 100_000  # characters. The model takes about 3 GB for a million.

File = str | os.PathLike[str] | MemoryFile
_Begun = Result | Document | None
"""A file that is done, or that is read and waits for the model. None is unread plain text."""


class Extractor:
    """A trained model. It writes nothing to disk and needs no network. Threads may share it."""

    def __init__(
        self, model: Model, readers: ReaderPool | None = None, source: ModelSource | None = None
    ) -> None:
        """source: where the readers can load the model too."""
        self.model, self._readers, self._source = model, readers or ReaderPool(), source
        self._threads = DOCUMENT_THREADS if model.in_onnx else 1
        self._turn = nullcontext() if model.in_onnx else threading.Lock()

    @classmethod
    def load(
        cls,
        folder: str | os.PathLike[str],
        device: str = "auto",
        *,
        backend: Backend = "auto",
        workers: int | None = None,
    ) -> Self:
        """Open a model folder on "cpu", "cuda" or the like; "auto" takes a GPU where it pays.

        workers: the most processes that it starts. By default, one a core.
        """
        readers, source = ReaderPool(workers), ModelSource.of(Path(folder), "cpu", "onnx")
        readers.warm()  # It starts while the model loads.
        try:
            model = load_model(Path(folder), device, backend)
        except BaseException:
            readers.close()
            raise
        if not model.in_onnx or workers == 0:
            return cls(model, readers)
        readers.resize(workers or default_workers())
        return cls(model, readers, source)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End the worker processes. So does dropping the extractor, and the end of the program."""
        self._readers.close()

    @property
    def schema(self) -> Schema:
        return self.model.schema

    def extract(self, file: File, password: str | None = None) -> Result:
        """The fields of one document or text file. Raises `DocumentError` if it cannot be read."""
        try:
            return _checked(self._finish(file, self._begin(Job(), file, password)))
        except DocumentError as error:
            raise DocumentError(f"{file}: {error}") from None

    def extract_document(self, file: File, document: Document) -> Result:
        """The fields of a document that has been read already. `file` only names the result."""
        return _checked(self._result(file, document), logged=len(document.warnings))

    def extract_text(self, text: str) -> Result:
        """The fields of plain text, from a sentence model. The result's `file` is empty."""
        return _checked(self._result("", text))

    def extract_many(self, files: Iterable[File], password: str | None = None) -> Iterator[Result]:
        """One result for each file, in order. A file that fails gets an `error`."""
        is_wide = bool(self._source) and self._readers.workers.size > CORES_OF_THREADS

        def begin(job: Job, numbered: tuple[int, File]) -> tuple[File, _Begun]:
            number, file = numbered
            try:
                whole = is_wide and number >= FILES_IN_THREADS
                return file, self._begin(job, file, password, whole)
            except Exception as error:
                return file, _failure(file, error, None)

        def finish(pair: tuple[File, _Begun]) -> Result:
            try:
                return self._finish(*pair)
            except (KeyboardInterrupt, SystemExit):
                raise
            except BaseException as error:  # A panic in a Rust library is no `Exception`.
                return _failure(pair[0], error, pair[1])

        # Results are small, so many may wait behind a slow file. Documents are not.
        begun = self._readers.map(begin, enumerate(files), ahead=16 if is_wide else 4)
        with closing(begun), closing(in_threads(finish, begun, self._threads)) as results:
            yield from map(_logged, results)

    def _begin(self, job: Job, file: File, password: str | None, whole: bool = False) -> _Begun:
        """The workers' share of a file. whole: the model's work too, where they can do it."""
        path, pool, source, reader = as_source(file), self._readers, self._source, self.model.reader
        if is_text(path):
            return None
        outcome: Result | Reading | None = None
        try:
            if source and whole:
                outcome = extract_in_worker(pool, job, source, path, reader, password)
            else:
                outcome = read_file(path, reader, password, partial(pool.run, job))
            # If a huge page exhausts memory, it is a worker that the system ends, not this process.
            if source and isinstance(outcome, Reading) and (whole or _is_huge(outcome.document)):
                outcome = predict_in_worker(pool, job, source, outcome)
        except ModelError:
            if not source:
                raise
            # The folder was moved or replaced, or names a class that only this process can import.
            self._source = None
            return self._begin(job, file, password)
        except (BugError, CrashError) as error:
            return _failure(file, error, outcome.document if isinstance(outcome, Reading) else None)
        if isinstance(outcome, Reading):
            return outcome.document
        return replace(outcome, file=_name_of(file))

    def _finish(self, file: File, begun: _Begun) -> Result:
        if isinstance(begun, Result):
            return begun
        return self._result(file, begun or read_text(as_source(file)))

    def _result(self, file: File, content: Document | str) -> Result:
        with FORKS.passage(), self._turn:
            return result_of(self.model, _name_of(file), content)


def _name_of(file: File) -> str:
    return file.name if isinstance(file, MemoryFile) else os.fspath(file)


def _is_huge(document: Document) -> bool:
    return any(sum(len(box.text) for box in page.boxes) > HUGE_PAGE for page in document.pages)


def _failure(file: File, error: BaseException, begun: _Begun) -> Result:
    """An error that is about the model, and so about every file, is raised again."""
    if isinstance(error, DocumentError):
        message = str(error)
    elif isinstance(error, FieldwiseError):
        raise error
    elif isinstance(error, MemoryError):
        message = TOO_LARGE
    elif isinstance(error, CrashError):
        message = f"The model crashed or ran out of memory on this file ({error}). Split it."
    else:
        cause = error if isinstance(error, BugError) else cause_of(error)
        message = f"Extraction failed on this file ({cause}). Split it, or print it to a new PDF."
    return Result(_name_of(file), message, warnings=list(begun.warnings) if begun else [])


def _logged(result: Result, logged: int = 0) -> Result:
    """logged: how many of its warnings a reader has put in the log already."""
    for warning in result.warnings[logged:]:
        log.warning("%s: %s", result.file, warning)
    return result


def _checked(result: Result, logged: int = 0) -> Result:
    if _logged(result, logged).error:
        raise DocumentError(result.error)
    return result
