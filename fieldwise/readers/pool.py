"""Reading in worker processes: one file or many, in order, through the cache."""

import os
import weakref
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from itertools import islice
from typing import Self

from fieldwise.document import Document
from fieldwise.errors import ConfigError, DocumentError, FieldwiseError
from fieldwise.readers.cache import read_through
from fieldwise.readers.files import Source, as_source
from fieldwise.readers.reading import Reading
from fieldwise.readers.single import check_reader, read_file, run_here
from fieldwise.readers.steps import ReaderName
from fieldwise.readers.workers import Job, Workers
from fieldwise.workers.cores import usable_cores
from fieldwise.workers.threads import DaemonThreads

_MOST_WORKERS = 8  # More would outrun the one process that takes their results.
_READ_AHEAD = 4  # Files for each worker.

_Outcome = Reading | DocumentError


class Stream(Iterator[Document | DocumentError]):
    """Each file's document, or the reason why it has none. It reads a few files ahead."""

    def __init__(
        self,
        paths: Iterable[Source],
        attempt: Callable[[Source], _Outcome],
        width: int,
        stop: Callable[[], None],
    ) -> None:
        self._paths, self._attempt, self._width = map(as_source, paths), attempt, width
        self._pending: deque[tuple[Source, Future[_Outcome]]] = deque()
        # Twice the workers, so that none of them waits while its last reply is decoded.
        self._threads: DaemonThreads[_Outcome] = DaemonThreads(2 * width)
        self._finish = weakref.finalize(self, _in_turn, stop, self._threads.close)
        self._process = os.getpid()
        self._read_ahead()

    def __next__(self) -> Document | DocumentError:
        try:
            self.check_process()
            if not self._finish.alive:
                raise StopIteration
            if self._pending:
                path, future = self._pending.popleft()
                outcome = future.result()
                self._read_ahead()
            else:
                path = next(self._paths)
                outcome = self._attempt(path)
        except BaseException:
            self.close()
            raise
        return outcome.reported(path) if isinstance(outcome, Reading) else outcome

    def check_process(self) -> None:
        """A fork leaves the stream's threads behind, and the child would wait for them for ever."""
        if os.getpid() != self._process:
            raise FieldwiseError(
                "This run over files began before a fork, and goes on in the parent only. "
                "Start a new one in the child."
            )

    def close(self) -> None:
        """Stop reading. So does dropping the stream, and the end of the program."""
        self._finish()
        self._pending.clear()

    def _read_ahead(self) -> None:
        for path in islice(self._paths, self._width * _READ_AHEAD - len(self._pending)):
            self._pending.append((path, self._threads.submit(partial(self._attempt, path))))


class ReaderPool:
    """Reader processes that stay warm between calls. A crash or a hang in one costs one file.

    There are up to `workers` of them, by default one a core. With 0, reading happens in the
    calling process. Threads may share a pool.
    """

    def __init__(self, workers: int | None = None) -> None:
        if workers is None:
            workers = min(usable_cores(), _MOST_WORKERS)
        if workers < 0:
            raise ConfigError(f"workers is {workers}. Use 0 or more, or leave it unset.")
        self._workers = Workers(workers)
        weakref.finalize(self, self._workers.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def warm(self) -> None:
        """Start one process now, without waiting for it."""
        if self._workers.count:
            self._workers.warm()

    def resize(self, workers: int) -> None:
        """Use up to so many processes from now on, and end the idle ones beyond that."""
        if workers < 1:
            raise ConfigError(f"workers is {workers}. Use 1 or more.")
        self._workers.resize(workers)

    def read(
        self, path: Source, *, reader: ReaderName = "pdfium", password: str | None = None
    ) -> Document:
        """As `read_document`, with the pages of a long file shared among the workers."""
        check_reader(reader)
        return self._read(Job(), reader, password, as_source(path)).reported(path)

    def read_many(
        self,
        paths: Iterable[Source],
        *,
        reader: ReaderName = "pdfium",
        password: str | None = None,
        cache: bool = False,
    ) -> Stream:
        """As `read_documents`. The workers stay when the stream ends."""
        return self._stream(paths, reader, password, cache)

    def close(self) -> None:
        """End the processes. So does dropping the pool, and the end of the program."""
        self._workers.close()

    def _stream(
        self,
        paths: Iterable[Source],
        reader: ReaderName,
        password: str | None,
        cache: bool,
        *at_end: Callable[[], None],
    ) -> Stream:
        check_reader(reader)
        job = Job()
        read = partial(self._read, job, reader, password)

        def attempt(path: Source) -> _Outcome:
            try:
                return read_through(path, reader, password, read) if cache else read(path)
            except DocumentError as error:
                # A traceback would keep the file's pages alive for as long as the error.
                return DocumentError(str(error))

        stop = partial(_in_turn, partial(self._workers.give_up, job), *at_end)
        return Stream(paths, attempt, self._workers.count, stop)

    def _read(self, job: Job, reader: ReaderName, password: str | None, path: Source) -> Reading:
        run = partial(self._workers.run, job) if self._workers.count else run_here
        return read_file(path, reader, password, run)


def read_documents(
    paths: Iterable[Source],
    *,
    reader: ReaderName = "pdfium",
    password: str | None = None,
    cache: bool = False,
    workers: int | None = None,
) -> Stream:
    """Each file's document, or the reason why it has none, in the order of `paths`.

    Reading starts at once, in a `ReaderPool` that ends with the stream. With `cache`, readings are
    kept on disk by content; without it nothing is written.
    """
    pool = ReaderPool(workers)
    return pool._stream(paths, reader, password, cache, pool.close)


def _in_turn(*actions: Callable[[], None]) -> None:
    for action in actions:
        action()
