"""What every request goes through: a line in the log, and an early answer that still arrives."""

import asyncio
import time
from contextlib import suppress
from http import HTTPMethod

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fieldwise.progress import log

SECONDS_TO_LINGER = 5.0
_PATHS = "/extract", "/health", "/openapi.json"


class Exchanges:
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
