import itertools
import os
import signal
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from fieldwise import storage
from fieldwise.storage import recover, replacing

# Replaces a folder, and is killed just before its n-th operation on the file system.
KILLED_WRITER = """
import ctypes, itertools, os, signal, sys
from pathlib import Path
from fieldwise import storage

target, fatal, count = Path(sys.argv[1]), int(sys.argv[2]), itertools.count()
if sys.argv[3] == "False":
    storage._exchange = lambda *paths: False

def hook(event, arguments):
    if event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.chmod"):
        if next(count) == fatal:
            os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(hook)
with storage.replacing(target) as draft:
    draft.mkdir()
    for name in "ab":
        (draft / name).write_text("new")
"""


def write(target, content):
    with replacing(target) as draft:
        draft.mkdir()
        for name in "ab":
            (draft / name).write_text(content)


def contents(folder):
    return [path.read_text() for path in folder.iterdir()]


def can_exchange(folder):
    for name in "xy":
        (folder / name).mkdir()
    return storage._exchange(folder / "x", folder / "y")


@pytest.mark.parametrize("exchange", [True, False])
def test_a_kill_at_any_step_leaves_a_whole_folder_and_the_next_write_clears_up(tmp_path, exchange):
    if exchange and not can_exchange(tmp_path):
        pytest.skip("This file system cannot exchange two folders.")
    target, seen = tmp_path / "runs/model", set()
    for step in itertools.count():
        write(target, "earlier")
        assert list(target.parent.iterdir()) == [target]
        command = [sys.executable, "-B", "-c", KILLED_WRITER, target, str(step), str(exchange)]
        if not (status := subprocess.call(command)):
            break
        assert status == -signal.SIGKILL
        if not exchange:
            recover(target)
        seen.add(tuple(contents(target)))
    assert seen == {("earlier", "earlier"), ("new", "new")}


def test_a_disk_that_proves_full_on_flushing_leaves_the_earlier_folder(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    write(tmp_path / "model", "earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write(tmp_path / "model", "new")
    assert [contents(path) for path in tmp_path.iterdir()] == [["earlier", "earlier"]]


def test_writers_at_once_neither_mix_nor_delete_each_others_drafts(tmp_path):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(write, itertools.repeat(tmp_path / "model"), map(str, range(40))))
    ((one, other),) = map(contents, tmp_path.iterdir())
    assert one == other


def test_a_file_system_without_locks_is_still_written_to(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "_lock", lambda file, wait: False)
    write(tmp_path / "model", "earlier")
    write(tmp_path / "model", "new")
    assert [contents(path) for path in tmp_path.iterdir()] == [["new", "new"]]


def test_a_private_file_stays_private(tmp_path):
    (tmp_path / "out").touch(0o600)
    with replacing(tmp_path / "out") as draft:
        draft.write_text("new")
    assert stat.S_IMODE((tmp_path / "out").stat().st_mode) == 0o600
