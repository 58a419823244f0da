"""One `Extractor` in a Ray actor."""

import json
import logging
import os
import socket
import sys
from contextlib import suppress
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fieldwise.errors import FieldwiseError, ModelError
from fieldwise.integrations.ray.job import Job, Message, edition_of
from fieldwise.integrations.ray.retries import attempt
from fieldwise.progress import log
from fieldwise.readers import limits
from fieldwise.result import Result
from fieldwise.workers.children import cause_of

if TYPE_CHECKING:
    from fieldwise.inference.extractor import Extractor

MOST_DEATHS = 2  # in one file by itself, or in loading the model. One may be bad luck.


class Sealed:
    """Ray Data prints and exports a worker's arguments, but does not look into a plain object."""

    def __init__(self, job: Job) -> None:
        self.job = job


class Worker:
    """Ray runs a chunk again if its worker dies. It then goes file by file, to find the cause."""

    def __init__(self, sealed: Sealed, ledger: Any) -> None:
        self._job, self._ledger, self._remarks = sealed.job, ledger, BufferingHandler(sys.maxsize)
        self._extractor: Extractor | None = None
        limits.forbid_core_dumps()
        os.environ["FIELDWISE_CORES"] = "1"  # Read when `fieldwise.inference` is imported.
        log.handlers, log.propagate = [self._remarks], False
        log.setLevel(logging.INFO)

    def __call__(self, chunk: dict[str, Any]) -> dict[str, str]:
        first, files = int(chunk["first"]), json.loads(chunk["files"])
        try:
            self._extractor = self._extractor or self._load(first)
            messages = self._chunk(first, files)
        except (FieldwiseError, OSError) as error:
            messages = [{"failure": f"On {socket.gethostname()}: {error}"}]
        return {"messages": json.dumps(messages)}

    def _load(self, first: int) -> "Extractor":
        folder, model = self._job["folder"], Path(self._job["model"])
        for path in (Path(folder), model) if folder else (model,):
            if not path.is_dir():
                raise FieldwiseError(f"{path} does not exist. Mount it there on every node.")
        if edition_of(model) != self._job["edition"]:
            raise ModelError(
                f"{model} or the version of fieldwise differs from the one that this run began "
                "with. Give every node the same."
            )
        if folder:
            os.chdir(folder)
        with attempt(self._ledger, "model", first) as deaths:
            if deaths >= MOST_DEATHS:
                raise ModelError(f"Workers die while they load {model}. Give them more memory.")
            from fieldwise.inference.extractor import Extractor

            return Extractor.load(model, self._job["device"])

    def _chunk(self, first: int, files: list[str]) -> list[Message]:
        with attempt(self._ledger, "chunk", first) as deaths:
            if not deaths:
                with suppress(Exception):  # It comes again below, with the file that causes it.
                    return self._extract(files)
            return [self._alone(number, file) for number, file in enumerate(files, first)]

    def _alone(self, number: int, file: str) -> Message:
        with attempt(self._ledger, "file", number) as deaths:
            cause = f"its worker died {deaths} times, perhaps for lack of memory"
            if deaths < MOST_DEATHS:
                try:
                    return self._extract([file])[0]
                except FieldwiseError:
                    raise
                except Exception as error:
                    cause = cause_of(error)
        advice = f"Extraction failed on this file ({cause}). Try it by itself, without --ray."
        return self._message(Result(file, advice))

    def _extract(self, files: list[str]) -> list[Message]:
        assert self._extractor
        self._remarks.flush()  # Those of an attempt that failed.
        return list(map(self._message, self._extractor.extract_many(files, self._job["password"])))

    def _message(self, result: Result) -> Message:
        remarks = [(record.levelno, record.getMessage()) for record in self._remarks.buffer]
        self._remarks.flush()
        return {"remarks": remarks, "line": result.to_json(self._job["min_confidence"])}
