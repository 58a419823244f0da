"""From the tag probabilities of a document's pages to its values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from benchmarks.layoutlm.pages import Page
from benchmarks.layoutlm.tagging import tag_names, value_of
from fieldwise.schema import FieldSpec, Schema
from fieldwise.values import comparable

Probabilities = NDArray[np.float32]

FAINTEST = 0.005  # A unit less likely than this to begin a value is not looked at.
MOST_UNITS = 30


@dataclass
class Answer:
    """`confidence` is the sum, over the value's occurrences, of the probability of its B tag."""

    value: str
    text: str
    confidence: float = 0.0


def decode(
    pages: Sequence[tuple[Page, Probabilities]], schema: Schema
) -> dict[str, Answer | list[Answer] | None]:
    """Each field's best supported value; for a `many` field, all that are likelier than not."""
    fields: dict[str, Answer | list[Answer] | None] = {}
    for field in schema.fields:
        answers: dict[str, Answer] = {}
        for page, probabilities in pages:
            for found in _occurrences(page, probabilities, field, schema):
                key = comparable(found.value, field.type)
                if answers.setdefault(key, found) is not found:
                    answers[key].confidence += found.confidence
        fields[field.name] = (
            [answer for answer in answers.values() if answer.confidence > 0.5]
            if field.many
            else max(answers.values(), key=lambda answer: answer.confidence, default=None)
        )
    return fields


def _occurrences(
    page: Page, probabilities: Probabilities, field: FieldSpec, schema: Schema
) -> Iterator[Answer]:
    """probabilities: (units, tags)."""
    names = tag_names(schema)
    begins, inside = (probabilities[:, names.index(f"{part}-{field.name}")] for part in "BI")
    for first in np.flatnonzero(begins >= FAINTEST).tolist():
        # Relative to its start, so that a faint occurrence is not cut short for being faint.
        goes_on = inside[first + 1 : first + MOST_UNITS] > begins[first] / 2
        for length in range(1 + goes_on.cumprod().sum(), 0, -1):
            text = page.text_of(range(first, first + length))
            value = value_of(text, field.type, schema.conventions)
            if value and comparable(value, field.type):
                yield Answer(value, text, float(begins[first]))
                break
