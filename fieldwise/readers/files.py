"""Finding documents on disk, and telling whether a path is worth opening."""

import hashlib
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.storage import ORIGIN

_IMAGES = ".png", ".jpg", ".jpeg", ".tif", ".tiff"


def find_documents(folder: Path, also: tuple[str, ...] = ()) -> list[Path]:
    """Every PDF, image and JSON file under `folder`, and any with a suffix in `also`, sorted.

    Hidden files and those of models are left out. A folder that cannot be listed is given itself,
    so that reading it reports why.
    """
    found: list[Path] = []
    errors: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        folders[:] = [
            name
            for name in folders
            if not name.startswith(".") and not Path(parent, name, ORIGIN).exists()
        ]
        found += [
            Path(parent, name)
            for name in names
            if not name.startswith(".")
            and name.lower().endswith((".pdf", ".json", *_IMAGES, *also))
        ]
    return sorted(found + [Path(error.filename) for error in errors])


def content_hash(path: Path) -> str:
    """The SHA-256 of a file's bytes, in hex. Raises `DocumentError` as reading it would."""
    with checked(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(path: Path) -> tuple[int, ...]:
    """Changes when the file does. Raises `DocumentError` as reading it would."""
    with checked(path), path.open("rb") as file:
        status = os.fstat(file.fileno())
        return status.st_ino, status.st_size, status.st_mtime_ns


def is_image(path: Path) -> bool:
    return path.suffix.lower() in _IMAGES


def is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


@contextmanager
def checked(path: Path) -> Iterator[None]:
    """Refuse what cannot be a document, and put the system's errors into plain words."""
    try:
        if "\0" in str(path):
            raise FileNotFoundError
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            os.scandir(path).close()
            raise DocumentError("This is a folder, not a file. Name a PDF inside it.")
        if not stat.S_ISREG(status.st_mode):
            raise DocumentError("This is a pipe or a device. Save its content to a file first.")
        if not status.st_size:
            raise DocumentError("The file is empty. Copy or download it again.")
        most = limits.MAX_JSON_BYTES if is_json(path) else limits.MAX_BYTES
        limits.check(status.st_size, most, "bytes")
        yield
    except (FileNotFoundError, NotADirectoryError, UnicodeEncodeError):
        raise DocumentError("The file does not exist. Check the path.") from None
    except OSError as error:
        raise DocumentError(
            f"The file cannot be opened ({error.strerror}). Check its path and permissions."
        ) from None
