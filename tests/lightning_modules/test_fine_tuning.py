import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoModelForMaskedLM

from fieldwise.architecture import EncoderConfig
from fieldwise.lightning_modules.mlm import MaskedLanguageModel
from fieldwise.training.stage import Optimiser


def test_projecting_only_masked_positions_gives_the_stock_loss(encoder):
    module = MaskedLanguageModel(EncoderConfig(str(encoder), "all"), Optimiser()).eval()
    ids = torch.arange(10, 30).view(2, 10)
    labels = torch.where(ids % 3 == 0, ids + 1, -100)
    stock = AutoModelForMaskedLM.from_pretrained(encoder)(ids, labels=labels).loss
    batch = {"ids": ids, "mask": torch.ones_like(ids), "labels": labels}
    torch.testing.assert_close(module.losses(batch).mean(), stock)


@pytest.mark.parametrize(("head_share", "moved"), [(0.3, True), (1.0, False)])
def test_the_layers_wait_for_the_head(run, invoices, encoder, tiny, head_share, moved):
    run("train", invoices, "--output=e", "--stages=mlm", "--model.head_share", head_share, *tiny)
    before, after = load_file(encoder / "model.safetensors"), load_file("e/model.safetensors")
    changed = {name.split(".")[1] for name in after if not before[name].equal(after[name])}
    assert ("encoder" in changed) == moved
    assert "dense" in changed


@pytest.mark.parametrize(
    ("stage", "better"), [("mlm", lambda s: s < 500), ("sprc", lambda s: s > 30)]
)
def test_a_stage_learns_well_beyond_chance(run, invoices, encoder, stage, better):
    options = "--model.train_embeddings=true", "--model.optimiser={lr: 5e-3, encoder_lr: 5e-3}"
    options += (
        "--trainer.max_epochs=4",
        "--mlm.model.head_share=0",
        f"--model.encoder.name={encoder}",
        "--test",
    )
    assert better(
        float(run("train", invoices, "--output=e", "--stages", stage, *options).out.split()[-1])
    )
