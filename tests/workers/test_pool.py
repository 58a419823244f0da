"""The pool by itself. Its workers import this module, for the functions that they are sent."""

import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from fieldwise.errors import DocumentError
from fieldwise.workers import process
from fieldwise.workers.pool import BugError, CrashError, Job, Pool
from tests.serve.clients import has_ended, until


def pid():
    return b"%d" % os.getpid()


def hang(note):
    Path(note).write_bytes(pid())
    time.sleep(120)


def fail(error):
    raise error


def core_limit():
    import resource

    return b"%d" % resource.getrlimit(resource.RLIMIT_CORE)[0]


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def lie(path):
    """Answers as a worker might that a hostile file has taken over."""
    process._answer = lambda calls: (pickle.load(calls) and True, pickle.dumps(Trap(path)))
    return b""


@pytest.fixture
def pool():
    with closing(Pool(1)) as pool:
        yield pool


def call(pool, *arguments, job=None, **options):
    with pool.borrow(job or Job()) as worker:
        return worker.call(*arguments, **options)


def test_a_bad_document_keeps_its_worker_and_a_bug_does_not(pool):
    first = call(pool, pid)
    with pytest.raises(DocumentError, match=r"^Empty\.$"):
        call(pool, fail, DocumentError("Empty."))
    assert call(pool, pid) == first
    with pytest.raises(BugError, match="KeyError: 'secret'") as bug:
        call(pool, fail, KeyError("secret"))
    assert bug.value.place.startswith("KeyError at workers/test_pool.py:")
    assert "secret" not in bug.value.place
    assert call(pool, pid) != first


def test_a_reply_is_never_unpickled(pool, tmp_path):
    call(pool, lie, tmp_path / "sprung")
    with pytest.raises(CrashError):
        call(pool, pid)
    assert not (tmp_path / "sprung").exists()
    assert call(pool, pid).isdigit()


def test_a_call_past_its_time_is_ended(pool, tmp_path):
    with pytest.raises(CrashError) as crash:
        call(pool, hang, tmp_path / "note", seconds=0.2)
    assert crash.value.seconds >= 0.2
    assert pool.started == 0


def test_cancelling_a_job_ends_its_parts_and_no_other_job(pool, tmp_path):
    whole = Job()
    with ThreadPoolExecutor(3) as threads:
        busy = threads.submit(call, pool, hang, tmp_path / "note", job=Job(whole))
        until((tmp_path / "note").exists)
        waiting, other = threads.submit(call, pool, pid, job=whole), threads.submit(call, pool, pid)
        pool.cancel(whole)
        assert isinstance(busy.exception(60), CrashError)
        assert isinstance(waiting.exception(60), DocumentError)
        assert other.result(60).isdigit()


@pytest.mark.skipif(os.name != "posix", reason="needs resource limits")
def test_a_worker_dumps_no_core(pool):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_CORE)
    resource.setrlimit(resource.RLIMIT_CORE, (limits[1], limits[1]))
    try:
        assert call(pool, core_limit) == b"0"
    finally:
        resource.setrlimit(resource.RLIMIT_CORE, limits)


@pytest.mark.skipif(sys.platform != "linux", reason="needs poll on a pipe")
def test_a_busy_worker_leaves_when_its_parent_is_killed(tmp_path):
    note = tmp_path / "note"
    program = (
        f"from tests.workers.test_pool import Pool, call, hang;call(Pool(1), hang, {str(note)!r})"
    )
    here = {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", program], env=os.environ | here) as parent:
        try:
            until(lambda: note.exists() and note.read_bytes())
            worker = psutil.Process(int(note.read_bytes()))
        finally:
            parent.kill()
    until(lambda: has_ended(worker))
