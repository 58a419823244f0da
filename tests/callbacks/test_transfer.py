import csv
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from fieldwise import Extractor

STILL = "--model.optimiser.lr=0"


def test_a_model_adapts_with_fields_added_removed_and_moved(run, model, own_invoices, tiny):
    labels = own_invoices / "labels.csv"
    rows = list(csv.DictReader(labels.read_text("utf-8").splitlines()))
    lines = [",".join(row[key] for key in ("file", "split", "Tax", "Amount")) for row in rows]
    labels.write_text("\n".join(["file,split,Vat,amount", *lines]))
    (own_invoices / "schema.yaml").unlink()
    ended = run("train", own_invoices, "--output=m", "--init-from", model, STILL, *tiny)
    assert "New fields: Vat." in ended.err
    assert "Dropped fields: InvoiceDate, InvoiceNo, PurchaserName, SellerName, Tax." in ended.err
    file = own_invoices / rows[0]["file"]
    before, after = (Extractor.load(folder).extract(file).fields for folder in (model, "m"))
    assert list(after) == ["Vat", "amount"]
    assert after["amount"] == replace(before["Amount"], confidence=after["amount"].confidence)


def test_a_model_keeps_its_graph_through_a_fine_tuning_stage(run, model, invoices, tiny):
    run(
        "train",
        invoices,
        "--output=m",
        "--init-from",
        model,
        "--unlabelled",
        invoices,
        STILL,
        *tiny,
    )
    before, after = (load_file(Path(folder, "tagger.safetensors")) for folder in (model, "m"))
    torch.testing.assert_close(before, after)


def test_a_checkpoint_transfers_too(run, invoices, tiny):
    run("fit", "--config=sprc.yaml", "--data.path", invoices, *tiny)
    (checkpoint,) = Path("runs").rglob("*.ckpt")
    assert (
        ": encoder (21 tensors)"
        in run("train", invoices, "--output=m", "--init-from", checkpoint, *tiny).err
    )


def test_another_encoder_is_refused(refusal, invoices, tiny, bert):
    assert "another vocabulary" in refusal(
        "train", invoices, "--output=m", "--init-from", bert, *tiny
    )


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--model.encoder.layers=2", "another depth"),
        ("--model.network.width=8", "Use the recipe"),
        ("--model.network.edges=[nearest]", "other edges"),
    ],
)
def test_another_shape_is_refused(refusal, model, invoices, tiny, option, cause):
    assert cause in refusal("train", invoices, "--output=m", "--init-from", model, *tiny, option)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"state_dict": {"other": torch.ones(1)}}, "none of its weights"),
        (Path("x"), "loaded safely"),
    ],
)
def test_a_checkpoint_with_nothing_to_load_is_refused(refusal, invoices, tiny, content, cause):
    torch.save(content, "other.ckpt")
    assert cause in refusal("train", invoices, "--output=m", "--init-from=other.ckpt", *tiny)


def test_a_source_that_has_seen_the_test_documents_is_pointed_out(run, model, own_invoices, tiny):
    labels = own_invoices / "labels.csv"
    labels.write_text(labels.read_text("utf-8").replace(",val,", ",test,"), "utf-8")
    ended = run("train", own_invoices, "--output=m", "--init-from", model, *tiny)
    assert "has seen 3 of the test documents" in ended.err
