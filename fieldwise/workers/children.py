"""What child processes that handle documents share: readers, a server's workers and Ray's."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


def import_path() -> str:
    """This process's, as a child's PYTHONPATH. It holds in any working folder."""
    return os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)


@contextmanager
def private_output() -> Iterator[BinaryIO]:
    """Standard output, for replies alone. What a library prints reaches neither it nor the user."""
    with suppress(BrokenPipeError), os.fdopen(os.dup(1), "wb") as replies:
        with Path(os.devnull).open("w") as nowhere:
            for stream in 1, 2:
                os.dup2(nowhere.fileno(), stream)
        yield replies


def cause_of(error: Exception, longest: int = 200) -> str:
    """An unforeseen error as part of one line, since its traceback reaches nobody."""
    return " ".join(f"{type(error).__name__}: {error}".split())[:longest]
