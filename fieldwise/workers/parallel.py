"""Mapping a function over threads. ONNX Runtime and tokenizers let other threads run."""

import atexit
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from fieldwise.workers.cores import usable_cores
from fieldwise.workers.threads import DaemonThreads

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
    first = list(islice(remaining, threads))
    remaining, threads = chain(first, remaining), len(first)
    del first
    if threads < 2:
        yield from map(function, remaining)
        return
    pool: DaemonThreads[Outcome] = DaemonThreads(threads)
    atexit.register(pool.close)  # A thread that is still in native code at the end would abort.
    pending: deque[Future[Outcome]] = deque()
    try:
        for item in remaining:
            pending.append(pool.submit(partial(function, item)))
            while pending and (pending[0].done() or len(pending) >= threads * AHEAD):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        atexit.unregister(pool.close)
        pool.close()
