import json
import os
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas


def write_pdf(name, text, **options):
    canvas = Canvas(name, **options)
    canvas.drawString(50, 700, text)
    canvas.showPage()
    canvas.save()


@pytest.fixture
def bad_files(run):
    Path("empty.pdf").touch()
    write_pdf("locked.pdf", "Total 12.00", encrypt="secret")
    write_pdf("textless.pdf", "")
    return {
        "missing.pdf": "not exist",
        "empty.pdf": "empty",
        "locked.pdf": "password",
        "textless.pdf": "no text",
    }


def test_sample_then_read_prints_boxes(run):
    assert run("sample", "resumes", "new", "--count", 2).out == ""
    first = json.loads(run("read", min(Path("new").glob("*.pdf"))).out)["pages"][0]["boxes"][0]
    assert {"text", "bbox", "font", "size"} <= set(first)


def test_read_names_the_file_and_the_cause(refusal, bad_files):
    for name, cause in bad_files.items():
        assert cause in refusal("read", name).removeprefix(f"error: {name}: ")


def test_a_batch_outlives_bad_files_and_keeps_its_order(run, model, invoices, bad_files):
    good = str(min(invoices.glob("*.pdf")))
    ended = run("extract", model, *bad_files, good, status=1)
    *failed, last = map(json.loads, ended.out.splitlines())
    for line, (name, cause) in zip(failed, bad_files.items(), strict=True):
        assert (line["file"], line["fields"]) == (name, {})
        assert cause in line["error"]
    assert (last["file"], last["error"]) == (good, None)
    assert " ".join(last["fields"]["Amount"]) == "value currency text page bbox confidence"
    assert " ".join(last["fields"]["InvoiceNo"]) == "value text page bbox confidence"


def test_a_password_opens_an_encrypted_file(run, model, bad_files):
    assert json.loads(run("extract", model, "locked.pdf", "--password", "secret").out)["fields"]


def test_extract_writes_a_table_and_nothing_else(run, model, invoices, monkeypatch):
    monkeypatch.setenv("FIELDWISE_CACHE", "cache")
    assert run("extract", model, invoices, "--output", "out.csv").out == ""
    assert Path("out.csv").read_text("utf-8-sig").startswith("file,SellerName,")
    assert os.listdir() == ["out.csv"]  # noqa: PTH208


def test_extract_does_not_write_over_an_input(refusal, model, bad_files):
    assert "destroy" in refusal("extract", model, "empty.pdf", "--output", "locked.pdf")
    Path("labels.csv").write_text("file,Sum")
    assert "destroy" in refusal("extract", model, ".", "--output", "labels.csv")


def test_a_folder_that_is_no_model_is_named(refusal, invoices):
    assert "is not a model folder" in refusal("extract", invoices, invoices)


def test_the_model_has_learned_and_evaluate_agrees_with_extract(run, model, invoices):
    options = "--json", "--split", "train,val", "--predictions", "p.jsonl"
    scores = json.loads(run("evaluate", model, invoices, *options).out)
    assert scores["f1"] > 80
    assert scores["token_f1"] > 70
    first = json.loads(Path("p.jsonl").read_text().splitlines()[0])
    assert (
        json.loads(run("extract", model, invoices / first["file"]).out)["fields"] == first["fields"]
    )


def test_an_unreadable_test_document_counts_as_missed(run, model, own_invoices):
    before = json.loads(run("evaluate", model, own_invoices, "--json", "--split", "train").out)
    min(own_invoices.glob("*.pdf")).write_bytes(b"")
    after = json.loads(run("evaluate", model, own_invoices, "--json", "--split", "train").out)
    assert after["labels"] == before["labels"]
    assert after["recall"] < before["recall"]


def test_an_unknown_split_lists_the_splits(refusal, model, invoices):
    message = refusal("evaluate", model, invoices, "--split", "dev")
    assert "Choose from test, test_unseen, train, val" in message


def test_check_shows_types_and_every_problem(run, bad_files):
    write_pdf("a.pdf", "Total 12.00")
    write_pdf("b.pdf", "Total 15.00")
    write_pdf("c.pdf", "Total 18.00")
    Path("labels.csv").write_text("file,Sum\na.pdf,12.00\nb.pdf,99.00\nc.pdf,\nempty.pdf,1.00\n")
    printed = " ".join(run("check", ".").out.split())
    assert "| Sum | amount | 1 | 1 | 1 | 1.0 |" in printed
    for problem in 'row 3: Sum "99.00" was not found', "empty.pdf: The file is empty", "locked.pdf":
        assert problem in printed


@pytest.mark.parametrize("command", [["check"], ["train", "--output=m"]])
def test_a_row_that_names_no_file_is_refused(refusal, command):
    Path("labels.csv").write_text("file,Sum\ngone.pdf,12\n")
    assert 'row 2: there is no file "gone.pdf"' in refusal(*command, ".")


def test_the_cache_is_shown_and_emptied(run, monkeypatch):
    monkeypatch.setenv("FIELDWISE_CACHE", str(Path("cache").resolve()))
    write_pdf("a.pdf", "Total 12.00")
    Path("labels.csv").write_text("file,Sum\na.pdf,12.00\n")
    run("check", ".")
    assert run("cache").out.startswith(f"{Path('cache/documents').resolve()}: 1 document,")
    assert "1 document," in run("cache", "--clear").out
    assert ": 0 documents, 0.0 MB" in run("cache").out
