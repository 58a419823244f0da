import errno
import shutil
from pathlib import Path

import pytest

from fieldwise.model_io.manifest import Manifest


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("fault", "status"), [(OSError(errno.ENOSPC, "No space left"), 1), (KeyboardInterrupt(), 130)]
)
def test_the_earlier_model_stands_if_writing_fails(
    run, model, invoices, tiny, monkeypatch, fault, status
):
    def fail(*_):
        raise fault

    before = contents(shutil.copytree(model, "m"))
    monkeypatch.setattr(Manifest, "write", fail)
    run("train", invoices, "--output=m", *tiny, status=status)
    assert contents("m") == before
    assert not list(Path().glob(".m*"))


def test_a_new_model_keeps_what_the_user_put_beside_the_earlier_one(run, model, invoices, tiny):
    Path(shutil.copytree(model, "m"), "notes.txt").write_text("mine")
    run("train", invoices, "--output=m", *tiny)
    assert Path("m/notes.txt").read_text() == "mine"
    assert Path("m/tagger.safetensors").read_bytes() != (model / "tagger.safetensors").read_bytes()


def test_a_folder_of_the_users_is_not_replaced(refusal, own_invoices, tiny):
    before = contents(own_invoices)
    assert "not written by fieldwise" in refusal(
        "train", own_invoices, "--output", own_invoices, *tiny
    )
    assert contents(own_invoices) == before
