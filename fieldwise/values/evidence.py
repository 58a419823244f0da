"""What a document's unambiguous dates and amounts say about its ambiguous ones."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from fieldwise.document import Document
from fieldwise.schema import Conventions
from fieldwise.values.spelling import by_convention, find_values

# "1.5" and "1,2" are as often a section or a list as a number, so they have no say.
_MONEY_LIKE = re.compile(r"\d[.,]\d\d(?!\d)|\d[.,]\d{3}[.,]\d")
# A time of day such as "8.30" passes for an amount, so a currency or grouping outranks it.
_SURELY_MONEY = re.compile(r"[$€£¥]|[A-Z]{3}|\d[.,'’]\d{3}[.,]\d")
_DOTTED_DATE = re.compile(r"\d\d?\. ?\d\d?\. ?\d+")


def conventions_of(document: Document, fallback: Conventions) -> Conventions:
    """The conventions that most of the document's own values show, else those of `fallback`."""
    dates = printed_values(document, "date")
    amounts = list(filter(_MONEY_LIKE.search, printed_values(document, "amount")))
    amounts = list(filter(_SURELY_MONEY.search, amounts)) or amounts
    day_first = majority(convention_shown(text, "date") for text in dates)
    decimal_comma = majority(convention_shown(text, "amount") for text in amounts)
    # Dotted dates and decimal commas go with the day first, except in North America.
    continental = decimal_comma or any(map(_DOTTED_DATE.fullmatch, dates))
    if day_first is None and continental and not any("$" in box.text for box in document.boxes):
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
    return next((side for side in (False, True) if count[side] > lead * count[not side]), None)


def printed_values(document: Document, kind: Literal["amount", "date"]) -> list[str]:
    """Every amount or date of the document, as printed."""
    texts = (box.text for box in document.boxes)
    return [text[start:end] for text in texts for start, end in find_values(text, kind)]
