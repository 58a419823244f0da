"""A spreadsheet's number formats (ECMA-376, part 1, 18.8.31), applied to a cell's value.

What depends on the viewer is left out: thousands separators, padding and colours. The decimal mark
is a point.
"""

import locale
import operator
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]|General|AM/PM|A/P|E[+-]|([dmyhs])\1*|.', re.IGNORECASE | re.DOTALL
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    **{"<": operator.lt, "<=": operator.le, "=": operator.eq},
    **{">": operator.gt, ">=": operator.ge, "<>": operator.ne},
}
_COLOUR = re.compile(r"\[(Red|Magenta|Blue|Cyan|Green|Yellow|Color ?\d+)\]", re.IGNORECASE)
_DIGITS = "0", "#", "?"
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)

Section = tuple[str, ...]
Moment = date | time | timedelta


class Shown(NamedTuple):
    """text: all that the cell shows. number: its figure, signed, without the words around it."""

    text: str
    number: str


def show_number(value: Decimal, code: str) -> Shown:
    section, signed = _section_for(value, _sections(code))
    shown = _fill(section, abs(value))
    if not value and re.search("[-–—]", shown.text) and not shown.number:
        shown = _fill(_sections(code)[0], value)  # An accountant's dash is zero, not nothing.
    elif value and not shown.text:
        return Shown(f"{value:f}", f"{value:f}")  # A value that is hidden is still no empty cell.
    if value >= 0 or not shown.number.strip("0."):
        return shown
    # Where colour alone marks a negative number, text needs the sign.
    in_colour = any(map(_COLOUR.fullmatch, section)) and not re.search("[-−(]|[CD]R", shown.text)
    return Shown("-" * (signed or in_colour) + shown.text, f"-{shown.number}")


def show_text(value: str, code: str) -> str:
    if "@" not in (section := _sections(code)[-1]):
        return value
    return "".join(value if token == "@" else _literal(token) for token in section)


