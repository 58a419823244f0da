"""Finding documents on disk, and telling whether a file is worth opening."""

import hashlib
import io
import logging
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Literal

from fieldwise.errors import DocumentError, FieldwiseError
from fieldwise.readers import limits
from fieldwise.storage import LABEL_FILES, ORIGIN, SCHEMA_FILES

logger = logging.getLogger("fieldwise")

_IMAGES = ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".heic", ".heif"
_FILES_NAMED = 5
# Nobody expects these to be read as documents: labels, saved reviews and what Windows hides.
_NO_DOCUMENT = re.compile(
    "|".join([*LABEL_FILES, *SCHEMA_FILES, r"reviewed.*\.jsonl", "thumbs.db", "desktop.ini"]),
    re.IGNORECASE,
)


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
    return _search(folder, also)[0]


def documents_at(path: Path, also: tuple[str, ...] = ()) -> list[Path]:
    """What a command's PATH stands for: a folder's documents, or else the path itself.

    One warning names what else the folder holds.
    """
    if not os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` raises where access is denied.)
        return [path]
    found, others = _search(path, also)
    names = [name if name.isprintable() else repr(name) for name in others]
    if not found:
        more = f" and {len(names) - _FILES_NAMED:,} more" if len(names) > _FILES_NAMED else ""
        listed = ", ".join(names[:_FILES_NAMED]) + more
        suffixes = "".join(f", and no {suffix} file" for suffix in also)
        only = f", only {listed}" if others else ""
        raise FieldwiseError(
            f"{path} holds no PDF, image or JSON document{suffixes}{only}. Check the path."
        )
    if others:
        logger.warning(
            "%s: Passed over %s. A folder is searched for PDF, image and JSON files by the endings "
            "of their names, and not through links. Give any other document by its own path.",
            path,
            ", ".join(names),
        )
    return found


def _search(folder: Path, also: tuple[str, ...]) -> tuple[list[Path], list[str]]:
    """The documents, and the relative names of other files and of links to folders."""
    found: list[Path] = []
    others: list[str] = []
    errors: list[OSError] = []
    # Unlike the methods of `Path`, the tests of `os.path` never raise.
    exists, is_link = os.path.exists, os.path.islink
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        here = Path(parent)
        inside = here.relative_to(folder)
        folders[:] = [
            name
            for name in folders
            if not name.startswith(".") and not exists(here / name / ORIGIN)
        ]
        others += [f"{inside / name}{os.sep}" for name in folders if is_link(here / name)]
        for name in names:
            if name.startswith("."):
                continue
            if name.lower().endswith((".pdf", ".json", *_IMAGES, *also)):
                found.append(here / name)
            elif not _NO_DOCUMENT.fullmatch(name):
                others.append(str(inside / name))
    return sorted(found + [Path(error.filename) for error in errors]), sorted(others)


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
