"""The signs and codes of currencies, and which of them belongs to an amount."""

import re

# Codes that are also everyday words (ALL, TRY, TOP) are left out.
_CODES = (
    "AED|ARS|AUD|BGN|BHD|BRL|CAD|CHF|CLP|CNY|COP|CZK|DKK|EGP|EUR|GBP|HKD|HUF|IDR|ILS|INR|ISK|JPY|"
    "KES|KRW|KWD|MAD|MXN|MYR|NGN|NOK|NZD|PHP|PKR|PLN|QAR|RMB|RON|RUB|SAR|SEK|SGD|THB|TND|TWD|UAH|"
    "USD|VND|XAF|XOF|XPF|ZAR"
)
CURRENCY = (
    r"(?:(?:(?<![^\W\d_])(?:US|CA|AU|NZ|HK|NT|MX|[ACRS]))?\$|[€£¥₹₩₽₺₪₫₱฿₦₴]"
    rf"|(?<![^\W\d_])(?:{_CODES}|RM|(?i:euros?|eur|usd|dollars?)|zł|Kč|(?:S?Fr|Rs|Rp|[Kk]r)\.?)"
    r"(?![^\W\d_]))"
)
# $, C$, ¥, Fr, kr, Rs, Rp and "dollar" each name several currencies.
_SPELLINGS = (
    "AUD au$ a$,BRL r$,CAD ca$,CHF sfr sfr.,CNY rmb,CZK kč,EUR € eur euro euros,GBP £,HKD hk$,"
    "ILS ₪,INR ₹,KRW ₩,MXN mx$,MYR rm,NGN ₦,NZD nz$,PHP ₱,PLN zł,RUB ₽,SGD s$,THB ฿,TRY ₺,TWD nt$,"
    "UAH ₴,USD us$ usd,VND ₫"
)
_ISO = {code.lower(): code for code in _CODES.split("|")} | {
    spelling: code for code, *rest in map(str.split, _SPELLINGS.split(",")) for spelling in rest
}
_REACH = 24  # characters

_DIGITS = re.compile(r"\d(?:.*\d)?", re.DOTALL)
_SIGNS = r"\s\-‐‑‒–—−+"
# `rival` is a digit of another number, whose currency this one may be.
_BEFORE = rf"(?P<rival>\d\s*)?(?P<currency>{CURRENCY})[{_SIGNS}()\]:.]*\Z"
_AFTER = rf"(?:[.,](?=[-–—]))?[{_SIGNS})]*(?P<currency>{CURRENCY})(?P<rival>[{_SIGNS}(]*\d)?"


def currency_of(text: str, start: int, end: int) -> str | None:
    """The currency in or beside the amount `text[start:end]`, where `text` is its line.

    An ISO 4217 code if the spelling names one currency, else the spelling, such as `$`.
    """
    if not (digits := _DIGITS.search(text, start, end)):
        return None
    before = re.compile(_BEFORE).search(text, max(digits.start() - _REACH, 0), digits.start())
    after = re.compile(_AFTER).match(text, digits.end())
    beside = [match for match in (before, after) if match]
    # In "100 USD 92 EUR" the code between the numbers goes to the one that has no other.
    own = [match for match in beside if not match["rival"]]
    own = own or [match for match in beside if start <= match.start("currency") < end]
    spellings = [match["currency"] for match in own]
    codes = {_ISO[name] for name in map(str.lower, spellings) if name in _ISO} or set(spellings)
    return codes.pop() if len(codes) == 1 else None
