"""`map` over threads that do not hold up the end of the program."""

import os
import threading
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

from fieldwise.errors import FieldwiseError

Outcome = TypeVar("Outcome")
_Tasks = SimpleQueue[tuple[Any, Future[Any]] | None]


class ThreadedMap(Iterator[Outcome]):
    """Outcomes in order, worked out up to `ahead` items early. With no threads, each on demand.

    It ends when it is closed or dropped, on an error, and with the program. It then calls `stop`,
    which may cut short the items in hand, and waits for those. `ThreadPoolExecutor` would finish
    every queued item, however slow, even after Ctrl-C.
    """

    def __init__(
        self,
        function: Callable[[Any], Outcome],
        items: Iterable[Any],
        threads: int,
        ahead: int,
        stop: Callable[[], None] = lambda: None,
    ) -> None:
        self._function, self._items = function, iter(items)
        self._most_threads, self._ahead = threads, ahead if threads else 0
        self._pending: deque[Future[Outcome]] = deque()
        self._tasks: _Tasks = SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._process = os.getpid()
        parts = self._process, stop, self._pending, self._tasks, self._threads
        self._finish = weakref.finalize(self, _finish, *parts)

    def __next__(self) -> Outcome:
        try:
            self.check_process()
            if not self._finish.alive:
                raise StopIteration
            # The items may be slow to come, so an outcome that is ready waits for only one.
            while self._submit() and not self._pending[0].done():
                pass
            if self._pending:
                return self._pending.popleft().result()
            return self._function(next(self._items))
        except BaseException:
            self.close()
            raise

    def start(self) -> None:
        """Begin before the first outcome is asked for."""
        while self._submit():
            pass

    def check_process(self) -> None:
        """A fork leaves the threads behind, and the child would wait for them for ever."""
        if os.getpid() != self._process:
            raise FieldwiseError(
                "This run over files began before a fork, and goes on in the parent only. "
                "Start a new one in the child."
            )

    def close(self) -> None:
        self._finish()

    def _submit(self) -> bool:
        if len(self._pending) >= self._ahead or (item := next(self._items, self)) is self:
            return False
        self._pending.append(Future())
        self._tasks.put((item, self._pending[-1]))
        if len(self._threads) < self._most_threads:
            thread = threading.Thread(target=_work, args=(self._function, self._tasks), daemon=True)
            thread.start()
            self._threads.append(thread)
        return True


def _work(function: Callable[[Any], Any], tasks: _Tasks) -> None:
    while task := tasks.get():
        item, future = task
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(function(item))
            except BaseException as error:
                future.set_exception(error)
        del task, item, future  # An idle thread holds no document.


def _finish(
    process: int,
    stop: Callable[[], None],
    pending: deque[Future[Any]],
    tasks: _Tasks,
    threads: list[threading.Thread],
) -> None:
    if os.getpid() != process:
        return
    while pending:
        pending.pop().cancel()
    stop()
    for _ in threads:
        tasks.put(None)
    for thread in threads:
        # The garbage collector may close an abandoned map from one of its own threads.
        if thread is not threading.current_thread():
            thread.join()
