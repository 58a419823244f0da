"""Text that users write: reading it, comparing its names, and quoting it in messages."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from fieldwise.errors import DataError

_SHOWN = 120  # characters


def read_text(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        text = None
    except OSError as error:
        raise DataError(f"{path.name} cannot be read: {error.strerror}.") from error
    if text is None or "\0" in text:
        how = '"CSV UTF-8"' if path.suffix.lower() == ".csv" else "UTF-8"
        raise DataError(f"{path.name} is not UTF-8 text. Save it again as {how}.")
    return text


@lru_cache(maxsize=1 << 10)  # Each row of a table spells its columns' names again.
def name_key(name: str) -> str:
    """The key under which `InvoiceNo`, `invoice no` and `invoice_no` are one name."""
    return re.sub(r"[\s_]", "", unicodedata.normalize("NFKC", name).casefold())


def name_words(name: str) -> str:
    """`InvoiceNo` and `invoice_no` as a document would print them: `invoice no`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def quoted(cell: str) -> str:
    """A cell for a message: on one line, and not much longer than one."""
    text = " ".join(cell.split())
    return f'"{text[:_SHOWN]}{"..." * (len(text) > _SHOWN)}"'
