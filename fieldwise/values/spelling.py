"""From a value as printed to the value meant, for every type of field."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from fieldwise.schema import Conventions, FieldType
from fieldwise.values.amounts import find_amounts, implied_decimal_comma, read_amount, read_number
from fieldwise.values.characters import RAISED, Meanings, Ranges, plain, starred
from fieldwise.values.currencies import codes_of, find_currencies, read_currency
from fieldwise.values.dates import find_dates, implied_language, read_date

_LONGEST_VALUE = 80
_FOOTNOTE_OF_ID = re.compile(rf"(?<=[^\W{RAISED}])(?:⁽?[{RAISED}]{{1,2}}⁾?|[†‡])\Z")


class ValueType(NamedTuple):
    """A type whose values are parsed. Text and ids are not.

    find: where a text spells one. Types with the same `find` share their spans in a graph.
    settings: the `Conventions` that choose among the meanings that `read` gives.
    implied: what the spelling itself suggests where they do not.
    """

    noun: str
    find: Callable[[str], Ranges]
    read: Callable[[str], Meanings]
    settings: tuple[str, ...] = ()
    implied: Callable[[str, Meanings], bool | str | None] = lambda text, meanings: None


def own_decimal_comma(text: str, _: object = None) -> bool | None:
    """The decimal mark that an amount's own currency implies."""
    named = (codes_of(text[start:end]) for start, end in find_currencies(text))
    return implied_decimal_comma(plain(text), min(named, key=len, default=()))


PARSED: dict[FieldType, ValueType] = {
    "amount": ValueType(
        "an amount", find_amounts, read_amount, ("decimal_comma",), own_decimal_comma
    ),
    "date": ValueType("a date", find_dates, read_date, ("day_first", "language"), implied_language),
    "number": ValueType(
        "a number", find_amounts, read_number, ("decimal_comma",), own_decimal_comma
    ),
    "currency": ValueType("a currency", find_currencies, read_currency, ("currency",)),
}
"""A new type needs its name in `FieldType`, and a row at the end of this table."""


def find_values(text: str, kind: FieldType) -> Ranges:
    """The character ranges of `text` that spell a value of a parsed type. They may overlap."""
    return PARSED[kind].find(text)


def normalise(text: str, kind: FieldType, conventions: Conventions) -> str | None:
    """A decimal string, an ISO date or code, or the text with its white space collapsed.

    None if the text is not of the type, or is ambiguous and `conventions` do not settle it.
    A text with one reading keeps it, whatever the conventions say.
    """
    if len(values := readings(text, kind)) < 2:
        return values[0] if values else None
    found, parsed = meanings(text, kind), PARSED[kind]
    for setting in parsed.settings:
        if (way := getattr(conventions, setting)) in found:
            return found[way]
    way = parsed.implied(text, found)
    return None if way is None else found.get(way)


def readings(text: str, kind: FieldType) -> tuple[str, ...]:
    """Every value that the text could mean. Of two, month first or decimal point leads."""
    if kind in PARSED:
        return tuple(dict.fromkeys(meanings(text, kind).values()))
    text = " ".join(text.split())
    return (_FOOTNOTE_OF_ID.sub("", text) if kind == "id" else text,) if text else ()


def meanings(text: str, kind: FieldType) -> Meanings:
    """What the text of a parsed type means under each convention that gives it a meaning."""
    text = " ".join(text.split())
    return _read(text, kind) if len(text) <= _LONGEST_VALUE else {}


@lru_cache(maxsize=1 << 15)
def _read(text: str, kind: FieldType) -> Meanings:
    return PARSED[kind].read(" ".join(plain(starred(text)).split()))
