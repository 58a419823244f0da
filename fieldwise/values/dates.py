"""Dates in figures, with the name of a month, or as Chinese, Japanese and Korean write them."""

import re
from collections.abc import Iterable, Iterator
from datetime import date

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
from fieldwise.values.cldr_tables import PARTICLES, WEEKDAYS
from fieldwise.values.months import FIRST_WORDS, language_by_custom, month_named

_FIRST_YEAR = 1970  # Two digits name a year in the century that starts here.
# The year before each era's first. Babel has the Gregorian calendar only.
_ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "民國": 1911, "民国": 1911, "R": 2018, "H": 1988}
_NUMERALS = str.maketrans("〇零○元一二三四五六七八九", "0001123456789")
_PARTICLES = {*next(rows_of(PARTICLES))[0].split()}
# Around a label: "den 3 maj 2020", "3 maja 2020 roku".
_ASIDES = {
    *map(word_key, _PARTICLES),
    *words_of("the den le el il am op dnia dne dana r roku god godine diena года року"),
    *words_of(next(rows_of(WEEKDAYS))[0]),
}

_FULL_YEAR = r"(?:19|20)\d\d"
_YEAR = rf"(?P<year>{_FULL_YEAR}|\d\d)(?!\d)"
_ORDINAL = r"st|nd|rd|th|er|ste|(?:d?e|\.?[o°])(?=\s)|:[ae]|-?(?:го|ης?)"
_DAY = rf"(?P<day>\d\d?)(?!\d)(?:{_ORDINAL})?"
_NAME = rf"(?P<name>(?:(?:{'|'.join(FIRST_WORDS)}|meán)\s)?(?:{LETTER}|[\u0300-\u036f]){{1,16}})"
_GAP = r"[\s.,/'»\"”−-]{0,3}"
_PARTICLE = rf"(?:{'|'.join(sorted(_PARTICLES, key=lambda word: (-len(word), word)))})"
_LINK = rf"(?:\.?\s(?:(?:day\s)?of|{_PARTICLE}'?|di|dels|päivänä|p:nä)\s|\sd'|{_GAP})"
_YEAR_LINK = rf"(?:(?:\(e\)|e)?ko\s|\smet[ųu]\s|\.?\s?{_PARTICLE}(?:\.\s?|\s)|{_GAP})"
# In "5 May 20.00", "May 5 10:30" and "May 1-15, 2020" the number after the day is no year.
_YEAR_ENDS = rf"(?![.,]\d\d(?![\d/.-])|:\d|(?<!\d{{4}}),\s?{_FULL_YEAR}(?![\d/.-]\d))"
# One mark throughout, which keeps apart the two dates of "1/6/20-1/12/20".
_MARK, _SAME_MARK = r"\s?(?P<mark>[/.−-])\s?", r"\s?(?P=mark)\s?"
_START = r"(?<!\d)(?<!\d\.)"
_NUMERAL = r"(?:\d\d?|[一二三四五六七八九十]{1,3})"
_IN_NUMERALS = r"[一二][〇零○九][〇零○一二三四五六七八九]{2}"
_MONTH_AND_DAY = (
    rf"\s?[年년]\s?(?P<month>{_NUMERAL})\s?[月월]\s?(?P<day>{_NUMERAL})(?!\d)(?:\s?[日일号號])?"
)
_KANJI = r"[\u3040-\u9fff]"


def _compiled(*forms: str, flags: int = 0) -> tuple[re.Pattern[str], ...]:
    return tuple(re.compile(form, flags) for form in forms)


