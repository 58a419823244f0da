"""Infer a field's type from its labels, how the documents print them, and its name."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from fieldwise.labels.stored_numbers import Printed, restored
from fieldwise.labels.text import name_words
from fieldwise.schema import FieldType
from fieldwise.values import readings

Example = tuple[str, Printed | None]
"""A label's text and its document."""

_NO_CLUE = re.compile(r"(?i)\W*|#\D\S*|n/?a|nan|none|null|-?[\d.,]+e[+-]\d+")
_SAMPLE = 50  # Documents searched for a column of bare digits.
_IN_CENTS = re.compile(r"[.,]\d\d\b|[$€£¥]")
_CURRENCY_HINT = re.compile(r"currency|währung|waehrung|devise|valuta|moneda|\bccy\b")
_NUMBER_HINT = re.compile(r"\b(qty|quantity|quantité|menge|anzahl|cantidad|weight|gewicht|hours)\b")
_HINTS: dict[FieldType, re.Pattern[str]] = {
    "id": re.compile(r"\b(no|nr|num|id|ref|reference|code|zip|iban|po)\b|number|nummer|numéro|#"),
    "date": re.compile(r"\bdate|datum"),
    "amount": re.compile(
        r"\b(sum|tax|vat|net|gross|due|fee|cost|tva|ttc|mwst|prix)\b"
        r"|amount|total|price|balance|betrag|summe|preis|montant"
    ),
}


def infer_column_type(name: str, examples: Sequence[Example]) -> FieldType:
    """As a field's, but in a table counts and measures are common, and short ids are not."""
    texts = [text.removesuffix(".0") for text, _ in examples if not _NO_CLUE.fullmatch(text)]
    numbers = [text for text in texts if readings(text, "number") and not re.match(r"0\d", text)]
    words, kind = name_words(name), infer_type(name, examples)
    hint = _hint(words)
    if len(numbers) <= len(texts) / 2:
        # Among a table's many amounts, one is likely to equal a code such as 001.
        is_code = kind == "amount" and hint != "amount" and texts and all(map(str.isdecimal, texts))
        return "id" if is_code else kind

    def share(pattern: str | re.Pattern[str]) -> float:
        return sum(bool(re.search(pattern, text)) for text in numbers) / len(numbers)

    if share("%") > 0.5 or (_NUMBER_HINT.search(words) and hint != "id"):
        return "number"
    if kind == "date" or hint == "amount" or share(_IN_CENTS) > 0.5:
        return kind
    if hint == "id":  # Such as the lines' own numbers.
        return "number" if "1" in texts and share(r"^\d{1,3}$") == 1 else kind
    is_short = share(r"^-?\d{1,3}$|\d[.,]\d|\d [^\W\d]") > 0.5
    return "number" if is_short and len(numbers) > 0.9 * len(texts) else kind


def infer_type(name: str, examples: Sequence[Example]) -> FieldType:
    words = name_words(name)
    hint = _hint(words)
    examples = [(re.sub(r"^(\d+)\.0$", r"\1", text), document) for text, document in examples]
    texts = [text for text, _ in examples if not _NO_CLUE.fullmatch(text)]
    if not texts and _CURRENCY_HINT.search(words) and not hint:
        return "currency"
    # Only the name tells a quantity from an amount or an id.
    is_number = _NUMBER_HINT.search(words) and not hint
    if is_number and 2 * sum(bool(readings(text, "number")) for text in texts) >= len(texts):
        return "number"
    if not texts:
        found = (restored(text, "amount", doc) != text for text, doc in examples[:_SAMPLE])
        return hint or ("amount" if any(found) else "text")

    # Bare digits fit several types, so the other labels decide if there are enough of them.
    others = [text for text in texts if not text.isdecimal()]
    if len(others) < 0.3 * len(texts):
        return _type_of_digits(examples, hint)

    def most(test: Callable[[str], object]) -> bool:
        """Not all: real columns hold typing errors and notes such as "see attached"."""
        return 2 * sum(bool(test(text)) for text in others) > len(others)

    if most(lambda text: readings(text, "date")):
        return "date"
    # "3M", "12C" and "20K" are as often codes as amounts.
    if most(lambda text: readings(text, "amount") and not re.fullmatch(r"\d+[A-Za-z]", text)):
        # "2020.001" and "123 456" are numbers only by their looks.
        in_cents = most(lambda text: re.search(r"[.,]\d\d\b|[$€£]", text))
        return "id" if hint == "id" and not in_cents else "amount"
    # Three capitals may be anything, such as a country or an airport, unless all are currencies.
    if all(readings(text, "currency") for text in others) and (
        _CURRENCY_HINT.search(words) or {"EUR", "USD", "GBP", "CHF", "€", "$", "£"} & {*others}
    ):
        return "currency"
    return "id" if 2 * sum(map(_is_code, texts)) > len(texts) else "text"


def _hint(words: str) -> FieldType | None:
    return next((kind for kind, pattern in _HINTS.items() if pattern.search(words)), None)


def _is_code(text: str) -> bool:
    """One word with a digit in it, or two with more digits than letters."""
    digits, letters = sum(map(str.isdigit, text)), sum(map(str.isalpha, text))
    words = len(text.split())
    return digits > 0 and "@" not in text and (words == 1 or (words == 2 and digits > letters))


def _type_of_digits(examples: Sequence[Example], hint: FieldType | None) -> FieldType:
    """`20200302` may be an id, an amount or a date. The documents show which."""
    votes = Counter(
        _printed_as(text, document)
        for text, document in examples[:_SAMPLE]
        if document and text.isdecimal()
    )
    kinds: tuple[FieldType, ...] = ("id", "amount", "date")
    best = max(kinds, key=lambda kind: votes[kind])
    if best != "id":
        return best
    if any(re.match(r"0\d", text) for text, _ in examples):
        return "id"
    # Printed bare, or not found: only the name is left to go by.
    if hint == "date" and not votes["id"]:
        return "date"
    has_cents = any(re.search(r"\d[.,]\d\d?$", text) for text, _ in examples)
    return "amount" if hint == "amount" or (has_cents and hint != "id") else "id"


def _printed_as(digits: str, printed: Printed) -> FieldType | None:
    """An amount gains cents, grouping or a currency in print; an id stays as it is."""
    if printed.has_money(digits):
        return "amount"
    if digits in printed.text:
        return "id"
    return "date" if printed.has_value(restored(digits, "date", printed), "date") else None
