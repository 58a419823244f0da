import json
import shutil

import pytest

from fieldwise import Extractor
from fieldwise.model_io.manifest import schema_in


def test_a_model_learns_the_rows_of_its_training_documents(run, table_model, ledger):
    scores = json.loads(run("evaluate", table_model, ledger, "--split=train", "--json").out)
    assert scores["tables"]["Items"]["cells"]["f1"] > 80
    assert scores["tables"]["Items"]["rows"]["f1"] > 50
    assert "| Whole tables" in run("evaluate", table_model, ledger).out


def test_both_backends_give_the_same_rows(table_model, ledger):
    def rows(backend):
        with Extractor.load(table_model, backend=backend) as extractor:
            table = extractor.extract(ledger / "invoice-0000.pdf").tables["Items"]
        return [[cell and (cell.value, cell.bbox) for cell in row.values()] for row in table]

    assert rows("onnx") == rows("torch") != []


def test_another_kind_of_document_has_no_rows(table_model, resumes):
    with Extractor.load(table_model) as extractor:
        results = list(extractor.extract_many(sorted(resumes.glob("*.pdf"))[:3]))
    assert [result.tables for result in results] == [{"Items": []}] * 3


def test_check_reports_by_column_and_names_a_lost_row(run, ledger, tmp_path):
    data = shutil.copytree(ledger, tmp_path / "data")
    first = (data / "labels.csv").read_text(encoding="utf-8").splitlines()[1].split(",")
    with (data / "labels.csv").open("a", encoding="utf-8") as file:
        file.write(",".join([first[0], *[""] * 8, "Unprinted,77,1234.56,95061.12\n"]))
    report = run("check", data).out
    assert 'the row "Unprinted | 77 | 1234.56 | 95061.12" of Items was not found' in report
    (rows,) = (line for line in report.splitlines() if line.startswith("| Rows"))
    assert rows.split("|")[-2].strip() == "1"


@pytest.mark.slow
def test_an_adapted_model_keeps_its_tables(run, table_model, ledger, tiny, tmp_path):
    adapted = run("train", ledger, "--output=m", f"--init-from={table_model}", "--shots=2", *tiny)
    assert "Not loaded" not in adapted.err
    assert schema_in(tmp_path / "m").tables == schema_in(table_model).tables


def test_a_sentence_recipe_says_that_it_learns_no_table(run, ledger, tiny, tmp_path):
    trained = run("train", ledger, "--output=m", "--recipe=dexter-boxes", *tiny[1:])
    assert "learns no table, so Items is left out" in trained.err
    assert schema_in(tmp_path / "m").tables == ()
