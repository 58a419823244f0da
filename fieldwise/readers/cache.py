"""Readings kept on disk, by the content of the file."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from fieldwise.readers.files import content_hash, is_json
from fieldwise.readers.reading import Reading
from fieldwise.storage import cache_folder, replacing

_LIBRARIES = {"pdfium": ["pypdfium2"], "pdfplumber": ["pdfplumber", "pdfminer.six"]}


def read_through(
    path: Path, reader: str, password: str | None, read: Callable[[Path], Reading]
) -> Reading:
    """The cached reading of `path`, or else `read(path)`, which is kept for the next time."""
    content = content_hash(path)
    # With the password in the key, an encrypted file stays shut to a run that lacks it.
    key = json.dumps([content, is_json(path), reader, _reader_version(reader), password])
    name = f"{_digest(key.encode()).decode()}.json"
    if reading := _load(name):
        return reading
    reading = read(path)
    if content_hash(path) == content:  # Else the file changed while it was read.
        _store(name, reading)
    return reading


@cache
def _reader_version(reader: str) -> str:
    """Changes with the PDF library and with this package's code, so nobody has to remember to."""
    code = [file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py"))]
    return " ".join([_digest(b"".join(code)).decode(), *map(version, _LIBRARIES[reader])])


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()


def _entry(body: bytes) -> bytes:
    """JSON with a checksum, since a flipped digit would still parse."""
    return b'["%s",\n%s\n]' % (_digest(body), body)


def _load(name: str) -> Reading | None:
    with suppress(OSError, ValueError):
        entry = (cache_folder("documents") / name).read_bytes()
        _, body, _ = entry.split(b"\n")
        if entry == _entry(body):
            return Reading.decode(body)
    return None


def _store(name: str, reading: Reading) -> None:
    # A full or read-only disk costs only time.
    with suppress(OSError), replacing(cache_folder("documents") / name) as draft:
        draft.write_bytes(_entry(reading.encode()))
