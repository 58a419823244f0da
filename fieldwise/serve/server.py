"""Listening, from the first connection to the last answer."""

import asyncio
import errno
import signal
import socket
from types import FrameType

import uvicorn

from fieldwise.errors import ConfigError
from fieldwise.progress import log
from fieldwise.serve.app import create_app
from fieldwise.serve.connection import SECONDS_SILENT, Connection
from fieldwise.serve.crew import Crew
from fieldwise.serve.faults import discreet_libraries
from fieldwise.serve.settings import Settings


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
        self._settings, self._crew = settings, Crew(settings)
        config = uvicorn.Config(
            create_app(settings, self._crew),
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
        self._crew.on_failure = self._finish

    def run_on(self, listener: socket.socket) -> None:
        with discreet_libraries():
            asyncio.run(self._run_on(listener))
        if self._crew.failure:
            raise self._crew.failure

    async def _run_on(self, listener: socket.socket) -> None:
        self._loop = asyncio.get_running_loop()
        host, port = listener.getsockname()[:2]
        address = f"http://{f'[{host}]' if ':' in host else host}:{port}"
        async with self._crew:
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
