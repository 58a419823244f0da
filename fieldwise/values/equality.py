"""The one rule for when two values are equal, in labels, in decoding and in scoring."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from fieldwise.schema import FieldType
from fieldwise.values.characters import RAISED, plain

_GROUPED_FROM = 9  # digits: a phone, tax or account number, which everyone groups in their own way
# The lengths of their groups. In other long numbers, such as 2024-11-234, the marks part fields.
_CUSTOMARY = re.compile(r"1?334|324|[23]7|[5-8]4|3322|3223|3332?|23342|[1-4]?33+|44+[1-4]|222+")
_PHONE = re.compile(r"(?<![^\s:.(])(?:0[1-9]|(?<=\()\d+\))|(?<=\+)")

_FRACTION = re.compile("[¼-¾⅐-⅞]")
_MIXED_NUMBER = re.compile(r"\d+\s\d\d?[/⁄]\d\d?")
# "$" is left out: it names no one currency, and labels add and drop it at will.
_CURRENCY_SIGN = re.compile("[¢£¥฿₠-₿]")
_DECIMAL = re.compile(r"-?\d+(\.\d+)?")
_ACCENT = re.compile("[\u0300-\u036f]")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
# Turkish has a dot on its capital I, and Greek capitals lose their accent.
_LOST_WITH_CASE = re.compile("(?<=i)\u0307|(?<=[α-ω])\u0301")
# Marks between thousands that decimals follow, and a comma before a postcode.
_NO_DECIMAL_MARK = re.compile(
    r",(?=\d{3}(?:,\d{3})*\.\d)|\.(?=\d{3}(?:\.\d{3})*,\d)|(?<!\b0),(?=\d{5})"
)
_MEANINGFUL = re.compile(
    rf"(?P<figures>\d+(?:(?:[^\w%]|_){{1,4}}\d+)*)(?P<raised>[{RAISED}]+)?(?P<percent>\s?%)?"
    r"|(?<![^\s(:=])[-−](?=[$€£¥]?\.?\d)|[<>≤≥±]=?(?=\s?[-$€£¥]?\.?\d)"
    r"|(?<![\w.])\.(?=\d)|(?<=[^\W\d_])(?:\++|#)$"
)


def comparable(value: str, kind: FieldType) -> str:
    """The key under which two normalised values are equal.

    Text and ids compare by their letters and digits, without case. Punctuation counts only where
    it changes the meaning: `Acme Inc.` is `ACME INC`, but `2.00%` is not `200%`.
    """
    if kind in ("date", "currency"):
        return value
    if kind in ("amount", "number") and _DECIMAL.fullmatch(value):
        whole, _, fraction = f"{Decimal(value) or Decimal(0):f}".partition(".")
        return f"{whole}.{fraction.rstrip('0'):0<2}"
    value, parts, reached = plain(value).strip(), [], 0
    value = _FRACTION.sub(lambda match: " " + unicodedata.normalize("NFKD", match[0]), value)
    for match in _MEANINGFUL.finditer(value):
        parts += [_folded(value[reached : match.start()]), _key_of(match)]
        reached = match.end()
    return "".join([*parts, _folded(value[reached:]), *_CURRENCY_SIGN.findall(value)])


def skeleton(text: str) -> str:
    """The bare letters and digits. Equal texts have the same, so it serves to search for them.

    It is made a character at a time: that of a text is those of its pieces joined.
    """
    return _folded(text) if text.isascii() else _ACCENT.sub("", "".join(map(_fold, text)))


def _key_of(match: re.Match[str]) -> str:
    if not match["figures"]:
        return match[0].replace("−", "-").replace("<=", "≤").replace(">=", "≥")
    figures = _NO_DECIMAL_MARK.sub("", match["figures"])
    pieces = re.split(r"(\D+)", figures)
    groups, marks = pieces[::2], [_separator(gap) for gap in pieces[1::2]]
    if _MIXED_NUMBER.fullmatch(figures):
        marks[0] = "+"
    elif _is_grouped(groups, figures, bool(_PHONE.match(match.string, match.start()))):
        marks = [""] * len(marks)
    digits = "".join(group + mark for group, mark in zip(groups, [*marks, ""], strict=True))
    raised = f"^{_folded(match['raised'])}" if match["raised"] else ""
    return digits + raised + "%" * bool(match["percent"])


def _separator(gap: str) -> str:
    """Between digits: nothing for space and a sentence's marks, else a decimal mark or a dash."""
    if gap in (".", ","):
        return "."
    return "-" if gap.strip(".,;()'\t\n \N{NO-BREAK SPACE}") else ""


def _is_grouped(groups: list[str], figures: str, is_phone: bool) -> bool:
    """Whether the marks only make a long number easier to read, as in `555-010-4477`."""
    lengths = list(map(len, groups))
    if re.fullmatch(r"\d+[.,]\d+", figures):
        return False
    if len(groups) > 2 and set(lengths) == {2}:
        return True
    if sum(lengths) < _GROUPED_FROM or (figures.count(".") == 3 and not is_phone):
        return False
    runs = re.findall(r"\d+", re.sub(r",?\s|[()]", "", figures))  # Spacing never counts.
    return is_phone or bool(_CUSTOMARY.fullmatch("".join(str(min(len(one), 9)) for one in runs)))


def _folded(text: str) -> str:
    if text.isascii():
        return _NOT_ALPHANUMERIC.sub("", text).lower()
    return _LOST_WITH_CASE.sub("", "".join(map(_fold, text)))


@lru_cache(maxsize=1 << 13)
def _fold(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Sk" or plain(character) == "'":  # The accent of "O´Brien" is punctuation.
        return ""
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    return "".join(
        part
        for part in parts.replace("ı", "i")
        if part.isalnum() or (category[0] in "LM" and unicodedata.category(part)[0] == "M")
    )
