import json
from pathlib import Path

import pytest

from fieldwise import Extractor, Result
from fieldwise.manifest import write_manifest


class Names:
    """An extractor that only names its files."""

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
    monkeypatch.setattr(Extractor, "load", lambda folder, device: Names())
    lines = run("extract", "model", "in").out.splitlines()
    assert [json.loads(line)["file"] for line in lines] == found
