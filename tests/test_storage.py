import itertools
import os
import signal
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import filelock
import pytest

from fieldwise.storage import locked, recover, replacing

# Replaces a folder, and is killed just before its n-th operation on the file system.
KILLED_WRITER = """
import itertools, os, signal, sys
from pathlib import Path
from fieldwise import storage

target, fatal, count = Path(sys.argv[1]), int(sys.argv[2]), itertools.count()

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


def test_a_kill_at_any_step_leaves_a_whole_folder_and_the_next_write_clears_up(tmp_path):
    target, seen = tmp_path / "runs/model", set()
    for step in itertools.count():
        write(target, "earlier")
        assert list(target.parent.iterdir()) == [target]
        command = [sys.executable, "-B", "-c", KILLED_WRITER, target, str(step)]
        if not (status := subprocess.call(command)):
            break
        assert status == -signal.SIGKILL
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
    def unsupported(descriptor, blocking):
        raise OSError(37, "No locks available")

    monkeypatch.setattr(filelock, "lock_descriptor", unsupported)
    write(tmp_path / "model", "earlier")
    write(tmp_path / "model", "new")
    assert [contents(path) for path in tmp_path.iterdir()] == [["new", "new"]]


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_private_file_stays_private_at_every_moment(tmp_path):
    (tmp_path / "out").touch(0o600)
    with replacing(tmp_path / "out") as draft:
        draft.write_text("new")
        assert mode(draft) == 0o600
    assert mode(tmp_path / "out") == 0o600


@pytest.mark.parametrize("left_behind", [False, True])
def test_nobody_else_can_enter_a_folders_draft(tmp_path, left_behind):
    (tmp_path / "model").mkdir(0o750)
    if left_behind:
        (tmp_path / ".model.draft").mkdir(0o755)
    with replacing(tmp_path / "model") as draft:
        draft.mkdir()
        assert mode(draft.parent) == 0o700
    assert mode(tmp_path / "model") == 0o750


def test_a_new_file_has_the_usual_permissions(tmp_path):
    (tmp_path / "usual").touch()
    with replacing(tmp_path / "out") as draft:
        draft.touch()
    assert mode(tmp_path / "out") == mode(tmp_path / "usual")


@pytest.mark.skipif(os.geteuid() != 0, reason="only root may give a file to any group")
def test_what_one_group_could_read_goes_to_no_other(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    (out := tmp_path / "out").touch(0o640)
    os.chown(out, -1, 4321)
    for group, expected in (4321, 0o640), (os.getegid(), 0o600):
        with replacing(out) as draft:
            draft.write_text("new")
        assert (out.stat().st_gid, mode(out)) == (group, expected)
        monkeypatch.setattr(os, "chown", refuse)


def test_a_lock_ends_with_its_holder_though_a_child_has_the_file(tmp_path):
    with locked(tmp_path / "lock") as (file, _):
        child = subprocess.Popen(["cat"], stdin=subprocess.PIPE, pass_fds=[file.fileno()])
        with pytest.raises(BlockingIOError), locked(tmp_path / "lock", wait=False):
            pass
    with child, locked(tmp_path / "lock", wait=False) as (_, alone):
        assert alone