_IN_FIGURES = _compiled(
    rf"{_START}(?P<year>{_FULL_YEAR}){_MARK}(?P<month>\d\d?){_SAME_MARK}(?P<day>\d\d?)(?!\d)",
    rf"{_START}(?P<one>\d\d?){_MARK}(?P<two>\d\d?){_SAME_MARK}{_YEAR}(?!\.\d)",
)
_WITH_NAME = _compiled(
    rf"(?<!\d){_DAY}{_LINK}{_NAME}(?!{LETTER}){_LINK}{_YEAR}{_YEAR_ENDS}",
    rf"(?<!{LETTER}){_NAME}{_GAP}{_DAY}(?!\.\d\d(?!\d))(?:\.\späivänä\s|{_GAP}){_YEAR}{_YEAR_ENDS}",
    rf"(?<!\d)(?P<year>{_FULL_YEAR}){_YEAR_LINK}{_NAME}(?:\smėn\.?\s?|{_GAP})"
    rf"(?P<day>\d\d?)(?!\d|[\s,]+{_FULL_YEAR})",
    rf"(?<!\d)(?P<year>{_FULL_YEAR})\.\s?(?:gada|g\.)\s?(?P<day>\d\d?)\.\s?{_NAME}",
    flags=re.IGNORECASE,
)
_EAST_ASIAN = _compiled(
    rf"(?<!\d)(?P<year>{_FULL_YEAR}|{_IN_NUMERALS}){_MONTH_AND_DAY}",
    # A lower year would more likely count from the start of the present era.
    rf"(?<![\d和成正國国RH])(?<![和成正國国RH]\s)(?P<year>[23]\d){_MONTH_AND_DAY}",
    rf"(?P<era>{'|'.join(_ERAS)})\s?(?P<year>元|1\d\d|{_NUMERAL}){_MONTH_AND_DAY}",
)
# Elsewhere than on its own or after Japanese text, "R5.10.23" is a version.
_BY_ERA = _compiled(
    rf"(?=[RH令平])(?:^|(?<={_KANJI})|(?<={_KANJI}[\s:])|(?<={_KANJI}:\s))(?P<era>[RH]|令和|平成)"
    r"(?P<year>\d\d?)(?P<mark>[./])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?![./]?\d)"
)
# These may as well be plain numbers, so they hide no amount and say nothing about the order.
_BARE = _compiled(
    rf"(?<![\dA-Z])(?<![\dA-Z][/-])(?P<year>{_FULL_YEAR})(?P<month>\d\d)(?P<day>\d\d)"
    r"(?![/-]?[\dA-SU-Z])",
    rf"(?<![\d.,/:+-])(?<!\+\d\d )(?P<one>\d\d) (?P<two>\d\d) (?P<year>{_FULL_YEAR})(?![.,]?\d)",
    rf"(?<![\w.,/-])(?P<one>\d\d?)/(?P<two>\d\d?)[ -](?P<year>{_FULL_YEAR})(?![.,/-]?\d)",
)
_FORMS = _BY_ERA + _IN_FIGURES + _WITH_NAME + _EAST_ASIAN + _BARE

# Every form has a day and a year: three digits or more, and no more than a month's name apart.
_ENOUGH_FOR_A_DATE = re.compile(r"\d\D{0,32}\d\d|\d{4}|年|^[RH]\d")
_ONE_FIGURE = re.compile(r"[$€£]?\d{1,7}(?:,\d{3})*(?:[.,]\d\d)?")
_WORDS = re.compile(r"[A-Za-z]+")
_TIME = re.compile(r",?[ T]\d\d?:\d\d[\d:.]{0,13}(?: ?[AP]M|Z|[+-]\d\d:?\d\d)?$", re.IGNORECASE)
# A case ending, a Japanese weekday or a footnote.
_SUFFIX = re.compile(rf"^(?:[-']{LETTER}{{1,4}}|a|\(a\))|\s?\([月火水木金土日]\)|{FOOTNOTE}\Z")
_CODE_BEFORE = re.compile(r"(?P<word>[A-Za-z]*|\d+)(?P<mark>[/.−-]?)\Z")
_DATE_CAPTION = re.compile(r"(?i)dat(?:e|ed|um|a)$|^dt$")
_NUMBER = r"(?:\b(?:no|nr|num|number|nummer|code|ref)|n°|#)"
# `any` heads codes of every shape, and the rest only short ones. `dated` may head a date too.
_OTHER_CAPTION = re.compile(
    r"(?i)(?:\b(?:(?P<any>(?:sort(?:ing)?|branch|bank)[ -]?code|sku|p/n|s/n|firmware"
    rf"|(?:part|serial|item|model|art(?:icle|ikel)?)[ .-]{{0,2}}{_NUMBER})"
    r"|sort|s/?c|nsc|v(?!\.)|ver|version|build|tel|fax|phone|telefon|section|clause"
    rf"|(?P<dated>v|rev|revision|release))|§)(?:[ .]{{0,2}}{_NUMBER})?[\s.:#-]*\Z"
    r"|\+\d{1,3}\s(?:\(?\d+\)?\s)?\Z"
)
_ANY_NUMBER = re.compile(rf"(?i){_NUMBER}[\s.:#-]*\Z")
_CAPTION_REACH = 32  # characters


