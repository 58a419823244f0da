"""Sums and products that a document's values must satisfy, such as `sum(Items.Amount) = Total`."""

import ast
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from fieldwise.errors import DataError
from fieldwise.layout.arrays import Floats
from fieldwise.schema import FieldSpec, Schema

Numbers = Mapping[str, Floats]
"""By name: one number for a field, and one for each row for a column. NaN stands for no value."""

LONGEST = 300  # characters of a check
CENT = 0.0101  # by which the two sides may differ, as issuers round
NEARLY_ALL = 0.9  # of the cases in the labels, for a check to be proposed
FEWEST = 5  # cases that show something, which a factor of 1 or a term of 0 does not
_SIGNS = str.maketrans("×·−–÷", "**--/")
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


@dataclass(frozen=True)
class Check:
    """names: the fields and columns in it. table: the one in whose every row it holds, if any."""

    text: str
    names: tuple[str, ...]
    table: str | None
    sides: tuple[ast.expr, ast.expr]

    def holds(self, numbers: Numbers) -> bool | None:
        """None if a value that it needs is missing, which for a check of rows means in each."""
        gaps = self.gaps(numbers)
        return None if np.isnan(gaps).all() else not (gaps > CENT).any()

    def gaps(self, numbers: Numbers) -> Floats:
        """How far the sides are apart: once, or in each row."""
        values = [numbers.get(name, np.full(1, np.nan)) for name in self.names]
        with np.errstate(all="ignore"):
            left, right = (_value_of(side, values) for side in self.sides)
            gaps = np.abs(left - right)
        return np.where(np.isinf(gaps), np.nan, gaps)  # A division by 0 shows nothing.


def parse_check(text: str, schema: Schema) -> Check:
    """Raises `DataError`. The text is parsed as arithmetic, and nothing in it is ever run."""
    known = _spellings(schema)
    used: list[FieldSpec] = []

    def refusal(cause: str) -> DataError:
        return DataError(f'The check "{text[:LONGEST]}" {cause}')

    def numbered(name: re.Match[str]) -> str:
        if (spec := known[(name.lastindex or 0) - 1][1]) not in used:
            used.append(spec)
        return f"_{used.index(spec)}"

    if len(text) > LONGEST:
        raise refusal(f"is longer than {LONGEST} characters. Shorten it.")
    names = "|".join(f"({pattern})" for pattern, _ in known) or "(?!)"
    whole = re.compile(rf"(?<![\w.])(?!sum\s*\()(?:{names})(?![\w.])", re.IGNORECASE)
    rest = re.sub(r"(?i)\bsum\s*(?=\()", " ", whole.sub(" ", text))
    if unknown := re.search(r"(?<![\w.])[^\W\d][\w.]*", rest):
        specs = *schema.fields, *schema.columns
        choices = ", ".join(spec.name for spec in specs if is_numeric(spec))
        fix = f"Use one of: {choices}." if choices else "None is an amount or a number: remove it."
        raise refusal(f'names "{unknown[0]}", which is no field or column. {fix}')
    plain = " ".join(whole.sub(numbered, text).split()).replace("==", "=").translate(_SIGNS)
    if other := next((spec for spec in used if not is_numeric(spec)), None):
        raise refusal(f"needs numbers, but names {other}. Give that the type amount or number.")
    tables = {column.name: table.name for table in schema.tables for column in table.qualified}
    try:
        if not used or re.search(r"[^\d\s.()=+*/-]", rest.translate(_SIGNS)):
            raise SyntaxError
        left, right = (ast.parse(side.strip(), mode="eval").body for side in plain.split("="))
        owners = [tables.get(spec.name) for spec in used]
        table = _one_table({*_tables_in(left, owners), *_tables_in(right, owners)})
    except (SyntaxError, ValueError):
        raise refusal(
            "is not understood. Write fields, columns of one table, numbers, + - * / and sum() on "
            "both sides of one =, as in sum(Items.Quantity * Items.Price) = Total."
        ) from None
    return Check(text, tuple(spec.name for spec in used), table, (left, right))


def is_numeric(spec: FieldSpec) -> bool:
    return spec.type in ("amount", "number") and not spec.many


def as_numbers(values: Iterable[str | None]) -> Floats:
    return np.array([one if _is_decimal(one) else "nan" for one in values], float)


def numbers_in(labels: Mapping[str, Sequence[str]], schema: Schema) -> Numbers:
    """labels: one document's, normalised, with a table's cells listed by column."""
    fields = {
        spec.name: labels.get(spec.name) or [""] for spec in schema.fields if is_numeric(spec)
    }
    columns = {spec.name: labels.get(spec.name, ()) for spec in schema.columns if is_numeric(spec)}
    return {name: as_numbers(values) for name, values in (fields | columns).items()}


