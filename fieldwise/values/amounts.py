"""Amounts of money and plain numbers: a figure in any common grouping, with all that belongs to it.

The patterns see a text with its currencies masked. An amount is found whole or not at all, since
a part of one reads as another amount.
"""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from fieldwise.values.characters import (
    FOOTNOTE,
    LETTER,
    RAISED,
    Meanings,
    Ranges,
    cached_when_short,
    plain,
    rows_of,
    starred,
    word_key,
)
from fieldwise.values.cldr_tables import MAGNITUDES
from fieldwise.values.currencies import BY_CODE, MASK, SIGN, WORD, masked
from fieldwise.values.dates import find_dates

_REACH = 24  # No sign or currency stands further than this from its digits.
_MOST_GROUPS = 5
_LONGEST = 48

_MYRIADS = {
    "兆": 12,
    "億": 8,
    "亿": 8,
    "억": 8,
    "万": 4,
    "萬": 4,
    "만": 4,
    "千": 3,
    "천": 3,
    "百": 2,
}
_LOWERED = str.maketrans(RAISED, "0123456789")
_QUARTERS = {"¼": "25", "½": "50", "¾": "75"}
_SUBUNITS = dict.fromkeys(["¢", "c", "p", "ct", "cts", "cent", "cents", "pence", "centimes"], -2)
_ABBREVIATED = {"k": 3, "m": 6, "mm": 6, "mn": 6, "b": 9, "bn": 9, "md": 9, "tn": 12}
# Beside a currency these are magnitudes, though of a size that may be unknown.
_CLIPPED = {"mil", "mill", "bil", "bln", "tril", "trn"}
UNMISTAKABLE = {
    "lakh": 5, "lakhs": 5, "crore": 7, "crores": 7, "billion": 9,
    "mio": 6, "mln": 6, "mrd": 9, "mld": 9, "tsd": 3,
    "tkr": 3, "kkr": 3, "mkr": 6, "mnkr": 6, "mdkr": 9,
}  # fmt: skip


def _powers() -> dict[str, int | None]:
    """None for a word such as "mil", whose size differs from language to language."""
    named = [(name, int(power)) for power, names in rows_of(MAGNITUDES) for name in names.split()]
    uses = Counter(name for name, _ in named)
    cldr = {name: power if uses[name] == 1 else None for name, power in named}
    return cldr | {"t": 3, "mds": 9, "trn": 12} | _SUBUNITS | _ABBREVIATED | UNMISTAKABLE


_POWERS = _powers()

_MYRIAD = f"[{''.join(_MYRIADS)}]"
_CREDIT = rf"(?<!{LETTER})(?:CR|[Cc]r)(?!{LETTER}|\d)"
_BRACKETED = r"\(\s?(?:[-−]|(?:CR|[Cc]r)\.?)\s?\)"
_NO_CENTS = r"(?:[.,:/]-{1,2}|/=)"  # "12,-" is twelve, not minus twelve.
_SUBUNIT = rf"(?i:c(?:ent(?:ime|avo)?|t)s?|gr(?:osz[ey]?)?|коп(?:еек)?|[öø]re|paise)(?!{LETTER})"
_CENTS = (
    rf"(?:[.,]|{MASK}+)?\s?[{RAISED}]{{2}}(?![{RAISED}⁾])|\s?[¼½¾]"
    r"|\s(?:and\s)?\d\d/1(?:00|11)(?![\d/])"  # as on a cheque; `shape_of` makes 111 of 100
    rf"|\s?{MASK}+\s?(?:(?:and|et|und)\s)?\d\d?\s?{_SUBUNIT}"  # "12 zł 50 gr"
    rf"|\s?(?:{SIGN}|{WORD}{{4,}})\s\d\d(?=[.)]?\Z|\s(?:T\.?T\.?C|H\.?T|TVAC|HTVA)\b)"  # "12 € 50"
    rf"|(?:(?:{MASK}+|\||'|:(?=\d\d\s?{WORD}))\d|{SIGN})\d(?![.,']?\d|{SIGN})|\|--?"
)
_SCALE = rf"(?:¢|{_MYRIAD}+(?!{LETTER})|[万萬만億亿억]|{LETTER}+(?:\.(?=\s?{MASK}))?)"

