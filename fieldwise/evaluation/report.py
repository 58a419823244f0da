"""Precision, recall and F1 from counts, and what the confidences are worth."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from fieldwise.decoding.prediction import Prediction
from fieldwise.evaluation.reliability import calibration_error, passing
from fieldwise.evaluation.scoring import Verdict, columns_of, count_tokens, count_values
from fieldwise.labels.examples import Example
from fieldwise.layout.arrays import Ints
from fieldwise.markdown import table
from fieldwise.schema import Schema

Report = dict[str, Any]

NOTES = {
    "f1_without": "F1 without the ignored spans: {:.1f}",
    "retrieval": "Retrieval kept {0[places]:.1f}% of the labels' places, and {0[sentences]:.1f}% "
    "of the sentences.",
}


def count(schema: Schema, example: Example, prediction: Prediction) -> Ints:
    """(2, fields, 3): by value and by token, how many are right, extracted and labelled."""
    by_value = count_values(schema, example.labels, prediction.fields)
    return np.stack([by_value, count_tokens(schema, example, prediction.fields, prediction.tags)])


def report(
    schema: Schema, counts: ArrayLike, unreadable: list[dict[str, tuple[str, ...]]]
) -> Report:
    """Percentages, in all and by field. The values of unreadable documents count as missed."""
    by_value, by_token = np.asarray(counts).reshape(2, -1, 3)
    by_value = by_value + sum(count_values(schema, labels, {}) for labels in unreadable)

    def scores(values: Ints, tokens: Ints) -> Report:
        right, extracted, labelled = values.tolist()
        return {
            "precision": _percent(right, extracted),
            "recall": _percent(right, labelled),
            "f1": _percent(2 * right, extracted + labelled),
            "token_f1": _percent(2 * tokens[0], tokens[1] + tokens[2]),
            "labels": int(labelled),
        }

    fields = map(scores, by_value, by_token)
    by_name = dict(zip(schema.names, fields, strict=True))
    return {**scores(by_value.sum(0), by_token.sum(0)), "fields": by_name}


def trust_report(verdicts: list[Verdict], precision: float) -> Report:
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
    rows = [*scores["fields"].items(), ("All", scores)]
    header = "Field", "Precision", "Recall", "F1", "Token F1", "Labels"
    text = table(header, [(name, *(row[column] for column in columns)) for name, row in rows])
    notes = [note.format(scores[name]) for name, note in NOTES.items() if name in scores]
    if "trust" in scores:
        notes.append(_trust_note(scores["trust"]))
    return "\n\n".join([text, *notes])


def _trust_note(trust: Report) -> str:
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
