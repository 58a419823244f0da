"""Keeping a fork out of the middle of a document."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager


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
