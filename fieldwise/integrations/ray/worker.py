"""One `Extractor` in a Ray actor: what it is told, what it sends back, and its retries."""

import json
import logging
import os
import socket
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from fieldwise.errors import FieldwiseError, ModelError
from fieldwise.inference.columns import Line
from fieldwise.inference.models import Backend
from fieldwise.inference.workers import digest_of
from fieldwise.progress import log
from fieldwise.result import Result
from fieldwise.workers.process import forbid_core_dumps

if TYPE_CHECKING:
    from fieldwise.inference.extractor import Extractor

MOST_DEATHS = 2  # in one file by itself, or in loading the model. One may be bad luck.


class Job(TypedDict):
    folder: str | None
    """Where relative names start, if there are any."""
    model: str
    version: str
    device: str
    backend: Backend
    password: str | None
    min_confidence: float | None


class Message(TypedDict, total=False):
    notice: str
    line: Line
    failure: str
    """Why the whole run ends."""


def version_of(model: Path) -> str:
    """Differs between machines that have another fieldwise, or another model at this path."""
    return f"{version('fieldwise')} {digest_of(model)}"


class Sealed:
    """Ray Data prints and exports a worker's arguments, but does not look into a plain object."""

    def __init__(self, job: Job) -> None:
        self.job = job


class Attempts:
    """An actor. Ray repeats a dead worker's task without end, and does not tell the task so."""

    def __init__(self) -> None:
        self._open: Counter[Hashable] = Counter()

    def begin(self, work: Hashable) -> int:
        self._open[work] += 1
        return self._open[work] - 1

    def end(self, work: Hashable) -> None:
        self._open -= Counter([work])


class Worker:
    """Ray runs a chunk again if its worker dies. It then goes file by file, to find the cause."""

    def __init__(self, sealed: Sealed, attempts: Any) -> None:
        self._job, self._attempts = sealed.job, attempts
        self._extractor: Extractor | None = None
        forbid_core_dumps()
        os.environ["FIELDWISE_CORES"] = "1"  # Read when the extractor is imported.
        # Warnings may quote a document, so they travel in the results and reach no log of Ray's.
        log.handlers, log.propagate = [logging.NullHandler()], False

    def __call__(self, chunk: dict[str, Any]) -> dict[str, str]:
        first, files = int(chunk["first"]), json.loads(chunk["files"])
        messages: list[Message]
        try:
            self._extractor = self._extractor or self._load(first)
            results = self._chunk(first, files)
            messages = [{"line": one.to_json(self._job["min_confidence"])} for one in results]
        except (FieldwiseError, OSError) as error:
            messages = [{"failure": f"On {socket.gethostname()}: {error}"}]
        return {"messages": json.dumps(messages)}

    def _load(self, first: int) -> "Extractor":
        folder, model = self._job["folder"], Path(self._job["model"])
        for path in (Path(folder), model) if folder else (model,):
            if not path.is_dir():
                raise FieldwiseError(f"{path} does not exist. Mount it there on every node.")
        if version_of(model) != self._job["version"]:
            raise ModelError(
                f"{model} or the version of fieldwise differs from the one that this run began "
                "with. Give every node the same."
            )
        if folder:
            os.chdir(folder)
        with self._attempt("model", first) as deaths:
            if deaths >= MOST_DEATHS:
                raise ModelError(f"Workers die while they load {model}. Give them more memory.")
            from fieldwise.inference.extractor import Extractor

            return Extractor.load(model, self._job["device"], backend=self._job["backend"])

    def _chunk(self, first: int, files: list[str]) -> list[Result]:
        with self._attempt("chunk", first) as deaths:
            if not deaths:
                return self._extract(files)
            return [self._alone(number, file) for number, file in enumerate(files, first)]

    def _alone(self, number: int, file: str) -> Result:
        with self._attempt("file", number) as deaths:
            if deaths < MOST_DEATHS:
                return self._extract([file])[0]
        return Result(
            file,
            f"Extraction failed on this file (its worker died {deaths} times, perhaps for lack of "
            "memory). Try it by itself, without --ray.",
        )

    def _extract(self, files: list[str]) -> list[Result]:
        assert self._extractor
        return list(self._extractor.extract_many(files, self._job["password"]))

    @contextmanager
    def _attempt(self, *work: Hashable) -> Iterator[int]:
        """Gives the number of earlier attempts at this work that never ended."""
        import ray

        deaths = ray.get(self._attempts.begin.remote(work))
        try:
            yield deaths
        finally:
            ray.get(self._attempts.end.remote(work))
