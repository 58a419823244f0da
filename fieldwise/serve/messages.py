"""What the server and a worker say to each other: a line of JSON, then the bytes it announces."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from fieldwise.readers import MemoryFile
from fieldwise.result import Result


class Upload(NamedTuple):
    file: MemoryFile
    password: str | None = None
    min_confidence: float | None = None


class Answer(NamedTuple):
    """A response's status and body.

    warnings: for the client, as they may quote the document. fault: for the log, and never does.
    is_last: the worker that gave it should be replaced.
    """

    status: int
    body: bytes = b""
    warnings: Sequence[str] = ()
    fault: str | None = None
    is_last: bool = False

    @classmethod
    def of(cls, status: int, result: Result, min_confidence: float | None = None) -> Self:
        line = json.dumps(result.to_json(min_confidence), ensure_ascii=False)
        return cls(status, f"{line}\n".encode(errors="backslashreplace"))

    @classmethod
    def failure(cls, status: int, upload: Upload, error: str) -> Self:
        return cls.of(status, Result(upload.file.name, error), upload.min_confidence)


def head_line(payload: bytes, *members: Any) -> bytes:
    return json.dumps([len(payload), *members]).encode() + b"\n"
