"""Progress bars and log messages, both on standard error."""

import logging
import sys
from collections.abc import Iterable
from typing import Any

log = logging.getLogger("fieldwise")


def progress(items: Iterable[Any] | None, doing: str, total: int | None = None) -> Any:
    """`items`, with a bar on a terminal if they take more than a second."""
    from tqdm import tqdm

    return tqdm(items, desc=doing, total=total, delay=1, leave=False, disable=None, unit="")


class AboveBars(logging.Handler):
    """Prints log messages without tearing a bar."""

    def emit(self, record: logging.LogRecord) -> None:
        kind = "" if record.levelno < logging.WARNING else f"{record.levelname.lower()}: "
        # Until tqdm is imported there is no bar, and a quick command is spared that import.
        write = sys.modules["tqdm"].tqdm.write if "tqdm" in sys.modules else print
        write(kind + record.getMessage(), file=sys.stderr)
