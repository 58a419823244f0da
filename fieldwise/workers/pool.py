"""The supervised pool of worker processes, in which files are read, drawn and extracted.

Workers are fresh interpreters that speak over pipes. `multiprocessing` would either fork a process
that has torch's threads, or import the user's main script again, and it unpickles every reply.
"""

import json
import os
import pickle
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from fieldwise.errors import DocumentError, ModelError
from fieldwise.workers.process import REPLY_HEAD

_PROGRAM = "import sys; from fieldwise.workers.process import serve; serve(*sys.argv[1:])"


class CrashError(Exception):
    """A worker ended with `status`, so many `seconds` into a call."""

    def __init__(self, status: int, seconds: float) -> None:
        super().__init__(f"exit status {status}")
        self.status, self.seconds = status, seconds


class BugError(Exception):
    """A call raised what nobody foresaw. The message may quote a document; `place` never does."""

    def __init__(self, cause: str, place: str) -> None:
        super().__init__(cause)
        self.place = place


class Job:
    """Calls that are cancelled together, also when the job that they are part of is."""

    def __init__(self, whole: "Job | None" = None) -> None:
        self._whole, self.cancelled = whole, False

    @property
    def is_over(self) -> bool:
        return self.cancelled or bool(self._whole and self._whole.is_over)


class Worker:
    """One process. One thread at a time may `call` it, and any may `stop` it.

    modules: what it imports as it starts. grace: the seconds that it gets, once stopped, to end its
    own children. options: for `Popen`.
    """

    def __init__(
        self, modules: Sequence[str], environment: dict[str, str], grace: float = 0, **options: Any
    ) -> None:
        path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
        if os.name == "posix" and not options.get("start_new_session"):
            options["process_group"] = 0  # Out of reach of Ctrl-C, which the parent handles.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM, *modules],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment | {"PYTHONPATH": path},
            **options,
        )
        self.pid = self._process.pid
        self._pipes: tuple[Any, Any] = self._process.stdin, self._process.stdout
        self._grace, self._stopping = grace, threading.RLock()
        self.is_new, self._is_sound, self._is_stopped = True, True, False

    @property
    def is_usable(self) -> bool:
        return self._is_sound and not self._is_stopped and self._process.poll() is None

    def call(
        self, function: Callable[..., bytes], *arguments: Any, seconds: float | None = None
    ) -> bytes:
        """Run a module-level function there. The worker is stopped if that takes over `seconds`.

        Raises the function's `DocumentError`, a `ModelError` for any other `FieldwiseError` of its,
        a `BugError` or a `CrashError`.
        """
        self.is_new = self._is_sound = False  # Until the reply is whole, the pipes are out of step.
        (calls, replies), started = self._pipes, time.monotonic()
        with _timer(seconds, self.stop), suppress(OSError, ValueError, TypeError):
            pickle.dump((function, arguments), calls, pickle.HIGHEST_PROTOCOL)
            calls.flush()
            length, failed, is_last = REPLY_HEAD.unpack(_read(replies, REPLY_HEAD.size))
            body = _read(replies, length)
            error = _error_from(*map(str, json.loads(body))) if failed else None
            self._is_sound = not is_last
            if error:
                raise error
            return body
        self.stop()
        raise CrashError(self._process.returncode, time.monotonic() - started)

    def stop(self) -> None:
        """End the process, whatever it is doing, which also frees a thread that waits for it."""
        with self._stopping:
            if self._grace and not self._is_stopped:
                # This hangs up. Closing the pipe would wait for a thread that is writing to it.
                with Path(os.devnull).open("wb") as nowhere:
                    os.dup2(nowhere.fileno(), self._pipes[0].fileno(), inheritable=False)
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(self._grace)
            self._is_stopped = True
            self._process.kill()
            self._process.wait()

    def close(self) -> None:
        self.stop()
        for pipe in self._pipes:
            with suppress(OSError):
                pipe.close()

    def disown(self) -> None:
        """After a fork: the process is the parent's."""
        self._process.returncode, self._is_stopped = 0, True
        for pipe in self._pipes:
            pipe.raw.close()  # Its buffer may be locked, or hold half a call.


