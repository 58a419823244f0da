"""Finding documents on disk, and telling whether a file is worth opening."""

import hashlib
import io
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Literal

from fieldwise.errors import DocumentError, FieldwiseError
from fieldwise.readers import limits
from fieldwise.storage import ORIGIN

_IMAGES = ".png", ".jpg", ".jpeg", ".tif", ".tiff"


@dataclass(frozen=True, slots=True)
class MemoryFile:
    """A file that is not on disk, and is never put there. Its name's ending tells its kind."""

    name: str
    content: bytes = field(repr=False)

    def __str__(self) -> str:
        return self.name

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix

    def open(self, mode: Literal["rb"]) -> io.BytesIO:
        return io.BytesIO(self.content)

    def read_bytes(self) -> bytes:
        return self.content


Source = Path | MemoryFile


def as_source(file: str | os.PathLike[str] | MemoryFile) -> Source:
    return file if isinstance(file, MemoryFile) else Path(file)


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


def documents_at(path: Path, also: tuple[str, ...] = ()) -> list[Path]:
    """What a command's PATH stands for: a folder's documents, or else the path itself."""
    if not (found := find_documents(path, also) if path.is_dir() else [path]):
        others = "".join(f", and no {suffix} file" for suffix in also)
        raise FieldwiseError(
            f"{path} holds no PDF, image or JSON document{others}. Check the path."
        )
    return found


def content_hash(path: Source) -> str:
    """The SHA-256 of a file's bytes, in hex. Raises `DocumentError` as reading it would."""
    with checked(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(path: Source) -> tuple[int, ...]:
    """Changes when the file does. Raises `DocumentError` as reading it would."""
    with checked(path), path.open("rb") as file:
        if isinstance(path, MemoryFile):
            return ()
        status = os.fstat(file.fileno())
        return status.st_ino, status.st_size, status.st_mtime_ns


def is_image(path: Source) -> bool:
    return path.suffix.lower() in _IMAGES


def is_json(path: Source) -> bool:
    return path.suffix.lower() == ".json"


@contextmanager
def checked(path: Source) -> Iterator[int]:
    """Refuse what cannot be a document, and put the system's errors into plain words.

    Gives the file's size.
    """
    try:
        size = len(path.content) if isinstance(path, MemoryFile) else _size_on_disk(path)
        if not size:
            raise DocumentError("The file is empty. Copy or download it again.")
        most = limits.MAX_JSON_BYTES if is_json(path) else limits.MAX_BYTES
        limits.check(size, most, "bytes")
        yield size
    except (FileNotFoundError, NotADirectoryError, UnicodeEncodeError):
        raise DocumentError("The file does not exist. Check the path.") from None
    except OSError as error:
        raise DocumentError(
            f"The file cannot be opened ({error.strerror}). Check its path and permissions."
        ) from None


def _size_on_disk(path: Path) -> int:
    if "\0" in str(path):
        raise FileNotFoundError
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        os.scandir(path).close()
        raise DocumentError("This is a folder, not a file. Name a PDF inside it.")
    if not stat.S_ISREG(status.st_mode):
        raise DocumentError("This is a pipe or a device. Save its content to a file first.")
    return status.st_size
