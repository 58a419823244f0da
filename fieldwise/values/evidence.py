"""What a document's unambiguous values say about its ambiguous ones."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, compress, count
from typing import NamedTuple

from fieldwise.document import Box, Document
from fieldwise.schema import Conventions, FieldType
from fieldwise.values.amounts import find_amounts, implied_decimal_comma, shape_of
from fieldwise.values.characters import cached_when_short, plain, word_key
from fieldwise.values.currencies import BY_CODE, codes_of, find_currencies
from fieldwise.values.dates import find_dates, is_code_caption, is_numbered
from fieldwise.values.months import language_of
from fieldwise.values.spelling import find_values, meanings, own_decimal_comma, readings

# "1.5" and "1,2" are as often a section or a list as a number, so they have no say.
_MONEY_LIKE = re.compile(r"\d[.,]\d\d(?!\d)|\d[.,]\d{3}[.,]\d")
# A time of day such as "8.30" passes for an amount, so a currency or grouping outranks it.
_GROUPED = re.compile(r"\d[.,'’]\d{3}[.,]\d")
_CLOCK = r"(?:[0-2]?\d\.[0-5]\d|3[01]\.[01]\d)"  # a time, or a day and a month
_TIMES = re.compile(
    rf"(?<![\d.,]){_CLOCK}(?:\.? ?(?:-|bis|to|à) ?{_CLOCK}(?!\d)| ?(?i:uhr|uur|h|[ap]\.?m)\b)"
)
_MAY_BE_A_TIME = re.compile(_CLOCK)
_LOOK_BACK = 8  # boxes, for the heading above a value
_MARKED = re.compile(r"\d[.,]\d\d")
_THREE_DIGITS = re.compile(r"\d[.,]\d{3}(?!\d)")
_IN_FIGURES = re.compile(r"(\d\d?) ?([/.-]) ?(\d\d?) ?\2 ?(\d+)")
# An address often names no country, but its postcode shows which.
_ADDRESSES = {
    "USD": r", [A-Z]{2} \d{5}\b|\bU\.?S\.?A\b",
    "CAD": r"\b[A-Z]{2},? +[A-Z]\d[A-Z] ?\d[A-Z]\d\b",
    "AUD": r"\b(?:NSW|VIC|QLD|TAS|ACT|[SW]A),? \d{4}\b(?![.,]\d)|\bABN:? \d\d ?\d{3}",
}


class _Date(NamedTuple):
    """One in figures with the year last. shape: its mark, and the length of its year."""

    shape: tuple[str, int]
    year: int
    day_first: bool | None
    is_dotted: bool

    @property
    def may_be_a_code(self) -> bool:
        """Sort codes, versions and phone numbers look like `09-25-17` and `2.1.15`."""
        return self.shape[1] == 2 and self.shape[0] != "/"


class _Evidence(NamedTuple):
    """In one text.

    dates: None for one that shows no order and needs none.
    money, figures: the `decimal_comma` of amounts that are surely money, and of the others.
    times: the same for figures among words that may as well be a time, such as `14.30`.
    implied: the same by each ambiguous amount's own currency. bare: those that have none.
    languages: those in which the name of a month means different ones.
    """

    dates: list[_Date | None]
    money: list[bool | None]
    figures: list[bool | None]
    times: list[bool | None]
    implied: list[bool | None]
    bare: list[str]
    languages: list[str]


def conventions_of(
    document: Document, fallback: Conventions, types: Collection[FieldType] | None = None
) -> Conventions:
    """The conventions that the document's own values show, else those of `fallback`.

    types: those that will be read, if known. It saves looking for what only others need.
    """
    boxes = document.boxes
    texts = [box.text for box in boxes]
    in_boxes = list(map(_evidence_in, texts))
    for box, _ in _captioned(boxes, texts):
        in_boxes[box] = None
    each = [_Evidence([], [], [], [], [], [], []), *filter(None, in_boxes)]
    found = _Evidence._make(list(chain(*votes)) for votes in zip(*each, strict=True))
    decimal_comma = majority(found.money or found.figures + (found.implied or found.times))
    day_first = _day_first(found.dates)
    # Dotted dates and decimal commas go with the day first, except in North America.
    is_dotted = any(one and one.is_dotted for one in found.dates)
    if day_first is None and (decimal_comma or is_dotted) and not any("$" in one for one in texts):
        day_first = True
    if decimal_comma is None:
        decimal_comma = majority(found.implied)
    wants_currency = types is None or "currency" in types
    codes = _currencies_of(texts) if wants_currency or decimal_comma is None else ()
    if decimal_comma is None and not found.implied:
        decimal_comma = majority(implied_decimal_comma(figure, codes) for figure in found.bare)
    if wants_currency and len(codes) > 1:
        codes = _at_home(document, codes)
    language = language_of(texts, set(found.languages)) if found.languages else None
    return Conventions(
        day_first=fallback.day_first if day_first is None else day_first,
        decimal_comma=fallback.decimal_comma if decimal_comma is None else decimal_comma,
        currency=codes[0] if len(codes) == 1 else fallback.currency,
        language=language or fallback.language,
    )


def codes_like_dates(boxes: Sequence[Box]) -> list[int]:
    """The boxes that look like a date, but that a caption such as "Sort code" makes a code."""
    texts = [box.text for box in boxes]
    return [
        box
        for box, caption in _captioned(boxes, texts)
        if not find_dates(f"{caption} {boxes[box].text}")
    ]


def convention_shown(text: str, kind: FieldType) -> bool | None:
    """The setting of `day_first` or `decimal_comma` without which the text has no meaning."""
    ways = meanings(text, kind)
    return None if (False in ways) == (True in ways) else True in ways


def majority(votes: Iterable[bool | None], lead: float = 1) -> bool | None:
    """The side with more than `lead` times the other's votes. None abstains."""
    counts = Counter(votes)
    against, in_favour = counts[False], counts[True]
    return True if in_favour > lead * against else False if against > lead * in_favour else None


