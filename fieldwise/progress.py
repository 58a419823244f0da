"""Progress and remarks, both on standard error."""

import logging
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")

log = logging.getLogger("fieldwise")


def progress(items: Iterable[Item], doing: str, total: int | None = None) -> Iterable[Item]:
    """`items`, with a bar on a terminal if they take more than a second."""
    return tqdm(items, desc=doing, total=total, delay=1, leave=False, disable=None, unit="")
