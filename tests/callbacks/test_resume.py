import errno
from pathlib import Path

import pytest

from fieldwise.callbacks import resume
from fieldwise.callbacks.report import Report
from fieldwise.lightning_modules.tagger import Tagger

WORKER = "--data.num_workers=1"


@pytest.fixture
def interrupted(run, monkeypatch):
    """Runs a command until Ctrl-C comes in its third epoch."""

    def interrupted(*command):
        def stop(self, trainer, *_):
            if trainer.current_epoch == 2:
                raise KeyboardInterrupt

        with monkeypatch.context() as patch:
            patch.setattr(resume, "TIME_SHARE", 1e9)
            patch.setattr(Report, "on_train_batch_end", stop)
            run(*command, status=130)

    return interrupted


@pytest.mark.parametrize("kind", ["tagger", "pseudo-labels", "sequence"])
def test_the_same_command_goes_on_to_the_same_model(run, interrupted, invoices, conll, tiny, kind):
    data = {
        "tagger": (invoices, *tiny),
        "pseudo-labels": (invoices, *tiny, "--shots=3", "--data.sampling.shortest=0", WORKER),
        "sequence": (conll, "--recipe=dexter", tiny[2]),
    }[kind]
    command = "train", *data, "--trainer.max_epochs=4"
    run(*command, "--output=whole")
    interrupted(*command, "--output=m")
    ended = run(*command, "--output=m")
    assert "Resuming" in ended.err
    assert "Step 6 of" not in ended.err
    assert "Step 7 of 12" in ended.err
    assert len({next(Path(n).glob("*.safetensors")).read_bytes() for n in ("m", "whole")}) == 1
    assert not list(Path().rglob("*.ckpt"))


def test_a_damaged_checkpoint_or_other_options_start_afresh(run, interrupted, invoices, tiny):
    command = "train", invoices, "--output=m", *tiny, "--trainer.max_epochs=3"
    interrupted(*command)
    assert "Resuming" not in run(*command, "--seed=1").err
    (checkpoint,) = Path().rglob("*.ckpt")
    content = bytearray(checkpoint.read_bytes())
    content[len(content) // 2 : len(content) // 2 + 200] = b"x" * 200
    checkpoint.write_bytes(content)
    assert "Resuming" not in run(*command).err


def test_a_full_disk_leaves_the_earlier_model_and_the_checkpoint(run, invoices, tiny, monkeypatch):
    run("train", invoices, "--output=m", *tiny)
    earlier = Path("m/tagger.safetensors").read_bytes()
    command = "train", invoices, "--output=m", *tiny, "--trainer.max_epochs=2"

    def full(self, folder):
        (folder / "half").write_text("written")
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Tagger, "save", full)
        assert "No space left" in run(*command, status=1).errors[0]
    assert Path("m/tagger.safetensors").read_bytes() == earlier
    assert "Resuming" in run(*command).err
    assert Path("m/tagger.safetensors").read_bytes() != earlier
