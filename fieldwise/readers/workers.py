"""Reader processes, and the loop that each of them runs.

They are fresh interpreters that speak JSON lines over pipes. `multiprocessing` would either fork a
process that has torch's threads, or import the user's main script again, and torch with it.
"""

import faulthandler
import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.reading import Reading
from fieldwise.readers.single import ReaderName, read_file

# The caller's import path is passed on, for notebooks and scripts that have changed theirs.
_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[1:]; from fieldwise.readers.workers import serve; serve()"
)


class Workers:
    """One process for each thread that calls `read`, started on first need."""

    def __init__(self, reader: ReaderName, password: str | None) -> None:
        self._options = reader, password
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        self._lock = threading.RLock()
        self._stopped = False

    def read(self, path: Path) -> Reading:
        process = self._process()
        assert process.stdin and process.stdout
        request = json.dumps([str(path.absolute()), *self._options, limits.MAX_SECONDS])
        started = time.monotonic()
        with suppress(OSError):  # A dead worker shows below, as a missing reply.
            process.stdin.write(request.encode() + b"\n")
            process.stdin.flush()
        reply = process.stdout.readline()
        if not reply.endswith(b"\n"):
            _end(process)
            if time.monotonic() - started >= limits.MAX_SECONDS:
                raise limits.too_slow()
            raise DocumentError(
                f"The reader crashed on this file (exit status {process.returncode}). "
                "Print it to a new PDF, or try the other reader."
            )
        if reply.startswith(b'"'):
            raise DocumentError(json.loads(reply))
        return Reading.decode(reply)

    def stop(self) -> None:
        """Kill every process, which also frees the threads that wait for a reply."""
        with self._lock:
            self._stopped = True
            for process in self._processes.values():
                process.kill()

    def close(self) -> None:
        """Release the pipes, once no thread reads from them."""
        for process in self._processes.values():
            _end(process)

    def _process(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._stopped:
                raise DocumentError("Reading was stopped.")
            process = self._processes.get(threading.get_ident())
            if process is None or process.poll() is not None:
                if process:
                    _end(process)
                process = self._processes[threading.get_ident()] = subprocess.Popen(
                    [sys.executable, "-c", _PROGRAM, *map(str, sys.path)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    # Out of reach of Ctrl-C, which is for the caller to handle.
                    process_group=0 if os.name == "posix" else None,
                )
            return process


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    for pipe in process.stdin, process.stdout:
        if pipe:
            with suppress(OSError):
                pipe.close()
    process.wait()


def serve() -> None:
    """Answer each request with a reading or an error message, until the caller goes away."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a library prints must not get into the replies.
    replies = os.fdopen(os.dup(1), "wb")
    with Path(os.devnull).open("w") as nowhere, suppress(BrokenPipeError), replies:
        os.dup2(nowhere.fileno(), 1)
        for request in sys.stdin.buffer:
            path, reader, password, seconds = json.loads(request)
            # This watchdog is a C thread: it ends a hang in native code, even in an orphan.
            faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
            try:
                reply = read_file(Path(path), reader, password).encode()
            except DocumentError as error:
                reply = json.dumps(str(error)).encode()
            faulthandler.cancel_dump_traceback_later()
            replies.write(reply + b"\n")
            replies.flush()
