"""`FILE.partial`: the results of an `extract` that has not finished, for `--resume` to go on from.

Its first line names the model and the options. Each other line holds a result and its input's name,
size and time of change, so a result is only ever reused for the file that it came from.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from fieldwise.errors import FieldwiseError
from fieldwise.inference.columns import Line
from fieldwise.storage import discard, locked, make_private

_OPENING = b'{"fieldwise extract": '
_MODEL_SUFFIXES = (".json", ".onnx", ".safetensors")


class Journal:
    """Of each result, only its offset in the file is kept in memory."""

    def __init__(self, file: BinaryIO, inputs: Sequence[Path]) -> None:
        self._file = file
        # Taken before any input is read, so one that changes during the run is read again.
        self._inputs = [(path, _stamp(path, path)) for path in inputs]
        self._offsets: dict[str, int] = {}

    def __len__(self) -> int:
        """The inputs that have a result."""
        return sum(stamp in self._offsets for _, stamp in self._inputs)

    def load(self) -> None:
        """Take up the earlier results. A failure is tried again: its cause may have passed."""
        self._file.seek(0)
        offset = len(self._file.readline())
        for entry in self._file:
            with suppress(ValueError, TypeError, KeyError):  # Damage costs only its own line.
                stamp, line = json.loads(entry)
                if line["error"] is None:
                    self._offsets[stamp] = offset
            offset += len(entry)

    def remaining(self) -> list[Path]:
        return [path for path, stamp in self._inputs if stamp not in self._offsets]

    def record(self, lines: Iterable[Line]) -> None:
        """lines: one for each of `remaining()`."""
        stamps = [stamp for _, stamp in self._inputs if stamp not in self._offsets]
        for stamp, line in zip(stamps, lines, strict=True):
            offset = self._file.seek(0, 2)
            # The line break comes first, to end a line that an interruption has cut short.
            self._file.write(b"\n" + json.dumps([stamp, line]).encode())
            self._file.flush()
            self._offsets[stamp] = offset + 1

    def lines(self) -> Iterator[Line]:
        """Each input's result, in input order."""
        for _, stamp in self._inputs:
            self._file.seek(self._offsets[stamp])
            yield json.loads(self._file.readline())[1]


def journal_path(output: Path) -> Path:
    output = output.resolve()
    return output.with_name(f"{output.name}.partial")


@contextmanager
def open_journal(
    output: Path, model: Path, inputs: Sequence[Path], resume: bool, options: Sequence[object] = ()
) -> Iterator[Journal]:
    """The journal of `output`. It is deleted when the block ends well, or if it holds nothing.

    options: those that shape a result. Only a run with the same ones goes on from this one.
    """
    path, header = journal_path(output), _header(model, output, options)
    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            file, _ = stack.enter_context(locked(path, wait=False))
        except BlockingIOError:
            raise FieldwiseError(
                f"Another run is writing {output}. Wait for it, or name another file."
            ) from None
        file.seek(0)
        found = file.read(len(header) + 1)
        if not _OPENING.startswith(found[: len(_OPENING)]):
            raise FieldwiseError(f"{path} was not written by fieldwise. Move it, or delete it.")
        make_private(path)
        if found != header + b"\n":
            if resume and len(found) > len(header):
                raise FieldwiseError(
                    f"The interrupted run to {output} used another model, --device, --backend, "
                    f"--min-confidence or version of fieldwise, or {model} has changed since. "
                    "Resume with the same ones, or leave out --resume to start again."
                )
            file.truncate(0)
            file.write(header)
        journal, finished = Journal(file, inputs), False
        if resume:
            journal.load()
        try:
            yield journal
            finished = True
        finally:
            if finished or path.stat().st_size <= len(header):
                discard(file, path)


def _header(model: Path, output: Path, options: Sequence[object]) -> bytes:
    """By sizes and times, since reading the weights would take longer than a short run."""
    files = sorted(path for path in model.rglob("*") if path.suffix in _MODEL_SUFFIXES)
    stamps = [
        _stamp(path.relative_to(model), path)
        for path in files
        if path.resolve() != output.resolve()
    ]
    return b'%s"%s"}' % (_OPENING, _digest([stamps, options]).encode())


def _stamp(name: Path, path: Path) -> str:
    try:
        status = path.stat()
    except (OSError, ValueError):  # Reading it will say why.
        return _digest([str(name)])
    return _digest([str(name), status.st_size, status.st_mtime_ns])


def _digest(parts: Sequence[object]) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:24]
