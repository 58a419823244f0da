"""A worker in this process, for the failures that need no cluster."""

import json
import shutil
from contextlib import nullcontext

import pytest

from fieldwise.inference.layout_model import LayoutModel
from fieldwise.integrations.ray import worker
from fieldwise.progress import log
from tests.released import TAGGER


@pytest.fixture
def work(monkeypatch):
    monkeypatch.setenv("FIELDWISE_CORES", "")  # These three, so that they are put back.
    monkeypatch.setattr(log, "handlers", [])
    monkeypatch.setattr(log, "propagate", True)

    def work(*files, deaths=0, **changes):
        monkeypatch.setattr(worker.Worker, "_attempt", lambda *_: nullcontext(deaths))
        job = worker.Job(
            folder=None,
            model=str(TAGGER),
            version=worker.version_of(TAGGER),
            device="cpu",
            backend="auto",
            password=None,
            min_confidence=None,
        )
        chunk = {"first": 0, "files": json.dumps(list(map(str, files)))}
        return json.loads(worker.Worker(worker.Sealed(job | changes), None)(chunk)["messages"])

    return work


def test_a_node_without_the_folder_or_with_another_model_ends_the_run(work, tmp_path):
    assert "Mount it" in work("a.pdf", folder=str(tmp_path / "absent"))[0]["failure"]
    other = shutil.copytree(TAGGER, tmp_path / "model")
    (other / "contents.json").write_text("{}")
    assert "differs" in work("a.pdf", model=str(other))[0]["failure"]


def test_a_model_that_kills_its_workers_ends_the_run(work):
    assert "die while they load" in work("a.pdf", deaths=2)[0]["failure"]


def test_the_backend_reaches_the_model(work):
    assert 'no backend "abacus"' in work("a.pdf", backend="abacus")[0]["failure"]


def test_an_exception_costs_one_file(work, invoices, monkeypatch):
    result_of, (first, second) = LayoutModel.result_of, sorted(invoices.glob("*.pdf"))[:2]
    monkeypatch.setattr(
        LayoutModel,
        "result_of",
        lambda model, file, content: (
            1 / 0 if file == str(first) else result_of(model, file, content)
        ),
    )
    bad, good = work(first, second)
    assert "ZeroDivisionError" in bad["line"]["error"]
    assert good["line"]["fields"]
