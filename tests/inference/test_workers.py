"""Whole extractions in worker processes, and failures that cost one file."""

import json
import shutil

import pytest
from reportlab.pdfgen.canvas import Canvas

from fieldwise import Extractor, Field, Result, TextField
from fieldwise.document import Document
from fieldwise.errors import ModelError
from fieldwise.inference import extractor as extraction
from fieldwise.inference.workers import decode, encode
from fieldwise.readers import MemoryFile, ReaderPool, to_json
from fieldwise.workers import pool
from tests import ledger
from tests.pages import lines
from tests.released import TAGGER

FAULTS = """
import os
from fieldwise.inference.layout_model import LayoutModel
from fieldwise.workers.process import serve
result_of = LayoutModel.result_of
def faulty(model, file, content):
    if content.boxes[0].text == "crash":
        os.kill(os.getpid(), 9)
    if content.boxes[0].text == "bug":
        raise KeyError("oops")
    return result_of(model, file, content)
LayoutModel.result_of = faulty
serve()
"""


@pytest.fixture
def wide(monkeypatch):
    """Even two workers take every file whole."""
    monkeypatch.setattr(extraction, "CORES_OF_THREADS", 0)
    monkeypatch.setattr(extraction, "FILES_IN_THREADS", 0)


def saying(text):
    return MemoryFile(f"{text[:9]}.json", json.dumps(to_json(Document((lines(text),)))).encode())


def cropped(path, pages):
    canvas = Canvas(str(path))
    for number in range(pages):
        canvas.drawString(72, 720, f"Total {number}.00")
        canvas.drawString(72, 2000, "beyond the edge")
        canvas.showPage()
    canvas.save()
    return path


def test_workers_give_the_results_of_this_process_and_warn_once(
    wide, invoices, tmp_path, monkeypatch, caplog
):
    files = [*sorted(invoices.glob("*.pdf"))[:4], cropped(tmp_path / "long.pdf", 40), "no.pdf"]
    files += [cropped(tmp_path / "short.pdf", 1).name, saying("Acme"), MemoryFile("a.txt", b"a")]
    with Extractor.load(TAGGER, workers=2) as extractor:
        monkeypatch.chdir(tmp_path)  # The first worker has started in another folder.
        expected = list(Extractor.load(TAGGER, workers=0).extract_many(files))
        caplog.clear()
        here, result_of = [], extractor.model.result_of
        extractor.model.result_of = lambda *job: here.append(job[0]) or result_of(*job)
        assert list(extractor.extract_many(files)) == expected
        assert extractor._readers.workers.started == 2
    assert here == ["a.txt"]
    assert expected[4].warnings and expected[6].warnings
    assert caplog.messages == [f"{one.file}: {text}" for one in expected for text in one.warnings]


def test_a_crash_or_a_bug_in_a_workers_model_costs_one_file(wide, monkeypatch):
    monkeypatch.setattr(pool, "_PROGRAM", FAULTS)
    with Extractor.load(TAGGER, workers=1) as extractor:
        crash, bug, good = extractor.extract_many(map(saying, ["crash", "bug", "Acme"]))
    assert "crashed or ran out of memory" in crash.error
    assert "KeyError" in bug.error
    assert good.fields and not good.error


def test_a_huge_page_goes_to_a_worker_on_any_machine(monkeypatch):
    monkeypatch.setattr(pool, "_PROGRAM", FAULTS)
    monkeypatch.setattr(extraction, "HUGE_PAGE", 4)
    with Extractor.load(TAGGER, workers=1) as extractor:
        crash, good = extractor.extract_many(map(saying, ["crash", "Acme"]))
    assert "crashed or ran out of memory" in crash.error
    assert good.fields and not good.error


@pytest.mark.parametrize("replaced", [False, True])
def test_a_folder_that_is_moved_or_replaced_in_use_changes_no_result(wide, tmp_path, replaced):
    folder, file = shutil.copytree(TAGGER, tmp_path / "model"), TAGGER.with_name("invoice.json")
    with Extractor.load(folder, workers=1) as extractor:
        expected = extractor.extract(file)
        folder.rename(tmp_path / "old")
        if replaced:
            manifest = shutil.copytree(TAGGER, folder) / "fieldwise.json"
            manifest.write_text(manifest.read_text().replace('"Amount"', '"Sum"'))
        assert list(extractor.extract_many([file] * 2)) == [expected] * 2


def test_a_torch_model_is_loaded_in_this_process_alone():
    with Extractor.load(TAGGER.with_name("sentences"), workers=8) as extractor:
        assert extractor._source is None


class Panic(BaseException):
    pass


class Failing:
    reader, in_onnx = "pdfium", True

    def __init__(self, error):
        self._error = error

    def result_of(self, file, content):
        if file.endswith("bad.pdf"):
            raise self._error
        return Result(file)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (MemoryError(), "does not fit in memory"),
        (RuntimeError("FAIL : Failed to allocate memory for requested buffer"), "does not fit"),
        (RuntimeError("RUNTIME_EXCEPTION : std::bad_alloc"), "does not fit"),
        (IndexError("two\nlines"), "(IndexError: two lines)"),
        (Panic("in Rust"), "(Panic: in Rust)"),
    ],
)
def test_a_failure_of_the_model_costs_one_line_which_keeps_its_warnings(tmp_path, error, cause):
    files = cropped(tmp_path / "bad.pdf", 1), saying("Acme")
    bad, good = Extractor(Failing(error), ReaderPool(0)).extract_many(files)
    assert cause in bad.error
    assert bad.warnings and not good.error


def test_an_error_that_every_file_would_meet_ends_the_batch(tmp_path):
    extractor = Extractor(Failing(ModelError("Overwritten.")), ReaderPool(0))
    with pytest.raises(ModelError):
        list(extractor.extract_many([cropped(tmp_path / "bad.pdf", 1)]))


def test_a_result_crosses_between_processes_unchanged():
    fields = {
        "dict": Field("1.50", "1,5 €", 2, (1.0, 2.0, 3.0, 0.1 + 0.2), 0.5, "EUR", "amount"),
        "Result": [TextField(None, "\udcff", 0, 1, 1.0)],
        "Absent": None,
    }
    result = Result("a.pdf", fields=fields, absences={"Absent": 0.25}, warnings=["Cut."])
    assert decode(encode(result)) == result


def test_tables_and_checks_come_back_from_a_worker():
    assert [decode(encode(result)) for result in ledger.RESULTS] == list(ledger.RESULTS)
