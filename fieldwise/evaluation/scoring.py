"""Counting hits and misses in one document, by value and by token."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fieldwise.decoding.calibration import Outcome
from fieldwise.evaluation.rows import pair_rows
from fieldwise.labels.examples import Example
from fieldwise.labels.locate import Locator
from fieldwise.layout.arrays import Ints
from fieldwise.result import Fields, Found, Result, Tables, as_list
from fieldwise.schema import FieldSpec, Schema
from fieldwise.values import comparable


class Verdict(NamedTuple):
    """On one extracted value."""

    field: str
    confidence: float
    right: bool


def judge_values(
    schema: Schema, labels: dict[str, tuple[str, ...]], found: Fields
) -> list[Verdict]:
    """A verdict on each extracted value, in the schema's order. Unknown fields get none."""
    return [
        Verdict(field.name, one.confidence, _key(one, field) in _wanted(labels, field))
        for field in schema.fields
        if field.name in labels
        for one in as_list(found.get(field.name))
    ]


def judge_cells(
    schema: Schema, labels: dict[str, tuple[str, ...]], result: Result
) -> list[Verdict]:
    """A verdict on each filled cell of the tables that the labels know."""
    return [
        Verdict(column.name, cell.confidence, right)
        for table in schema.tables
        if (pairing := pair_rows(table, labels, result.tables.get(table.name, [])))
        for row, rights in zip(
            result.tables.get(table.name, []), pairing.right.tolist(), strict=True
        )
        for column, cell, right in zip(table.qualified, row.values(), rights, strict=True)
        if cell
    ]


def count_cells(schema: Schema, labels: dict[str, tuple[str, ...]], tables: Tables) -> Ints:
    """(rows, 3): each table's `Pairing.counts`, in turn. Unknown tables count nothing."""
    counts = [np.zeros((0, 3), np.int64)]
    for table in schema.tables:
        pairing = pair_rows(table, labels, tables.get(table.name, []))
        counts.append(
            pairing.counts if pairing else np.zeros((len(table.columns) + 2, 3), np.int64)
        )
    return np.vstack(counts)


def judge_answers(
    schema: Schema, labels: dict[str, tuple[str, ...]], result: Result
) -> list[Outcome]:
    """Values and absences alike."""
    values = [
        Outcome(one.field, True, one.confidence, one.right)
        for one in judge_values(schema, labels, result.fields) + judge_cells(schema, labels, result)
    ]
    for table in schema.tables:
        if pairing := pair_rows(table, labels, result.tables[table.name]):
            _, extracted, labelled = pairing.counts.T
            is_whole = bool((extracted >= labelled).all())
            values.append(Outcome(table.name, False, result.absences[table.name], is_whole))
    absences = [(name, sure) for name, sure in result.absences.items() if name in labels]
    return values + [Outcome(name, False, sure, not labels[name]) for name, sure in absences]


def columns_of(verdicts: Sequence[Verdict]) -> tuple[list[float], list[bool]]:
    """As `fieldwise.evaluation.reliability` takes them."""
    return [one.confidence for one in verdicts], [one.right for one in verdicts]


def count_values(schema: Schema, labels: dict[str, tuple[str, ...]], found: Fields) -> Ints:
    """(fields, 3): values that are right, extracted and labelled. Unknown fields count nothing."""
    counts = np.zeros((len(schema.fields), 3), np.int64)
    for row, field in zip(counts, schema.fields, strict=True):
        if field.name in labels:
            wanted = _wanted(labels, field)
            got = {_key(one, field) for one in as_list(found.get(field.name))}
            row[:] = len(wanted & got), len(got), len(wanted)
    return counts


def count_tokens(schema: Schema, example: Example, found: Fields, tags: Ints | None) -> Ints:
    """(fields, 3): tokens that are right, tagged and labelled (Wei et al. 2020, 4.1.4).

    The labelled tokens are those of every place of a label. `tags` are a BIO head's, one a token;
    a head that gives none is taken to tag every place of the values that it extracts.
    """
    graph = example.graph
    locator = Locator(graph)
    counts = np.zeros((len(schema.fields), 3), np.int64)
    for number, field in enumerate(schema.fields):
        target = example.targets.get(field.name)
        if target is None or not target.complete:
            continue
        wanted = {token for span in target.spans for token in graph.token_list(span)}
        if tags is None:
            values = [one.value for one in as_list(found[field.name]) if one.value]
            spans = [span for value in values for span in locator.places(value, field.type)]
            got = {token for span in spans for token in graph.token_list(span)}
        else:
            got = set(np.flatnonzero((tags + 1) // 2 == number + 1).tolist())
        counts[number] = len(wanted & got), len(got), len(wanted)
    return counts


def _wanted(labels: dict[str, tuple[str, ...]], field: FieldSpec) -> set[str]:
    return {comparable(value, field.type) for value in labels[field.name]}


def _key(found: Found, field: FieldSpec) -> str:
    return comparable(found.value, field.type) if found.value else found.text