def find_dates(text: str, *, bare: bool = True) -> Ranges:
    """The ranges that spell a date. `bare` admits `20200302` and `02 03 2020`."""
    return _dates_in(text)[bare]


def is_numbered(text: str, start: int) -> bool:
    """Whether a caption such as "Order no." comes before this place, so that a code may follow."""
    return bool(_ANY_NUMBER.search(text, max(start - 12, 0), start))


@cached_when_short
def is_code_caption(text: str) -> bool:
    if text[-1:].isdecimal():
        return False
    near = max(len(text) - _CAPTION_REACH, 0)
    return bool(_OTHER_CAPTION.search(text, near)) or is_numbered(text, len(text))


def read_date(text: str) -> Meanings:
    """The ISO date for each value of `day_first`, or for each language that names the month."""
    text = _TIME.sub("", text)
    for form in _FORMS:
        for match in _scan(form, text):
            rest = f"{text[: match.start()]} {_SUFFIX.sub('', text[match.end() :])}"
            aside = word_key(re.sub('[.,«"“]', " ", rest))
            if aside in _ASIDES or _ASIDES.issuperset(aside.split()):
                return _meanings(match)
    return {}


def implied_language(text: str, meanings: Meanings) -> str | None:
    """Polish writes `17 listopada`, and Croatian `17. listopada`, which is a month earlier."""
    if not (day := re.search(rf"\d(\.?)\s{LETTER}{{5}}", text)):
        return None
    is_dotted = bool(day[1]) and not re.search(r"\d\s?r(?:\.|oku)?$", text)
    languages = language_by_custom(is_dotted, (one for one in meanings if isinstance(one, str)))
    return languages[0] if len({meanings[one] for one in languages}) == 1 else None


@cached_when_short
def _dates_in(text: str) -> tuple[Ranges, Ranges]:
    """Without the bare forms, and with them."""
    if not _ENOUGH_FOR_A_DATE.search(text) or _ONE_FIGURE.fullmatch(text):
        return (), ()
    text = plain(text)
    forms = [*_IN_FIGURES, *_BY_ERA, *(() if text.isascii() else _EAST_ASIAN)]
    words = _WORDS.findall(text)  # The "th" of "5thMay" is part of such a word.
    if not text.isascii() or any(month_named(one) or month_named(one[2:]) for one in words):
        forms += _WITH_NAME
    marked, bare = _spans(forms, text), _spans(_BARE, text)
    if not (marked or bare):
        return (), ()
    return _without_straddlers(marked), _without_straddlers(marked | bare)


def _spans(forms: Iterable[re.Pattern[str]], text: str) -> set[tuple[int, int]]:
    return {
        match.span()
        for form in forms
        if form.search(text)
        for match in _scan(form, text)
        if not _is_code(match)
    }


def _without_straddlers(found: set[tuple[int, int]]) -> Ranges:
    """`20-Feb14` in `Feb13/20-Feb14/20` is only the end of one date and the start of the next."""
    spans = sorted(found)
    return tuple(
        (start, end)
        for n, (start, end) in enumerate(spans)
        if not (0 < n < len(spans) - 1 and start < spans[n - 1][1] <= spans[n + 1][0] < end)
    )


