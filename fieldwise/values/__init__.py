"""Values of every type: where a text spells one, what it means, and when two are equal."""

from fieldwise.values.currencies import currency_of
from fieldwise.values.equality import comparable, skeleton
from fieldwise.values.evidence import conventions_of
from fieldwise.values.spelling import PARSED, find_values, normalise, readings

__all__ = [
    "PARSED",
    "comparable",
    "conventions_of",
    "currency_of",
    "find_values",
    "normalise",
    "readings",
    "skeleton",
]
