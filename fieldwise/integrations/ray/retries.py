"""Remembering, outside the workers, which work they died in."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any

import ray


class Ledger:
    """An actor. Ray repeats a dead worker's task without end, and does not tell the task so."""

    def __init__(self) -> None:
        self._open: Counter[Hashable] = Counter()

    def begin(self, work: Hashable) -> int:
        self._open[work] += 1
        return self._open[work] - 1

    def end(self, work: Hashable) -> None:
        self._open -= Counter([work])


@contextmanager
def attempt(ledger: Any, *work: Hashable) -> Iterator[int]:
    """Gives the number of earlier attempts at this work that never ended."""
    deaths = ray.get(ledger.begin.remote(work))
    try:
        yield deaths
    finally:
        ray.get(ledger.end.remote(work))
