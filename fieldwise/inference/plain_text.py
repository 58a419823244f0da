"""`.txt` files, which a sentence model takes beside documents."""

from pathlib import Path

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.files import checked

MAX_BYTES = 20_000_000


def is_text(path: Path) -> bool:
    return path.suffix.lower() == ".txt"


def read_text(path: Path) -> str:
    """The file's own characters, line ends included, less a byte order mark."""
    with checked(path):
        limits.check(path.stat().st_size, MAX_BYTES, "bytes")
        content = path.read_bytes()
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise DocumentError("The text is not in UTF-8. Save it again in that encoding.") from None