_DIGIT = re.compile(r"\d")
_LIKE_ONE = re.compile(r"[2-9]|0(?<=\d0)(?<![.,]00)")
_FIGURE = re.compile(
    rf"(?=[\d.,])(?:(?<![\w.,){WORD}])\.|(?<![^\s(:−{SIGN}-])(?<!\d\s),(?=\d\d?(?!\d))"
    rf"|(?<={WORD}{{3}})(?<!\d{WORD}{{3}})(?<!\d\s{WORD}{{3}})[.,](?=\d\d(?![.,]?\d)))?"
    rf"\d+(?:(?:[.,']|{_MYRIAD}+)\d+)*"
)
_GROUP = re.compile(r"\s\d{3}(?:[.,]\d+)?(?![.,']?\d|%)")
_CENTS_AFTER = re.compile(rf"(?<![.,]\d)(?<![.,]\d\d)(?:{_CENTS})")
_HAS_CENTS = re.compile(rf"[.,]\d\d\b|\d[.,']\d{{3}}|[{RAISED}]{{2}}")
# A hyphen that touches a word or another number joins them, and one between spaces separates.
_SIGN = (
    rf"(?:(?<![\w%)\-{SIGN}{WORD}])[-−]|(?<!\w)\+|(?:[▲△]|{_BRACKETED}|(?<!\d)(?<!\d\s)−)\s?"
    r"|(?P<dash>(?:^|(?<=[:=]\s)|(?<=\.\.\s))-\s))"
)
_BEFORE = re.compile(
    rf"{_SIGN}?(?:(?<!\d)(?<!{MASK})(?P<currency>(?:(?<!\w)[kKMT](?={WORD}|{SIGN}\s))?{MASK}+)"
    rf"[\s*]{{0,9}}(?P<late>(?:[-−▲△]|{_BRACKETED})\s?)?)?\Z"
)
_CREDIT_BEFORE = re.compile(rf"(?<!\d\s)(?<!\d){_CREDIT}\.?\s\Z")
_LATE_SIGN = rf"[-−](?:(?![\w{SIGN}{WORD}(-])|(?={MASK}+(?!{MASK}|\s?[-\d])))"
_SCALE_AFTER = re.compile(rf"\s?(?P<word>{_SCALE})")
_CURRENCY_AFTER = re.compile(rf"\s{{0,2}}{MASK}+(?!\d|{MASK})")
_NEXT_FIGURE = re.compile(r"\s?[-−(]?\d")
_AFTER = re.compile(
    rf"(?:{FOOTNOTE}?(?:{_NO_CENTS}(?!\d)|{_LATE_SIGN}|\s[-−](?=\s{MASK}+\Z)))?"
    rf"(?:{FOOTNOTE}?\s{{0,2}}(?P<currency>{MASK}+)(?!\d|{MASK})(?:{_LATE_SIGN})?)?"
)
_SIGN_AFTER = re.compile(rf"{FOOTNOTE}?(?:\s{{0,2}}(?:{_CREDIT}|{_BRACKETED})|(?P<dash>\s[-−]\Z))")
_OPENING = re.compile(r"(?:\(\s?|<)\Z")
_CLOSING = re.compile(rf"{FOOTNOTE}?(?:\s?\)|>)")
_IN_A_ROW = re.compile(rf"\d[\s%{SIGN}{WORD}]+\Z"), re.compile(rf"[\s{SIGN}{WORD}]+[-(]?\d")

