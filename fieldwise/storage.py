"""Where caches live, and writes that are whole or not at all."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

if sys.platform != "win32":
    import fcntl

ORIGIN = "origin.json"  # marks every folder that training writes
LABEL_FILES = ("labels.csv", "labels.xlsx", "labels.jsonl")
SCHEMA_FILES = ("schema.yaml", "schema.yml")

_LOCK, _NEW, _EARLIER = "lock", "new", "earlier"  # in a target's folder of drafts


def cache_folder(name: str) -> Path:
    """The cache for one kind of thing. Only its owner may enter: it holds documents' text."""
    import platformdirs

    root = Path(os.environ.get("FIELDWISE_CACHE") or platformdirs.user_cache_dir("fieldwise"))
    (root / name).mkdir(mode=0o700, parents=True, exist_ok=True)
    return root / name


@contextmanager
def replacing(target: Path, durable: bool = True) -> Iterator[Path]:
    """Give a path to write a file or a folder at, which takes `target`'s place once it is whole.

    Writers of one target take turns, and each clears up after one that was killed. A `durable`
    draft reaches the disk before it is renamed, so that a power cut cannot leave it empty.
    """
    target = target.resolve()
    with _drafts(target) as folder:
        draft = folder / f"{_NEW}-{os.urandom(4).hex()}"
        try:
            yield draft
            if durable:
                for path in [*draft.rglob("*"), draft]:
                    _flush(path)
            if target.exists():
                shutil.copymode(target, draft)  # What was private stays so.
            if not (draft.is_dir() and target.is_dir()):
                draft.replace(target)
            elif not _exchange(draft, target):
                # A rename cannot replace a folder that holds files, so that one steps aside.
                target.rename(folder / _EARLIER)
                draft.rename(target)
            if durable:
                _flush(target.parent)
        finally:
            _remove(draft)


def recover(target: Path) -> None:
    """Put back a folder whose writer was killed between the two renames that replace it.

    That gap exists only where the file system cannot exchange two folders in one step.
    """
    target = target.resolve()
    if not target.exists() and (_drafts_of(target) / _EARLIER).exists():
        with _drafts(target):
            pass


@contextmanager
def locked(path: Path, wait: bool = True) -> Iterator[tuple[BinaryIO, bool]]:
    """Open a file to read and append, as its only holder, and tell whether that is certain.

    It is not where the system has no locks. The holder may delete the file. Raises
    `BlockingIOError` if there is another holder and `wait` is false.
    """
    while True:
        with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            if not _lock(file, wait):
                yield file, False
                return
            try:
                if _still_named(file, path):
                    yield file, True
                    return
            finally:
                # Closing is not enough: a process forked meanwhile would go on holding it.
                fcntl.flock(file, fcntl.LOCK_UN)


def _lock(file: BinaryIO, wait: bool) -> bool:
    if sys.platform == "win32":
        return False
    try:
        fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
    except BlockingIOError:
        raise
    except OSError:
        return False
    return True


def _still_named(file: BinaryIO, path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(file.fileno()), path.stat())
    except FileNotFoundError:
        return False


def _drafts_of(target: Path) -> Path:
    return target.with_name(f".{target.name}.draft")


@contextmanager
def _drafts(target: Path) -> Iterator[Path]:
    """The hidden folder beside `target` in which its drafts are written."""
    folder = _drafts_of(target)
    target.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        stack.callback(_remove_if_empty, folder)
        while True:
            with suppress(FileExistsError):
                folder.mkdir()
            with suppress(FileNotFoundError):  # The writer before has just removed the folder.
                file, alone = stack.enter_context(locked(folder / _LOCK))
                break
        if not alone:
            file.close()  # Windows deletes no open file.
        stack.callback(_remove, folder / _LOCK)
        stack.callback(_settle, folder, target)
        _settle(folder, target)
        for stale in folder.glob(f"{_NEW}-*") if alone else ():
            _remove(stale)
        yield folder


def _settle(folder: Path, target: Path) -> None:
    """A folder that has stepped aside comes back, unless another has taken its place."""
    if not (earlier := folder / _EARLIER).exists():
        return
    if target.exists():
        # Under another name, so that it is never put back half deleted.
        _remove(earlier.rename(folder / f"{_NEW}-{os.urandom(4).hex()}"))
    else:
        earlier.rename(target)


def _exchange(one: Path, other: Path) -> bool:
    """Swap two paths in one step. False where the system or the file system cannot."""
    if sys.platform not in ("linux", "darwin"):
        return False
    import ctypes

    libc, swap, here = ctypes.CDLL(None), 2, -100  # RENAME_EXCHANGE or RENAME_SWAP; AT_FDCWD
    if hasattr(libc, "renameat2"):
        return libc.renameat2(here, bytes(one), here, bytes(other), swap) == 0
    return hasattr(libc, "renamex_np") and libc.renamex_np(bytes(one), bytes(other), swap) == 0


def _flush(path: Path) -> None:
    if path.is_symlink():
        return
    # Not every system can flush a folder, and Windows flushes only what is open for writing.
    with suppress(OSError if path.is_dir() else PermissionError):
        descriptor = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _remove(path: Path) -> None:
    """As far as it can: what stays is no reason to fail a write, or to hide why one failed."""
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
