"""What the parsers share: one plain form for look-alike characters, and a cache of their finds."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeVar

Found = TypeVar("Found")
Ranges = tuple[tuple[int, int], ...]
Meanings = dict[bool | str, str]
"""What a text means under each convention that gives it a meaning."""

RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
LETTER = rf"[^\W\d_{RAISED}¼½¾]"
FOOTNOTE = rf"(?:⁽?[{RAISED}]{{1,2}}(?:[,˒][{RAISED}]{{1,2}})?⁾?|[*†‡]{{1,3}})"

# The raised letters of "1ᵉ mai" and "14ᵗʰ" make ordinals.
_FOOTNOTE_LETTER = re.compile(rf"[ᵃᵇᶜᵈᶠᵍʰⁱʲᵏˡᵐⁿᵖʳˢᵗ](?<=[\d€$£)].)(?!{LETTER})")

_LONGEST = 200  # Longer texts seldom repeat, and would only fill memory.
_TEXTS = 1 << 15
_LOOK_ALIKES = {
    "'": "`´‘’‛ʹʻʼ′＇٬",
    "-": "‐‑‒–—―﹣－",
    ".": "٫",
    # None of these parts two words, so between digits they can only group them.
    "\N{NO-BREAK SPACE}": "\u00a0\u2007\u2008\u2009\u200a\u202f\u200b\u2060\u200e\u200f\ufeff",
}
_PLAIN = {one: form for form, some in _LOOK_ALIKES.items() for one in some}
_PLAIN |= {one: one for one in f"{RAISED}⁽⁾"}
_RAISED_POINT = re.compile(r"[·∙](?<=\d.)(?=\d)")
_ACCENTS = re.compile("[\u0300-\u036f]")


def plain(text: str) -> str:
    """The text at the same length, with one apostrophe, one dash, and no full-width forms.

    Raised digits stay raised. NFKC would make 4602 of `460²`.
    """
    if text.isascii():
        return text.replace("`", "'")
    return _RAISED_POINT.sub(".", "".join(map(_plain, text)))


def starred(text: str) -> str:
    """With a star for a footnote's raised letter, which `plain` would turn into a magnitude."""
    return text if text.isascii() else _FOOTNOTE_LETTER.sub("*", text)


def word_key(word: str) -> str:
    """Without case, accents and full stops, which producers drop at will."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", word.casefold()))
    return " ".join(bare.replace(".", "").replace("ı", "i").replace("ł", "l").split())


def rows_of(table: str) -> Iterator[list[str]]:
    """The cells of a table in `cldr_tables`."""
    return (row.strip().split("|") for row in table.split(";")[:-1])


def words_of(cell: str) -> list[str]:
    """An underscore stands for a space within one."""
    return [word.replace("_", " ") for word in cell.split()]


def cached_when_short(search: Callable[[str], Found]) -> Callable[[str], Found]:
    """Most texts repeat from page to page."""
    return _Finds(search).__getitem__


class _Finds(dict[str, Found]):
    """It empties when it is full. In return, a text that it holds costs no Python call."""

    def __init__(self, search: Callable[[str], Found]) -> None:
        self._search = search

    def __missing__(self, text: str) -> Found:
        found = self._search(text)
        if len(self) >= _TEXTS:
            self.clear()
        if len(text) <= _LONGEST:
            self[text] = found
        return found


@lru_cache(maxsize=1 << 13)
def _plain(character: str) -> str:
    form = _PLAIN.get(character) or unicodedata.normalize("NFKC", character)
    return form if len(form) == 1 else character
