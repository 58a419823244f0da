import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

PASSWORD = "open ${sesame}: 42"


@pytest.fixture
def locked(tmp_path):
    folder = tmp_path / "client-folder"
    folder.mkdir()
    for number in range(4):
        canvas = Canvas(str(folder / f"hush-{number}.pdf"), encrypt=PASSWORD)
        canvas.drawString(50, 700, "Total")
        canvas.drawString(200, 700, f"1{number}.00")
        canvas.save()
    rows = "file,Sum", "hush-0.pdf,10.00", "hush-1.pdf,11.00", "hush-2.pdf,98765.43"
    (folder / "labels.csv").write_text("\n".join(rows))
    return folder


def everything_in(folder):
    paths = sorted(folder.rglob("*"))
    names = "\n".join(str(path.relative_to(folder)) for path in paths).encode()
    return names + b"".join(path.read_bytes() for path in paths if path.is_file())


def test_check_and_keywords_take_a_password(run, locked):
    assert "password" in run("check", locked).out
    assert "password" not in run("check", locked, "--password", PASSWORD).out
    assert "Sum" in run("keywords", locked, "--password", PASSWORD).out


def test_every_stage_takes_the_password_and_none_saves_it(run, locked, tiny):
    options = "--stages=mlm,sprc,tagger", "--trainer.enable_checkpointing=true", *tiny
    ended = run("trial", "--data", locked, "--password", PASSWORD, *options)
    assert "password" not in ended.err
    assert "sesame" not in ended.out + ended.err
    assert list(Path("runs").rglob("*.ckpt"))
    assert b"sesame" not in everything_in(Path("runs"))


@pytest.mark.slow
def test_wandb_gets_scores_and_settings_alone(locked, encoder, tiny, tmp_path):
    home = {f"WANDB_{kind}_DIR": str(tmp_path) for kind in ("CACHE", "CONFIG", "DATA")}
    command = "trial", "--data", locked, "--wandb", "--password", PASSWORD, *tiny
    ended = subprocess.run(
        [sys.executable, "-m", "fieldwise", *command, "--trainer.log_every_n_steps=1"],
        cwd=tmp_path,
        env=os.environ | home,
        capture_output=True,
        check=True,
    )
    assert b"98765.43" in ended.stderr
    (folder,) = tmp_path.rglob("offline-run-*")
    (records,) = folder.glob("*.wandb")  # With files/, this is what `wandb sync` uploads.
    sent = records.read_bytes() + everything_in(folder / "files")
    assert all(name in sent for name in (b"train/loss", b"null_margin", b"pseudo_labels"))
    private = "98765.43", "hush-", "client-folder", "sesame", "requirements", "metadata"
    for text in *private, socket.gethostname(), sys.prefix, str(tmp_path), str(encoder):
        assert text.encode() not in sent