def proposed_checks(schema: Schema, labels: Iterable[Mapping[str, Sequence[str]]]) -> list[str]:
    """Those that hold in nearly all of these documents' labels: the best one for each result."""
    documents = [numbers_in(one, schema) for one in labels]
    if not documents:
        return []
    # A check without a sum is tried on all documents at once, as there may be a thousand of them.
    joined = [{name: np.concatenate([one[name] for one in documents]) for name in documents[0]}]
    best: dict[tuple[str, str], tuple[float, int, str]] = {}
    for result, kind, text, neutral in _possible_checks(schema):
        with suppress(DataError):  # The names may be too long for a check.
            check, is_sum = parse_check(text, schema), kind.isdigit()
            gaps, telling = [], 0
            for numbers in documents if is_sum else joined:
                gaps.append(check.gaps(numbers))
                plain = (numbers[name] != neutral for name in check.names if name != result)
                shows = [one.any() if is_sum else one for one in plain]
                telling += int((np.all(shows, axis=0) & (gaps[-1] <= CENT)).sum())
            known = np.concatenate(gaps)
            share = float(np.mean(known[~np.isnan(known)] <= CENT)) if telling >= FEWEST else 0.0
            if (share, telling) > best.get((result, kind), (NEARLY_ALL, 0))[:2]:
                best[result, kind] = share, telling, text
    return [text for *_, text in best.values()]


def _spellings(schema: Schema) -> list[tuple[str, FieldSpec]]:
    """A pattern for each name, longest first, in which spaces and underscores do not count.

    A column needs its table's name only if a field or another column has the same name.
    """

    def pattern(name: str) -> str:
        return r"[\s_]*".join(map(re.escape, re.sub(r"[\s_]", "", name)))

    named = [(pattern(spec.name), spec) for spec in (*schema.fields, *schema.columns)]
    columns = (column for table in schema.tables for column in table.columns)
    bare = [(pattern(one.name), spec) for one, spec in zip(columns, schema.columns, strict=True)]
    counts = Counter(one.lower() for one, _ in named + bare)
    named += [(one, spec) for one, spec in bare if counts[one.lower()] == 1]
    return sorted(named, key=lambda pair: -len(pair[0]))


def _possible_checks(schema: Schema) -> Iterator[tuple[str, str, str, int]]:
    """The name that each gives, its kind, its text, and the value that shows nothing about it."""
    fields = [spec.name for spec in schema.fields if is_numeric(spec)]
    tables = [[one.name for one in table.qualified if is_numeric(one)] for table in schema.tables]
    for number, columns in enumerate(tables):
        for field in fields:
            yield from ((field, f"{number}", f"sum({column}) = {field}", 0) for column in columns)
    for names in fields, *tables:
        for result in names[:12]:  # The number of checks grows with the cube.
            for one, other in combinations([name for name in names[:12] if name != result], 2):
                yield result, "+", f"{one} + {other} = {result}", 0
                yield result, "*", f"{one} * {other} = {result}", 1


def _is_decimal(value: str | None) -> bool:
    return bool(value and re.fullmatch(r"-?\d+(\.\d+)?", value))


def _tables_in(node: ast.expr, owners: list[str | None]) -> Iterator[str]:
    """Those whose columns stand outside any sum. Raises `ValueError` for all but arithmetic."""
    match node:
        case ast.Name(id=name) if name[1:].isdigit() and int(name[1:]) < len(owners):
            yield from filter(None, [owners[int(name[1:])]])
        case ast.Constant(value=int() | float()):
            pass
        case ast.UnaryOp(op=ast.USub()):
            yield from _tables_in(node.operand, owners)
        case ast.BinOp() if type(node.op) in _OPERATORS:
            yield from (*_tables_in(node.left, owners), *_tables_in(node.right, owners))
        case ast.Call(func=ast.Name(id=name), args=[inner], keywords=[]) if name.lower() == "sum":
            if not _one_table(set(_tables_in(inner, owners))):
                raise ValueError
        case _:
            raise ValueError


def _one_table(tables: set[str]) -> str | None:
    if len(tables) > 1:
        raise ValueError
    return next(iter(tables), None)


def _value_of(node: Any, values: list[Floats]) -> Floats:
    match node:
        case ast.Name():
            return values[int(node.id[1:])]
        case ast.Constant():
            return np.full(1, node.value, float)
        case ast.UnaryOp():
            return -_value_of(node.operand, values)
        case ast.BinOp():
            sides = _value_of(node.left, values), _value_of(node.right, values)
            return _OPERATORS[type(node.op)](*sides)
    # To a sum an empty cell adds nothing, but a row that has only part of its term leaves it open.
    terms = _value_of(node.args[0], values)
    missing = np.isnan(terms)
    cells = (values[int(name.id[1:])] for name in _names_in(node.args[0]))
    is_open = any((missing & ~np.isnan(one)).any() for one in cells if len(one) == len(terms))
    return np.full(1, np.nan if is_open or missing.all() else np.nansum(terms))


def _names_in(node: ast.expr) -> Iterator[ast.Name]:
    return (one for one in ast.walk(node) if isinstance(one, ast.Name) and one.id[0] == "_")
