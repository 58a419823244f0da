"""Listening, from the first connection to the last answer."""

import asyncio
import errno
import logging
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import Any

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from fieldwise.errors import ConfigError
from fieldwise.progress import log
from fieldwise.serve.app import create_app
from fieldwise.serve.settings import Settings
from fieldwise.serve.workers import FileQueue
from fieldwise.workers.process import place_of

SECONDS_SILENT = 30.0


def listen(settings: Settings) -> socket.socket:
    """Comes before the model loads, so that a port in use fails at once."""
    host = "127.0.0.1" if settings.host.lower() == "localhost" else settings.host
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, settings.port), family=family)
    except (OSError, TypeError) as error:  # The second is for a name that cannot be encoded.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise ConfigError(
                f"Port {settings.port} of {host} is in use. Stop the program that has it, or give "
                "another --port."
            ) from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise ConfigError(
            f"Cannot listen on port {settings.port} of {host} ({cause}). Check --host and --port."
        ) from None


class Server(uvicorn.Server):
    """Set `should_exit`, or signal the process, to make it finish the files that it has taken."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._queue = settings, FileQueue(settings, self._finish)
        config = uvicorn.Config(
            create_app(settings, self._queue),
            http=Connection,
            ws="none",
            lifespan="off",
            workers=1,
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=int(SECONDS_SILENT),
        )
        super().__init__(config)

    def run_on(self, listener: socket.socket) -> None:
        with _redacted_library_logs(), self._queue:
            asyncio.run(self._run_on(listener))
        if self._queue.failure:
            raise self._queue.failure

    async def _run_on(self, listener: socket.socket) -> None:
        self._loop = asyncio.get_running_loop()
        host, port = listener.getsockname()[:2]
        address = f"http://{f'[{host}]' if ':' in host else host}:{port}"
        with self.capture_signals():
            log.info("Serving %s at %s", self._settings.model, address)
            await self.serve([listener])

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn's own would raise the signal again later, before the workers have ended."""
        is_urgent = self.should_exit and sig == signal.SIGINT
        self._loop.call_soon_threadsafe(self._hang_up if is_urgent else self._finish)

    def _finish(self) -> None:
        if not self.should_exit:
            log.info("Stopping once the accepted files are done. Ctrl-C stops at once.")
        self.should_exit = True

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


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


class _Redacting(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info and record.exc_info[1]
        place = f"{record.filename}:{record.lineno}"
        log.error("%s met %s.", record.name, place_of(error) if error else f"an error at {place}")


@contextmanager
def _redacted_library_logs() -> Iterator[None]:
    """Their logs quote requests and exceptions. Only the place of an error gets through."""
    loggers = [logging.getLogger(name) for name in ("asyncio", "python_multipart", "uvicorn")]
    handler = _Redacting(logging.ERROR)
    for logger in loggers:
        logger.addHandler(handler)
        logger.propagate = False
    try:
        yield
    finally:
        for logger in loggers:
            logger.removeHandler(handler)
            logger.propagate = True
