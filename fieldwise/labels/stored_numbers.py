"""Labels that a spreadsheet or an export has turned into numbers, as their document prints them.

Nothing is restored on a guess: the document has to show the value.
"""

import re
from datetime import date, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from fieldwise.document import Document
from fieldwise.labels.workbook import Cell
from fieldwise.schema import FieldType
from fieldwise.values import comparable, readings
from fieldwise.values.evidence import prints

DAY_COUNT = re.compile(r"([2-6]\d{4})(?:[.,]0+)?")  # 1954 to 2091
_DAY_ZERO = date(1899, 12, 30)
_EXPONENT = re.compile(r"-?\d(?:[.,]\d{1,20})?[Ee][+-]?\d\d?")
_WHOLE = re.compile(r"(\d+)(?:\.0)?")  # pandas writes 4711.0 in a column with an empty cell.
_BARE_DIGITS = re.compile(r"(?<!\d)(?<!\d[.,])\d+(?![.,]?\d)")


def restored(text: str, kind: FieldType, document: Document | None) -> str:
    """`471` as the id `00471`, `43892` as a date, `1.2345E+03` as an amount; else `text`.

    Of all that a workbook's cell may stand for, the first that the document prints is taken.
    """
    if isinstance(text, Cell):
        spellings = [restored(str(one), kind, document) for one in (text, *text.others)]
        if len(spellings) == 1:
            return spellings[0]
        if kind not in ("id", "text"):
            spellings = [one for one in spellings if len(readings(one, kind)) == 1] or spellings
        printed = (one for one in spellings if document and _prints(document, one, kind))
        return next(printed, spellings[0])
    if document is None:
        return text
    if kind == "id" and (whole := _WHOLE.fullmatch(text)):
        return _with_zeros(whole[1], document) or text
    if kind == "date" and (count := DAY_COUNT.fullmatch(text)):
        value = (_DAY_ZERO + timedelta(int(count[1]))).isoformat()
    elif kind == "amount" and _EXPONENT.fullmatch(text):
        value = f"{Decimal(text.replace(',', '.')):.2f}"
    else:
        return text
    return value if prints(document, value, kind) else text


def _prints(document: Document, text: str, kind: FieldType) -> bool:
    if kind != "id" and kind != "text":
        # Ledgers and documents often disagree on a credit's sign.
        return any(prints(document, one, kind) for one in (text, f"-{text}", text.lstrip("-")))
    if not comparable(text, kind):
        return False
    # A code with letters is still that code if the document spaces it otherwise.
    if any(map(str.isalpha, text)):
        pieces = r"[\W_]*".join(map(re.escape, filter(str.isalnum, text)))
    else:
        pieces = r"\s*".join(map(re.escape, "".join(text.split())))
    whole = rf"(?i)(?<![^\W_])(?<!\d[.,]){pieces}(?![^\W_]|[.,]\d)"
    return bool(re.search(whole, " ".join(box.text for box in document.boxes)))


def _with_zeros(digits: str, document: Document) -> str | None:
    printed = _bare_numbers(_ByIdentity(document)).get(digits.lstrip("0"), ())
    forms = {form for form in printed if len(form) >= len(digits)}
    return forms.pop() if len(forms) == 1 else digits if digits in forms else None


class _ByIdentity(NamedTuple):
    """A key for a cache. Hashing the document itself would visit every box."""

    document: Document

    def __hash__(self) -> int:
        return id(self.document)


@lru_cache(maxsize=1)
def _bare_numbers(key: _ByIdentity) -> dict[str, set[str]]:
    """The printed forms of each number, under its digits without leading zeros."""
    forms: dict[str, set[str]] = {}
    for form in _BARE_DIGITS.findall("\n".join(box.text for box in key.document.boxes)):
        forms.setdefault(form.lstrip("0"), set()).add(form)
    return forms
