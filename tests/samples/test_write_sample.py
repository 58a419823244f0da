import csv
import json
import subprocess
import sys
from itertools import groupby
from pathlib import Path

import pytest
import yaml

from fieldwise.errors import FieldwiseError
from fieldwise.samples import KINDS, write_sample


def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_gives_the_same_bytes_in_another_process(kind, tmp_path):
    script = (
        "import pathlib, sys; from fieldwise.samples import write_sample;"
        "assert 'reportlab' not in sys.modules;"
        "write_sample(sys.argv[1], pathlib.Path(sys.argv[2]), count=8, seed=1)"
    )
    subprocess.run([sys.executable, "-c", script, kind, tmp_path / "there"], check=True)
    write_sample(kind, tmp_path / "other", count=8, seed=2)
    write_sample(kind, tmp_path / "here", count=8, seed=1)
    here, other = contents(tmp_path / "here"), contents(tmp_path / "other")
    assert here == contents(tmp_path / "there")
    assert [name for name in here if here[name] == other[name]] == ["schema.yaml"]


def test_invoices_without_tables_have_a_row_of_labels_each(tmp_path):
    ticks = []
    write_sample("invoices", tmp_path, count=5, tables=False, progress=lambda: ticks.append(1))
    with (tmp_path / "labels.csv").open(encoding="utf-8") as stream:
        header, *rows = csv.reader(stream)
    fields = yaml.safe_load((tmp_path / "schema.yaml").read_text())["fields"]
    assert list(fields) == [
        "SellerName",
        "PurchaserName",
        "InvoiceNo",
        "Amount",
        "InvoiceDate",
        "Tax",
    ]
    assert header == ["file", "split", "group", *fields]
    assert [row[0] for row in rows] == sorted(path.name for path in tmp_path.glob("*.pdf"))
    assert len(ticks) == 5


def test_invoices_have_a_row_of_labels_for_each_item(tmp_path):
    sheets = {}
    for tables in (True, False):
        write_sample("invoices", tmp_path / str(tables), count=5, tables=tables)
        with (tmp_path / str(tables) / "labels.csv").open(encoding="utf-8") as stream:
            sheets[tables] = list(csv.reader(stream))
    header, *rows = sheets[True]
    columns = yaml.safe_load((tmp_path / "True/schema.yaml").read_text())["tables"]["Items"]
    assert {name: column["type"] for name, column in columns.items()} == {
        "Description": "text",
        "Quantity": "number",
        "UnitPrice": "amount",
        "LineAmount": "amount",
    }
    assert header[-4:] == [f"Items.{name}" for name in columns]
    assert len(rows) > 5 and all(row[-4] and row[-1] for row in rows)
    assert [head for head, _ in groupby(row[:-4] for row in sheets[True])] == sheets[False]


def test_resumes_have_tables_beside_the_same_fields_and_documents(tmp_path):
    write_sample("resumes", tmp_path / "with", count=1)
    write_sample("resumes", tmp_path / "without", count=1, tables=False)
    full, plain = contents(tmp_path / "with"), contents(tmp_path / "without")
    assert full["resume-0000.pdf"] == plain["resume-0000.pdf"]
    schema, record = yaml.safe_load(full["schema.yaml"]), json.loads(full["labels.jsonl"])
    assert (
        {name: list(columns) for name, columns in schema.pop("tables").items()}
        == {name: list(rows[0]) for name, rows in record.pop("tables").items()}
        == {"Jobs": ["Title", "Company", "Dates"], "Studies": ["Degree", "School", "Dates"]}
    )
    assert schema == yaml.safe_load(plain["schema.yaml"])
    assert record == json.loads(plain["labels.jsonl"])


def test_resumes_come_with_lists_for_the_many_fields(tmp_path):
    write_sample("resumes", tmp_path, count=1)
    row = json.loads((tmp_path / "labels.jsonl").read_text(encoding="utf-8"))
    fields = yaml.safe_load((tmp_path / "schema.yaml").read_text())["fields"]
    assert (row["split"], row["group"], len(fields)) == ("train", "layout-000", 11)
    assert {name: isinstance(value, list) for name, value in row["fields"].items()} == {
        name: field.get("many", False) for name, field in fields.items()
    }


@pytest.mark.parametrize("target", [".", "notes.txt", "notes.txt/sample"])
def test_a_users_files_are_never_overwritten(target, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(FieldwiseError, match=r"already holds|cannot be written"):
        write_sample("invoices", tmp_path / target, count=1)
    assert contents(tmp_path) == {"notes.txt": b"mine"}


def test_a_file_that_arrives_meanwhile_is_not_overwritten(tmp_path):
    with pytest.raises(FieldwiseError, match="already holds"):
        write_sample("invoices", tmp_path, count=1, progress=(tmp_path / "notes.txt").touch)
    assert list(contents(tmp_path)) == ["notes.txt"]


def test_an_interrupted_run_leaves_nothing(tmp_path):
    def interrupt() -> None:
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_sample("invoices", tmp_path / "sample", count=3, progress=interrupt)
    assert not list(tmp_path.iterdir())


def test_an_unknown_kind_lists_the_choices(tmp_path):
    with pytest.raises(FieldwiseError, match="invoices, resumes"):
        write_sample("recipes", tmp_path)
