import pytest

from fieldwise.errors import FieldwiseError
from fieldwise.inference.output import as_text, check_output, save_results
from fieldwise.result import Field, Result, TextField
from fieldwise.schema import FieldSpec, Schema

SCHEMA = Schema((FieldSpec("Name"), FieldSpec("Amount", "amount")))


def test_in_a_table_a_formula_stays_text_and_a_negative_amount_a_number(tmp_path):
    fields = {
        "Name": Field("=SUM(A1)", "=SUM(A1)", 1, (0, 0, 1, 1), 0.5),
        "Amount": Field("-12.00", "(12 €)", 1, (0, 0, 1, 1), 0.0, "EUR", "amount"),
    }
    results = [Result("@a.pdf", fields=fields), Result("b.pdf", "Empty.")]
    save_results(results, SCHEMA, tmp_path / "out.CSV")
    assert (tmp_path / "out.CSV").read_text("utf-8-sig").splitlines() == [
        "file,Name,Amount,Amount currency,Name confidence,Amount confidence,error",
        "'@a.pdf,'=SUM(A1),-12.00,EUR,0.5,0.0,",
        "b.pdf,,,,,,Empty.",
    ]


def test_no_locale_finds_a_formula_in_a_cell():
    cells = " =A1", "x;=A1", "a-b; c = d"
    assert list(map(as_text, cells)) == ["' =A1", "x;'=A1", "a-b; c = d"]


def test_only_an_amount_has_a_currency_in_json():
    fields = {
        "Name": [TextField("A", "A", 0, 1, 0.5)],
        "Amount": TextField("1.00", "1", 2, 3, 0.5, type="amount"),
        "Tags": [],
        "Date": None,
    }
    name, amount, *absent = Result("a.txt", fields=fields).to_json()["fields"].values()
    assert name == [{"value": "A", "text": "A", "start": 0, "end": 1, "confidence": 0.5}]
    assert list(amount.items())[:2] == [("value", "1.00"), ("currency", None)]
    assert absent == [[], None]


def test_an_interrupted_run_leaves_the_earlier_output(tmp_path):
    def results():
        yield Result("a.pdf")
        raise KeyboardInterrupt

    (tmp_path / "out.jsonl").write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        save_results(results(), SCHEMA, tmp_path / "out.jsonl")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_a_cell_with_a_semicolon_is_quoted(tmp_path):
    save_results([Result("a;b.pdf", "Empty.")], Schema(()), tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text("utf-8-sig") == 'file,error\n"a;b.pdf","Empty."\n'


def test_a_workbooks_name_is_refused_with_the_name_to_use(tmp_path):
    with pytest.raises(FieldwiseError, match=r"out\.csv"):
        check_output(tmp_path / "out.xlsx")


def test_a_saved_review_is_not_overwritten_but_earlier_results_are(tmp_path):
    for name in "reviewed-2020-03-02-101500.jsonl", "fields.jsonl":
        (tmp_path / name).write_text("{}")
    check_output(tmp_path / "fields.jsonl")
    with pytest.raises(FieldwiseError, match="destroy an input"):
        check_output(tmp_path / "reviewed-2020-03-02-101500.jsonl")


def test_an_image_is_not_overwritten(tmp_path):
    (tmp_path / "scan.PNG").write_bytes(b"x")
    with pytest.raises(FieldwiseError, match="destroy an input"):
        check_output(tmp_path / "scan.PNG")
