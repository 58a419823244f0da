"""The life of a reader process: a step comes in, and a reading or a message goes out."""

import faulthandler
import gc
import importlib
import json
import os
import select
import signal
import sys
import threading

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.steps import Step, perform
from fieldwise.workers.children import cause_of, private_output

LENGTH_BYTES = 8  # Each reply starts with its length.


def serve() -> None:
    """Answer until the caller goes away."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(select, "poll"):
        threading.Thread(target=_leave_with_caller, daemon=True).start()
    gc.disable()
    importlib.import_module("fieldwise.readers.pdf.pages")
    gc.freeze()
    # A small file can unpack to any size.
    limits.lower("RLIMIT_DATA", limits.MAX_WORKER_MEMORY)
    limits.forbid_core_dumps()
    with private_output() as replies:
        gc.set_threshold(100_000)
        gc.enable()
        for request in sys.stdin.buffer:
            members, seconds, size = json.loads(request)
            step = Step(*members)._replace(content=size and sys.stdin.buffer.read(size))
            # This watchdog is a C thread: it ends a hang in native code, even in an orphan.
            faulthandler.dump_traceback_later(seconds, exit=True)
            reply = _answer(step)
            faulthandler.cancel_dump_traceback_later()
            replies.write(len(reply).to_bytes(LENGTH_BYTES) + reply)
            replies.flush()
            del step, reply  # An idle process holds no document.


def _leave_with_caller() -> None:
    """Also in the middle of a step, which may take minutes."""
    pipe = select.poll()
    pipe.register(0, select.POLLHUP)
    if pipe.poll()[0][1] & select.POLLHUP:
        os._exit(0)


def _answer(step: Step) -> bytes:
    try:
        return perform(step).encode()
    except DocumentError as error:
        message = str(error)
    except Exception as error:
        message = f"The reader failed on this file ({cause_of(error)}). Print it to a new PDF."
    return json.dumps(message).encode()
