"""Remembering what was found in a text, since most texts repeat from page to page."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

Found = TypeVar("Found")

_LONGEST = 200  # Longer texts seldom repeat, and would only fill memory.
_TEXTS = 1 << 14


def cached_when_short(search: Callable[[str], Found]) -> Callable[[str], Found]:
    cached = lru_cache(maxsize=_TEXTS)(search)

    @wraps(search)
    def either(text: str) -> Found:
        return cached(text) if len(text) <= _LONGEST else search(text)

    return either
