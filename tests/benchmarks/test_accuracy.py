import json

import pytest

from benchmarks.accuracy import matches, scores_of
from benchmarks.loop import write_data
from fieldwise.labels.splits import split_dataset
from fieldwise.result import TextField


@pytest.mark.parametrize(
    ("value", "kind", "expected"),
    [
        ("Acme Tools", "text", (True, True, True)),
        ("ACME-Tools", "text", (True, True, False)),
        ("Acme Tools (471)", "text", (False, True, False)),
        ("Acme Tools (471)", "id", (False, False, False)),
        ("Acme", "text", (False, False, False)),
    ],
)
def test_the_three_rules(value, kind, expected):
    assert matches(TextField(value, value, 0, 0, 1.0), ("Acme Tools",), kind) == expected


def test_the_strict_rule_is_that_of_evaluate(run, model, invoices):
    scores, expected = scores_of(model, invoices), run("evaluate", model, invoices, "--json").out
    assert 0 < scores.strict == pytest.approx(json.loads(expected)["f1"], abs=0.01)
    error = json.loads(expected)["trust"]["calibration_error"]
    assert scores.calibration_error == pytest.approx(100 * error, abs=0.01)


def test_the_loop_keeps_labels_as_they_were(invoices, tmp_path):
    whole = split_dataset(invoices)
    part = split_dataset(write_data(tmp_path, invoices, whole.train[:5], whole.visible))
    assert [(row.labels, row.listed) for row in part.train] == [
        (row.labels, frozenset()) for row in whole.train[:5]
    ]
    assert len(part.unlabelled) == len(whole.visible) - 5
