"""Running a command from cold caches, and measuring what it costs."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from fieldwise.errors import FieldwiseError

ROOT = Path(__file__).parents[1]
FIELDWISE = sys.executable, "-m", "fieldwise"

_LOOK_EVERY = 0.05  # seconds
_LOOKS_A_SEARCH = 4  # Finding a process's children reads the whole process table.


class Cost(NamedTuple):
    """Over all of a command's processes. Memory is resident, so shared pages count in each."""

    seconds: float
    cpu_seconds: float
    gigabytes: float
    output: str


def measure(*command: object, folder: Path) -> Cost:
    """Run the command in `folder`, with this checkout's code and an empty cache."""
    words = list(map(str, command))
    paths = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    with tempfile.TemporaryDirectory() as cache, tempfile.TemporaryFile() as output:
        environment = os.environ | {"FIELDWISE_CACHE": cache, "PYTHONPATH": paths}
        before, started = _children_cpu(), time.perf_counter()
        with subprocess.Popen(words, cwd=folder, stdout=output, env=environment) as process:
            watch = _Watch(process.pid)
            watch.start()
            process.wait()
            seconds = time.perf_counter() - started
        watch.done.set()
        watch.join()
        if process.returncode:
            raise FieldwiseError(f"`{' '.join(words[:6])} ...` failed, as printed above.")
        # The system's total is exact, but lacks any process that its parent did not wait for.
        cpu_seconds = max(_children_cpu() - before, sum(watch.cpu_seconds.values()))
        output.seek(0)
        return Cost(seconds, cpu_seconds, watch.peak / 1e9, output.read().decode(errors="replace"))


class _Watch(threading.Thread):
    """Samples the memory and CPU time of a process and its descendants."""

    def __init__(self, pid: int) -> None:
        super().__init__(daemon=True)
        self.process = psutil.Process(pid)
        self.done = threading.Event()
        self.peak = 0
        self.cpu_seconds: dict[int, float] = {}

    def run(self) -> None:
        family = [self.process]
        while not self.done.is_set():
            with suppress(psutil.Error):
                family[1:] = self.process.children(recursive=True)
            for _ in range(_LOOKS_A_SEARCH):
                self.peak = max(self.peak, sum(map(self._look, family)))
                self.done.wait(_LOOK_EVERY)

    def _look(self, process: psutil.Process) -> int:
        with suppress(psutil.Error):
            self.cpu_seconds[process.pid] = sum(process.cpu_times()[:2])
            return process.memory_info().rss
        return 0


def _children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


@contextmanager
def work_folder(keep: Path | None) -> Iterator[Path]:
    """`keep`, or else a folder that is removed afterwards."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = (keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        yield folder


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def absolute(text: str) -> Path:
    """Commands run in another folder."""
    return Path(text).resolve()


def run_program(main: Callable[[], None]) -> None:
    try:
        main()
    except FieldwiseError as error:
        raise SystemExit(f"error: {error}") from None
