"""Running a model in threads of this process. ONNX Runtime and tokenizers let other threads run."""

import os
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, islice
from typing import TypeVar

from fieldwise.workers.cores import usable_cores
from fieldwise.workers.threads import ThreadedMap

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

CORES = usable_cores()
# One thread at a time runs Python, which is a third of a document's work. So one more than the
# cores keeps them busy, and many more would only queue.
DOCUMENT_THREADS = 1 if CORES == 1 else min(CORES + 1, 6)
AHEAD = 3  # items for each thread, so that a slow one leaves no thread idle


def in_threads(
    function: Callable[[Item], Outcome], items: Iterable[Item], threads: int
) -> Generator[Outcome, None, None]:
    """`map`, in order and a bounded way ahead. No thread outlives it, so a fork finds none."""
    remaining = iter(items)
    first = list(islice(remaining, min(threads, 2)))
    remaining, threads = chain(first, remaining), threads if len(first) > 1 else 0
    del first
    with closing(ThreadedMap(function, remaining, threads, threads * AHEAD)) as outcomes:
        yield from outcomes


class _ForkGate:
    """Makes a fork wait for the documents that other threads have in a model.

    The child would inherit their locks, native ones too, with no thread left to release them.
    """

    def __init__(self) -> None:
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(
                before=self._shut, after_in_parent=self._open, after_in_child=self._reset
            )

    @contextmanager
    def passage(self) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self._forks)
            self._inside.add(threading.get_ident())
        try:
            yield
        finally:
            with self._changed:
                self._inside.discard(threading.get_ident())
                self._changed.notify_all()

    def _shut(self) -> None:
        with self._changed:
            self._forks += 1
            self._changed.wait_for(lambda: self._inside <= {threading.get_ident()})

    def _open(self) -> None:
        with self._changed:
            self._forks -= 1
            self._changed.notify_all()

    def _reset(self) -> None:
        self._changed, self._forks = threading.Condition(), 0
        self._inside: set[int] = set()


FORKS = _ForkGate()
