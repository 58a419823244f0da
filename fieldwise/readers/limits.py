"""How much one file may ask for. A 1,000-page prospectus stays far below each limit."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from fieldwise.document import Box
from fieldwise.errors import DocumentError

MAX_BYTES = 500_000_000
MAX_JSON_BYTES = 200_000_000  # Parsed, it takes ten times the room.
MAX_PAGES = 10_000
MAX_SCANNED_PAGES = 2_000
MAX_BOXES = 2_000_000
MAX_BOOKMARKS = 100_000
MAX_WARNINGS = 10_000
# A model takes a page at once, and needs about 1.5 GB for one at these limits.
MAX_PAGE_CHARACTERS = 250_000
MAX_PAGE_BOXES = 50_000
MAX_PIXELS = 80_000_000
MAX_SECONDS = 600.0  # For a file's text. OCR is bounded by its pages.
MAX_STEP_SECONDS = 120.0  # For one run of pages.
MAX_OCR_SECONDS = 600.0  # For one page. On a busy machine a dense one has taken over 120.
MAX_WORKER_MEMORY = 4 << 30


def check(count: int, limit: int, unit: str, fix: str | None = None) -> None:
    if count > limit:
        raise DocumentError(
            f"The file has {count:,} {unit}, and the limit is {limit:,}. "
            f"{fix or 'Split it, or keep only the pages that you need.'}"
        )


def check_page(boxes: Sequence[Box]) -> None:
    check(len(boxes), MAX_PAGE_BOXES, "boxes on one page")
    check(sum(len(box.text) for box in boxes), MAX_PAGE_CHARACTERS, "characters on one page")


def too_slow(seconds: float) -> DocumentError:
    return DocumentError(
        f"Reading took more than the limit of {seconds:g} seconds. "
        "Split the file, or print it to a new PDF."
    )


def lower(name: str, most: int) -> None:
    """Hold this process to one of the system's limits, unless its own is lower already."""
    if sys.platform == "win32":
        return
    import resource

    kind = getattr(resource, name)
    soft, hard = resource.getrlimit(kind)
    if soft == resource.RLIM_INFINITY or soft > most:
        with suppress(OSError, ValueError):  # macOS does not take every limit.
            resource.setrlimit(kind, (most, hard))
