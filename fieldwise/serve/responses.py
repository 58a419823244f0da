"""Making, sending and logging a response. That of a file has the shape that `extract` prints."""

import asyncio
import json
import time
from contextlib import suppress
from http import HTTPMethod

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fieldwise.inference.output import completed
from fieldwise.progress import log
from fieldwise.result import Result
from fieldwise.schema import Schema

WARNING_HEADER = "Fieldwise-Warning"
SECONDS_TO_LINGER = 5.0
_MOST_WARNINGS, _LONGEST_WARNING = 4, 400  # Proxies refuse a response whose headers are long.
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}
_PATHS = "/extract", "/health", "/openapi.json"


class RefusalError(Exception):
    """A request that gets no further. `file` is the upload's name, if that has arrived."""

    def __init__(self, status: int, error: str, file: str = "") -> None:
        super().__init__(error)
        self.status, self.file = status, file

    def response(self) -> Response:
        return response_of(self.status, Result(self.file, str(self)))


def response_of(
    status: int, result: Result, min_confidence: float | None = None, schema: Schema | None = None
) -> Response:
    """schema: the model's, if the file got as far as the queue."""
    content = result.to_json(min_confidence)
    line = json.dumps(completed(content, schema) if schema else content, ensure_ascii=False)
    body = f"{line}\n".encode(errors="backslashreplace")
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    response = Response(body, status, headers | _HEADERS.get(status, {}), "application/json")
    for warning in result.warnings[:_MOST_WARNINGS]:
        escaped = warning.encode("unicode_escape")[:_LONGEST_WARNING].strip().decode()
        response.headers.append(WARNING_HEADER, escaped)
    return response


class Exchanges:
    """Gives each request a line in the log, and lets an early answer arrive."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, exchange = time.monotonic(), _Exchange(Headers(scope=scope), receive, send)
        try:
            await self._app(scope, exchange.receive, exchange.send)
        finally:
            if (scope["path"], exchange.status) != ("/health", 200):
                # Nothing that a client chose is logged. Even a file's name can be personal data.
                log.info(
                    "%s %s %s %s %dB %.3fs",
                    scope["client"][0] if scope.get("client") else "-",
                    scope["method"] if scope["method"] in HTTPMethod.__members__ else "-",
                    scope["path"] if scope["path"] in _PATHS else "-",
                    *(exchange.status, exchange.size, time.monotonic() - started),
                )


class _Exchange:
    def __init__(self, headers: Headers, receive: Receive, send: Send) -> None:
        self.status, self.size = 0, 0
        self._receive, self._send = receive, send
        self._is_arriving = (
            "transfer-encoding" in headers or headers.get("content-length", "0") != "0"
        )

    async def receive(self) -> Message:
        message = await self._receive()
        self.size += len(message.get("body", b""))
        self._is_arriving = message.get("more_body", False)
        return message

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.status = message["status"]
            if self._is_arriving:
                message = {**message, "headers": [*message["headers"], (b"connection", b"close")]}
        elif self._is_arriving and not message.get("more_body"):
            # Most clients read only once they have sent everything. If the connection closed before
            # that, they would see a reset instead of the answer. So the rest is read and dropped.
            await self._send({**message, "more_body": True})
            with suppress(TimeoutError):
                async with asyncio.timeout(SECONDS_TO_LINGER):
                    while self._is_arriving:
                        await self.receive()
            message = {"type": "http.response.body"}
        await self._send(message)
