import json

import pytest

from benchmarks.labels import f1, read_labelled
from fieldwise.labels.splits import split_dataset


def test_the_f1_of_extracted_lines_is_that_of_evaluate(run, model, invoices, tmp_path):
    splits = split_dataset(invoices)
    schema, test = read_labelled(splits, splits.test, read_labelled(splits, splits.train)[0])
    run("extract", model, *(one.path for one in test), "--output=out.jsonl")
    expected = json.loads(run("evaluate", model, invoices, "--json").out)["f1"]
    assert expected > 0
    assert f1(schema, test, tmp_path / "out.jsonl") == pytest.approx(expected, abs=0.01)
