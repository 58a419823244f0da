"""How much one file may ask for. A 1,000-page prospectus stays far below each limit."""

from fieldwise.errors import DocumentError

MAX_BYTES = 500_000_000
MAX_PAGES = 10_000
MAX_BOXES = 2_000_000
MAX_PAGE_CHARACTERS = 1_000_000
MAX_BOOKMARKS = 100_000
MAX_SECONDS = 600.0


def check(count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise DocumentError(
            f"The file has {count:,} {unit}, and the limit is {limit:,}. "
            "Split it, or keep only the pages that you need."
        )


def too_slow() -> DocumentError:
    return DocumentError(
        f"Reading took more than the limit of {MAX_SECONDS:g} seconds. "
        "Split the file, or print it to a new PDF."
    )
