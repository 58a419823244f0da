"""The life of a worker process: a call comes in, and bytes or an error go out.

Calls are pickled, as they come from the parent. Replies never are: a worker that has opened a
hostile file is not trusted.
"""

import faulthandler
import gc
import importlib
import json
import os
import pickle
import select
import signal
import struct
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NoReturn

from fieldwise.errors import DocumentError, FieldwiseError

REPLY_HEAD = struct.Struct("!I??")
"""The body's length, whether it describes an error, and whether it is this worker's last."""

BEFORE_EXIT: list[Callable[[], None]] = []
_retiring, _exiting = threading.Event(), threading.Lock()
_FRAMES = 8


def serve(*modules: str) -> None:
    """Import the modules, and answer until the parent goes away."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    forbid_core_dumps()
    if hasattr(select, "poll"):
        threading.Thread(target=_exit_with_parent, daemon=True).start()
    gc.disable()
    for module in modules:
        importlib.import_module(module)
    gc.freeze()
    gc.set_threshold(100_000)
    gc.enable()
    with _private_output() as replies, os.fdopen(0, "rb", closefd=False) as calls:
        while not _retiring.is_set() and calls.peek(1):
            failed, body = _answer(calls)
            replies.writelines([REPLY_HEAD.pack(len(body), failed, _retiring.is_set()), body])
            replies.flush()
            del body  # An idle worker holds no document.
    _exit()


def retire() -> None:
    """Have this worker replaced once it has answered."""
    _retiring.set()


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """End the process if the block takes longer. A C thread does it, so a native hang ends too."""
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def forbid_core_dumps() -> None:
    """One would put a document's text on disk."""
    if sys.platform != "win32":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_CORE)
        resource.setrlimit(resource.RLIMIT_CORE, (0, hard))


@contextmanager
def _private_output() -> Iterator[BinaryIO]:
    """Standard output, for replies alone. What a library prints reaches neither it nor the user."""
    with suppress(BrokenPipeError), os.fdopen(os.dup(1), "wb") as replies:
        with Path(os.devnull).open("w") as nowhere:
            for stream in 1, 2:
                os.dup2(nowhere.fileno(), stream)
        yield replies


def cause_of(error: BaseException) -> str:
    """An unforeseen error as part of one line. It may quote a document."""
    return " ".join(f"{type(error).__name__}: {error}".split())[:200]


def place_of(error: BaseException) -> str:
    """An error's type and its place in the code. It quotes nothing, so it is safe to log."""
    frames = traceback.extract_tb(error.__traceback__)[: -_FRAMES - 1 : -1]
    places = (f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} at {', from '.join(places)}"


def _answer(calls: BinaryIO) -> tuple[bool, bytes]:
    try:
        function, arguments = pickle.load(calls)
        return False, function(*arguments)
    except DocumentError as error:
        described = ["document", str(error), ""]
    except FieldwiseError as error:
        retire()
        described = ["model", str(error), ""]
    except BaseException as error:  # A panic in a Rust library is no `Exception`.
        retire()
        described = ["bug", cause_of(error), place_of(error)]
    return True, json.dumps(described).encode()


def _exit_with_parent() -> None:
    """Also in the middle of a call, which may take minutes."""
    pipe = select.poll()
    pipe.register(0, select.POLLHUP)
    if pipe.poll()[0][1] & select.POLLHUP:
        _exit()


def _exit() -> NoReturn:
    with _exiting:  # Both threads may see the parent go, and one must not cut the other short.
        try:
            for action in BEFORE_EXIT:
                action()
        finally:
            os._exit(0)
