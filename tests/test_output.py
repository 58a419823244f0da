import csv

import pytest

from fieldwise.output import save_results
from fieldwise.result import Field, Result
from fieldwise.schema import FieldSpec, Schema

SCHEMA = Schema((FieldSpec("Name"), FieldSpec("Amount", "amount")))


def test_in_a_table_a_formula_stays_text_and_a_negative_amount_a_number(tmp_path):
    values = {"Name": "=SUM(A1)", "Amount": "-12.00"}
    fields = {name: Field(value, value, 1, (0, 0, 1, 1), 0.5) for name, value in values.items()}
    results = [Result("@a.pdf", fields=fields), Result("b.pdf", "Empty.")]
    save_results(results, SCHEMA, tmp_path / "out.CSV")
    assert list(csv.reader((tmp_path / "out.CSV").read_text("utf-8-sig").splitlines())) == [
        ["file", "Name", "Amount", "Name confidence", "Amount confidence", "error"],
        ["'@a.pdf", "'=SUM(A1)", "-12.00", "0.5", "0.5", ""],
        ["b.pdf", "", "", "", "", "Empty."],
    ]


def test_an_interrupted_run_leaves_the_earlier_output(tmp_path):
    def results():
        yield Result("a.pdf")
        raise KeyboardInterrupt

    (tmp_path / "out.jsonl").write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        save_results(results(), SCHEMA, tmp_path / "out.jsonl")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]
