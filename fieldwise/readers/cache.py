"""Readings kept on disk, by the content of the file."""

import hashlib
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from fieldwise.readers.files import Source, content_hash, is_image, is_json
from fieldwise.readers.reading import Reading
from fieldwise.readers.single import keeps_ocr_layers
from fieldwise.storage import cache_folder, replacing

_LIBRARIES = "pypdfium2", "pdfplumber", "pdfminer.six", "pillow", "rapidocr", "onnxruntime"


def read_through(
    path: Source, reader: str, password: str | None, read: Callable[[Source], Reading]
) -> Reading:
    """The cached reading of `path`, or else `read(path)`, which is kept for the next time."""
    content = content_hash(path)
    # With the password in the key, an encrypted file stays shut to a run that lacks it.
    kind = is_json(path), is_image(path)
    key = json.dumps(
        [content, kind, reader, keeps_ocr_layers(), _version(), password, sys.byteorder]
    )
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
        checksum, _, body = (cache_folder("documents") / name).read_bytes().partition(b"\n")
        if checksum == _digest(body):
            return Reading.decode(body)
    return None


def _store(name: str, reading: Reading) -> None:
    # A full or read-only disk costs only time.
    with suppress(OSError), replacing(cache_folder("documents") / name, durable=False) as draft:
        body = reading.encode()
        draft.write_bytes(_digest(body) + b"\n" + body)
