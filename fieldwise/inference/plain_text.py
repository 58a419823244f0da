"""`.txt` files, which a sentence model takes beside documents."""

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.files import Source, checked

MAX_BYTES = 20_000_000


def is_text(path: Source) -> bool:
    return path.suffix.lower() == ".txt"


def read_text(path: Source) -> str:
    """The file's own characters, line ends included, less a byte order mark."""
    with checked(path) as size:
        limits.check(size, MAX_BYTES, "bytes")
        content = path.read_bytes()
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise DocumentError("The text is not in UTF-8. Save it again in that encoding.") from None
