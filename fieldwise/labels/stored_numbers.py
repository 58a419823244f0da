"""Labels that a spreadsheet or an export has turned into numbers, as their document prints them.

Nothing is restored on a guess: the document has to show the value.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property
from itertools import accumulate

from fieldwise.document import Document
from fieldwise.labels.workbook import Cell
from fieldwise.schema import FieldType
from fieldwise.values import comparable, readings
from fieldwise.values.evidence import printed_values

DAY_COUNT = re.compile(r"([2-6]\d{4})(?:[.,]0+)?")  # 1954 to 2091
_DAY_ZERO = date(1899, 12, 30)
_EXPONENT = re.compile(r"-?\d(?:[.,]\d{1,20})?[Ee][+-]?\d\d?")
_WHOLE = re.compile(r"(\d+)(?:\.0)?")  # pandas writes 4711.0 in a column with an empty cell.
_BARE_DIGITS = re.compile(r"(?<!\d)(?<!\d[.,])\d+(?![.,]?\d)")
_WORD = re.compile(r"[^\W_]+")
_MONEY = re.compile(r"[.,'’$€£¥]|\d\s\d")


class Printed:
    """What a document prints, indexed when first asked for: a table asks once for each cell."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._values: dict[FieldType, set[str]] = {}
        self._starts: dict[int, dict[str, list[int]]] = {}
        self._spelled: dict[str, bool] = {}

    @cached_property
    def text(self) -> str:
        return " ".join(box.text for box in self.document.boxes)

    def has_value(self, text: str, kind: FieldType) -> bool:
        """Whether it has a value that can mean what `text` can."""
        if kind not in self._values:
            self._values[kind] = _keys(printed_values(self.document, kind), kind)
        return not self._values[kind].isdisjoint(_keys([text], kind))

    def has_money(self, text: str) -> bool:
        """Whether it has that amount with cents, grouping or a currency."""
        return not self._money.isdisjoint(_keys([text], "amount"))

    def has_words(self, text: str) -> bool:
        if text not in self._spelled:
            self._spelled[text] = self._spells(text)
        return self._spelled[text]

    def with_zeros(self, digits: str) -> str | None:
        forms = [one for one in self._digits.get(digits.lstrip("0"), ()) if len(one) >= len(digits)]
        return forms[0] if len(forms) == 1 else digits if digits in forms else None

    @cached_property
    def _money(self) -> set[str]:
        return _keys(filter(_MONEY.search, printed_values(self.document, "amount")), "amount")

    @cached_property
    def _digits(self) -> dict[str, set[str]]:
        forms = defaultdict(set)
        for form in _BARE_DIGITS.findall(self.text):
            forms[form.lstrip("0")].add(form)
        return forms

    @cached_property
    def _words(self) -> tuple[str, list[tuple[int, int]]]:
        """All words run together, and where each starts in that and in `text`."""
        found = list(_WORD.finditer(self.text))
        words = [word[0].lower() for word in found]
        offsets = accumulate(map(len, words), initial=0)
        return "".join(words), list(zip(offsets, map(re.Match.start, found), strict=False))

    def _spells(self, text: str) -> bool:
        if not (first := _WORD.search(text)):
            return False
        bare, (joined, starts) = "".join(_WORD.findall(text)).lower(), self._words
        if len(bare) not in self._starts:
            index = self._starts[len(bare)] = defaultdict(list)
            for offset, start in starts:
                index[joined[offset : offset + len(bare)]].append(start)
        if not (candidates := self._starts[len(bare)].get(bare)):
            return False
        # A code with letters is still that code if the document spaces it otherwise.
        if any(map(str.isalpha, text)):
            pieces = r"[\W_]*".join(map(re.escape, filter(str.isalnum, text)))
        else:
            pieces = r"\s*".join(map(re.escape, "".join(text.split())))
        whole = re.compile(rf"(?i)(?<![^\W_])(?<!\d[.,]){pieces}(?![^\W_]|[.,]\d)")
        leads = range(2 * first.start() + 1)  # A mark before the first word may have a space too.
        return any(whole.match(self.text, start - lead) for start in candidates for lead in leads)


def restored(text: str, kind: FieldType, printed: Printed | None) -> str:
    """`471` as the id `00471`, `43892` as a date, `1.2345E+03` as an amount; else `text`.

    Of all that a workbook's cell may stand for, the first that the document prints is taken.
    """
    if isinstance(text, Cell):
        spellings = [restored(str(one), kind, printed) for one in (text, *text.others)]
        if len(spellings) == 1:
            return spellings[0]
        if kind not in ("id", "text"):
            spellings = [one for one in spellings if len(readings(one, kind)) == 1] or spellings
        found = (one for one in spellings if printed and _prints(printed, one, kind))
        return next(found, spellings[0])
    if printed is None:
        return text
    if kind == "id" and (whole := _WHOLE.fullmatch(text)):
        return printed.with_zeros(whole[1]) or text
    if kind == "date" and (count := DAY_COUNT.fullmatch(text)):
        value = (_DAY_ZERO + timedelta(int(count[1]))).isoformat()
    elif kind in ("amount", "number") and _EXPONENT.fullmatch(text):
        value = format(Decimal(text.replace(",", ".")), ".2f" if kind == "amount" else "f")
    else:
        return text
    return value if printed.has_value(value, kind) else text


def _prints(printed: Printed, text: str, kind: FieldType) -> bool:
    if kind in ("id", "text"):
        return printed.has_words(text)
    # Ledgers and documents often disagree on a credit's sign.
    return any(printed.has_value(one, kind) for one in (text, f"-{text}", text.lstrip("-")))


def _keys(texts: Iterable[str], kind: FieldType) -> set[str]:
    return {comparable(value, kind) for text in set(texts) for value in readings(text, kind)}