def show_moment(value: Moment, code: str) -> str:
    """A date, a time of day or a duration."""
    section = _sections(code)[0]
    units = [
        token.lower() if re.fullmatch(r"(?i)\[?[dmyhs]+]?", token) else "" for token in section
    ]
    letters = [(at, unit.strip("[")[0]) for at, unit in enumerate(units) if unit]
    # An m is the minute after an hour or before a second, and else the month.
    around = "".join(letter for _, letter in letters)
    minutes = {letters[found.start()][0] for found in re.finditer("(?<=h)m|m(?=s)", around)}
    moment, seconds = _as_datetime(value)
    twelve = any(token.upper() in ("AM/PM", "A/P") for token in section)
    parts = []
    for at, (token, unit) in enumerate(zip(section, units, strict=True)):
        if token.upper() in ("AM/PM", "A/P"):
            parts.append(token.upper().split("/")[moment.hour >= 12])
        elif not unit:
            parts.append(_literal(token))
        elif unit[0] == "[":
            parts.append(str(seconds // {"h": 3600, "m": 60}.get(unit[1], 1)).zfill(len(unit) - 2))
        elif unit[0] == "y":
            parts.append(str(moment.year)[0 if len(unit) > 2 else 2 :])
        elif unit[0] in "dm" and len(unit) > 2:
            parts.append(_name_in(moment, unit, code))
        else:
            hour = (moment.hour % 12 or 12) if twelve else moment.hour
            m = moment.minute if at in minutes else moment.month
            number = {"d": moment.day, "m": m, "h": hour, "s": moment.second}[unit[0]]
            parts.append(str(number).zfill(min(len(unit), 2)))
    return "".join(parts).strip()


def shows_day(code: str) -> bool:
    return any(token.lower() in ("d", "dd") for token in _sections(code)[0])


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[Section, ...]:
    sections: list[list[str]] = [[]]
    for found in _TOKEN.finditer(code or "General"):
        if found[0] == ";":
            sections.append([])
        else:
            sections[-1].append(found[0])
    return tuple(map(tuple, sections))


def _section_for(value: Decimal, sections: tuple[Section, ...]) -> tuple[Section, bool]:
    """The section that serves the value, and whether it leaves the minus sign to be added."""
    numeric = [section for section in sections[:3] if "@" not in section] or [("General",)]
    defaults = ["[>0]" if len(numeric) > 2 else "[>=0]", "[<0]"][: len(numeric) - 1]
    conditional = any(_CONDITION.fullmatch(token) for section in numeric for token in section)
    for at, section in enumerate(numeric):
        tokens = *section, *defaults[at : at + 1]
        if not (condition := next(filter(None, map(_CONDITION.fullmatch, tokens)), None)):
            return section, conditional or at == 0
        if _COMPARISONS[condition[1]](value, bound := Decimal(condition[2])):
            only_negative = bound < 0 if condition[1] in ("<=", "=") else bound <= 0
            return section, not (only_negative and condition[1] in ("<", "<=", "="))
    return ("General",), True


def _fill(section: Section, size: Decimal) -> Shown:
    """Put the digits of `size`, which is not negative, into the section's placeholders."""
    texts = list(map(_literal, section))
    places = [at for at, token in enumerate(section) if token in _DIGITS]
    is_fraction = "?" in section and "/" in section
    if is_fraction or any(token.upper() in ("E+", "E-") for token in section):
        return Shown(f"{size:f}", f"{size:f}")  # Documents print neither form.
    if not places:
        general = [at for at, token in enumerate(section) if token.lower() == "general"]
        for at in general:
            texts[at] = f"{size:f}"
        return Shown("".join(texts).strip(), f"{size:f}" if general else "")

    points = (at for at, token in enumerate(section[: places[-1] + 2]) if token == ".")
    point = next((at for at in points if at > places[0] or at + 1 in places), len(section))
    whole, decimal = [at for at in places if at < point], [at for at in places if at > point]
    power = 2 * section.count("%")
    for at, token in enumerate(section):
        if token == "," and at > places[0] and (section[at - 1] in _DIGITS or not texts[at - 1]):
            texts[at] = ""
            # Between digits a comma groups them. After the last, it divides by a thousand.
            power -= 3 * (at > (whole[-1] if whole and at < point else places[-1]))
    rounded = size.scaleb(power).quantize(Decimal(1).scaleb(-len(decimal)), context=_EXACT)
    before, _, after = f"{rounded:f}".partition(".")

    before = before.lstrip("0")
    for at in reversed(whole):
        taken = len(before) if at == whole[0] else 1
        texts[at] = before[len(before) - taken :] or "0" * (section[at] == "0")
        before = before[: max(len(before) - taken, 0)]
    first = next((at for at in whole if texts[at]), min(point, places[-1]))
    for at in range(places[0], first):  # As in #'##0, a separator needs a digit before it.
        texts[at] = texts[at].strip("'’ \xa0,.")
    for number, at in enumerate(decimal):
        needed = after[number:].strip("0") or "0" in (section[one] for one in decimal[number:])
        texts[at] = after[number] if needed else ""
    if point < len(section):
        lead = before or "0" * (not any(texts[at] for at in whole))
        texts[point] = lead + "." * any(texts[at] for at in decimal)
    figure = "".join(texts[at] for at in sorted({*places, point}) if at < len(section))
    if point < len(section) - 1 and not decimal:
        texts[point] += "."  # 12.- is twelve, and 12- is minus twelve.
    return Shown("".join(texts).strip(), figure)


def _literal(token: str) -> str:
    if len(token) == 1:
        return token
    if token[0] == "[":  # [$€-407] is a currency with a locale. Others are colours and conditions.
        return token[2:-1].partition("-")[0] if token[1] == "$" else ""
    return {'"': token.strip('"'), "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _as_datetime(value: Moment) -> tuple[datetime, int]:
    """With the seconds that a duration format counts."""
    zero = datetime(1899, 12, 30)
    if isinstance(value, timedelta):
        return zero + abs(value) % timedelta(1), round(value.total_seconds())
    if isinstance(value, time):
        value = datetime.combine(zero, value)
    moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    return moment, round((moment - zero).total_seconds())


def _name_in(moment: datetime, unit: str, code: str) -> str:
    """A month's or a weekday's name, in the language that the format names, or else in English."""
    from babel import Locale, UnknownLocaleError
    from babel.dates import format_date

    named = re.search(r"\[\$[^\]-]*-(?:([0-9A-Fa-f]{3,8})\]|([a-z]{2,3})-)", code)
    language = named and (named[2] or locale.windows_locale.get(int(named[1], 16) & 0xFFFF))
    try:
        place = Locale.parse(language or "en")
    except (ValueError, UnknownLocaleError):
        place = Locale("en")
    return format_date(moment, {"m": "M", "d": "E"}[unit[0]] * min(len(unit), 5), place)