def _scan(form: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    position = 0
    while match := form.search(text, position):
        if _meanings(match):
            yield match
            position = match.end()
        else:  # A real date may start inside the false one.
            position = match.start() + 1


def _is_code(match: re.Match[str]) -> bool:
    """Whether these figures are part of something else: `FS/22/09/51`, `v2.1.15`, a sort code."""
    if match.re not in _IN_FIGURES:
        return False
    text, (start, end), mark = match.string, match.span(), match["mark"]
    is_short, near = len(match["year"]) == 2, max(start - _CAPTION_REACH, 0)
    before = _CODE_BEFORE.search(text, near, start)
    assert before  # It matches the empty string.
    word, after = before["word"], text[end : end + 12]
    if word not in ("", "v") and before["mark"] == mark and not _DATE_CAPTION.search(word):
        if word.isdecimal():  # Unless it ends a period, as in "01-06-20-01-12-20".
            return not any(_is_date(text[max(start - 1 - n, 0) : start - 1]) for n in range(6, 11))
        if is_short or mark == "/" or (mark != "." and word.isupper()):
            return True
    if after[:1] == mark and after[1:2].isalnum() and (mark != "." or after[1].isdecimal()):
        is_time = re.match(r".\d\d?[:.]\d\d", after) and mark != "."
        is_period = any(_is_date(after[1 : 1 + n]) for n in range(6, 11))
        return not (is_time or is_period or re.match(".[A-Z][a-z]", after))
    is_version = mark == "." and is_short and end - start < 8
    if is_version and re.match("[-+]?[A-Za-z]", after):
        return True
    glued = word.isalpha() and not before["mark"] and not _DATE_CAPTION.search(word)
    if glued and (len(word) == 1 or (is_short and word.isupper() and mark != "/")):
        return True
    if not (caption := _OTHER_CAPTION.search(text, near, start)):
        return False
    if caption["dated"]:  # The "v." of "Rechnung v. 14.03.24" is short for "vom".
        return is_version
    return bool(caption["any"]) or (is_short and mark != "/")


def _is_date(text: str) -> bool:
    return any((match := form.fullmatch(text)) and _meanings(match) for form in _IN_FIGURES)


def _meanings(match: re.Match[str]) -> Meanings:
    parts = match.groupdict()
    days: dict[bool | str, tuple[int, int]]
    if "name" in parts:
        if not (month := month_named(parts["name"])) or not (month.distinct or _is_plain(match)):
            return {}
        numbers, day = month.numbers, int(parts["day"])
        days = {language: (number, day) for language, number in numbers.items()}
    elif "one" in parts:
        one, two = int(parts["one"]), int(parts["two"])
        days = {False: (one, two), True: (two, one)}
    else:
        days = {"": (_number(parts["month"]), _number(parts["day"]))}
    year = _number(parts["year"]) + _ERAS.get(parts.get("era", ""), 0)
    if year < 100:
        year = _FIRST_YEAR + (year - _FIRST_YEAR) % 100
    return {way: iso for way, day_of_year in days.items() if (iso := _iso(year, *day_of_year))}


def _is_plain(match: re.Match[str]) -> bool:
    """Whether a date's form alone vouches for a name that may be a word: `17-lis-23`."""
    name, text = match["name"], match[0]
    is_joined = len(text.split()) == 1 and not text.isalnum()
    if name.isupper() and set(name) <= set("IVX"):  # "2 X 2020" is a product.
        is_set_off = is_joined or "." in text or len(name) > 1
        return len(match["year"]) == 4 and is_set_off and text[0].isdecimal()
    return len(match["year"]) == 4 or (is_joined and text[0].isdecimal())


def _number(text: str) -> int:
    """In digits of any script, or in Chinese numerals."""
    tens, ten, units = text.translate(_NUMERALS).rpartition("十")
    if not f"{tens}{units}0".isdecimal():
        return 0
    return 10 * int(tens or 1) * bool(ten) + int(units or 0)


def _iso(year: int, month: int, day: int) -> str | None:
    try:
        return date(year, month, day).isoformat()
    except ValueError:
        return None
