"""A worker in this process, for the failures that need no cluster."""

import json
import logging
import shutil
from contextlib import nullcontext

import pytest

from fieldwise import Extractor
from fieldwise.integrations.ray.job import Job, edition_of
from fieldwise.progress import log

worker = pytest.importorskip("fieldwise.integrations.ray.worker")


@pytest.fixture
def work(model, monkeypatch):
    monkeypatch.setenv("FIELDWISE_CORES", "")  # These three, so that they are put back.
    monkeypatch.setattr(log, "handlers", [])
    monkeypatch.setattr(log, "propagate", True)

    def work(*files, deaths=0, **changes):
        monkeypatch.setattr(worker, "attempt", lambda *_: nullcontext(deaths))
        job = Job(
            folder=None,
            model=str(model),
            edition=edition_of(model),
            device="cpu",
            password=None,
            min_confidence=None,
        )
        chunk = {"first": 0, "files": json.dumps(list(map(str, files)))}
        return json.loads(worker.Worker(worker.Sealed(job | changes), None)(chunk)["messages"])

    return work


def test_a_node_without_the_folder_or_with_another_model_ends_the_run(work, model, tmp_path):
    assert "Mount it" in work("a.pdf", folder=str(tmp_path / "absent"))[0]["failure"]
    other = shutil.copytree(model, tmp_path / "model")
    (other / "contents.json").write_text("{}")
    assert "differs" in work("a.pdf", model=str(other))[0]["failure"]


def test_a_model_that_kills_its_workers_ends_the_run(work):
    assert "die while they load" in work("a.pdf", deaths=2)[0]["failure"]


def test_an_exception_costs_one_file_and_remarks_come_once(work, invoices, monkeypatch):
    extract_many = Extractor.extract_many

    def failing(extractor, files, password):
        for file in files:
            if file == "huge.pdf":
                raise MemoryError
            log.warning("A remark.")
            yield from extract_many(extractor, [file], password)

    monkeypatch.setattr(Extractor, "extract_many", failing)
    good, bad = work(min(invoices.glob("*.pdf")), "huge.pdf")
    assert good["line"]["fields"]
    assert good["remarks"].count([logging.WARNING, "A remark."]) == 1
    assert "MemoryError" in bad["line"]["error"]
