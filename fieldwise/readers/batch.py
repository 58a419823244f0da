"""Reading many files: in order, in worker processes, through the cache."""

import atexit
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from itertools import chain, islice
from pathlib import Path

from fieldwise.document import Document
from fieldwise.errors import ConfigError, DocumentError
from fieldwise.readers.cache import read_through
from fieldwise.readers.cores import usable_cores
from fieldwise.readers.reading import Reading
from fieldwise.readers.single import ReaderName, check_reader, read_file
from fieldwise.readers.threads import DaemonThreads
from fieldwise.readers.workers import Workers

_FEW_FILES = 2  # Starting a process takes longer than reading these.
_MOST_WORKERS = 8  # More would outrun the one process that takes their results.
_READ_AHEAD = 4  # Files for each worker.


def read_documents(
    paths: Iterable[Path],
    *,
    reader: ReaderName = "pdfium",
    password: str | None = None,
    cache: bool = False,
    workers: int | None = None,
) -> Generator[Document | DocumentError, None, None]:
    """Yield each file's document, or the reason why it has none, in the order of `paths`.

    `workers` is the number of reader processes: by default one a core, and with 0 none. With
    `cache`, readings are kept on disk by content; without it nothing is written.
    """
    check_reader(reader)
    if workers is not None and workers < 0:
        raise ConfigError(f"workers is {workers}. Use 0 or more, or leave it unset.")

    def attempt(read: Callable[[Path], Reading], path: Path) -> Reading | DocumentError:
        try:
            return read_through(path, reader, password, read) if cache else read(path)
        except DocumentError as error:
            # A traceback would keep the file's bytes alive for as long as the error.
            return DocumentError(str(error))

    remaining: Iterator[Path] = map(Path, paths)
    first = list(islice(remaining, _FEW_FILES + 1))
    remaining = chain(first, remaining)
    if workers == 0 or len(first) <= _FEW_FILES:
        read_here = partial(read_file, reader=reader, password=password)
        for path in remaining:
            yield _reported(path, attempt(read_here, path))
        return

    count = workers or min(usable_cores(), _MOST_WORKERS)
    processes = Workers(reader, password)
    threads: DaemonThreads[Reading | DocumentError] = DaemonThreads(count)

    @atexit.register  # For a stream that is still held when the program ends.
    def finish() -> None:
        processes.stop()
        threads.close()
        processes.close()

    pending: deque[tuple[Path, Future[Reading | DocumentError]]] = deque()
    try:
        while True:
            for path in islice(remaining, count * _READ_AHEAD - len(pending)):
                pending.append((path, threads.submit(partial(attempt, processes.read, path))))
            if not pending:
                return
            path, future = pending.popleft()
            yield _reported(path, future.result())
    finally:
        atexit.unregister(finish)
        finish()


def _reported(path: Path, outcome: Reading | DocumentError) -> Document | DocumentError:
    return outcome.reported(path) if isinstance(outcome, Reading) else outcome
