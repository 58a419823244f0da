"""The queue of files, and the workers that take them in the order in which they are complete.

Each worker holds the model, and has reader processes of its own. So a file that crashes PDFium
costs no reloading of the model, and a long one takes no reader from another.
"""

import asyncio
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Self

from fieldwise.errors import DocumentError, ModelError
from fieldwise.inference.plain_text import is_text, read_text
from fieldwise.inference.workers import TOO_LARGE, ModelSource, decode, resident
from fieldwise.progress import log
from fieldwise.readers import MemoryFile, ReaderPool, usable_cores
from fieldwise.result import Result
from fieldwise.serve.settings import TOKEN_VARIABLE, Settings
from fieldwise.workers import process
from fieldwise.workers.pool import BugError, CrashError, Job, Pool, Worker

# For a file whose client has gone. Most are done sooner than a new worker would be ready.
SECONDS_UNWANTED = 3.0
# For a worker to end its readers. They also leave if it is killed, but a container may have no
# process that would then collect them.
SECONDS_TO_LEAVE = 1.0
_MOST_READERS = 4  # for one file


class FileQueue:
    """If a worker cannot be replaced, `failure` says why, and `on_failure` is called."""

    def __init__(self, settings: Settings, on_failure: Callable[[], None]) -> None:
        self.failure: Exception | None = None
        self._settings, self._on_failure, self._cores = settings, on_failure, usable_cores()
        self._source = ModelSource.of(settings.model, settings.device, settings.backend)
        threads = str(max(self._cores // settings.workers, 1))
        # glibc would keep a heap for each of a file's threads, and each grows to its own peak.
        defaults = {"OMP_NUM_THREADS": threads, "MALLOC_ARENA_MAX": "1"}
        environment = {name: os.environ.get(name, value) for name, value in defaults.items()}
        self._pool = Pool(
            settings.workers, (), {**environment, TOKEN_VARIABLE: None}, SECONDS_TO_LEAVE
        )
        self._threads, self._all = ThreadPoolExecutor(settings.workers), Job()
        self._failing = threading.Lock()

    def __enter__(self) -> Self:
        """Wait until every worker has the model."""
        try:
            for start in [self._threads.submit(self._add) for _ in range(self._pool.size)]:
                start.result()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.cancel(self._all)
        self._threads.shutdown(cancel_futures=True)
        self._pool.close()

    async def extract(self, file: MemoryFile, password: str | None) -> tuple[int, Result]:
        """A status and a result. Cancel it to leave the queue, or to free the worker shortly."""
        job = Job(self._all)
        work = self._threads.submit(self._work, job, file, password)
        try:
            status, result = await asyncio.wrap_future(work)
        except asyncio.CancelledError:
            if not work.cancel():
                timer = threading.Timer(SECONDS_UNWANTED, self._pool.cancel, [job])
                timer.daemon = True
                timer.start()
            raise
        return status, replace(result, file=file.name)

    def _work(self, job: Job, file: MemoryFile, password: str | None) -> tuple[int, Result]:
        while True:
            try:
                with self._pool.borrow(job) as worker:
                    self._load(worker)
                    return self._ask(worker, job, file, password)
            except DocumentError:  # No worker is left, or nobody wants the answer.
                return 503, Result("", "The server is stopping. Try again once it is back.")
            except (ModelError, OSError) as error:
                self._fail(error, job)
            finally:
                with suppress(RuntimeError):  # The queue is closed.
                    self._threads.submit(self._replace)

    def _ask(
        self, worker: Worker, job: Job, file: MemoryFile, password: str | None
    ) -> tuple[int, Result]:
        # A file alone is read on several cores. Under load, more readers would only take memory.
        readers = min(max(self._cores // self._pool.busy, 1), _MOST_READERS)
        seconds = self._settings.timeout
        try:
            reply = worker.call(_extract, self._source, file, password, readers, seconds=seconds)
            result = decode(reply)
        except DocumentError as error:
            result = Result("", str(error))
        except ModelError:  # The model's files have changed. The next worker will say how.
            return 503, Result("", "The model has to be loaded again. Try again shortly.")
        except BugError as bug:
            log.error("A worker met %s.", bug.place)
            return 500, Result("", "The server failed on this file. Its log says where.")
        except CrashError as crash:
            if crash.seconds >= seconds:
                log.warning("A file passed --timeout, so its worker is replaced.")
                cause = f"The file took more than the limit of {seconds:g} seconds."
            else:
                if not job.is_over:
                    log.warning("A worker ended with %s, and is replaced.", crash)
                cause = "The worker crashed or ran out of memory on this file."
            result = Result("", f"{cause} Split it.")
        return 422 if result.error else 200, result

    def _add(self) -> None:
        with self._pool.borrow(Job(self._all), new=True) as worker:
            self._load(worker)

    def _replace(self) -> None:
        """Ahead of need, so that the next file does not wait for the model to load."""
        if self._pool.started < self._pool.size and not self.failure:
            try:
                self._add()
            except (ModelError, OSError) as error:
                self._fail(error, self._all)

    def _load(self, worker: Worker) -> None:
        try:
            if worker.is_new:
                worker.call(_load, self._source)
        except BugError as bug:  # It has met no document yet, so the message is safe to show.
            raise ModelError(
                f"{self._source.folder} does not load ({bug}). Check it with `fieldwise extract`."
            ) from None
        except CrashError as crash:
            raise ModelError(
                f"A worker ended while it loaded the model ({crash}). "
                "If memory is short, lower --workers."
            ) from None

    def _fail(self, error: Exception, job: Job) -> None:
        """A worker could not be replaced. The others finish the files that have been accepted."""
        if not job.is_over:  # Else it was stopped on purpose.
            with self._failing:
                self.failure = error
                self._pool.resize(max(self._pool.size - 1, 0))
            self._on_failure()


@cache
def _readers() -> ReaderPool:
    readers = ReaderPool(1)
    process.BEFORE_EXIT.append(readers.close)
    return readers


def _load(source: ModelSource) -> bytes:
    # A supervisor signals every process at once. The server decides when this one is done, and the
    # readers inherit that.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    _readers().warm()
    resident(source)
    return b""


def _extract(source: ModelSource, file: MemoryFile, password: str | None, readers: int) -> bytes:
    here = resident(source)
    _readers().resize(readers)
    try:
        if is_text(file):
            return here.answer(read_text(file))
        return here.answer(_readers().read(file, reader=here.model.reader, password=password))
    except MemoryError:
        process.retire()
        raise DocumentError(TOO_LARGE) from None
