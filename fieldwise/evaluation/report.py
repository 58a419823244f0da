"""Precision, recall and F1 from counts, and what the confidences are worth."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from fieldwise.decoding.prediction import Prediction
from fieldwise.evaluation.reliability import calibration_error, passing
from fieldwise.evaluation.scoring import (
    Verdict,
    columns_of,
    count_cells,
    count_tokens,
    count_values,
)
from fieldwise.labels.examples import Example, Values
from fieldwise.layout.arrays import Ints
from fieldwise.markdown import table
from fieldwise.result import Result
from fieldwise.schema import Schema

Report = dict[str, Any]

NOTES = {
    "f1_without": "F1 without the ignored spans: {:.1f}",
    "retrieval": "Retrieval kept {0[places]:.1f}% of the labels' places, and {0[sentences]:.1f}% "
    "of the sentences.",
}


def count(schema: Schema, example: Example, prediction: Prediction) -> Ints:
    by_token = count_tokens(schema, example, prediction.fields, prediction.tags)
    return counts_of(schema, example.labels, prediction.result, by_token)


def counts_of(schema: Schema, labels: Values, result: Result, by_token: ArrayLike = 0) -> Ints:
    """(rows, 3): how many are right, extracted and labelled.

    The rows are the fields by value, the fields by token, and then those of `count_cells`.
    """
    by_value = count_values(schema, labels, result.fields)
    cells = count_cells(schema, labels, result.tables)
    return np.vstack([by_value, np.broadcast_to(by_token, by_value.shape), cells])


def report(schema: Schema, counts: ArrayLike, unreadable: list[Values]) -> Report:
    """Percentages, in all and by field. The values of unreadable documents count as missed.

    The totals are of the fields, or of the cells where a model has only tables.
    """
    missed = sum(counts_of(schema, labels, Result("")) for labels in unreadable)
    rows, fields = np.asarray(counts).reshape(-1, 3) + missed, len(schema.fields)
    by_value, by_token, rest = np.split(rows, [fields, 2 * fields])
    tables, cells = {}, []
    for spec in schema.tables:
        (*columns, whole_rows, whole), rest = np.split(rest, [len(spec.columns) + 2])
        cells += columns
        tables[spec.name] = {
            "cells": _scores(np.sum(columns, axis=0)),
            "rows": _scores(whole_rows),
            "whole_tables": _scores(whole),
            "columns": {
                column.name: _scores(one) for column, one in zip(spec.columns, columns, strict=True)
            },
        }
    totals = _scores(by_value.sum(0), by_token.sum(0)) if fields else _scores(np.sum(cells, axis=0))
    by_name = dict(zip(schema.names, map(_scores, by_value, by_token), strict=True))
    return {**totals, "fields": by_name, **({"tables": tables} if tables else {})}


def _scores(values: Ints, tokens: Ints | None = None) -> Report:
    right, extracted, labelled = values.tolist()
    by_token = (
        {} if tokens is None else {"token_f1": _percent(2 * tokens[0], tokens[1] + tokens[2])}
    )
    return {
        "precision": _percent(right, extracted),
        "recall": _percent(right, labelled),
        "f1": _percent(2 * right, extracted + labelled),
        **by_token,
        "labels": int(labelled),
    }


def reliability_report(verdicts: list[Verdict], precision: float) -> Report:
    """From 0 to 1, as confidences are."""
    confidences, right = columns_of(verdicts)
    share, threshold = passing(confidences, right, precision)
    return {
        "values": len(verdicts),
        "calibration_error": round(calibration_error(confidences, right), 4) if right else None,
        "precision": precision,
        "passing": round(share, 4),
        "min_confidence": threshold,
    }


def report_table(scores: Report) -> str:
    columns = "precision", "recall", "f1", "token_f1", "labels"
    header, texts = ["Precision", "Recall", "F1", "Token F1", "Labels"], []
    if scores["fields"]:
        rows = [*scores["fields"].items(), ("All", scores)]
        texts.append(
            table(["Field", *header], [(name, *map(row.get, columns)) for name, row in rows])
        )
    for name, one in scores.get("tables", {}).items():
        totals = {
            "All cells": one["cells"],
            "Rows": one["rows"],
            "Whole tables": one["whole_tables"],
        }
        cells = [(what, *row.values()) for what, row in [*one["columns"].items(), *totals.items()]]
        texts.append(table([name, *header[:3], header[4]], cells))
    notes = [note.format(scores[name]) for name, note in NOTES.items() if name in scores]
    if "trust" in scores:
        notes.append(_reliability_note(scores["trust"]))
    return "\n\n".join([*texts, *notes])


def _reliability_note(trust: Report) -> str:
    if not trust["values"]:
        return "No value was extracted, so there is no confidence to judge."
    outcome = "no value passes, whatever the threshold"
    if (threshold := trust["min_confidence"]) is not None:
        outcome = f"{trust['passing']:.1%} of them pass, with --min-confidence {threshold}"
    return (
        f"Expected calibration error: {trust['calibration_error']:.3f}, in ten equal-width bins "
        f"over the extracted values ({trust['values']:,}).\n"
        f"At {100 * trust['precision']:g}% precision, {outcome}."
    )


def _percent(part: float, whole: float) -> float:
    return round(float(100 * part / whole), 2) if whole else 0.0
