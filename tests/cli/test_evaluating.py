import csv
import json
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from fieldwise.evaluation.plots import plot_reliability
from fieldwise.evaluation.report import reliability_report, report_table
from fieldwise.evaluation.scoring import Verdict
from fieldwise.labels.splits import split_dataset


def test_the_threshold_passes_the_reported_share_of_what_was_extracted(run, model, invoices):
    options = "--json", "--precision=0.9", "--predictions=p.jsonl", "--plot=reliability.PNG"
    reliability = json.loads(run("evaluate", model, invoices, "--split=val,test", *options).out)[
        "trust"
    ]
    lines = map(json.loads, Path("p.jsonl").read_text().splitlines())
    confidences = [one["confidence"] for line in lines for one in line["fields"].values() if one]
    passed = [one >= reliability["min_confidence"] for one in confidences]
    assert (reliability["values"], reliability["precision"]) == (len(passed), 0.9)
    assert reliability["passing"] == pytest.approx(sum(passed) / len(passed), abs=1e-4)
    assert Image.open("reliability.PNG").format == "PNG"


def test_without_a_split_column_val_is_what_training_set_aside(run, model, own_invoices):
    labels = own_invoices / "labels.csv"
    rows = csv.reader(labels.read_text("utf-8").splitlines())
    with labels.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([name, *rest] for name, _, *rest in rows)
    run("evaluate", model, own_invoices, "--split=val", "--predictions=val.jsonl")
    scored = {json.loads(line)["file"] for line in Path("val.jsonl").read_text().splitlines()}
    assert scored == {row.file for row in split_dataset(own_invoices).val}
    assert len(scored) == 3


def test_spans_in_conll_data_are_judged_too(run, entities, conll):
    assert "99% precision, 100.0% of them pass" in run("evaluate", entities, conll).out
    Path("wrong.conll").write_text((conll / "test.conll").read_text().replace("-ORG", "-LOC"))
    scores = json.loads(run("evaluate", entities, "wrong.conll", "--json").out)
    assert scores["trust"]["passing"] <= scores["precision"] / 100 < 1
    assert scores["trust"]["calibration_error"] > 0.1


def test_no_values_are_not_reported_as_calibrated(tmp_path):
    reliability = reliability_report([], 0.99)
    assert reliability["calibration_error"] is reliability["min_confidence"] is None
    scores = dict.fromkeys(["precision", "recall", "f1", "token_f1", "labels"], 0)
    assert "No value was extracted" in report_table(scores | {"fields": {}, "trust": reliability})
    plot_reliability([], 0.99, tmp_path / "empty.svg")
    assert "Calibration error unknown" in (tmp_path / "empty.svg").read_text()


def test_the_plot_names_the_threshold_to_its_last_digit(tmp_path):
    plot_reliability(
        [Verdict("A", 0.9999996, True), Verdict("A", 0.5, False)], 0.99, tmp_path / "a.svg"
    )
    assert "min-confidence 0.9999996" in (tmp_path / "a.svg").read_text()


def test_a_plot_needs_a_known_format_and_spares_the_documents(refusal, invoices):
    assert ".png, .svg, .pdf" in refusal("evaluate", "m", invoices, "--plot=reliability.txt")
    document = min(invoices.glob("*.pdf"))
    assert "one of the documents" in refusal("evaluate", "m", invoices, "--plot", document)


def test_predicted_tags_are_not_saved_under_a_workbooks_name(refusal, conll):
    assert "p.conll" in refusal("evaluate", "m", conll, "--predictions=p.xlsx")


def test_every_extracted_cell_is_judged_and_saved(run, table_model, ledger):
    options = "--split=val", "--json", "--predictions=p.xlsx", "--plot=p.svg"
    scores = json.loads(run("evaluate", table_model, ledger, *options).out)
    header, *rows = openpyxl.load_workbook("p.xlsx").active.values
    judged = {
        (number if "." in name else row[0], name)
        for number, row in enumerate(rows)
        for name, cell in zip(header, row, strict=True)
        if name.endswith(" confidence") and cell is not None
    }
    assert any(name.startswith("Items.") for _, name in judged)
    assert scores["trust"]["values"] == len(judged)