class Pool:
    """At most `size` workers, each started on first need. Any thread may borrow one.

    environment: changes to this process's, where None removes a variable.
    """

    def __init__(
        self,
        size: int,
        modules: Sequence[str] = (),
        environment: Mapping[str, str | None] | None = None,
        grace: float = 0,
    ) -> None:
        self.size = size
        self._modules, self._environment, self._grace = modules, environment or {}, grace
        self._idle: list[Worker] = []  # The last one used is next, as its memory is the warmest.
        self._busy: dict[Worker, Job] = {}
        self._changed = threading.Condition()
        _POOLS.add(self)

    @property
    def busy(self) -> int:
        return len(self._busy)

    @property
    def started(self) -> int:
        return len(self._idle) + len(self._busy)

    def warm(self) -> None:
        """Start the first worker, without waiting for it."""
        with self._changed:
            if self.size and not self.started:
                self._idle.append(self._start())

    def resize(self, size: int) -> None:
        with self._changed:
            self.size = size
            while self._idle and self.started > size:
                self._idle.pop(0).close()
            self._changed.notify_all()

    @contextmanager
    def borrow(self, job: Job, new: bool = False) -> Iterator[Worker]:
        """Wait for a worker. new: start one if there is room, even though another is idle."""
        with self._changed:
            try:
                self._changed.wait_for(lambda: job.is_over or self.busy < max(self.size, 1))
                if job.is_over or not self.size:
                    raise DocumentError("The work on this file was stopped.")
                while self._idle and not self._idle[-1].is_usable:
                    self._idle.pop().close()
                reuse = self._idle and not (new and self.started < self.size)
                worker = self._idle.pop() if reuse else self._start()
            except BaseException:
                self._changed.notify()  # The turn goes to the next in line.
                raise
            self._busy[worker] = job
        try:
            yield worker
        finally:
            self._take_back(worker, job)

    def cancel(self, job: Job) -> None:
        """Stop the workers that a job has, and let it have no more."""
        with self._changed:
            job.cancelled = True
            stopped = [worker for worker, its in self._busy.items() if its.is_over]
            self._changed.notify_all()
        for worker in stopped:
            worker.stop()

    def close(self) -> None:
        """End every worker. A later job starts new ones."""
        with self._changed:
            idle, self._idle, jobs = self._idle, [], set(self._busy.values())
            for job in jobs:
                job.cancelled = True
        for job in jobs:
            self.cancel(job)
        for worker in idle:
            worker.close()

    def disown(self) -> None:
        """After a fork: the workers are the parent's, and so are the threads that held locks."""
        for worker in *self._idle, *self._busy:
            worker.disown()
        self._idle, self._busy, self._changed = [], {}, threading.Condition()

    def _start(self) -> Worker:
        changed = {**os.environ, **self._environment}
        environment = {name: value for name, value in changed.items() if value is not None}
        return Worker(self._modules, environment, self._grace)

    def _take_back(self, worker: Worker, job: Job) -> None:
        with self._changed:
            if worker.is_usable and not job.is_over:
                del self._busy[worker]
                self._idle.append(worker)
                self._changed.notify()
                return
        try:
            worker.close()  # Outside the lock, as it can take the whole grace.
        finally:
            with self._changed:
                del self._busy[worker]
                self._changed.notify()


@contextmanager
def _timer(seconds: float | None, action: Callable[[], None]) -> Iterator[None]:
    timer = threading.Timer(min(seconds or 0, threading.TIMEOUT_MAX), action)
    if seconds:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
        if seconds:
            timer.join()  # Or it could stop the worker in the middle of the next call.


def _read(pipe: Any, length: int) -> bytes:
    if len(content := pipe.read(length)) < length:
        raise BrokenPipeError
    return content


def _error_from(kind: str, message: str, place: str) -> Exception:
    if kind == "bug":
        return BugError(message, place)
    return DocumentError(message) if kind == "document" else ModelError(message)


_POOLS: weakref.WeakSet[Pool] = weakref.WeakSet()


def _disown_all() -> None:
    for pool in _POOLS:
        pool.disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