_AMOUNT = re.compile(
    rf"(?P<before>[-−+(<▲△* ]{{0,4}}(?P<prefix>[kKMT](?={MASK}))?[-−+(<▲△* {SIGN}{WORD}]{{0,20}})"
    rf"(?P<figure>[.,]?\d(?:(?:[\d.,' ]|{_MYRIAD})*\d)?)(?:(?P<cents>{_CENTS})|{_NO_CENTS})?"
    rf"{FOOTNOTE}?(?: ?(?P<scale>{_SCALE})\.?)?"
    rf"(?P<after>(?:[-−)> {SIGN}{WORD}]|{FOOTNOTE}){{0,20}})"
)
# OCR and kerning put spaces beside a mark. With nothing else in the text, it is still one amount.
_STRAY_SPACE = re.compile(r"(?<=\d) (?=[.,]\d)|(?<=\d[.,]) (?=\d)")
_LOOSELY_SET = re.compile(
    rf"(?=.*(?:{_STRAY_SPACE.pattern}))(?=.*{MASK}|.*[.,].*[.,])"
    rf"-?{MASK}* ?\d{{1,3}}(?: ?[.,] ?\d{{3}})* ?[.,] ?\d\d(?: ?{MASK}+)?"
)
_MYRIADS_ONLY = re.compile(rf"{_MYRIAD}+")
_WORD_SIGN = re.compile(rf"{_BRACKETED}|{_CREDIT}\.?")
# After a few rupees, "Cr" may be a crore as well as a credit. No ledger prints one decimal.
_CRORE = re.compile(
    r"((?:₹|Rs\.?|INR) ?(?:(?P<sure>\d{1,3}\.\d)|(?:\d,)?\d{1,3}|\d\d?\.\d\d) ?)(?:CR|[Cc]r)\b"
)
# In Japan and Korea a dash closes a sum, so that no digit can be added.
_CLOSING_DASH = re.compile(r"([¥₩] ?\d+(?:,\d{3})*) ?[-−]")
_DOUBTFUL_SIGN = re.compile(r"- \| (.+)|(.+) \| -")
_WITH_PLAIN_CENTS = re.compile(r"(?:[.,]00|[.,']\d{3}[.,]\d\d)\Z")
_NEGATIVE = re.compile(r"[-−(<▲△]")
_UNIT = re.compile(rf"^[x×] ?|(?<=[\d¼½¾]) ?(?:[%‰×\"¢]|[°/]?{LETTER}[\w./ ]{{0,15}})(?=[-)]?\Z)")


def _grouping(decimal_mark: str, group_mark: str) -> re.Pattern[str]:
    """Digits ungrouped, in threes, or in the Indian way: `1,23,456`."""
    threes = rf"[1-9]\d{{0,2}}(?P<mark>[{group_mark}' ])\d{{3}}(?:(?P=mark)\d{{3}})*"
    lakhs = r"|[1-9]\d?(?:,\d\d)+,\d{3}" if group_mark == "," else ""
    return re.compile(rf"(?P<whole>\d*|{threes}{lakhs})(?:[{decimal_mark}](?P<fraction>\d+))?")


_GROUPINGS = {False: _grouping(".", ","), True: _grouping(",", ".")}  # by `decimal_comma`


@cached_when_short
def find_amounts(text: str) -> Ranges:
    """The ranges that spell an amount. They overlap where a space may or may not group digits."""
    if not _DIGIT.search(text):
        return ()
    dates, text = find_dates(text, bare=False), plain(starred(text))
    if dates:
        characters = list(text)
        for start, end in dates:
            characters[start:end] = "_" * (end - start)
        text = "".join(characters)
    return _find_in_shape(shape_of(text))


def shape_of(text: str) -> str:
    """Ones for all digits but leading zeros and `.00`. It reads alike, and a column shares it."""
    return _LIKE_ONE.sub("1", text)


def read_amount(text: str) -> Meanings:
    """The decimal string, with at least two decimals, for each value of `decimal_comma`."""
    values = _in_doubt(text) or _values(_masked(text))
    return {way: f"{value:.{max(_decimals(value), 2)}f}" for way, value in values.items()}


