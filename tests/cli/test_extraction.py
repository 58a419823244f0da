import csv
import json
from pathlib import Path

import pytest

from fieldwise import Extractor, Result
from fieldwise.model_io.manifest import write_manifest
from fieldwise.result import TextField
from fieldwise.schema import FieldSpec, Schema
from tests import ledger


class Names:
    """An extractor that only names its files."""

    schema = Schema(())

    def extract_many(self, files, password):
        return (Result(file.as_posix()) for file in files)


@pytest.mark.parametrize(
    ("kind", "found"), [("tagger", ["in/b.pdf"]), ("sentences", ["in/a.TXT", "in/b.pdf"])]
)
def test_only_a_sentence_model_is_given_a_folders_text_files(run, monkeypatch, kind, found):
    for folder in "in", "in/run", "model":
        Path(folder).mkdir()
    for name in "a.TXT", "b.pdf", ".hidden.txt", "run/origin.json", "run/vocab.txt":
        Path("in", name).touch()
    write_manifest(Path("model"), kind, {})
    monkeypatch.setattr(Extractor, "load", lambda folder, device, backend: Names())
    lines = run("extract", "model", "in").out.splitlines()
    assert [json.loads(line)["file"] for line in lines] == found


@pytest.mark.parametrize(
    ("kind", "cause"), [("tagger", "JSON document. "), ("sentences", "and no .txt file. ")]
)
def test_a_folder_without_documents_is_refused(refusal, kind, cause):
    write_manifest(Path("model"), kind, {})
    Path("in").mkdir()
    assert cause in refusal("extract", "model", "in")


class Doubts:
    """An extractor that is sure of one field in two."""

    schema = Schema((FieldSpec("A"), FieldSpec("B")))

    def extract_many(self, files, password):
        fields = {"A": TextField("a", "a", 0, 1, 0.99), "B": TextField("b", "b", 1, 2, 0.5)}
        return iter([Result("a.txt", fields=fields), Result("b.txt", "Empty.")])


@pytest.mark.parametrize(("threshold", "cell", "count"), [(0.9, "B", 1), (0, "", 0)])
def test_a_table_names_the_fields_to_review(run, monkeypatch, threshold, cell, count):
    Path("model").mkdir()
    write_manifest(Path("model"), "sentences", {})
    monkeypatch.setattr(Extractor, "load", lambda folder, device, backend: Doubts())
    options = "--output=out.csv", f"--min-confidence={threshold}"
    ended = run("extract", "model", "a.txt", "b.txt", *options, status=1)
    assert ended.err.endswith(f"{count} of 2 fields, in {count} of 2 files.\n")
    assert Path("out.csv").read_text("utf-8-sig").splitlines() == [
        "file,A,B,A confidence,B confidence,review,error,warnings",
        f"a.txt,a,b,0.99,0.5,{cell},,",
        "b.txt,,,,,,Empty.,",
    ]


class Ledger:
    """An extractor with tables, which is interrupted once at `stop`."""

    schema = ledger.SCHEMA

    def __init__(self):
        self.stop, self.read = None, []

    def extract_many(self, files, password):
        for result in (one for one in ledger.RESULTS if Path(one.file) in files):
            if result is self.stop:
                self.stop = None
                raise KeyboardInterrupt
            self.read.append(result.file)
            yield result


@pytest.fixture
def tabled(run, monkeypatch):
    extractor = Ledger()
    Path("model").mkdir()
    write_manifest(Path("model"), "tagger", {})
    monkeypatch.setattr(Extractor, "load", lambda folder, device, backend: extractor)
    return extractor


FILES = [result.file for result in ledger.RESULTS]


def test_doubtful_cells_and_failed_checks_are_marked_and_counted(run, tabled):
    ended = run("extract", "model", *FILES, "--output=out.csv", "--min-confidence=0.9", status=1)
    assert ended.err.endswith(
        "0 of 2 fields, 1 of 4 tables, 1 of 4 cells, 1 of 2 checks, in 1 of 3 files.\n"
    )
    rows = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    whole = f"Items, {ledger.CHECK}"
    assert [row["review"] for row in rows] == [whole, f"{whole}, Items.Price", whole, "", ""]


def test_every_line_of_a_model_with_tables_has_them(run, tabled):
    lines = map(json.loads, run("extract", "model", *FILES, status=1).out.splitlines())
    assert [(list(line["tables"]), line["checks"]) for line in lines] == [
        (["Items", "Taxes"], {ledger.CHECK: False}),
        (["Items", "Taxes"], {ledger.CHECK: None}),
        ([], {}),
    ]


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "xlsx"])
def test_a_resumed_run_with_tables_gives_the_same_file(run, tabled, suffix):
    run("extract", "model", *FILES, f"--output=whole.{suffix}", status=1)
    tabled.stop, tabled.read = ledger.BARE, []
    run("extract", "model", *FILES, f"--output=out.{suffix}", status=130)
    run("extract", "model", *FILES, f"--output=out.{suffix}", "--resume", status=1)
    assert tabled.read == FILES
    assert Path(f"out.{suffix}").read_bytes() == Path(f"whole.{suffix}").read_bytes()
