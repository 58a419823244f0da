"""Reader processes, lent to one step at a time.

They are fresh interpreters that speak over pipes. `multiprocessing` would either fork a process
that has torch's threads, or import the user's main script again, and torch with it.
"""

import json
import os
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.reading import Reading
from fieldwise.readers.serving import LENGTH_BYTES
from fieldwise.readers.steps import Step
from fieldwise.workers.threads import DaemonThreads

# The caller's import path is passed on, for notebooks and scripts that have changed theirs.
_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[1:]; from fieldwise.readers.serving import serve; serve()"
)
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}

Process = subprocess.Popen[bytes]


class Job:
    """Steps that are given up together, also when the job that they are part of is."""

    def __init__(self, whole: "Job | None" = None) -> None:
        self.whole = whole
        self.given_up = False

    @property
    def is_over(self) -> bool:
        return self.given_up or bool(self.whole and self.whole.is_over)


class Workers:
    """At most `count` processes, each started on first need. Any thread may use them."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._idle: list[Process] = []
        self._busy: dict[Process, Job] = {}
        self._changed = threading.Condition()
        _ALL.add(self)

    def resize(self, count: int) -> None:
        with self._changed:
            self.count = count
            while self._idle and len(self._idle) + len(self._busy) > count:
                _end(self._idle.pop(0))
            self._changed.notify_all()

    def warm(self) -> None:
        with self._changed:
            if not (self._idle or self._busy):
                self._idle.append(_start())

    def run(self, job: Job, steps: Sequence[Step]) -> Generator[Reading, None, None]:
        """Do the steps side by side, and yield their results in order."""
        if len(steps) < 2:
            for step in steps:
                yield self._do(job, step)
            return
        job = Job(job)
        # One thread more than processes, so that none of these waits while a reply is decoded.
        threads: DaemonThreads[Reading] = DaemonThreads(min(self.count + 1, len(steps)))
        try:
            for future in [threads.submit(partial(self._do, job, step)) for step in steps]:
                yield future.result()
        finally:
            self.give_up(job)
            threads.close()

    def give_up(self, job: Job) -> None:
        """Kill the processes at work on a job, which also frees the threads that wait for them."""
        with self._changed:
            job.given_up = True
            for process in [process for process, its in self._busy.items() if its.is_over]:
                process.kill()
                process.wait()
            self._changed.notify_all()

    def close(self) -> None:
        """End every process. A later step starts a new one."""
        with self._changed:
            for job in list(self._busy.values()):
                self.give_up(job)
            while self._idle:
                _end(self._idle.pop())

    def disown(self) -> None:
        """After a fork: the processes are the parent's, and so are the threads that held locks."""
        for process in *self._idle, *self._busy:
            process.returncode = 0
            pipes: tuple[Any, ...] = process.stdin, process.stdout
            for pipe in pipes:
                pipe.raw.close()  # Its buffer may be locked, or hold half a request.
        self._idle, self._busy, self._changed = [], {}, threading.Condition()

    def _do(self, job: Job, step: Step) -> Reading:
        process = self._borrow(job)
        seconds = limits.MAX_OCR_SECONDS if step.ocr else limits.MAX_STEP_SECONDS
        started, reply = time.monotonic(), None
        try:
            reply = _ask(process, step, seconds)
        finally:
            with self._changed:
                del self._busy[process]
                if reply is None:
                    _end(process)
                else:
                    self._idle.append(process)
                self._changed.notify_all()
        if reply is None:
            if time.monotonic() - started >= seconds:
                raise limits.too_slow(seconds)
            raise DocumentError(
                "The reader crashed or ran out of memory on this file (exit status "
                f"{process.returncode}). Print it to a new PDF."
            )
        if reply.startswith(b'"'):
            raise DocumentError(json.loads(reply))
        return Reading.decode(reply)

    def _borrow(self, job: Job) -> Process:
        with self._changed:
            self._changed.wait_for(lambda: job.is_over or len(self._busy) < self.count)
            if job.is_over:
                raise DocumentError("Reading was stopped.")
            while self._idle and self._idle[-1].poll() is not None:
                _end(self._idle.pop())
            process = self._idle.pop() if self._idle else _start()
            self._busy[process] = job
            return process


_ALL: weakref.WeakSet[Workers] = weakref.WeakSet()


def _disown_all() -> None:
    for workers in _ALL:
        workers.disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)


def _start() -> Process:
    return subprocess.Popen(
        [sys.executable, "-c", _PROGRAM, *map(str, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | _ONE_THREAD,
        # Out of reach of Ctrl-C, which is for the caller to handle.
        process_group=0 if os.name == "posix" else None,
    )


def _ask(process: Process, step: Step, seconds: float) -> bytes | None:
    """The reply, or nothing if the process died."""
    assert process.stdin and process.stdout
    request = json.dumps([step._replace(content=None), seconds, step.content and len(step.content)])
    with suppress(OSError):
        process.stdin.writelines([request.encode() + b"\n", step.content or b""])
        process.stdin.flush()
        length = int.from_bytes(process.stdout.read(LENGTH_BYTES))
        if 0 < length < limits.MAX_WORKER_MEMORY:
            reply = process.stdout.read(length)
            return reply if len(reply) == length else None
    return None


def _end(process: Process) -> None:
    process.kill()
    for pipe in process.stdin, process.stdout:
        if pipe:
            with suppress(OSError):
                pipe.close()
    process.wait()