def read_number(text: str) -> Meanings:
    """As `read_amount`, with the decimals as printed. A unit is dropped: `5 m` is 5."""
    if values := _in_doubt(text):
        return {way: f"{value:f}" for way, value in values.items()}
    text = _masked(text)
    word = word_key(unit[0]) if (unit := _UNIT.search(text)) else ""
    if not (_is_unmistakable(word) or word == "cr" or re.search(MASK, text)):
        text = _UNIT.sub("", text)
    return {way: f"{value:f}" for way, value in _values(text).items()}


def implied_decimal_comma(text: str, codes: tuple[str, ...]) -> bool | None:
    """The decimal mark that its currency, one of `codes`, implies for `2.000 €` or `$5,625`.

    Three digits after the mark are thousands, unless it is the currency's own decimal mark: prices
    such as `$3.499` and `1,859 €` stay open. A few currencies do have three decimals.
    """
    if not codes or not (figure := re.search(r"\d([.,])\d{3}(?!\d)", text)):
        return None
    mark, currency = figure[1], BY_CODE["USD" if "USD" in codes else codes[0]]
    if currency.decimals == 3:
        return currency.marks == ","
    trails = re.search(MASK, masked(text[figure.end() :]))
    own_mark = currency.marks or ("," if trails else "")  # The euro has both, by country.
    return None if currency.decimals and mark == own_mark else mark == "."


def _masked(text: str) -> str:
    if len(text) > _LONGEST:
        return ""
    return masked(_CLOSING_DASH.sub(r"\1", _CRORE.sub(r"\1crore", text)))


def _in_doubt(text: str) -> dict[bool | str, Decimal]:
    """Both values of `₹750 Cr`, and of `- | 12.00`, whose dash may be a cell of its own."""
    if "|" in text and (match := _DOUBTFUL_SIGN.fullmatch(text.replace("−", "-"))):
        values = _values(_masked(match[1] or match[2])).values()
        return _undecided(*values, *(-value for value in values))
    if (match := _CRORE.search(text)) and not match["sure"] and len(text) <= _LONGEST:
        both = _values(masked(text)), _values(_masked(text))
        return _undecided(*(values[False] for values in both if False in values))
    return {}


def _undecided(*values: Decimal) -> dict[bool | str, Decimal]:
    """Readings that no convention chooses among."""
    return {str(value): value for value in values}


def _values(text: str) -> dict[bool | str, Decimal]:
    if _LOOSELY_SET.fullmatch(text):
        text = _STRAY_SPACE.sub("", text)
    if not (match := _AMOUNT.fullmatch(_WORD_SIGN.sub("-", text))):
        return {}
    before, after, figure, cents = match.group("before", "after", "figure", "cents")
    word = match["scale"] or match["prefix"]
    if word and not cents and _MYRIADS_ONLY.fullmatch(word):
        figure, word = figure + word, None
    power = _POWERS.get(word_key(word)) if word else 0
    if power is None or any(before.count(one) != after.count(other) for one, other in ("()", "<>")):
        return {}
    if word in ("t", "T") and not re.search(MASK, text):
        return {}
    if word == "m" and after.startswith(("²", "³")):
        return {}  # "£2m²" is a price by the square metre, or millions with a footnote.
    if match["scale"] == "T" and re.search(MASK, before):
        power = 12  # Only before its currency, as in "5 T€", is it a thousand.
    if not cents and (late := re.fullmatch(r"([^']*)'(\d\d)", figure)):
        figure, cents = late.groups()
    if cents and cents[-1] in RAISED and re.search(r"[.,]\d\d?$", figure):
        cents = None  # The mark of a footnote.
    values: dict[bool | str, Decimal] = {}
    for way, grouping in _GROUPINGS.items():
        if (value := _figure_value(figure, grouping)) is None or (cents and _decimals(value)):
            continue
        if cents:
            value += _fraction(cents)
        if power or re.search(_MYRIAD, figure):
            value = Decimal(f"{value.scaleb(power).normalize():f}")
        values[way] = value.copy_negate() if value and _NEGATIVE.search(before + after) else value
    if values and cents and re.fullmatch(rf"{SIGN}\d", cents):  # "12€5" is 12.05 or 12.50.
        more = 9 * _fraction(cents)
        return _undecided(
            *(one + x.copy_sign(one) for one in values.values() for x in (0 * more, more))
        )
    if values and before.endswith(WORD) and re.fullmatch(r"\.\d\d", figure):
        # The stop in "USD.45" may belong to the code.
        return _undecided(values[False], values[False].scaleb(2))
    return values


