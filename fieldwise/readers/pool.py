"""Reading in worker processes: one file or many, in order, through the cache."""

import weakref
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import Any, Self, TypeVar

from fieldwise.document import Document
from fieldwise.errors import ConfigError, DocumentError, ModelError
from fieldwise.readers import limits
from fieldwise.readers.cache import read_through
from fieldwise.readers.files import Source, as_source
from fieldwise.readers.reading import Reading
from fieldwise.readers.single import check_reader, read_file, run_here
from fieldwise.readers.steps import ReaderName, Step, perform
from fieldwise.workers.cores import usable_cores
from fieldwise.workers.pool import BugError, CrashError, Job, Pool
from fieldwise.workers.process import cause_of, time_limit
from fieldwise.workers.threads import ThreadedMap

MOST_READERS = 8  # More would outrun the one process that takes their documents.
_MOST_ON_ONE_FILE = 16
_FAILED = "The reader failed on this file ({}). Print it to a new PDF."
_ONE_THREAD = {
    "FIELDWISE_CORES": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}

Outcome = TypeVar("Outcome")


class Stream(Iterator[Document | DocumentError]):
    """Each file's document, or the reason why it has none. It reads a few files ahead."""

    def __init__(self, outcomes: ThreadedMap[tuple[Source, Reading | DocumentError]]) -> None:
        self._outcomes = outcomes

    def __next__(self) -> Document | DocumentError:
        path, outcome = next(self._outcomes)
        return outcome.reported(path) if isinstance(outcome, Reading) else outcome

    def close(self) -> None:
        """Stop reading. So does dropping the stream, and the end of the program."""
        self._outcomes.close()


class ReaderPool:
    """Reader processes that stay warm between calls. A crash or a hang in one costs one file.

    There are up to `workers` of them, by default one a core. With 0, reading happens in the
    calling process. Threads may share a pool.
    """

    def __init__(self, workers: int | None = None) -> None:
        if workers is None:
            workers = min(usable_cores(), MOST_READERS)
        if workers < 0:
            raise ConfigError(f"workers is {workers}. Use 0 or more, or leave it unset.")
        self.workers = Pool(workers, ["fieldwise.readers.pdf.pages"], _ONE_THREAD)
        weakref.finalize(self, self.workers.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def warm(self) -> None:
        """Start one process now, without waiting for it."""
        self.workers.warm()

    def resize(self, workers: int) -> None:
        """Use up to so many processes from now on, and end the idle ones beyond that."""
        if workers < 1:
            raise ConfigError(f"workers is {workers}. Use 1 or more.")
        self.workers.resize(workers)

    def read(
        self, path: Source, *, reader: ReaderName = "pdfium", password: str | None = None
    ) -> Document:
        """As `read_document`, with the pages of a long file shared among the workers."""
        check_reader(reader)
        return read_file(as_source(path), reader, password, partial(self.run, Job())).reported(path)

    def read_many(
        self,
        paths: Iterable[Source],
        *,
        reader: ReaderName = "pdfium",
        password: str | None = None,
        cache: bool = False,
    ) -> Stream:
        """As `read_documents`. The workers stay when the stream ends."""
        return self._stream(paths, reader, password, cache, close=False)

    def close(self) -> None:
        """End the processes. So does dropping the pool, and the end of the program."""
        self.workers.close()

    def run(self, job: Job, steps: Sequence[Step]) -> Generator[Reading, None, None]:
        """Do the steps side by side, and yield their results in order."""
        if not self.workers.size:
            yield from run_here(steps)
        elif len(steps) < 2:
            yield from (self._do(job, step) for step in steps)
        else:
            # One thread more than workers, so that none of these waits while a reply is decoded.
            threads, job = min(self.workers.size + 1, _MOST_ON_ONE_FILE), Job(job)
            stop = partial(self.workers.cancel, job)
            parts = ThreadedMap(partial(self._do, job), steps, threads, len(steps), stop)
            with closing(parts):
                parts.start()
                yield from parts

    def map(
        self,
        function: Callable[[Job, Any], Outcome],
        items: Iterable[Any],
        ahead: int = 4,
        close: bool = False,
    ) -> ThreadedMap[Outcome]:
        """Keep the workers busy with a function that uses them, so many items `ahead` for each.

        close: whether they end with the map.
        """
        job, size = Job(), self.workers.size

        def stop() -> None:
            self.workers.cancel(job)
            if close:
                self.close()

        # Spare threads, so that no worker waits while its last reply is decoded.
        outcomes = ThreadedMap(
            partial(function, job), items, size + min(size, 4), size * ahead, stop
        )
        outcomes.start()
        return outcomes

    def call(self, job: Job, seconds: float, function: Callable[..., bytes], *more: Any) -> bytes:
        """Run `function(seconds, *more)` in a worker. It reads with `perform_within` that time."""
        try:
            with self.workers.borrow(job) as worker:
                return worker.call(function, seconds, *more)
        except BugError as bug:
            advice = _FAILED.format(bug)
        except CrashError as crash:
            if crash.seconds >= seconds:
                raise limits.too_slow(seconds) from None
            advice = (
                f"The reader crashed or ran out of memory on this file ({crash}). "
                "Print it to a new PDF."
            )
        raise DocumentError(advice)

    def _do(self, job: Job, step: Step) -> Reading:
        seconds = limits.MAX_OCR_SECONDS if step.ocr else limits.MAX_STEP_SECONDS
        try:
            return Reading.decode(self.call(job, seconds, _encoded, step))
        except (ModelError, ValueError, TypeError, LookupError) as error:  # It sent nonsense.
            raise DocumentError(_FAILED.format(cause_of(error))) from None

    def _stream(
        self,
        paths: Iterable[Source],
        reader: ReaderName,
        password: str | None,
        cache: bool,
        close: bool,
    ) -> Stream:
        def attempt(job: Job, path: Source) -> tuple[Source, Reading | DocumentError]:
            read = partial(read_file, reader=reader, password=password, run=partial(self.run, job))
            try:
                return path, read_through(path, reader, password, read) if cache else read(path)
            except DocumentError as error:
                # A traceback would keep the file's pages alive for as long as the error.
                return path, DocumentError(str(error))
            except MemoryError:
                return path, DocumentError("The file does not fit in memory. Split it.")

        check_reader(reader)
        return Stream(self.map(attempt, map(as_source, paths), close=close))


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
    return ReaderPool(workers)._stream(paths, reader, password, cache, close=True)


def perform_within(seconds: float, step: Step) -> Reading:
    """Only for a worker, which ends if the step takes longer."""
    # A small file can unpack to any size.
    limits.lower("RLIMIT_DATA", limits.MAX_WORKER_MEMORY)
    with time_limit(seconds):
        return perform(step)


def _encoded(seconds: float, step: Step) -> bytes:
    return perform_within(seconds, step).encode()
