"""Dates in figures, or with the name of a month in one of seven languages."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date

from fieldwise.values.caching import cached_when_short

_MONTH_NAMES = (
    "january jan januar janner jaenner janvier janv januari enero ene gennaio gen janeiro",
    "february feb febr februar feber fevrier fevr fev februari febrero febbraio fevereiro",
    "march mar marz maerz mrz mars maart mrt marzo marco",
    "april apr avril avr abril abr aprile",
    "may mai mei mayo maggio mag maio",
    "june jun juni juin junio giugno giu junho",
    "july jul juli juillet juil juill julio luglio lug julho",
    "august aug aout aou augustus agosto ago",
    "september sep sept septembre septiembre settembre set setembro",
    "october oct oktober okt octobre octubre ottobre ott outubro out",
    "november nov novembre noviembre novembro",
    "december dec dezember dez decembre diciembre dicembre dic dezembro",
)
_MONTHS = {name: n for n, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
# These are everyday words too, as in "2 set 40", so they need a year of four digits.
_WORDS_TOO = {"ago", "gen", "mag", "out", "set"}
_FIRST_YEAR = 1970  # Two digits name a year in the century that starts here.

_DASH = r"\-‐‑‒–−"
_FULL_YEAR = r"(?:19|20)\d\d"
_YEAR = rf"(?P<year>{_FULL_YEAR}|\d\d)(?!\d)"
_DAY = r"(?P<day>\d\d?)(?!\d)(?:st|nd|rd|th|er|ᵉʳ)?"
_NAME = r"(?P<name>[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]){2,9})"
_GAP = rf"[\s.,/'’{_DASH}]{{0,3}}"
_OF = r"\s(?:(?:day\s)?of|del?)\s"
# In "5 May 20.00", "May 5 10:30" and "May 1-15, 2020" the number after the day is no year.
_YEAR_ENDS = rf"(?![.,]\d\d(?![\d/.-])|:\d|(?<!\d{{4}}),\s?{_FULL_YEAR}(?![\d/.-]\d))"
# One mark throughout, which keeps apart the two dates of "1/6/20-1/12/20".
_MARK, _SAME_MARK = rf"\s?(?P<mark>[/.{_DASH}])\s?", r"\s?(?P=mark)\s?"
_START = r"(?<!\d)(?<!\d\.)"
_FORMS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_START}(?P<year>{_FULL_YEAR}){_MARK}(?P<month>\d\d?){_SAME_MARK}(?P<day>\d\d?)(?!\d)",
        rf"{_START}(?P<one>\d\d?){_MARK}(?P<two>\d\d?){_SAME_MARK}{_YEAR}(?!\.\d)",
        rf"(?<!\d){_DAY}(?:{_OF}|{_GAP}){_NAME}(?:{_OF}|{_GAP}){_YEAR}{_YEAR_ENDS}",
        rf"(?<![^\W\d_]){_NAME}{_GAP}{_DAY}(?!\.\d\d(?!\d)){_GAP}{_YEAR}{_YEAR_ENDS}",
        rf"(?<!\d)(?P<year>{_FULL_YEAR}){_GAP}{_NAME}{_GAP}(?P<day>\d\d?)(?!\d|[\s,]+{_FULL_YEAR})",
        rf"(?<!\d)(?P<year>{_FULL_YEAR})年\s?(?P<month>\d\d?)月\s?(?P<day>\d\d?)日",
    )
)
# These may as well be plain numbers, so they hide no amount and say nothing about the order.
_BARE_FORMS = (
    re.compile(rf"(?<!\d)(?P<year>{_FULL_YEAR})(?P<month>\d\d)(?P<day>\d\d)(?!\d)"),
    re.compile(rf"(?<![\d.,/:-])(?P<one>\d\d) (?P<two>\d\d) (?P<year>{_FULL_YEAR})(?![.,]?\d)"),
)
# Every form has a day and a year: three digits or more, and no more than a month's name apart.
_ENOUGH_FOR_A_DATE = re.compile(r"\d\D{0,24}\d\d|\d{4}")
_WEEKDAY = re.compile(
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:mon|diens|donners|frei|sams|sonn)tag"
    r"|mittwoch|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|mon|tue|wed|thu|fri|sat|sun)"
    r"\.?,? (?:den |le )?",
    re.IGNORECASE,
)
_TIME = re.compile(r",?[ T]\d\d?:\d\d[\d:.]{0,13}(?: ?[AP]M|Z|[+-]\d\d:?\d\d)?$", re.IGNORECASE)


def find_dates(text: str, *, bare: bool = True) -> tuple[tuple[int, int], ...]:
    """The ranges that spell a date. `bare` admits `20200302` and `02 03 2020`."""
    if not _ENOUGH_FOR_A_DATE.search(text):
        return ()
    spans = _marked_dates(text)
    if bare and (more := {span for form in _BARE_FORMS for span in _scan(form, text)}):
        spans = sorted({*spans, *more})
    # "20-Feb14" in "Feb13/20-Feb14/20" is only the end of one date and the start of the next.
    return tuple(
        (start, end)
        for n, (start, end) in enumerate(spans)
        if not (0 < n < len(spans) - 1 and start < spans[n - 1][1] <= spans[n + 1][0] < end)
    )


def read_date(text: str) -> tuple[str | None, str | None]:
    """The ISO date that the text means where the month comes first, and where the day does."""
    text = _TIME.sub("", text)
    if weekday := _WEEKDAY.match(text):
        text = text[weekday.end() :]
    for form in _FORMS + _BARE_FORMS:
        if (match := form.fullmatch(text)) and any(dates := _dates(match)):
            return dates
    return None, None


@cached_when_short
def _marked_dates(text: str) -> list[tuple[int, int]]:
    return sorted({span for form in _FORMS for span in _scan(form, text)})


def _scan(form: re.Pattern[str], text: str) -> Iterator[tuple[int, int]]:
    position = 0
    while match := form.search(text, position):
        if any(_dates(match)):
            yield match.span()
            position = match.end()
        else:  # A real date may start inside the false one.
            position = match.start() + 1


def _dates(match: re.Match[str]) -> tuple[str | None, str | None]:
    parts = match.groupdict()
    year = int(parts["year"])
    if "one" in parts:
        one, two = int(parts["one"]), int(parts["two"])
        return _iso(year, one, two), _iso(year, two, one)
    if year < 100 and parts.get("name", "").lower() in _WORDS_TOO:
        return None, None
    month = int(parts["month"]) if "month" in parts else _month(parts["name"])
    iso = _iso(year, month, int(parts["day"])) if month else None
    return iso, iso


def _month(name: str) -> int | None:
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name.lower()))
    return _MONTHS.get(unaccented)


def _iso(year: int, month: int, day: int) -> str | None:
    if year < 100:
        year = _FIRST_YEAR + (year - _FIRST_YEAR) % 100
    try:
        return date(year, month, day).isoformat()
    except ValueError:
        return None
