"""From a value as printed to the value meant, for every type of field."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from fieldwise.schema import Conventions, FieldType
from fieldwise.values.amounts import find_amounts, implied_decimal_comma, read_amount
from fieldwise.values.caching import cached_when_short
from fieldwise.values.dates import find_dates, read_date

_DIGIT = re.compile(r"\d")
_LONGEST_VALUE = 80


def find_values(text: str, kind: Literal["amount", "date"]) -> tuple[tuple[int, int], ...]:
    """The character ranges of `text` that spell an amount or a date, in order. They may overlap."""
    return _amounts_in(text) if kind == "amount" else _dates_in(text)


def normalise(text: str, kind: FieldType, conventions: Conventions) -> str | None:
    """A decimal string, an ISO date, or the text with its white space collapsed.

    None if the text is not of the type, or is ambiguous and `conventions` do not settle it.
    A text with one reading keeps it, whatever the conventions say.
    """
    values = readings(text, kind)
    if len(values) < 2:
        return values[0] if values else None
    choice = conventions.day_first if kind == "date" else conventions.decimal_comma
    if choice is None and kind == "amount":
        choice = implied_decimal_comma(text)
    return None if choice is None else values[choice]


def readings(text: str, kind: FieldType) -> tuple[str, ...]:
    """Every value that the text could mean. Of two, month first or decimal point leads."""
    return tuple(dict.fromkeys(filter(None, by_convention(text, kind))))


def by_convention(text: str, kind: FieldType) -> tuple[str | None, str | None]:
    """What the text means if `day_first` or `decimal_comma` is false, and if it is true."""
    text = " ".join(text.split())
    if kind in ("text", "id"):
        return text or None, text or None
    return _read(text, kind) if len(text) <= _LONGEST_VALUE else (None, None)


def comparable(value: str, kind: FieldType) -> str:
    """The key under which two normalised values are equal.

    For text and ids it holds the letters and digits, without case or compatibility forms. It is
    made a character at a time, with accents decomposed, so the key of a text is the keys of its
    pieces joined, wherever it is cut.
    """
    if kind == "date":
        return value
    if kind == "amount" and re.fullmatch(r"-?\d+(\.\d+)?", value):
        whole, _, fraction = f"{Decimal(value) or Decimal(0):f}".partition(".")
        return f"{whole}.{fraction.rstrip('0'):0<2}"
    return "".join(map(_fold, value))


@cached_when_short
def _amounts_in(text: str) -> tuple[tuple[int, int], ...]:
    return find_amounts(text) if _DIGIT.search(text) else ()


_dates_in = cached_when_short(find_dates)


@lru_cache(maxsize=1 << 15)
def _read(text: str, kind: str) -> tuple[str | None, str | None]:
    text = unicodedata.normalize("NFKC", text)
    return read_amount(text) if kind == "amount" else read_date(text)


@lru_cache(maxsize=1 << 13)
def _fold(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Sk":  # A lone accent, as in "O´Brien", is punctuation.
        return ""
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    return "".join(
        part
        for part in parts
        if part.isalnum() or (category[0] in "LM" and unicodedata.category(part)[0] == "M")
    )
