"""A connection that a silent client cannot keep."""

import asyncio
import socket
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

SECONDS_SILENT = 30.0


class Connection(H11Protocol):
    """uvicorn alone waits for ever for a request's headers, and for a response to be read."""

    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        # asyncio does this only for the sockets that it binds. Without it, a response's body waits
        # some 40 ms for its head to be acknowledged.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._wait()

    def on_response_complete(self) -> None:
        self._wait()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_waiting()

    def _wait(self) -> None:
        self._stop_waiting()
        if self in self.connections:
            self._timer = self.loop.call_later(SECONDS_SILENT, self._check)

    def _stop_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _check(self) -> None:
        if self.cycle and not self.cycle.response_complete and not self.flow.write_paused:
            self._wait()  # It is the server's turn.
        else:
            self.transport.abort()
