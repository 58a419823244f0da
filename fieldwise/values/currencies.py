"""The signs, codes and names of currencies: where they stand, and which currency they mean."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from fieldwise.values.characters import (
    FOOTNOTE,
    LETTER,
    Meanings,
    Ranges,
    cached_when_short,
    plain,
    rows_of,
    word_key,
    words_of,
)
from fieldwise.values.cldr_tables import CURRENCIES


class Currency(NamedTuple):
    """marks: the decimal marks of its country. names, countries: as `word_key` gives them."""

    decimals: int
    marks: str
    signs: list[str]
    names: list[str]
    countries: list[str]


BY_CODE = {
    code: Currency(int(decimals), marks, signs.split(), words_of(names), words_of(countries))
    for code, decimals, marks, signs, names, countries in rows_of(CURRENCIES)
}
# These are everyday words and abbreviations too, so they count only beside an amount with cents.
_WORDS_TOO = [
    "ALL", "AMD", "ANG", "BAM", "BOB", "BSD", "BTN", "CDF", "CRC", "CUP", "CVE", "DOP", "ERN",
    "GEL", "GIP", "KGS", "LAK", "MOP", "MRO", "MUR", "NAD", "NPR", "PEN", "SCR", "SHP", "SLE",
    "SOS", "SSP", "STD", "STN", "TMT", "TOP", "TTD", "WST",
]  # fmt: skip
# What invoices print and CLDR lacks, or gives to several currencies where one is meant.
_CUSTOMS = {
    "US$": "USD", "U$S": "USD", "AU$": "AUD", "S$": "SGD", "C$": "CAD NIO", "£": "GBP",
    "RMB": "CNY", "円": "JPY", "元": "CNY TWD", "원": "KRW", "R": "ZAR", "S/": "PEN",
}  # fmt: skip
# Letters that name a currency only beside a figure, in brackets, or on their own.
_SHORT = {
    "RM": "MYR", "SFr": "CHF", "Fr": "CHF XAF XOF XPF", "Rs": "INR LKR MUR NPR PKR",
    "Rp": "IDR CHF", "kr": "DKK ISK NOK SEK", "Kr": "DKK ISK NOK SEK", "zł": "PLN", "Kč": "CZK",
    "Ft": "HUF", "TL": "TRY", "lei": "RON MDL", "Lei": "RON MDL", "лв": "BGN", "руб": "RUB BYN",
    "грн": "UAH", "KD": "KWD",
}  # fmt: skip
_UNITS = [
    "euro", "dollar", "franc", "franken", "yen", "yuan", "rupee", "peso", "sterling", "krone",
    "krona", "złoty", "forint",
]  # fmt: skip
_REACH = 24  # characters

SIGN, WORD = "¤", "₠"
MASK = f"[{SIGN}{WORD}]"
"""What `masked` leaves of a currency."""


def _spellings() -> dict[str, tuple[str, ...]]:
    found = defaultdict(list)
    for code, currency in BY_CODE.items():
        units = {*_UNITS} & {word for name in currency.names for word in name.split()}
        for spelling in {code, *currency.signs, *currency.names, *units}:
            found[word_key(spelling)].append(code)
    own = _CUSTOMS | _SHORT | dict.fromkeys(["sterling", "pound sterling"], "GBP")
    own |= {"złoty": "PLN", "krone": _SHORT["kr"], "krona": _SHORT["kr"]}
    found.update({word_key(spelling): codes.split() for spelling, codes in own.items()})
    return {spelling: tuple(codes) for spelling, codes in found.items()}


def _any_of(spellings: Iterable[str]) -> str:
    """With a look at the first character, which spares most places the whole list."""
    longest_first = sorted(spellings, key=lambda one: (-len(one), one))
    initials = re.escape("".join(sorted({one[0] for one in longest_first})))
    return f"(?=[{initials}])(?:{'|'.join(map(re.escape, longest_first))})"


_CODES = _spellings()
_SIGNS = {sign for currency in BY_CODE.values() for sign in currency.signs} | {*_CUSTOMS}
_CURRENCY = re.compile(
    rf"""[{"".join(sorted(sign for sign in _SIGNS if len(sign) == 1 and not sign.isalpha()))}]
    | (?<=[\d百千万萬億亿兆천만억\ ]) [円元원]
    | (?<!{LETTER}) (?={LETTER}) (?:
        (?=[A-Z]{{1,2}}[^\w\s]) {_any_of(one for one in _SIGNS if not one.rstrip("/").isalpha())}
        | (?:
            (?=[A-Z]{{3}}(?!{LETTER})) {_any_of({"RMB", *BY_CODE} - {*_WORDS_TOO})}
            | (?i:{_any_of([*_UNITS, "eur", "usd", "kroner", "kronor"])}s?)
            | (?<![a-z]-) (?<![a-z]\.-) (?P<short>{_any_of(_SHORT)}\.?)  # but not "Mo.-Fr."
        ) (?!{LETTER})
    )
    # The rand and the sol, whose signs are mere letters.
    | (?=[RS]) (?<!\w) (?P<letter>R|S/\.?) (?=\ ?\d[\d\ ,]{{0,15}}[.,]\d\d(?![.,]?\d))
    # The code of "TEUR" and "MSEK", which are thousands and millions.
    | (?<=[kKMT]) (?<!{LETTER}.) (?P<scaled>EUR|USD|CHF|GBP|SEK|NOK|DKK) (?!{LETTER})""",
    re.VERBOSE,
)
_RARE_CODE = re.compile(
    rf"\b(?=[A-Z]{{3}})(?:^(?=...$)|(?<=\d[.,]\d\d )|(?=... ?[\d.,]+[.,]\d\d(?!\d)))"
    rf"{_any_of(_WORDS_TOO)}(?!{LETTER})"
)
_WORD_BEFORE = re.compile(r"\S+ \Z")
_BESIDE_FIGURE = re.compile(r"[\d(\[][\s.,:-]*\Z")
_FIGURE_BESIDE = re.compile(r"[\s.:-]*[\d)\]]")
_DIGITS = re.compile(r"\d(?:.*\d)?", re.DOTALL)
# `rival` is a digit of another number, whose currency this one may be.
_BEFORE = re.compile(rf"(?P<rival>\d\s*)?(?P<currency>{MASK}+)[\s\-−+()\]:.*▲△]*\Z")
_AFTER = re.compile(
    rf"(?:[.,:]?{FOOTNOTE}|[.,:](?=-))?[\s\-−+)]*(?P<currency>{MASK}+)(?P<rival>[\s\-−+(]*\d)?"
)


def masked(text: str) -> str:
    """A plain text at the same length, with `SIGN` for signs and `WORD` for codes and names."""

    def mask(match: re.Match[str]) -> str:
        return (
            WORD if match["short"] or match["letter"] or match[0][-1].isalpha() else SIGN
        ) * len(match[0])

    return _CURRENCY.sub(mask, text)


@cached_when_short
def find_currencies(text: str) -> Ranges:
    """The ranges that name a currency, with or without an amount."""
    text = plain(text)
    found = [match.span() for match in _RARE_CODE.finditer(text)]
    for match in _CURRENCY.finditer(text):
        start, end = match.span()
        if match["short"] and not (
            match[0] == text
            or _BESIDE_FIGURE.search(text, max(start - _REACH, 0), start)
            or _FIGURE_BESIDE.match(text, end)
        ):
            continue
        start -= match["scaled"] is not None
        found.append((_start_of_name(text, start, end), end))
    return tuple(sorted(found))


def read_currency(text: str) -> Meanings:
    """Each ISO 4217 code that the text can stand for."""
    return {code: code for code in codes_of(text)}


@cached_when_short
def codes_of(spelling: str) -> tuple[str, ...]:
    """`$`, `kr` and "dollars" each have several."""
    key = word_key(re.sub("^[kKMT](?=[A-Z]{3}$)", "", plain(spelling).strip("()[] ")))
    forms = key, key.removesuffix("s"), key.replace("s ", " "), re.sub("kron[eo]r$", "krona", key)
    return next((_CODES[form] for form in forms if form in _CODES), ())


def currency_of(text: str, start: int, end: int) -> str | None:
    """The currency in or beside the amount `text[start:end]`, where `text` is its line.

    An ISO 4217 code if the spelling names one currency, else the spelling, such as `$`.
    """
    shift = max(start - _REACH, 0)
    text, start, end = plain(text[shift : end + _REACH]), start - shift, end - shift
    if not (digits := _DIGITS.search(text, start, end)):
        return None
    mask = masked(text)
    sides = _BEFORE.search(mask, 0, digits.start()), _AFTER.match(mask, digits.end())
    # In "100 USD 92 EUR" the code between the numbers goes to the one that has no other.
    own = [match.span("currency") for match in sides if match and not match["rival"]]
    own = own or [match.span() for match in _CURRENCY.finditer(text, start, end)]
    spellings = {text[first:last] for first, last in own}
    codes = {codes[0] for codes in map(codes_of, spellings) if len(codes) == 1} or spellings
    return codes.pop() if len(codes) == 1 else None


def _start_of_name(text: str, start: int, end: int) -> int:
    """The "Canadian" of "Canadian dollars" is part of the name."""
    first = start
    for _ in range(2 * (end - start > 2)):
        if not (word := _WORD_BEFORE.search(text, max(first - _REACH, 0), first)):
            break
        first = word.start() + word[0].startswith("(")
        if codes_of(text[first:end]):
            return first
    return start
