"""A pool of threads that does not hold up the end of the program."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Generic, TypeVar

Result = TypeVar("Result")


class DaemonThreads(Generic[Result]):
    """`ThreadPoolExecutor` would finish every queued file, however slow, even after Ctrl-C."""

    def __init__(self, count: int) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Result], Future[Result]] | None] = SimpleQueue()
        self._closed = False
        self._threads = [
            threading.Thread(target=self._work, name="fieldwise-reader", daemon=True)
            for _ in range(count)
        ]
        for thread in self._threads:
            thread.start()

    def submit(self, job: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        self._jobs.put((job, future))
        return future

    def close(self) -> None:
        """Drop the jobs that have not started, and wait for the others."""
        if self._closed:
            return
        self._closed = True
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            # The garbage collector may close an abandoned stream from one of its own threads.
            if thread is not threading.current_thread():
                thread.join()

    def _work(self) -> None:
        while (item := self._jobs.get()) and not self._closed:
            job, future = item
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)