def _fraction(cents: str) -> Decimal:
    digits = _QUARTERS.get(cents[-1]) or re.sub(r"\D", "", cents.translate(_LOWERED).split("/")[0])
    return Decimal(digits).scaleb(-2) if digits else Decimal(0)


def _figure_value(figure: str, grouping: re.Pattern[str]) -> Decimal | None:
    if not figure.isascii() and (unit := next((one for one in _MYRIADS if one in figure), None)):
        many, rest = (_figure_value(part, grouping) for part in figure.split(unit, 1))
        return None if many is None or rest is None else many * 10 ** _MYRIADS[unit] + rest
    if not (match := grouping.fullmatch(figure)):
        return None
    whole = re.sub(r"\D", "", match["whole"])
    return Decimal(f"0{whole}.{match['fraction'] or ''}")


def _decimals(value: Decimal) -> int:
    return max(-int(value.as_tuple().exponent), 0)


@cached_when_short
def _find_in_shape(shape: str) -> Ranges:
    text, found = masked(shape), set()
    if len(text) <= _LONGEST and _LOOSELY_SET.fullmatch(text) and _values(text):
        return ((0, len(text)),)
    reached = 0
    for figure in _FIGURE.finditer(text):
        if figure.start() >= reached:
            forms, reached = _forms_from(text, *figure.span())
            found.update(forms)
    return tuple((start, end) for start, end in sorted(found) if _has_value(text[start:end]))


@cached_when_short
def _has_value(shape: str) -> bool:
    return bool(_values(" ".join(shape.split())))


def _forms_from(text: str, start: int, end: int) -> tuple[list[tuple[int, int]], int]:
    """The amounts whose digits start here, and up to where no other's can."""
    ends = [end]
    if end - start <= 3 and text[start] != "0" and text[start:end].isdecimal():
        while len(ends) <= _MOST_GROUPS and (group := _GROUP.match(text, ends[-1])):
            ends.append(group.end())
            if len(group[0]) > 4:
                break
    cents = _CENTS_AFTER.match(text, ends[-1])
    # In "$ 5 $ 60" the second sign starts another amount.
    if cents and not (
        re.search(MASK, cents[0]) and re.search(MASK, text[max(start - 2, 0) : start])
    ):
        ends = [cents.end()]
    whole = list(_printed_forms(text, start, ends[-1]))
    if len(ends) == 1 or _is_one_figure(text, start, ends[-1], whole[0]):
        return whole, ends[-1]
    return whole + [form for end in ends[:-1] for form in _printed_forms(text, start, end)], start


def _is_one_figure(text: str, start: int, end: int, form: tuple[int, int]) -> bool:
    """Whether the spaces in `2 150,00` surely group it, and do not part a quantity from a price."""
    if form[0] < start or " " not in text[start:end]:
        return True
    before, after = _IN_A_ROW
    if before.search(text, max(start - _REACH, 0), start) or after.match(text, end):
        return False
    return form[1] > end or "," in text[start:end] or not start or text.endswith(": ", 0, start)


