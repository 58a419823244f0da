"""Readings kept on disk, by the content of the file. The least recently used make room."""

import hashlib
import json
import os
import re
import shutil
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fieldwise.errors import FieldwiseError
from fieldwise.readers.files import Source, content_hash, is_image, is_json
from fieldwise.readers.ocr import has_ocr
from fieldwise.readers.reading import Reading
from fieldwise.readers.single import keeps_ocr_layers
from fieldwise.storage import cache_folder, replacing

MAX_BYTES = 2_000_000_000
# Listing the folder is the cost of the bound, so a process does it at its first write, and again
# each time that it has written this share of the bound.
_HEADROOM = 0.05
# An entry, or the draft of one whose writer was killed. Nothing else in the folder is ever deleted.
_ENTRY = re.compile(r"[0-9a-f]{64}|\.[0-9a-f]{64}\..+")
_LIBRARIES = (
    "pypdfium2",
    "pdfplumber",
    "pdfminer.six",
    "pillow",
    "pi-heif",
    "rapidocr",
    "onnxruntime",
)

_room: Counter[Path] = Counter()  # The bytes that this process may write before it lists again.


class CacheUsage(NamedTuple):
    """`size` and `limit` are in bytes."""

    folder: Path
    entries: int
    size: int
    limit: int


class _Entry(NamedTuple):
    used: int
    size: int
    path: Path


def cache_usage() -> CacheUsage:
    """How much text of documents is on disk, whichever version wrote it."""
    try:
        folder = cache_folder("documents")
        entries = _entries(folder)
    except OSError as error:
        raise _inaccessible(error) from None
    return CacheUsage(folder, len(entries), sum(entry.size for entry in entries), MAX_BYTES)


def clear_cache() -> CacheUsage:
    """Delete all cached text of documents, and tell how much there was."""
    usage = cache_usage()
    try:
        for entry in _entries(usage.folder):
            _delete(entry.path)
    except OSError as error:
        raise _inaccessible(error) from None
    return usage


def read_through(
    path: Source, reader: str, password: str | None, read: Callable[[Source], Reading]
) -> Reading:
    """The cached reading of `path`, or else `read(path)`, which is kept for the next time."""
    content = content_hash(path)
    # With the password in the key, an encrypted file stays shut to a run that lacks it.
    kind = is_json(path), is_image(path)
    ocr = has_ocr(), keeps_ocr_layers()
    key = json.dumps([content, kind, reader, ocr, _version(), password, sys.byteorder])
    name = _digest(key.encode()).decode()
    if reading := _load(name):
        return reading
    reading = read(path)
    if content_hash(path) == content:  # Else the file changed while it was read.
        _store(name, reading)
    return reading


@cache
def _version() -> str:
    """Changes with the libraries and with this package's code, so nobody has to remember to."""
    from importlib.metadata import PackageNotFoundError, version

    here = Path(__file__).parent
    code = [
        file.read_bytes() for file in [*sorted(here.rglob("*.py")), here.parent / "document.py"]
    ]
    parts = [_digest(b"".join(code)).decode()]
    for library in _LIBRARIES:
        with suppress(PackageNotFoundError):
            parts.append(f"{library} {version(library)}")
    return " ".join(parts)


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()


def _load(name: str) -> Reading | None:
    with suppress(OSError):
        path = cache_folder("documents") / name
        checksum, _, body = path.read_bytes().partition(b"\n")
        if checksum == _digest(body):
            with suppress(OSError):  # A read-only cache still serves.
                os.utime(path)
            return Reading.decode(body)
    return None


def _store(name: str, reading: Reading) -> None:
    body = reading.encode()
    content = _digest(body) + b"\n" + body
    if len(content) > MAX_BYTES * (1 - _HEADROOM):
        return
    with suppress(OSError):  # A full or read-only disk costs only time.
        folder = cache_folder("documents")
        _room[folder] -= len(content)
        if _room[folder] < 0:
            _room[folder] = int(MAX_BYTES * _HEADROOM)
            _evict(folder, MAX_BYTES - _room[folder] - len(content))
        with replacing(folder / name, durable=False) as draft:
            draft.write_bytes(content)


def _evict(folder: Path, most: int) -> None:
    total = 0
    for entry in sorted(_entries(folder), reverse=True):
        total += entry.size
        if total > most:
            _delete(entry.path)


def _entries(folder: Path) -> list[_Entry]:
    entries = []
    for path in folder.iterdir():
        if _ENTRY.fullmatch(path.name):
            with suppress(FileNotFoundError):  # Another run has just deleted it.
                status = path.stat()
                is_draft = path.name.startswith(".") and path.is_dir()
                parts = [part.stat() for part in path.iterdir()] if is_draft else [status]
                entries.append(_Entry(status.st_mtime_ns, sum(p.st_size for p in parts), path))
    return entries


def _delete(path: Path) -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def _inaccessible(error: OSError) -> FieldwiseError:
    return FieldwiseError(
        f"The cache at {error.filename} cannot be used ({error.strerror}). "
        "Check its permissions, or set FIELDWISE_CACHE to another folder."
    )
