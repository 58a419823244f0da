"""What a document's unambiguous dates and amounts say about its ambiguous ones."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from fieldwise.document import Document
from fieldwise.schema import Conventions
from fieldwise.values.amounts import shape_of
from fieldwise.values.caching import cached_when_short
from fieldwise.values.spelling import by_convention, comparable, find_values, readings

# "1.5" and "1,2" are as often a section or a list as a number, so they have no say.
_MONEY_LIKE = re.compile(r"\d[.,]\d\d(?!\d)|\d[.,]\d{3}[.,]\d")
# A time of day such as "8.30" passes for an amount, so a currency or grouping outranks it.
_SURELY_MONEY = re.compile(r"[$€£¥]|[A-Z]{3}|\d[.,'’]\d{3}[.,]\d")
_DOTTED_DATE = re.compile(r"\d\d?\. ?\d\d?\. ?\d+")

Sign = tuple[Literal["date", "dotted", "money", "figure"], bool | None]
"""A kind of evidence, and the convention that it shows."""


def conventions_of(document: Document, fallback: Conventions) -> Conventions:
    """The conventions that most of the document's own values show, else those of `fallback`."""
    texts = Counter(box.text for box in document.boxes)
    signs: Counter[Sign] = Counter()
    for text, count in texts.items():
        for sign in _signs_in(text):
            signs[sign] += count
    day_first, if_money, if_figure = (
        _leader(signs[kind, False], signs[kind, True]) for kind in ("date", "money", "figure")
    )
    has_money = any(signs["money", side] for side in (False, True, None))
    decimal_comma = if_money if has_money else if_figure
    # Dotted dates and decimal commas go with the day first, except in North America.
    continental = decimal_comma or signs["dotted", None]
    if day_first is None and continental and not any("$" in text for text in texts):
        day_first = True
    return Conventions(
        day_first=fallback.day_first if day_first is None else day_first,
        decimal_comma=fallback.decimal_comma if decimal_comma is None else decimal_comma,
    )


def convention_shown(text: str, kind: Literal["amount", "date"]) -> bool | None:
    """The setting of `day_first` or `decimal_comma` without which the text has no meaning."""
    if_false, if_true = by_convention(text, kind)
    return None if bool(if_false) == bool(if_true) else bool(if_true)


def majority(votes: Iterable[bool | None], lead: float = 1) -> bool | None:
    """The side with more than `lead` times the other's votes. None abstains."""
    count = Counter(votes)
    return _leader(count[False], count[True], lead)


def printed_values(document: Document, kind: Literal["amount", "date"]) -> list[str]:
    """Every amount or date of the document, as printed."""
    texts = (box.text for box in document.boxes)
    return [text[start:end] for text in texts for start, end in find_values(text, kind)]


def prints(document: Document, text: str, kind: Literal["amount", "date"]) -> bool:
    """Whether the document has a value that can mean what `text` can."""
    return is_among(text, printed_values(document, kind), kind)


def is_among(text: str, forms: Iterable[str], kind: Literal["amount", "date"]) -> bool:
    wanted = {comparable(value, kind) for value in readings(text, kind)}
    return any(
        comparable(value, kind) in wanted for form in forms for value in readings(form, kind)
    )


def _leader(against: int, in_favour: int, lead: float = 1) -> bool | None:
    return True if in_favour > lead * against else False if against > lead * in_favour else None


@cached_when_short
def _signs_in(text: str) -> tuple[Sign, ...]:
    signs: list[Sign] = []
    for start, end in find_values(text, "date"):
        signs.append(("date", convention_shown(text[start:end], "date")))
        if _DOTTED_DATE.fullmatch(text, start, end):
            signs.append(("dotted", None))
    for start, end in find_values(text, "amount"):
        if _MONEY_LIKE.search(amount := text[start:end]):
            shown = convention_shown(shape_of(amount), "amount")
            signs.append(("money" if _SURELY_MONEY.search(amount) else "figure", shown))
    return tuple(signs)
