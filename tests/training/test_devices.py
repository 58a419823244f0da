import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from safetensors.torch import load_file

from fieldwise.model_io.provenance import Provenance


@pytest.mark.slow
def test_two_processes_score_as_one_and_write_one_model(run, invoices, encoder, tiny):
    options = (
        "--stages=mlm,sprc,tagger",
        "--trainer.accelerator=cpu",
        "--trainer.devices=2",
        "--test",
    )
    steps = "--tagger.trainer.limit_train_batches=1.0", "--tagger.trainer.max_epochs=4"
    loopback = {
        "MASTER_ADDR": "127.0.0.1",
        "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo",
    }
    printed = subprocess.check_output(
        [
            sys.executable,
            "-m",
            "fieldwise",
            "train",
            invoices,
            "--output=m",
            *options,
            *tiny,
            *steps,
        ],
        env=os.environ | loopback | {"FIELDWISE_CACHE": "cold-cache"},
        text=True,
        timeout=300,
    )
    assert printed == run("evaluate", "m", invoices).out.partition("\nExpected")[0]
    # Three validation documents do not divide by two, so one process repeats one.
    alone = json.loads(run("evaluate", "m", invoices, "--split=val", "--json").out)
    assert (alone["documents"], alone["f1"] > 0) == (3, True)
    scores = Provenance.read(Path("m")).scores
    assert (scores["val/f1"], scores["val/token_f1"]) == (alone["f1"], alone["token_f1"])
    assert not list(Path().rglob("*.draft"))

    for stage, name in ("mlm", "perplexity"), ("sprc", "accuracy"):
        (folder,) = Path("m.stages").glob(f"{stage}-*/output")
        assert Provenance.read(folder).scores[f"val/{name}"] > 0
    (tuned,) = Path("m.stages").glob("mlm-*/output")
    one = run(
        "validate", "--config=mlm.yaml", "--data.path", invoices, "--model.encoder.name", tuned
    )
    assert float(one.out.split()[-1]) == pytest.approx(
        Provenance.read(tuned).scores["val/perplexity"], abs=0.1
    )


def test_accumulated_steps_equal_a_larger_batch(run, invoices, encoder):
    options = (
        f"--model.encoder.name={encoder}",
        "--model.network.dropout=0",
        "--model.network.text_dropout=0",
    )
    options += "--trainer.max_steps=3", "--model.optimiser.schedule=constant"
    run("train", invoices, "--output=a", "--data.batch_size=2", *options)
    run("train", invoices, "--output=b", "--trainer.accumulate_grad_batches=2", *options)
    a, b = (load_file(f"{name}/tagger.safetensors")["graph.layers.0.own.weight"] for name in "ab")
    assert (a - b).abs().mean() < 1e-5


def test_the_default_tagger_trains_in_bf16(run, invoices, tiny):
    ended = run("train", invoices, "--output=m", "--trainer.precision=bf16-mixed", *tiny)
    assert "in bf16-mixed" in ended.err
    assert load_file("m/tagger.safetensors")["head.from_box.weight"].isfinite().all()