def printed_values(document: Document, kind: FieldType) -> list[str]:
    """Every value of a parsed type in the document, as printed."""
    texts = (box.text for box in document.boxes)
    return [text[start:end] for text in texts for start, end in find_values(text, kind)]


def _captioned(boxes: Sequence[Box], texts: list[str]) -> Iterator[tuple[int, str]]:
    """Each box that is a date in figures, with the caption of a code beside it or above it."""
    dated = set(filter(_IN_FIGURES.fullmatch, set(texts)))
    for at in compress(count(), map(dated.__contains__, texts)) if dated else ():
        first = max(at - _LOOK_BACK, 0)
        for other in compress(count(first), map(is_code_caption, texts[first:at])):
            left, top, right, bottom = boxes[at].bbox
            start, high, end, low = boxes[other].bbox
            is_beside = other == at - 1 and high < (top + bottom) / 2 < low and end <= left
            is_above = start < right and left < end and abs(top - low) < bottom - top
            if is_beside or (is_above and not _has_caption_beside(boxes, at)):
                yield at, texts[other]
                break


def _has_caption_beside(boxes: Sequence[Box], at: int) -> bool:
    """Words before it on its line name it better than what stands above it."""
    (_, top, _, bottom), before = boxes[at].bbox, boxes[at - 1]
    if not before.bbox[1] < (top + bottom) / 2 < before.bbox[3]:
        return False
    return not any(map(str.isdecimal, before.text)) or before.text.endswith(":")


