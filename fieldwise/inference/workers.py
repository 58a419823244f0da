"""A model at work on one document, in this process or in a worker that loads its own copy."""

import dataclasses
import gc
import hashlib
import json
import os
import re
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from fieldwise.document import Document
from fieldwise.errors import DocumentError, ModelError
from fieldwise.inference.models import Backend, Model, load_model
from fieldwise.readers import ReaderName, ReaderPool, limits
from fieldwise.readers.files import MemoryFile, Source
from fieldwise.readers.pool import perform_within
from fieldwise.readers.reading import Reading
from fieldwise.readers.single import read_file
from fieldwise.readers.steps import Step
from fieldwise.result import Field, Result, TextField, with_warnings
from fieldwise.workers.pool import Job
from fieldwise.workers.process import retire

SPARE_BYTES = 10**9  # beyond twice the memory that a worker has once its model is loaded
TOO_LARGE = "The file does not fit in memory. Split it, or free some."
# ONNX Runtime and torch have no exception of their own for it.
_OUT_OF_MEMORY = re.compile("bad.alloc|(failed to|can't) allocate|out of memory", re.IGNORECASE)
_RECORDS = {kind.__name__: kind for kind in (Result, Field, TextField)}


class ModelSource(NamedTuple):
    """What another process needs to load the very same model."""

    folder: str
    digest: str
    device: str
    backend: Backend

    @classmethod
    def of(cls, folder: Path, device: str, backend: Backend) -> Self:
        return cls(str(folder.resolve()), digest_of(folder), device, backend)


def digest_of(folder: Path) -> str:
    """Tells models apart. These files hold the checksums of the others."""
    digest = hashlib.sha256()
    for name in "fieldwise.json", "contents.json", "origin.json":
        with suppress(OSError):
            digest.update((folder / name).read_bytes())
    return digest.hexdigest()


def result_of(model: Model, file: str, content: Document | str) -> Result:
    """With every warning about the file, and an `error` if the model cannot take it."""
    try:
        result = model.result_of(file, content)
    except DocumentError as error:
        result = Result(file, str(error))
    except Exception as error:
        if not (isinstance(error, MemoryError) or _OUT_OF_MEMORY.search(str(error))):
            raise
        result = Result(file, TOO_LARGE)
    earlier = content.warnings if isinstance(content, Document) else ()
    return with_warnings(result, earlier)


def extract_in_worker(
    pool: ReaderPool,
    job: Job,
    source: ModelSource,
    path: Source,
    reader: ReaderName,
    password: str | None,
) -> Result | Reading:
    """The result of a file that is read in one step. Any other is shared out, and only read."""
    there = path if isinstance(path, MemoryFile) else path.absolute()
    reply = pool.call(job, limits.MAX_STEP_SECONDS, _extract_if_short, source, there, password)
    if reply.startswith(b"="):
        return decode(reply[1:])
    first = [Reading.decode(reply[1:])]

    def run(steps: Sequence[Step]) -> Generator[Reading, None, None]:
        if first:
            yield first.pop()
        else:
            yield from pool.run(job, steps)

    return read_file(path, reader, password, run)


def predict_in_worker(pool: ReaderPool, job: Job, source: ModelSource, reading: Reading) -> Result:
    content = reading.encode()
    with pool.workers.borrow(job) as worker:
        return decode(worker.call(_predict, source, content))


class Resident:
    """A worker's own copy of the model."""

    def __init__(self, source: ModelSource) -> None:
        self.model = load_model(Path(source.folder), source.device, source.backend)
        # Else the result of a file would depend on the worker that it meets.
        if digest_of(Path(source.folder)) != source.digest:
            raise ModelError(f"{source.folder} has changed while in use. Start again.")
        gc.freeze()
        self._most_bytes = 2 * _resident_bytes() + SPARE_BYTES

    def answer(self, content: Document | str) -> bytes:
        """The result, for `decode`. It names no file."""
        result = result_of(self.model, "", content)
        # ONNX Runtime keeps what its largest input took, and only a new process gives that back.
        if result.error == TOO_LARGE or _resident_bytes() > self._most_bytes:
            retire()
        return encode(result)


resident = cache(Resident)


def encode(result: Result) -> bytes:
    """As JSON that keeps every type, since a pickle from a worker could run code in its parent."""

    def tagged(one: Any) -> Any:
        if dataclasses.is_dataclass(one):
            parts = [getattr(one, field.name) for field in dataclasses.fields(one)]
            return {type(one).__name__: tagged(parts)}
        if isinstance(one, dict):
            return {"dict": [[key, tagged(value)] for key, value in one.items()]}
        if isinstance(one, tuple):
            return {"tuple": list(map(tagged, one))}
        return list(map(tagged, one)) if isinstance(one, list) else one

    return json.dumps(tagged(result), default=float).encode()


def decode(content: bytes) -> Result:
    def built(tagged: dict[str, Any]) -> Any:
        ((tag, parts),) = tagged.items()
        return (
            _RECORDS[tag](*parts) if tag in _RECORDS else {"dict": dict, "tuple": tuple}[tag](parts)
        )

    return json.loads(content, object_hook=built)


class _MoreStepsError(Exception):
    pass


def _extract_if_short(
    seconds: float, source: ModelSource, path: Source, password: str | None
) -> bytes:
    here, done = resident(source), list[Reading]()

    def run(steps: Sequence[Step]) -> Generator[Reading, None, None]:
        for step in steps:
            if done:
                raise _MoreStepsError
            done.append(perform_within(seconds, step))
            yield done[0]

    try:
        document = read_file(path, here.model.reader, password, run).document
    except _MoreStepsError:
        return b"+" + done[0].encode()
    return b"=" + here.answer(document)


def _predict(source: ModelSource, reading: bytes) -> bytes:
    return resident(source).answer(Reading.decode(reading).document)


def _resident_bytes() -> int:
    """0 on any system but Linux."""
    with suppress(OSError):
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return 0
