"""The names of months in the languages of Europe and in Turkish."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fieldwise.values.characters import rows_of, word_key
from fieldwise.values.cldr_tables import LANGUAGES, MONTHS


class Month(NamedTuple):
    """numbers: by language where languages disagree, as on `listopad`; else one, under "".

    A name that is not `distinct` may be a word too, as in "2 set 40" and "12 LED 20".
    """

    numbers: dict[str, int]
    distinct: bool


# Common in print, but not in CLDR.
_CUSTOMS = {"jaenner": 1, "feber": 2, "mrz": 3, "aou": 8, "juill": 7, "sept": 9, "setiembre": 9}
# The abbreviations that systems print whatever the document's language.
_FAMILIAR = [
    "jan", "janv", "ene", "feb", "febr", "fev", "fevr", "mar", "mrt", "apr", "avr", "abr", "jun",
    "giu", "jul", "juil", "lug", "aug", "sep", "oct", "okt", "ott", "nov", "dec", "dez", "dic",
    "oca", "nis", "haz", "tem", "agu", "eyl", "eki", "kas", "ara",
]  # fmt: skip
_ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"]
_ENDINGS = re.compile(r"(?:j?a|ren|n|ssa)$")
_ALPHABETS = {language: set(letters) for language, _, letters in rows_of(LANGUAGES)}
_DOTTED = {language for language, dot, _ in rows_of(LANGUAGES) if dot}


def _months() -> dict[str, Month]:
    numbers: dict[str, dict[str, int]] = defaultdict(dict)
    distinct = {*_CUSTOMS, *_FAMILIAR}
    for month, names in rows_of(MONTHS):
        for name, *languages in (cell.split(":") for cell in names.split()):
            key = name.rstrip("*").replace("_", " ")
            numbers[key] |= dict.fromkeys(languages or [""], int(month))
            if not (name.endswith("*") and name.isascii()):
                distinct.add(key)
    numbers |= {name: {"": month} for name, month in _CUSTOMS.items()}
    return {name: Month(uses, name in distinct) for name, uses in numbers.items()}


_MONTHS = _months()
_NAMES = sorted(name for name in _MONTHS if " " not in name)
FIRST_WORDS = sorted({name.rpartition(" ")[0] for name in _MONTHS if " " in name})
"""Of the names that have several words, as in Irish."""


@lru_cache(maxsize=1 << 12)
def month_named(name: str) -> Month | None:
    key = word_key(name)
    if month := _MONTHS.get(key):
        return month if name.isascii() else month._replace(distinct=True)
    if name in _ROMAN:
        return Month({"": _ROMAN.index(name) + 1}, False)
    # CLDR has two forms of each name. Slovene, Latvian and Basque dates decline them further.
    stem = _ENDINGS.sub("", key)
    forms = [_MONTHS.get(form) for form in (stem, f"{stem}s", f"{key}s") if len(form) > 4]
    if len(key) > 4:  # Writers abbreviate where they like, as in "maalisk."
        longer = _NAMES[bisect_left(_NAMES, key) : bisect_left(_NAMES, f"{key}\uffff")]
        if len({number for name in longer for number in _MONTHS[name].numbers.values()}) == 1:
            forms.append(_MONTHS[longer[0]])
    return next((month._replace(distinct=False) for month in forms if month), None)


def language_of(texts: Iterable[str], among: Iterable[str]) -> str | None:
    """The one of these languages that has most of the texts' accented letters, if one does."""
    letters = {one for one in set("".join(texts).lower()) if one.isalpha() and not one.isascii()}
    *_, (second, _), (best, language) = sorted(
        (len(letters & _ALPHABETS[one]), one) for one in among
    )
    return language if best > max(second, len(letters) / 2, 1) else None


def language_by_custom(has_dot: bool, among: Iterable[str]) -> list[str]:
    """Those that do, or do not, put a full stop after the day."""
    return [language for language in among if (language in _DOTTED) == has_dot]
