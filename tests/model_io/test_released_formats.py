"""Model folders as released versions wrote them. They are never written again.

format-1 is from commit cffbf9f: a tagger with a tiny random encoder, trained on synthetic
invoices, and a sentence model. results.json holds what that commit extracted with them.
"""

import json
from pathlib import Path

import pytest

from fieldwise import Extractor

FORMAT_1 = Path(__file__).with_name("format-1")
RESULTS = json.loads((FORMAT_1 / "results.json").read_text(encoding="utf-8"))


def approximately(found):
    if isinstance(found, list):
        return list(map(approximately, found))
    return found | {"confidence": pytest.approx(found["confidence"], abs=0.002)}


@pytest.mark.parametrize(
    ("kind", "file", "device"),
    [
        ("tagger", "invoice.json", "cpu"),
        ("tagger", "invoice.json", "cpu:0"),
        ("sentences", "contract.txt", "cpu"),
    ],
)
def test_a_format_1_folder_gives_the_results_that_it_gave(kind, file, device):
    with Extractor.load(FORMAT_1 / kind, device) as extractor:
        line = json.loads(json.dumps(extractor.extract(FORMAT_1 / file).to_json()))
    assert line["fields"] == {name: approximately(found) for name, found in RESULTS[kind].items()}


def test_a_format_1_tagger_can_be_adapted(run, invoices):
    encoder = f"--model.encoder.name={FORMAT_1 / 'tagger' / 'encoder'}"
    options = encoder, "--model.network.width=32", "--trainer.max_epochs=1", "--shots=3"
    run("train", invoices, "--output=adapted", f"--init-from={FORMAT_1 / 'tagger'}", *options)
    with Extractor.load("adapted") as extractor:
        found = extractor.extract(FORMAT_1 / "invoice.json").fields
    assert found["Amount"].value == RESULTS["tagger"]["Amount"]["value"]


def test_a_format_1_model_of_invoices_withholds_what_it_finds_in_a_resume(resumes, caplog):
    with Extractor.load(FORMAT_1 / "tagger") as extractor:
        results = list(extractor.extract_many(sorted(resumes.glob("*.pdf"))))
    assert not any(found for result in results for found in result.fields.values())
    assert all("looks like a resume" in result.warnings[0] for result in results)
    withholding = next(result for result in results if result.withheld)
    assert set(withholding.withheld) <= set(withholding.to_review(0.5))
    assert f"{withholding.file}: It looks like a resume" in caplog.text
