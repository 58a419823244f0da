"""`fieldwise serve` under load on loopback, beside `fieldwise extract` on the same files.

python -m benchmarks.server MODEL DATA [--split test] [--clients 16] [--seconds 60] [--large FILE]
"""

import io
import json
import math
import os
import random
import statistics
import subprocess
import tempfile
import threading
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from itertools import count, cycle, takewhile
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import pypdfium2
from reportlab.pdfgen.canvas import Canvas

from benchmarks.commands import FIELDWISE, ROOT, absolute, measure, positive, run_program
from fieldwise.errors import DataError, FieldwiseError
from fieldwise.labels.dataset import open_dataset

BAD_EVERY = 10
_BOUNDARY = "benchmark-7c1f0b9e"
_LOOK_EVERY, _LOOKS_A_SEARCH = 0.25, 4
_MEMORY_COLUMNS = 6


class Upload(NamedTuple):
    """A form, encoded beforehand, as the clients share the cores. A bad one has no pages."""

    name: str
    body: bytes
    pages: int = 0


class Reply(NamedTuple):
    upload: Upload
    status: int
    seconds: float
    body: bytes


class Pass(NamedTuple):
    replies: list[Reply]
    seconds: float
    cpu_seconds: float

    @property
    def pages(self) -> int:
        return sum(reply.upload.pages for reply in self.replies if reply.status == 200)


def _upload(name: str, content: bytes, pages: int = 0, field: str = "file") -> Upload:
    suffix = Path(name).suffix
    head = f'Content-Disposition: form-data; name="{field}"; filename="upload{suffix}"'
    start, end = f"--{_BOUNDARY}\r\n{head}\r\n\r\n", f"\r\n--{_BOUNDARY}--\r\n"
    return Upload(name, start.encode() + content + end.encode(), pages)


def _good(path: Path) -> Upload:
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return _upload(str(path), path.read_bytes(), len(pdf))


def _bad(pdf: bytes, cap: int) -> list[Upload]:
    canvas = Canvas(locked := io.BytesIO(), encrypt="sesame")
    canvas.drawString(100, 700, "Invoice")
    canvas.save()
    return [
        _upload("empty.pdf", b""),
        _upload("random.pdf", random.Random(0).randbytes(100_000)),
        _upload("cut.pdf", pdf[:500]),
        _upload("encrypted.pdf", locked.getvalue()),
        _upload("malformed.json", b'{"pages": [{"width": "wide"}]}'),
        _upload("misnamed.png", pdf),
        _upload("oversized.pdf", bytes(2 * cap)),
        _upload("misplaced.pdf", pdf, field="document"),
    ]


def _mixed(good: Iterable[Upload], bad: Iterator[Upload]) -> Iterator[Upload]:
    for number, upload in enumerate(good, 1):
        yield upload
        if number % (BAD_EVERY - 1) == 0:
            yield next(bad)


class Served:
    """A running server, and its processes."""

    def __init__(self, process: psutil.Popen, port: int, seconds_to_start: float) -> None:
        self.process, self.port, self.seconds_to_start = process, port, seconds_to_start
        self.memory: list[float] = []
        self.health: list[float] = []

    def connect(self) -> "closing[HTTPConnection]":
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=600))

    def family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def send(self, uploads: Iterator[Upload], clients: int) -> Pass:
        """Each client sends its next upload as soon as it has the answer to the last."""
        turn = threading.Lock()

        def take() -> Upload | None:
            with turn:
                return next(uploads, None)

        def client(_: int) -> list[Reply]:
            with self.connect() as connection:
                return [_post(connection, upload) for upload in iter(take, None)]

        before, started = self._cpu_seconds(), time.perf_counter()
        with ThreadPoolExecutor(clients) as threads:
            replies = [reply for some in threads.map(client, range(clients)) for reply in some]
        return Pass(replies, time.perf_counter() - started, self._cpu_seconds() - before)

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Meanwhile, sample all processes' resident memory, and the time that /health takes."""
        done = threading.Event()

        def watch() -> None:
            with self.connect() as connection:
                for look in takewhile(lambda _: not done.is_set(), count()):
                    if look % _LOOKS_A_SEARCH == 0:
                        family = self.family()
                    self.memory.append(sum(map(_gigabytes, family)))
                    started = time.perf_counter()
                    connection.request("GET", "/health")
                    connection.getresponse().read()
                    self.health.append(time.perf_counter() - started)
                    done.wait(_LOOK_EVERY)

        with ThreadPoolExecutor(1) as thread:
            watching = thread.submit(watch)
            try:
                yield
            finally:
                done.set()
        watching.result()

    def _cpu_seconds(self) -> float:
        """With that of the processes that have ended."""
        seconds = 0.0
        for member in self.family():
            with suppress(psutil.Error):
                seconds += sum(member.cpu_times()[:4])
        return seconds


