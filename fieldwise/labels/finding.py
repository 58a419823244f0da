"""Which file of a data folder a row stands for."""

import errno
import os
import posixpath
import stat
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import chain
from pathlib import Path

from fieldwise.errors import DataError, DocumentError
from fieldwise.labels.records import Record
from fieldwise.labels.text import quoted
from fieldwise.readers import content_hash


def finder(folder: Path) -> Callable[[Record], str]:
    """Find the file that a row names, as forgivingly as Windows and macOS would.

    A reviewed document is found by its content, so it may have been moved or renamed, and its
    labels never fall to another scan001.pdf.
    """
    root = folder.resolve()
    index: dict[str, list[str]] = {}
    namesakes_of: dict[str, list[str]] = {}
    # os.walk passes over a folder that it cannot list, and follows no link to a folder.
    paths = (Path(parent, name) for parent, _, names in os.walk(folder) for name in names)
    for path in sorted(paths):
        file = path.relative_to(folder).as_posix()
        index.setdefault(_file_key(file), []).append(file)
        namesakes_of.setdefault(_file_key(path.name), []).append(file)

    @cache
    def hash_of(file: str) -> str | None:
        try:
            return content_hash(folder / file)
        except DocumentError:
            return None

    def by_content(record: Record) -> str:
        key, everything = _file_key(record.file), chain.from_iterable(index.values())
        namesakes = namesakes_of.get(posixpath.basename(key), [])
        for file in chain(index.get(key, []), namesakes, everything):
            if hash_of(file) == record.sha256:
                return file
        if _may_exist(folder / record.file) and hash_of(record.file) is None:
            return record.file
        raise DataError(
            f"{record.where}: the {quoted(record.file)} that was reviewed is not in {folder}, or "
            "has changed since. Copy it there, under any name, or delete the line."
        )

    def find(record: Record) -> str:
        if record.sha256 and record.review:
            return by_content(record)
        if not record.file:
            raise DataError(f"{record.where}: file is empty. Name the document, or delete the row.")
        name = posixpath.normpath(record.file.replace("\\", "/")).removeprefix(f"{root}/")
        parts = _file_key(name).split("/")
        # A path from another machine, or from above the folder, ends as the one here does.
        foreign = parts[0] in ("", _file_key(root.name)) or parts[0].endswith(":")
        for start in range(len(parts) if foreign else 1):
            tail = "/".join(parts[start:])
            matches = index.get(tail) or index.get(f"{tail}.pdf") or []
            if name in matches or (not matches and _may_exist(folder / name)):
                return name
            if len(matches) > 1:
                raise DataError(
                    f'{record.where}: "{record.file}" could be {matches[0]} or {matches[1]}. '
                    "Write the name exactly."
                )
            if matches:
                return matches[0]
        raise DataError(
            f"{record.where}: there is no file {quoted(record.file)} in {folder}. "
            "Correct the name, add the file, or delete the row."
        )

    return find


def _may_exist(path: Path) -> bool:
    """Also a file that is out of reach. Reading it then reports why, and costs only its row."""
    try:
        return stat.S_ISREG(path.stat().st_mode)
    except OSError as error:
        return error.errno in (errno.EACCES, errno.ELOOP)
    except ValueError:
        return False


def _file_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