def _day_first(found: list[_Date | None]) -> bool | None:
    """The order of the dates that are most like the ambiguous ones.

    A short year counts only if it is near theirs, and what may be a code only for its own shape.
    """
    dates = list(filter(None, found))
    witnesses = [one for one in dates if one.day_first is not None]
    asking = [one for one in dates if one.day_first is None]
    asking = [one for one in asking if not one.may_be_a_code] or asking
    if not asking:
        sure = [one for one in witnesses if not one.may_be_a_code]
        is_odd_one = len(set(witnesses)) == 1 and None in found
        return majority(one.day_first for one in (sure if sure or is_odd_one else witnesses))
    shapes = {one.shape for one in asking}
    years = {one.year + step for one in asking for step in (-1, 0, 1)}
    alike = [
        one
        for one in witnesses
        if one.shape in shapes and (one.year in years or not one.may_be_a_code)
    ]
    others = [
        one
        for one in witnesses
        if one.shape[1] == 4 or (one.year in years and not one.may_be_a_code)
    ]
    return majority(one.day_first for one in alike or others)


def _currencies_of(texts: list[str]) -> tuple[str, ...]:
    """What the commonest sign can mean, less what the codes that are named rule out."""
    counts = Counter(
        codes_of(text[start:end]) for text in texts for start, end in find_currencies(text)
    )
    signs = [codes for codes, _ in counts.most_common() if len(codes) > 1]
    if not signs:
        return counts.most_common(1)[0][0] if counts else ()
    return tuple(code for code in signs[0] if (code,) in counts) or signs[0]


def _at_home(document: Document, codes: tuple[str, ...]) -> tuple[str, ...]:
    """Those of the currencies whose country the first page has an address in."""
    text = "\n".join(box.text for box in document.pages[0].boxes)
    words = " " + re.sub(r"\W+", " ", word_key(text)).replace("new mexico", "") + " "
    return tuple(
        code
        for code in codes
        if any(f" {country} " in words for country in BY_CODE[code].countries)
        or (code in _ADDRESSES and re.search(_ADDRESSES[code], text))
    )


@cached_when_short
def _evidence_in(text: str) -> _Evidence | None:
    dates, amounts = find_dates(text), find_amounts(text)
    if not (dates or (amounts and _MARKED.search(plain(text)))):
        return None
    found = _Evidence([], [], [], [], [], [], [])
    for start, end in dates:
        ways = meanings(text[start:end], "date")
        figures = _IN_FIGURES.fullmatch(plain(text[start:end]))
        if figures and start and is_numbered(text, start):
            continue
        if figures and int(figures[1]) != int(figures[3]):
            one, mark, two, year = figures.groups()
            shape, order = (mark, len(year)), convention_shown(text[start:end], "date")
            is_dotted = mark == "." and len(one + two + year) >= 6  # unlike the version 2.1.15
            found.dates.append(_Date(shape, int(year) % 100, order, is_dotted))
        else:
            found.dates.append(None)
            found.languages.extend(way for way in ways if way and isinstance(way, str))
    for start, end in amounts:
        amount = plain(text[start:end])
        if not amount.isdecimal() and (vote := _vote_of(shape_of(amount))):
            part = vote[0]
            if part == "figures" and len(amount) < len(text):
                near = _TIMES.finditer(plain(text[max(start - 12, 0) : end + 12]))
                if any(amount.strip("- ") in match[0] for match in near):
                    continue
                part = "times" if _MAY_BE_A_TIME.fullmatch(amount) else part
            getattr(found, part).append(vote[1])
    return found if any(found) else None


@cached_when_short
def _vote_of(amount: str) -> tuple[str, bool | str | None] | None:
    """The part of `_Evidence` that an amount belongs in, and its entry there."""
    # "Fr. 8.30" is as often a Friday's opening time as a price in francs.
    has_currency = find_currencies(amount) and not amount.lstrip("-").startswith("Fr")
    if _MONEY_LIKE.search(amount):
        is_money = has_currency or _GROUPED.search(amount)
        return "money" if is_money else "figures", convention_shown(amount, "amount")
    if _THREE_DIGITS.search(amount) and len(readings(amount, "amount")) > 1:
        return ("implied", own_decimal_comma(amount)) if has_currency else ("bare", amount)
    return None
