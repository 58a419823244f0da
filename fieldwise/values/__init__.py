"""Amounts, dates, ids and names: where a text spells one, and what it means."""

from fieldwise.values.currencies import currency_of
from fieldwise.values.evidence import conventions_of
from fieldwise.values.spelling import comparable, find_values, normalise, readings

__all__ = ["comparable", "conventions_of", "currency_of", "find_values", "normalise", "readings"]
