"""Receiving an upload into memory, within a size and at a least pace."""

import asyncio
import math
import reprlib
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import NamedTuple

from python_multipart.multipart import parse_options_header
from starlette.datastructures import FormData, UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request

from fieldwise.readers import MemoryFile
from fieldwise.serve.responses import RefusalError

# An upload may fall behind this pace by so many seconds, and cannot save up more by being quick.
LEAST_BYTES_A_SECOND, SECONDS_BEHIND = 20_000, 15.0
_FIELDS = "file", "password", "min_confidence"
_LONGEST_FIELD = 4096
_WRAPPING = 1 << 15  # bytes of a form beside its file
_HOW = 'Send multipart/form-data with one file in the field "file", as with: curl -F file=@a.pdf'


class Upload(NamedTuple):
    file: MemoryFile
    password: str | None
    min_confidence: float | None


class _Parser(MultiPartParser):
    spool_max_size = 0  # for no limit. By default a file of over a megabyte goes to disk.
    is_complete = False

    def on_end(self) -> None:
        self.is_complete = True


def check_head(request: Request, max_bytes: int) -> None:
    """Refuse what the headers alone rule out."""
    if request.scope["query_string"]:
        raise RefusalError(
            400, "The URL has a query, which logs keep. Send options as form fields."
        )
    if parse_options_header(request.headers.get("content-type"))[0] != b"multipart/form-data":
        raise RefusalError(415, f"The request is not a form with a file. {_HOW}")
    if int(request.headers.get("content-length", 0)) > max_bytes + _WRAPPING:
        raise _too_large(max_bytes)


async def receive_upload(request: Request, max_bytes: int) -> Upload:
    async with aclosing(_chunks(request, max_bytes)) as chunks:
        parser = _Parser(
            request.headers, chunks, max_files=1, max_fields=8, max_part_size=_LONGEST_FIELD
        )
        try:
            form = await parser.parse()
        except MultiPartException as error:
            cause = error.message.rstrip(".")
            raise RefusalError(400, f"The form cannot be read ({cause}). {_HOW}") from None
    try:
        if not parser.is_complete:
            raise RefusalError(400, "The form is cut short. Send it again.")
        return await _upload_in(form, max_bytes)
    finally:
        await form.close()


async def _chunks(request: Request, max_bytes: int) -> AsyncGenerator[bytes, None]:
    clock = asyncio.get_running_loop().time
    size, deadline = 0, clock() + SECONDS_BEHIND
    async with aclosing(request.stream()) as stream:
        while True:
            try:
                async with asyncio.timeout_at(deadline):
                    chunk = await anext(stream, None)
            except TimeoutError:
                raise RefusalError(
                    408,
                    f"The upload fell behind {LEAST_BYTES_A_SECOND:,} bytes a second. "
                    "Send it again over a faster connection.",
                ) from None
            if chunk is None:
                return
            if (size := size + len(chunk)) > max_bytes + _WRAPPING:
                raise _too_large(max_bytes)
            deadline = min(deadline + len(chunk) / LEAST_BYTES_A_SECOND, clock() + SECONDS_BEHIND)
            yield chunk


async def _upload_in(form: FormData, max_bytes: int) -> Upload:
    if not isinstance(file := form.get("file"), UploadFile):
        raise RefusalError(400, f"The form has no file. {_HOW}")
    name = file.filename or ""
    for key in form:
        # A misspelt min_confidence would otherwise let every value pass unmarked.
        if key not in _FIELDS or len(form.getlist(key)) > 1:
            error = f"The field {reprlib.repr(key)} is unknown or repeated."
            raise RefusalError(
                400, f"{error} Send one at most of each: {', '.join(_FIELDS)}.", name
            )
    if len(content := await file.read()) > max_bytes:
        raise _too_large(max_bytes, name)
    password, share = (str(form.get(key, "")) for key in _FIELDS[1:])
    return Upload(
        MemoryFile(name, content), password or None, _share(share, name) if share else None
    )


def _share(text: str, name: str) -> float:
    try:
        share = float(text)
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        error = f"min_confidence is {reprlib.repr(text)}, not between 0 and 1. For 95%, write 0.95."
        raise RefusalError(400, error, name)
    return share


def _too_large(max_bytes: int, name: str = "") -> RefusalError:
    error = f"The file is over the limit of {max_bytes:,} bytes. Split it, or raise --max-upload."
    return RefusalError(413, error, name)
