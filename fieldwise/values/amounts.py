"""Amounts of money: digits in any common grouping, with their sign and currency."""

import re
from collections.abc import Iterator
from decimal import Decimal

from fieldwise.values.caching import cached_when_short
from fieldwise.values.currencies import CURRENCY
from fieldwise.values.dates import find_dates

_MINUS = r"[\-‐‑‒–−]"
_NO_CENTS = r"[.,][\-–—]{1,2}"  # "12,-" is twelve, not minus twelve.
_ALNUM = r"[^\W_]"
_REACH = 12  # No sign or currency stands further than this from its digits.
_MOST_GROUPS = 5
_LONGEST = 40

_DIGITS = re.compile(r"(?:(?<![\w.,)])\.)?\d+(?:[.,'’]\d+)*")
_LIKE_ONE = re.compile(r"[2-9]|(?<=\d)0")
_GROUP = re.compile(r"\s\d{3}(?:[.,]\d+)?(?![.,'’]?\d)")
# A hyphen that touches a word or another number joins them; it is no sign.
_SIGN = rf"(?:(?<![\w%)-]){_MINUS}|(?<!\w)\+|^{_MINUS}\s)"
_BEFORE = re.compile(rf"(?:{_SIGN}?(?<!\d)(?P<currency>{CURRENCY})\s{{0,2}}{_MINUS}?|{_SIGN})?\Z")
_LATE_SIGN = rf"{_MINUS}(?![\w$€£(-])"
_AFTER = re.compile(
    rf"(?:{_NO_CENTS}(?!\d)|{_LATE_SIGN})?"
    rf"(?:\s{{0,2}}(?P<currency>{CURRENCY})(?!\d)(?:{_LATE_SIGN})?)?(?:\s?CR(?!{_ALNUM}))?"
)
_AMOUNT = re.compile(
    rf"(?P<before>(?:{CURRENCY}|{_MINUS}|[+( ]){{0,6}})"
    r"(?P<number>\.?\d(?:[\d.,'’ ]*\d)?)"
    rf"(?:{_NO_CENTS})?(?P<after>(?:{CURRENCY}|{_MINUS}|CR|[) ]){{0,6}})"
)
_NEGATIVE = re.compile(rf"{_MINUS}|\(|CR")


def _number(decimal_mark: str, group_mark: str) -> re.Pattern[str]:
    """Digits ungrouped, in threes, or in the Indian way: `1,23,456`."""
    threes = rf"[1-9]\d{{0,2}}(?P<mark>[{group_mark}'’ ])\d{{3}}(?:(?P=mark)\d{{3}})*"
    lakhs = r"|[1-9]\d?(?:,\d\d)+,\d{3}" if group_mark == "," else ""
    return re.compile(rf"(?P<whole>\d*|{threes}{lakhs})(?:[{decimal_mark}](?P<fraction>\d+))?")


_WITH_POINT, _WITH_COMMA = _number(".", ","), _number(",", ".")


def find_amounts(text: str) -> tuple[tuple[int, int], ...]:
    """The ranges that spell an amount. They overlap where a space may group thousands."""
    for start, end in find_dates(text, bare=False):
        text = text[:start] + "_" * (end - start) + text[end:]
    return _find_in_shape(shape_of(text))


def shape_of(text: str) -> str:
    """Ones for all digits but leading zeros. It reads in the same ways, and a column shares it."""
    return _LIKE_ONE.sub("1", text)


def read_amount(text: str) -> tuple[str | None, str | None]:
    """The decimal string that the text means with a decimal point, and with a decimal comma."""
    match = _AMOUNT.fullmatch(text) if len(text) <= _LONGEST else None
    if not match or match["before"].count("(") != match["after"].count(")"):
        return None, None
    negative = bool(_NEGATIVE.search(match["before"] + match["after"]))
    number = match["number"]
    return _decimal(_WITH_POINT, number, negative), _decimal(_WITH_COMMA, number, negative)


def implied_decimal_comma(text: str) -> bool | None:
    """The decimal mark that a currency implies: `$5,625` and `1.234 €` are thousands.

    Only where both the currency's custom and its two decimals speak for it: `$3.499` stays open.
    """
    if re.search(r"[$£] ?\d+,\d", text):
        return False
    return True if re.search(r"\d\.\d+ ?(?:€|EUR)", text) else None


@cached_when_short
def _find_in_shape(text: str) -> tuple[tuple[int, int], ...]:
    forms = {form for number in _numbers(text) for form in _printed_forms(text, *number)}
    return tuple(
        (start, end)
        for start, end in sorted(forms)
        if any(read_amount(" ".join(text[start:end].split())))
    )


def _decimal(form: re.Pattern[str], number: str, negative: bool) -> str | None:
    if not (match := form.fullmatch(number)):
        return None
    whole = re.sub(r"\D", "", match["whole"])
    value = Decimal(f"0{whole}.{match['fraction'] or '':0<2}")
    return f"{'-' if negative and value else ''}{value:f}"


def _numbers(text: str) -> Iterator[tuple[int, int]]:
    """Each run of digits and marks, alone and with the groups of three that follow it."""
    for run in _DIGITS.finditer(text):
        start, end = run.span()
        yield start, end
        for _ in range(_MOST_GROUPS):
            if not (group := _GROUP.match(text, end)):
                break
            end = group.end()
            yield start, end


def _printed_forms(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Widen a number to its sign, currency and brackets."""
    before, after = _affixes(text, start, end)
    forms = [(before.start(), after.end())]
    if before["currency"] and before["currency"] == after["currency"]:
        # In "5 € 6 €" and "$ 5 $ 6" one of the two belongs to a neighbour.
        forms = [(before.start(), end), (start, after.end())]
    for first, last in forms:
        if text[first - 1 : first] == "(" and text[last : last + 1] == ")":
            before, after = _affixes(text, first - 1, last + 1)
            yield before.start(), after.end()
        else:
            yield first, last


def _affixes(text: str, start: int, end: int) -> tuple[re.Match[str], re.Match[str]]:
    before, after = _BEFORE.search(text, max(start - _REACH, 0), start), _AFTER.match(text, end)
    assert before and after  # Both patterns match the empty string.
    return before, after
