import json
from pathlib import Path

import pytest

from fieldwise import Extractor, Result
from fieldwise.model_io.manifest import write_manifest
from fieldwise.result import TextField
from fieldwise.schema import FieldSpec, Schema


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
