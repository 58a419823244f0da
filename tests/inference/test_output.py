import csv
import io
import json
from pathlib import Path

import pytest

from fieldwise.errors import FieldwiseError
from fieldwise.inference.output import as_text, check_output, save_results, write_table
from fieldwise.labels.dataset import open_dataset
from fieldwise.result import Field, Result, TextField
from fieldwise.schema import FieldSpec, Schema
from tests import ledger

SCHEMA = Schema((FieldSpec("Name"), FieldSpec("Amount", "amount")))


def test_in_a_table_a_formula_stays_text_and_a_negative_amount_a_number(tmp_path):
    fields = {
        "Name": Field("=SUM(A1)", "=SUM(A1)", 1, (0, 0, 1, 1), 0.5),
        "Amount": Field("-12.00", "(12 €)", 1, (0, 0, 1, 1), 0.0, "EUR", "amount"),
    }
    results = [Result("@a.pdf", fields=fields), Result("b.pdf", "Empty.")]
    save_results(results, SCHEMA, tmp_path / "out.CSV")
    assert (tmp_path / "out.CSV").read_text("utf-8-sig").splitlines() == [
        "file,Name,Amount,Amount currency,Name confidence,Amount confidence,error,warnings",
        "'@a.pdf,'=SUM(A1),-12.00,EUR,0.5,0.0,,",
        "b.pdf,,,,,,Empty.,",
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
    assert (tmp_path / "out.csv").read_text("utf-8-sig").endswith('\n"a;b.pdf","Empty.",""\n')


def test_another_spreadsheet_format_is_refused_with_the_name_to_use(tmp_path):
    with pytest.raises(FieldwiseError, match=r"out\.xlsx"):
        check_output(tmp_path / "out.ods")


def test_a_saved_review_is_not_overwritten_but_earlier_results_are(tmp_path):
    for name in "reviewed-2020-03-02-101500.jsonl", "fields.jsonl":
        (tmp_path / name).write_text("{}")
    check_output(tmp_path / "fields.jsonl")
    with pytest.raises(FieldwiseError, match="destroy an input"):
        check_output(tmp_path / "reviewed-2020-03-02-101500.jsonl")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("scan.PNG", b"\x89PNG\r\n"),
        ("photo.heic", b"\0\0\0\x18ftypheic"),
        ("attachment", b"%PDF-1.7\n"),
        ("a.json", b'{"file": "a.pdf", "pages": []}'),
        ("indented.JSON", b'{\n "pages": []\n}'),
        ("export.json", b'[{"id": 1}]'),
        ("contract.txt", b"This agreement"),
        ("keywords.yaml", b"Party: [between]"),
        ("news.conll", b"Acme NNP B-ORG\n"),
        ("train.conll", b"Acme\tB-ORG\tB-ORG\n"),
        ("Labels.csv", b"file,Amount"),
    ],
)
def test_no_input_is_overwritten_even_through_a_link(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    (tmp_path / "out.jsonl").symlink_to(name)
    for output in name, "out.jsonl":
        with pytest.raises(FieldwiseError, match="destroy an input"):
            check_output(tmp_path / output)


def test_no_file_of_a_model_is_overwritten():
    files = list(filter(Path.is_file, Path(__file__).parents[1].glob("model_io/format-1/*/**/*")))
    assert len(files) > 10
    for file in files:
        with pytest.raises(FieldwiseError, match="destroy an input"):
            check_output(file)


@pytest.mark.parametrize("name", ["out.json", "out.txt", "out", "out.csv"])
def test_earlier_results_are_replaced_under_any_name(tmp_path, name):
    (tmp_path / name).touch()
    check_output(tmp_path / name)
    save_results([Result("a.pdf"), Result("b.pdf", "Empty.")], SCHEMA, tmp_path / name)
    check_output(tmp_path / name)


def test_earlier_predicted_tags_are_replaced(tmp_path):
    (tmp_path / "predicted.conll").write_text("Acme\tB-ORG\tO\n")
    check_output(tmp_path / "predicted.conll")


def test_a_loop_of_links_stops_only_the_output_that_is_one(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "out.csv").touch()
    check_output(tmp_path / "out.csv", [tmp_path / "loop"])
    with pytest.raises(FieldwiseError, match="loop of symbolic links"):
        check_output(tmp_path / "loop")


def test_a_table_has_the_warnings_and_a_negative_number_stays_a_number():
    fields = {"Rate": {"value": "-1.5", "text": "-1,5 %", "confidence": 1}}
    line = {"file": "a.pdf", "error": None, "warnings": ["One.", "Two."], "fields": fields}
    write_table([line], Schema((FieldSpec("Rate", "number"),)), table := io.StringIO())
    assert list(csv.reader(io.StringIO(table.getvalue()))) == [
        ["file", "Rate", "Rate confidence", "error", "warnings"],
        ["a.pdf", "-1.5", "1", "", "One.\nTwo."],
    ]


def test_each_row_of_a_table_has_a_row_with_the_documents_fields(tmp_path):
    save_results(ledger.RESULTS, ledger.SCHEMA, tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").splitlines() == [
        "file,Amount,Amount currency,Items.Code,Items.Price,Items.Price currency,Taxes.Rate,"
        "Amount confidence,Items.Code confidence,Items.Price confidence,Taxes.Rate confidence,"
        f"{ledger.CHECK},error,warnings",
        f"a.pdf,1100.00,EUR,007,1200.50,EUR,,0.99,0.99,0.99,,false,,{ledger.FULL.warnings[0]}",
        "a.pdf,1100.00,EUR,,-20.00,EUR,,0.99,,0.5,,false,,",
        "a.pdf,1100.00,EUR,,,,19,0.99,,,0.99,false,,",
        "b.pdf,5.00,EUR,,,,,0.99,,,,,,",
        "c.pdf,,,,,,,,,,,,Empty.,",
    ]


def test_the_columns_of_values_serve_as_labels(tmp_path):
    write_table([ledger.FULL.to_json(), ledger.BARE.to_json()], ledger.SCHEMA, out := io.StringIO())
    with (tmp_path / "labels.csv").open("w", newline="") as file:
        names = ["file", *ledger.SCHEMA.value_names]
        writer = csv.DictWriter(file, names, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(csv.DictReader(io.StringIO(out.getvalue())))
    for name in "a.pdf", "b.pdf":
        (tmp_path / name).touch()
    (tmp_path / "schema.yaml").write_text(
        "tables: {Items: {Code: {type: id}, Price: {type: amount}}, Taxes: {Rate: {type: number}}}"
    )
    full, bare = (
        {name: [label.text for label in labels] for name, labels in row.labels.items()}
        for row in open_dataset(tmp_path).rows
    )
    assert list(full.values()) == [["1100.00"], ["007", ""], ["1200.50", "-20.00"], ["19"]]
    assert list(bare.values()) == [["5.00"], [], [], []]


@pytest.mark.parametrize(("schema", "keys"), [(SCHEMA, []), (ledger.SCHEMA, ["tables", "checks"])])
def test_a_failed_file_has_the_keys_of_the_models_other_lines(tmp_path, schema, keys):
    save_results([ledger.FAILED], schema, tmp_path / "out.jsonl")
    line = json.loads((tmp_path / "out.jsonl").read_text())
    assert line == ledger.FAILED.to_json() | {key: {} for key in keys}
