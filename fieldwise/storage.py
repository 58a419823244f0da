"""Where caches live, and writes that are whole or not at all."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

ORIGIN = "origin.json"  # marks every folder that training writes
LABEL_FILES = ("labels.csv", "labels.xlsx", "labels.jsonl")
SCHEMA_FILES = ("schema.yaml", "schema.yml")

_LOCK, _NEW, _EARLIER = "lock", "new", "earlier"  # in a target's folder of drafts
_deferred: ContextVar[list[Exception]] = ContextVar("deferred")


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
    Until then only its owner can read it, and after that no more people than could read `target`.
    """
    target = target.resolve()
    with _deferring(), _drafts(target) as folder:
        draft = folder / f"{_NEW}-{os.urandom(4).hex()}"
        try:
            if target.is_file():
                draft.touch(0o600)
            yield draft
            if durable:
                for path in [*draft.rglob("*"), draft]:
                    _flush(path)
            if target.exists():
                _copy_access(target, draft)
            if draft.is_dir() and target.is_dir():
                # A rename cannot replace a folder that holds files, so that one steps aside.
                target.rename(folder / _EARLIER)
            draft.replace(target)
            if durable:
                _flush(target.parent)
        finally:
            _remove(draft)


def raise_once_written(error: Exception) -> None:
    """Fail, but first let the draft that is being written take its place: it is worth keeping."""
    if (errors := _deferred.get(None)) is None:
        raise error
    errors.append(error)


@contextmanager
def _deferring() -> Iterator[None]:
    errors: list[Exception] = []
    token = _deferred.set(errors)
    try:
        yield
    finally:
        _deferred.reset(token)
    if errors:
        raise_once_written(errors[0])


def recover(target: Path) -> None:
    """Put back a folder whose writer was killed between the two renames that replace it.

    Call it before reading such a folder. If the writer is alive, this waits for it.
    """
    target = target.resolve()
    if not target.exists() and (_drafts_of(target) / _EARLIER).exists():
        with _drafts(target):
            pass


@contextmanager
def locked(path: Path, wait: bool = True) -> Iterator[tuple[BinaryIO, bool]]:
    """Open a file to read and append, as its only holder, and tell whether that is certain.

    It is not where the system has no locks. The holder may `discard` the file. Raises
    `BlockingIOError` if there is another holder and `wait` is false.
    """
    import filelock

    while True:
        with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            try:
                held = filelock.lock_descriptor(file.fileno(), blocking=wait)
            except OSError:
                held = None
            if held is None:
                yield file, False
                return
            if not held:
                raise BlockingIOError
            try:
                if _still_named(file, path):
                    yield file, True
                    return
            finally:
                # Closing is not enough: a process forked meanwhile would go on holding it.
                if not file.closed:
                    filelock.unlock_descriptor(file.fileno())


def discard(file: BinaryIO, path: Path) -> None:
    """Delete a file that is `locked`."""
    if sys.platform == "win32":
        file.close()  # Windows deletes no open file.
    _remove(path)


def make_private(path: Path) -> None:
    with suppress(OSError):  # Some file systems have no permissions.
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(stat.S_IMODE(mode) & ~0o077)


def _copy_access(source: Path, target: Path) -> None:
    status = source.stat()
    mode = stat.S_IMODE(status.st_mode)
    if target.stat().st_gid != status.st_gid:
        try:
            os.chown(target, -1, status.st_gid)
        except OSError:  # Another group must not gain what only that one had.
            mode &= ~0o070 | (mode & 0o007) << 3
    target.chmod(mode)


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
                folder.mkdir(0o700)
            with suppress(FileNotFoundError):  # The writer before has just removed the folder.
                file, alone = stack.enter_context(locked(folder / _LOCK))
                break
        stack.callback(discard, file, folder / _LOCK)
        make_private(folder)  # An earlier version may have left it.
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
