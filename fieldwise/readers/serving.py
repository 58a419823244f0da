"""The life of a reader process: a line of JSON comes in, and a reading or a message goes out."""

import faulthandler
import gc
import importlib
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.steps import Step, perform

LENGTH_BYTES = 8  # Each reply starts with its length.


def serve() -> None:
    """Answer until the caller goes away."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    for module in "pdfium", "artwork", "layout":
        importlib.import_module(f"fieldwise.readers.{module}")
    gc.freeze()
    _limit_resources()
    replies = os.fdopen(os.dup(1), "wb")
    with Path(os.devnull).open("w") as nowhere, suppress(BrokenPipeError), replies:
        # Whatever a library prints belongs neither in the replies nor on the user's screen.
        for stream in 1, 2:
            os.dup2(nowhere.fileno(), stream)
        gc.set_threshold(100_000)
        gc.enable()
        for request in sys.stdin.buffer:
            step, seconds = json.loads(request)
            # This watchdog is a C thread: it ends a hang in native code, even in an orphan.
            faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
            reply = _answer(Step(*step))
            faulthandler.cancel_dump_traceback_later()
            replies.write(len(reply).to_bytes(LENGTH_BYTES) + reply)
            replies.flush()


def _answer(step: Step) -> bytes:
    try:
        return perform(step).encode()
    except DocumentError as error:
        message = str(error)
    except Exception as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        message = f"The reader failed on this file ({cause}). Print it to a new PDF."
    return json.dumps(message).encode()


def _limit_resources() -> None:
    """A small file can unpack to any size, and a core dump would put its text on disk."""
    if sys.platform == "win32":
        return
    import resource

    for kind, most in (resource.RLIMIT_DATA, limits.MAX_WORKER_MEMORY), (resource.RLIMIT_CORE, 0):
        soft, hard = resource.getrlimit(kind)
        if soft == resource.RLIM_INFINITY or soft > most:
            with suppress(OSError, ValueError):  # macOS does not take every limit.
                resource.setrlimit(kind, (most, hard))