def _printed_forms(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Widen a figure to its magnitude, currency, signs and brackets."""
    is_money = bool(_HAS_CENTS.search(text, start, end))
    for first, last in _with_affixes(text, start, end, is_money):
        opening, closing = (
            _OPENING.search(text, max(first - 2, 0), first),
            _CLOSING.match(text, last),
        )
        if opening and closing and (opening[0] != "<" or is_money):
            first, last = next(_with_affixes(text, opening.start(), closing.end(), is_money))
        sign = _SIGN_AFTER.match(text, last)
        if sign and (is_money or not sign["dash"]):
            last = sign.end()
        elif is_money and (credit := _CREDIT_BEFORE.search(text, max(first - 4, 0), first)):
            first = credit.start()
        yield first, last


def _with_affixes(text: str, start: int, end: int, is_money: bool) -> Iterator[tuple[int, int]]:
    before = _BEFORE.search(text, max(start - _REACH, 0), start)
    assert before  # It matches the empty string, as does the pattern for what follows.
    end = _end_of_scale(text, start, end, bool(before["currency"]))
    after = _AFTER.match(text, end)
    assert after
    first, last = before.start(), after.end()
    if before["dash"] and not (is_money or before["currency"] or after["currency"]):
        first = first if last == len(text) else start  # The dash of "- 2 boxes" is a bullet.
    at = before.start("currency")
    follows_figure = at > 1 and text[at - 2].isdecimal() and text[at - 1].isspace()
    if follows_figure and not is_money and (before["late"] or "").endswith("- "):
        first = start  # The dash of "120,00 € - 19% VAT" separates.
    if not (before["currency"] and after["currency"]):
        yield first, last
        return
    # In "5 € 6 €" and "$ 5 $ 6" one of the two belongs to a neighbour.
    leads_figure = bool(_NEXT_FIGURE.match(text, last))
    if follows_figure:
        yield start - text.endswith(" -", 0, start), last
    if leads_figure:
        yield first, end
    if not (follows_figure or leads_figure):
        yield first, last


def _end_of_scale(text: str, start: int, end: int, has_currency: bool) -> int:
    """Past the `M` of `$1.5M` or the `¢` of `99¢`, but not a unit, a weekday or a tax class."""
    if not (match := _SCALE_AFTER.match(text, end)):
        return end
    word, stop, touches = match["word"], match.end(), match.start("word") == end
    if word[0] in _MYRIADS and _MYRIADS_ONLY.fullmatch(word):
        return stop
    if (key := word_key(word)) not in _POWERS:
        return end
    goes_on = re.match(r"[\d-]|\s[A-Z]\b", text[stop : stop + 3])
    if key in _SUBUNITS:
        is_time = start and text[start - 1] in ":-"
        is_spelled = word == "¢" or word[1:].islower() or (touches and word.islower())
        belongs = is_spelled and not (has_currency or goes_on or is_time)
    elif _is_unmistakable(key):
        belongs = True
    elif currency := _CURRENCY_AFTER.match(text, stop):
        belongs = not _NEXT_FIGURE.match(text, currency.end()) and (
            len(key) > 1 or currency[0][0] != " " or touches
        )
    elif has_currency:
        belongs = not goes_on and _scales_money(
            text[start:end], word, touches, text[stop : stop + 1]
        )
    else:
        is_word = start and text[start - 1].isalpha()
        belongs = touches and word in ("k", "K", "M", "bn") and not (goes_on or is_word)
    return stop if belongs else end


def _scales_money(figure: str, word: str, touches: bool, following: str) -> bool:
    """Whether the word after `$1.5` is its magnitude, and no tax class, unit or footnote."""
    key, has_cents = word_key(word), len(figure) > 3 and figure[-3] in ".,"
    if _WITH_PLAIN_CENTS.search(figure):
        return False  # A rounded sum has neither empty cents, nor cents after thousands.
    if word == "T":
        return touches and not has_cents
    if not touches and (word in ("MN", "TN", "MD") or following in ("²", "³")):
        return False  # States, Mexico's "moneda nacional", and square metres.
    return key in _CLIPPED or (key in _ABBREVIATED and (touches or len(key) > 1 or not has_cents))


def _is_unmistakable(word: str) -> bool:
    """Unlike "mile", "min" and "bill", which name magnitudes in some language too."""
    return word in UNMISTAKABLE or (len(word) > 5 and (_POWERS.get(word) or 0) > 0)
