import csv
import json

import pytest

from fieldwise import Extractor
from fieldwise.model_io.manifest import scope_in


def test_a_trained_model_withholds_the_values_of_another_kind_of_document(model, invoices, resumes):
    assert scope_in(model).kinds == ("invoice",)
    with Extractor.load(model) as extractor:
        others, own = (
            list(extractor.extract_many(sorted(folder.glob("*.pdf"))))
            for folder in (resumes, invoices)
        )
    assert not any(found for result in others for found in result.fields.values())
    assert all("looks like a resume" in result.warnings[0] for result in others)
    assert not any(result.withheld or result.warnings for result in own)


@pytest.fixture
def with_a_lost_field(own_invoices):
    with (own_invoices / "labels.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    with (own_invoices / "labels.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([[*header, "Centre"], *([*row, "Zyx Qwv"] for row in rows)])
    (own_invoices / "schema.yaml").unlink()
    return own_invoices


@pytest.mark.parametrize("recipe", ["invoice", "dexter-boxes"])
def test_a_field_that_training_never_found_is_not_extracted(run, with_a_lost_field, tiny, recipe):
    options = [*tiny, "--model.null_margin=40"] if recipe == "invoice" else tiny[1:]
    trained = run("train", with_a_lost_field, "--output=m", f"--recipe={recipe}", *options)
    assert "shows a Centre, so it will not be extracted" in trained.err
    file = with_a_lost_field / "invoice-0000.pdf"
    line = json.loads(run("extract", "m", file, "--min-confidence=0.5").out)
    assert line["fields"]["Centre"] is None
    assert "Centre" in line["review"]
    assert "value of Centre" in line["warnings"][0]


def test_an_adapted_model_keeps_a_field_that_its_new_documents_lack(run, model, own_invoices, tiny):
    with (own_invoices / "labels.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    with (own_invoices / "labels.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"InvoiceNo": ""} for row in rows)
    run("train", own_invoices, "--output=m", f"--init-from={model}", *tiny)
    assert scope_in(own_invoices.parent / "m").untaught == ()
