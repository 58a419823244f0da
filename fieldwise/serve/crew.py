"""The workers, lent to one file at a time, in the order in which the files are complete.

They are processes because only a process can be stopped in the middle of anything. A file that
crashes the model or exhausts memory then costs one worker's restart, too.
"""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Self, TypeVar

from fieldwise.errors import DocumentError, ModelError
from fieldwise.model_io.manifest import MANIFEST
from fieldwise.progress import log
from fieldwise.readers import usable_cores
from fieldwise.readers.files import fingerprint
from fieldwise.serve.messages import Answer, Upload
from fieldwise.serve.process import EndedError, Process
from fieldwise.serve.settings import Settings

# For a file whose client has gone. Most are done sooner than a new worker would be ready.
SECONDS_UNWANTED = 3.0
_MOST_READERS = 4  # for one file

Outcome = TypeVar("Outcome")


class Crew:
    """If a worker cannot be replaced, `failure` says why, and `on_failure` is called."""

    def __init__(self, settings: Settings) -> None:
        self.failure: Exception | None = None
        self.on_failure: Callable[[], None] = lambda: None
        self._settings, self._model = settings, settings.model.resolve()
        self._version, self._cores = self._model_version(), usable_cores()
        self._size = settings.workers
        self._started: set[Process] = set()
        self._idle: list[Process] = []  # The last one used is next, as its memory is the warmest.
        self._free = asyncio.Semaphore(0)
        self._tasks: set[asyncio.Task[Any]] = set()

    async def __aenter__(self) -> Self:
        try:
            await asyncio.gather(*(self._begin(self._add()) for _ in range(self._size)))
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        while self._tasks:  # A job that is cancelled begins to replace its worker.
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await asyncio.sleep(0)
        await asyncio.gather(*(worker.stop() for worker in self._started))

    async def extract(self, upload: Upload) -> Answer:
        """Cancel it to leave the queue, or to give the worker back within a few seconds."""
        if not (worker := await self._borrow()):
            return Answer.failure(503, upload, "The server is stopping. Try again once it is back.")
        job = self._begin(self._work(worker, upload))
        try:
            return await asyncio.shield(job)
        except asyncio.CancelledError:
            asyncio.get_running_loop().call_later(SECONDS_UNWANTED, job.cancel)
            raise

    async def _borrow(self) -> Process | None:
        while await self._free.acquire() and self._idle:
            if not (worker := self._idle.pop()).has_ended:
                return worker
            self._begin(self._replace(worker))
        self._free.release()  # No worker is left, which the next in line has to learn too.
        return None

    async def _work(self, worker: Process, upload: Upload) -> Answer:
        # A file alone is read on several cores. Under load, more readers would only take memory.
        readers = min(max(self._cores // (self._size - len(self._idle)), 1), _MOST_READERS)
        seconds, is_fit = self._settings.timeout, False
        try:
            async with asyncio.timeout(seconds):
                answer = await worker.ask(upload, readers)
            if answer.fault:
                log.error("A worker met %s.", answer.fault)
            is_fit = not answer.is_last
            return answer
        except TimeoutError:
            log.warning("A file passed --timeout, so its worker is replaced.")
            error = f"The file took more than the limit of {seconds:g} seconds. Split it."
        except EndedError:
            status = await worker.stop()
            log.warning("A worker ended with exit status %d, and is replaced.", status)
            error = "The worker crashed or ran out of memory on this file. Split it."
        finally:
            if is_fit:
                self._offer(worker)
            else:
                self._begin(self._replace(worker))
        return Answer.failure(422, upload, error)

    async def _add(self) -> None:
        threads = max(self._cores // self._settings.workers, 1)
        worker = await Process.start(self._model, self._settings.device, threads)
        self._started.add(worker)
        await worker.loaded()
        # Else the answer to a file would depend on the worker that it meets.
        if self._model_version() != self._version:
            raise ModelError(f"{self._model} has changed while in use. Start the server again.")
        self._offer(worker)

    async def _replace(self, worker: Process) -> None:
        await worker.stop()
        self._started.remove(worker)
        try:
            await self._add()
        except (ModelError, OSError) as error:
            self.failure = error
            self.on_failure()
            self._size -= 1
            if not self._size:
                self._free.release()

    def _offer(self, worker: Process) -> None:
        self._idle.append(worker)
        self._free.release()

    def _begin(self, work: Coroutine[Any, Any, Outcome]) -> asyncio.Task[Outcome]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _model_version(self) -> tuple[int, ...] | None:
        try:
            return fingerprint(self._model / MANIFEST)
        except DocumentError:
            return None
