"""Writes `cldr_tables.py` from Babel's copy of the Unicode CLDR: `python -m fieldwise.values.cldr`.

Loading this many locales takes longer than extracting a file, so the tables are made beforehand.
"""

import re
import textwrap
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale, localedata
from babel.core import get_cldr_version, get_global
from babel.numbers import get_currency_precision, get_decimal_symbol, get_territory_currencies

from fieldwise.values.characters import word_key

_BEYOND_EUROPEAN_TIME_ZONES = ["AM", "AZ", "CY", "FO", "GE", "IS"]
_VARIANTS = ["de_AT", "es_419", "it_CH", "nl_BE", "pt_PT", "sr_Latn", "bs_Cyrl", "en_GB"]
_IN_USE = date(2015, 1, 1), date(2025, 12, 31)


def tables() -> str:
    """The source of the module."""
    content = {
        "MONTHS": ("A month, and its names. A star marks an abbreviation.", _months()),
        "WEEKDAYS": ("The names of weekdays.", _weekdays()),
        "LANGUAGES": ("A language, the mark after its day, and its accented letters.", _letters()),
        "PARTICLES": ("The words within dates, such as the `de` of `3 de mayo`.", _particles()),
        "MAGNITUDES": ("A power of ten, and its names.", _magnitudes()),
        "CURRENCIES": ("A code, its decimals, decimal marks, signs, names, countries.", _money()),
    }
    head = (
        f'"""Made by cldr.py from the Unicode CLDR (Unicode License v3). Do not edit.\n\n'
        'Rows end with a semicolon, and a bar parts their cells.\n"""\n\n'
        f'VERSION = "{get_cldr_version()}"\n'
    )
    return head + "".join(
        f'\n# {about}\n{name} = """\n{_wrapped(rows)}\n"""\n'
        for name, (about, rows) in content.items()
    )


def _wrapped(rows: Iterable[str]) -> str:
    text = " ".join(f"{row};" for row in rows)
    return textwrap.fill(text, 96, break_long_words=False, break_on_hyphens=False)


@cache
def _locales_of(territory: str, regional: bool = False) -> list[Locale]:
    statuses = {"official", "de_facto_official", *["official_regional"] * regional}
    languages = get_global("territory_languages").get(territory, {})
    names = [
        next(filter(localedata.exists, (f"{language}_{territory}", language)), None)
        for language, use in languages.items()
        if use["official_status"] in statuses
    ]
    return [Locale.parse(name) for name in names if name]


@cache
def _european() -> list[Locale]:
    zones = get_global("zone_territories").items()
    territories = {territory for zone, territory in zones if zone.startswith("Europe/")}
    locales = [
        locale
        for territory in sorted({*territories, *_BEYOND_EUROPEAN_TIME_ZONES})
        for locale in _locales_of(territory, regional=territory != "RU")
    ]
    return [*locales, *map(Locale.parse, ["en", *_VARIANTS])]


def _names(calendar: Any, width: str) -> Iterator[tuple[int, str]]:
    for context in "format", "stand-alone":
        for number, name in calendar[context][width].items():
            # Catalan and Gaelic names come with a preposition or an article.
            key = word_key(re.sub(r"^(de |d[’']|d[ie] |dhen (t-)?|A[mn] (t-)?)", "", name))
            if len(key) > 1 and key.replace(" ", "").isalpha():
                yield number, key.replace(" ", "_")


def _month_names() -> dict[str, dict[int, set[str]]]:
    """For each name, the languages in which it means each month."""
    found: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for locale in _european():
        for width in "wide", "abbreviated":
            for month, name in _names(locale.months, width):
                found[name][month].add(locale.language)
    return found


def _months() -> Iterator[str]:
    """A name of several months is followed by the languages in which it means this one."""
    whole = {name for locale in _european() for _, name in _names(locale.months, "wide")}
    names = sorted(_month_names().items())
    for month in range(1, 13):
        cells = (
            ":".join([name + "*" * (name not in whole), *sorted(uses[month]) * (len(uses) > 1)])
            for name, uses in names
            if month in uses
        )
        yield f"{month}|{' '.join(cells)}"


def _weekdays() -> Iterator[str]:
    names = {name for locale in _european() for _, name in _names(locale.days, "wide")}
    yield " ".join(sorted(names | {name for _, name in _names(Locale("en").days, "abbreviated")}))


def _letters() -> Iterator[str]:
    """Only for the languages that disagree on a month's name."""
    disputed = (uses.values() for uses in _month_names().values() if len(uses) > 1)
    for language in sorted({one for uses in disputed for some in uses for one in some}):
        locale = Locale.parse(language)
        text = "".join([*locale.languages.values(), *locale.territories.values()]).lower()
        # A letter that hardly occurs is part of a foreign name.
        own = {one for one in set(text) if one.isalpha() and text.count(one) > 3}
        dot = "." * ("d." in locale.date_formats["long"].pattern)
        yield f"{language}|{dot}|{''.join(sorted(one for one in own if not one.isascii()))}"


def _particles() -> Iterator[str]:
    patterns = (locale.date_formats["long"].pattern for locale in _european())
    quoted = " ".join(text for one in patterns for text in re.findall("'([^']+)'", one))
    yield " ".join(sorted(set(re.findall(r"[^\W\d_]+", quoted.lower()))))


def _magnitudes() -> Iterator[str]:
    found = defaultdict(set)
    for locale in _european():
        for width in "long", "short":
            for patterns in locale.compact_decimal_formats[width].values():
                for size, one in patterns.items():
                    form = re.fullmatch(r"0\s([^\W\d_]{3,})(?:'\.')?", one.pattern)
                    if form and len(size) <= 13:
                        found[len(size) - 1].add(word_key(form[1]))
    return (f"{power}|{' '.join(sorted(names))}" for power, names in sorted(found.items()))


def _money() -> Iterator[str]:
    english, homes = Locale("en"), defaultdict(list)
    for territory in sorted(get_global("territory_currencies")):
        for code in get_territory_currencies(territory, *_IN_USE):
            homes[code].append(territory)
    for code, territories in sorted(homes.items()):
        locales = [locale for territory in territories for locale in _locales_of(territory)]
        # The dollar is tender in Ecuador too, but its code names the country whose custom counts.
        native = _locales_of(code[:2]) if code[:2] in territories else locales
        marks = {get_decimal_symbol(locale) for locale in native} & {".", ","}
        signs = {
            unicodedata.normalize("NFKC", sign)
            for locale in [english, *native]
            if re.fullmatch(r"[A-Z]{0,2}\W", sign := locale.currency_symbols.get(code, ""))
            and unicodedata.category(sign[-1]) == "Sc"
        }
        written = [english, *(locale for locale in native if locale in _european())]
        names = {locale.currencies.get(code, code) for locale in written} - {code}
        countries = {locale.territories.get(code[:2], "") for locale in written}
        cells = [
            sorted(signs),
            sorted({word_key(name).replace(" ", "_") for name in names if "(" not in name}),
            sorted(
                word_key(name).replace(" ", "_") for name in countries if code[:2] in territories
            ),
        ]
        digits = str(get_currency_precision(code))
        yield "|".join([code, digits, "".join(sorted(marks)), *map(" ".join, cells)])


if __name__ == "__main__":
    Path(__file__).with_name("cldr_tables.py").write_text(tables(), encoding="utf-8")
