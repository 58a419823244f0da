"""From a model's log-odds to the chance that its answer is right."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from fieldwise.result import Field, Result, TextField, as_list
from fieldwise.schema import Schema

SUREST = 16.0  # Log-odds beyond these say nothing more.
# How far held-out answers may move a slope and an intercept, as the prior's standard deviations:
# those of all fields together, and of each apart from the others.
SHARED_LEEWAY, OWN_LEEWAY = (0.4, 0.7), (0.3, 0.8)
FLATTEST = 0.1  # Confidence must keep the order of the log-odds.
STEPS = 2000
# The mean confidence in a document's expected fields below which its layout counts as unfamiliar,
# and the log-odds that a value and a null lose for each unit that it falls short. They were fitted
# on models of one set of invoices that were run on the validation documents of other sets.
FAMILIAR, VALUE_LOSS, NULL_LOSS = 0.8, 4.0, 8.0


class Outcome(NamedTuple):
    """Of one answer. found: whether it was a value, and not a null."""

    field: str
    found: bool
    confidence: float
    right: bool


@dataclass(frozen=True)
class Curve:
    """A logistic curve over the arcsinh of the log-odds.

    A network that has learned its labels by heart gives log-odds of 10 to many a wrong answer, and
    each further unit says less than the one before.
    """

    slope: float
    intercept: float

    def __call__(self, log_odds: float) -> float:
        squeezed = math.asinh(min(max(log_odds, -SUREST), SUREST))
        return round(1 / (1 + math.exp(-self.slope * squeezed - self.intercept)), 4)

    def squeezed(self, confidence: float) -> float:
        """The arcsinh of the log-odds for which it gives that."""
        confidence = min(max(confidence, 1e-4), 1 - 1e-4)
        return (math.log(confidence / (1 - confidence)) - self.intercept) / self.slope


Curves = Mapping[str, Curve]


@dataclass(frozen=True)
class Calibration:
    """What decoding needs beside the scores.

    values, absences: each field's curve for that kind of answer. null_margin: log-odds that a
    one-value field's spans gain. expected: the fields that nearly every training document has.
    cells: each column's curve. A table's among `absences` is for its lacking no row and no cell.
    """

    values: Curves
    absences: Curves
    null_margin: float = 0.0
    expected: tuple[str, ...] = ()
    cells: Curves = field(default_factory=dict)

    @classmethod
    def prior(cls, schema: Schema, documents: int, **rest: Any) -> "Calibration":
        """What validation data has shown of models trained on that many labelled documents."""
        slope = round(min(0.55 + 0.25 * math.log(documents), 1.5), 4)
        values, absences, cells = (
            dict.fromkeys(names, Curve(slope, -0.8)) for names in _names(schema)
        )
        return cls(values, absences, cells=cells, **rest)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any], schema: Schema) -> "Calibration":
        def curve(one: Mapping[str, float]) -> Curve:
            return Curve(float(one["slope"]), float(one["intercept"]))

        values, absences, cells = (
            {name: curve(stored[kind][name]) for name in names}
            for kind, names in zip(("values", "absences", "cells"), _names(schema), strict=True)
        )
        return cls(values, absences, float(stored["null_margin"]), tuple(stored["expected"]), cells)

    def discounted(self, answers: Result) -> Result:
        """The answers, less sure if the model finds little of what it expects in their document.

        The curves hold for layouts like those in training. In any other, many values are wrong and
        nearly all nulls are. Each answer is judged by the other fields, as it has its own odds.
        """
        fields, absences = dict(answers.fields), dict(answers.absences)
        found = {
            name: max((one.confidence for one in as_list(fields[name])), default=0.0)
            for name in self.expected
        }

        def shortfall(name: str) -> float:
            others = [sure for other, sure in found.items() if other != name]
            return max(FAMILIAR - sum(others) / len(others), 0) if others else 0

        def lowered(value: Field | TextField, name: str) -> Field | TextField:
            if not (short := shortfall(name)):
                return value
            return replace(value, confidence=_lowered(value.confidence, VALUE_LOSS * short))

        for name, answer in answers.fields.items():
            if isinstance(answer, list):
                fields[name] = [lowered(one, name) for one in answer]
            elif answer:
                fields[name] = lowered(answer, name)
        for name in filter(shortfall, answers.absences):
            absences[name] = _lowered(absences[name], NULL_LOSS * shortfall(name))
        tables = dict(answers.tables)
        for name in filter(shortfall, answers.tables):
            tables[name] = [
                {column: cell and lowered(cell, name) for column, cell in row.items()}
                for row in tables[name]
            ]
        return replace(answers, fields=fields, tables=tables, absences=absences)

    def refitted(self, outcomes: Sequence[Outcome]) -> "Calibration":
        """outcomes: of answers for held-out documents, under this calibration."""
        return replace(
            self,
            values=_refitted(self.values, [one for one in outcomes if one.found]),
            cells=_refitted(self.cells, [one for one in outcomes if one.found]),
            absences=_refitted(self.absences, [one for one in outcomes if not one.found]),
        )


def _names(schema: Schema) -> tuple[list[str], list[str], list[str]]:
    """Of the curves for values, for absences and for cells."""
    tables, columns = [one.name for one in schema.tables], [one.name for one in schema.columns]
    return schema.names, schema.names + tables, columns


def _lowered(confidence: float, log_odds: float) -> float:
    confidence = min(confidence, 1 - 1e-4)
    return round(confidence / (confidence + (1 - confidence) * math.exp(log_odds)), 4)


def _refitted(curves: Curves, outcomes: Sequence[Outcome]) -> Curves:
    """The likeliest curves near these. A field with few answers follows the others."""
    if not (outcomes := [one for one in outcomes if one.field in curves]):
        return curves
    names = list(curves)
    start = np.array([(curve.slope, curve.intercept) for curve in curves.values()]).ravel()
    inputs, right = np.zeros((len(outcomes), len(start))), np.array([one.right for one in outcomes])
    for row, one in zip(inputs, outcomes, strict=True):
        row.reshape(-1, 2)[names.index(one.field)] = curves[one.field].squeezed(one.confidence), 1
    shared, own = (np.diag(np.square(leeway)) for leeway in (SHARED_LEEWAY, OWN_LEEWAY))
    together, apart = np.ones((len(names), len(names))), np.eye(len(names))
    stiffness = np.linalg.inv(np.kron(together, shared) + np.kron(apart, own))
    # Newton's step under the logistic loss's greatest curvature, so that it never overshoots.
    step, fitted = np.linalg.inv(inputs.T @ inputs / 4 + stiffness), start.copy()
    for _ in range(STEPS):
        errors = 1 / (1 + np.exp(-inputs @ fitted)) - right
        fitted -= step @ (errors @ inputs + stiffness @ (fitted - start))
    pairs = zip(names, fitted.reshape(-1, 2).round(4).tolist(), strict=True)
    return {name: Curve(max(slope, FLATTEST), intercept) for name, (slope, intercept) in pairs}