def _gigabytes(process: psutil.Process) -> float:
    with suppress(psutil.Error):
        return process.memory_info().rss / 1e9
    return 0.0


def _post(connection: HTTPConnection, upload: Upload) -> Reply:
    kind = f"multipart/form-data; boundary={_BOUNDARY}"
    started = time.perf_counter()
    connection.request("POST", "/extract", upload.body, {"Content-Type": kind})
    response = connection.getresponse()
    body = response.read()
    return Reply(upload, response.status, time.perf_counter() - started, body)


@contextmanager
def _server(model: Path, cap: int) -> Iterator[Served]:
    words = *FIELDWISE, "serve", str(model), "--port=0", f"--max-upload={cap / 1e6}"
    environment = {name: value for name, value in os.environ.items() if name != "FIELDWISE_TOKEN"}
    started = time.perf_counter()
    with psutil.Popen(
        words, cwd=ROOT, env=environment, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            if not (line := process.stderr.readline()).startswith("Serving"):
                raise FieldwiseError(f"The server did not start: {line.strip()}")
            server = Served(process, int(line.rpartition(":")[2]), time.perf_counter() - started)
            log = threading.Thread(target=_show_trouble, args=(process.stderr,))
            log.start()
            yield server
            family = server.family()
        finally:
            process.terminate()
        if process.wait() or any(member.is_running() for member in family):
            raise FieldwiseError("The server did not stop cleanly.")
        log.join()


def _show_trouble(log: Iterable[str]) -> None:
    with suppress(ValueError):  # The pipe is closed early if the run fails.
        for line in log:
            if line.startswith(("error", "warning")):
                print(f"The server logged {line}", end="")


def _files(data: Path, split: str) -> list[Path]:
    if split == "all":
        files = sorted(data.rglob("*.pdf"))
    else:
        files = [row.path for row in open_dataset(data).rows if (row.split or "").startswith(split)]
    if not files or any(file.suffix.lower() != ".pdf" for file in files):
        raise DataError(f"{data} has no {split} PDFs, or other files among them. Try --split all.")
    return files


def _percentiles(seconds: Sequence[float]) -> str:
    ranked = sorted(seconds)
    p50, p99 = (1000 * ranked[math.ceil(share * len(ranked)) - 1] for share in (0.5, 0.99))
    return f"{p50:,.0f} | {p99:,.0f}"


def _row(
    job: str, pages: int, seconds: float, cpu: float, base: float, latency: str = " | "
) -> None:
    rate = pages / seconds
    speeds = f"{seconds:.1f} | {rate:.1f} | {rate / base:.0%} | {1000 * cpu / pages:.1f}"
    print(f"| {job} | {pages} | {speeds} | {latency} |")


def _under_load(options: Namespace, good: list[Upload], cap: int) -> None:
    pages, shortest = sum(upload.pages for upload in good), min(good, key=_length)
    with tempfile.TemporaryDirectory() as folder:
        command = *FIELDWISE, "extract", options.model
        # This one also brings the model into the system's file cache, for all that follow.
        measure(*command, shortest.name, folder=Path(folder))
        one = measure(*command, shortest.name, folder=Path(folder))
        whole = measure(*command, *(upload.name for upload in good), folder=Path(folder))
    expected: dict[str, Any] = {
        line["file"]: line["fields"] for line in map(json.loads, whole.output.splitlines())
    }
    bad = cycle(_bad(Path(good[0].name).read_bytes(), cap))
    with _server(options.model, cap) as server, server.watched():
        own, end = time.process_time(), time.perf_counter() + options.seconds
        first = server.send(_mixed(good, bad), options.clients)
        again = takewhile(lambda _: time.perf_counter() < end, cycle(good))
        later = server.send(_mixed(again, bad), options.clients)
        own = time.process_time() - own

    print("| Job | Pages | Seconds | Pages a second | Share | CPU ms a page | p50 ms | p99 ms |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    base = pages / whole.seconds
    _row("`extract`", pages, whole.seconds, whole.cpu_seconds, base)
    if whole.seconds > one.seconds:
        costs = whole.seconds - one.seconds, whole.cpu_seconds - one.cpu_seconds
        _row("`extract`, less a run on its shortest file", pages - shortest.pages, *costs, base)
    for job, run in ("`serve`, each file once", first), ("`serve`, the same files again", later):
        if run.pages:
            latency = _percentiles([reply.seconds for reply in run.replies if reply.upload.pages])
            _row(job, run.pages, run.seconds, run.cpu_seconds, base, latency)

    replies = first.replies + later.replies
    statuses = Counter((reply.status, "good" if reply.upload.pages else "bad") for reply in replies)
    answers = [reply for reply in replies if reply.upload.pages]
    same = sum(json.loads(one.body)["fields"] == expected[one.upload.name] for one in answers)
    step = math.ceil(len(server.memory) / _MEMORY_COLUMNS)
    peaks = [max(server.memory[at : at + step]) for at in range(0, len(server.memory), step)]
    print(f"\n{options.clients} clients, {len(good)} files, {first.seconds + later.seconds:.0f} s.")
    print(
        "Statuses:", ", ".join(f"{n} x {s} ({kind})" for (s, kind), n in sorted(statuses.items()))
    )
    print(f"{same} of {len(answers)} answers equal those of `extract`.")
    print(
        f"Peak GB of all processes, in {len(peaks)} equal periods:", *(f"{gb:.2f}" for gb in peaks)
    )
    print(f"`extract` peaks at {whole.gigabytes:.2f} GB.")
    print(f"/health, p50 | p99 ms: {_percentiles(server.health)}")
    print(
        f"The server starts in {server.seconds_to_start:.1f} s. The clients took {own:.1f} CPU s."
    )
    if statuses.keys() - {(200, "good"), *((status, "bad") for status in range(400, 500))}:
        raise FieldwiseError("Some uploads got a status that they should not have.")


def _alone(model: Path, uploads: Sequence[Upload], cap: int) -> None:
    print("\n| Alone, on a new server | Pages | kB | First, ms | Again, ms, median of three |")
    print("|---|--:|--:|--:|--:|")
    for upload in uploads:
        with _server(model, cap) as server:
            replies = server.send(iter([upload] * 4), 1).replies
        if failed := [reply for reply in replies if reply.status != 200]:
            raise FieldwiseError(f"{upload.name}: {json.loads(failed[0].body)['error']}")
        first, *again = (1000 * reply.seconds for reply in replies)
        sizes = f"{upload.pages} | {len(upload.body) / 1000:,.0f}"
        times = f"{first:,.0f} | {statistics.median(again):,.0f}"
        print(f"| {Path(upload.name).name} | {sizes} | {times} |")


def _length(upload: Upload) -> tuple[int, int]:
    return upload.pages, len(upload.body)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m benchmarks.server", description=__doc__)
    add = parser.add_argument
    add("model", type=absolute)
    add("data", type=absolute)
    add("--split", default="test", help="the splits whose names start so, or all for every PDF")
    add("--files", type=positive, help="use only the first so many")
    add("--clients", type=positive, default=16)
    add("--seconds", type=positive, default=60, help="or until each file has been sent once")
    add("--large", type=absolute, metavar="FILE", help="a PDF to time alone (default: the longest)")
    options = parser.parse_args(arguments)
    good = list(map(_good, _files(options.data, options.split)[: options.files]))
    large = _good(options.large) if options.large else max(good, key=_length)
    cap = max(len(upload.body) for upload in [*good, large])
    _under_load(options, good, cap)
    _alone(options.model, [min(good, key=_length), large], cap)


if __name__ == "__main__":
    run_program(main)
