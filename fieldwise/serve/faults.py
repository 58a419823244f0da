"""Logging a bug without the document that met it."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fieldwise.progress import log

_FRAMES = 8


def describe(error: BaseException) -> str:
    """Its type and its place in the code. Its message may quote anything, so that is left out."""
    frames = traceback.extract_tb(error.__traceback__)[: -_FRAMES - 1 : -1]
    places = (f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} at {', from '.join(places)}"


class _Discreet(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info and record.exc_info[1]
        place = f"{record.filename}:{record.lineno}"
        log.error("%s met %s.", record.name, describe(error) if error else f"an error at {place}")


@contextmanager
def discreet_libraries() -> Iterator[None]:
    """Their logs quote requests and exceptions. Only the place of an error gets through."""
    loggers = [logging.getLogger(name) for name in ("asyncio", "python_multipart", "uvicorn")]
    handler = _Discreet(logging.ERROR)
    for logger in loggers:
        logger.addHandler(handler)
        logger.propagate = False
    try:
        yield
    finally:
        for logger in loggers:
            logger.removeHandler(handler)
            logger.propagate = True
