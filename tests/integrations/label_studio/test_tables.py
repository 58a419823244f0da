"""Tasks hold no tables, and both commands say so."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from fieldwise import Extractor
from tests.integrations.label_studio.exports import export, task
from tests.ledger import ITEMS
from tests.released import TAGGER
from tests.review.scripted import SCHEMA, ScriptedModel, answers, write_pdf


@pytest.fixture
def exported(run, monkeypatch):
    def exported(fields, status=0):
        Path("docs").mkdir()
        write_pdf("docs/a.pdf")
        model = ScriptedModel({"a": answers()}, {})
        model.schema = replace(SCHEMA, fields=fields, tables=(ITEMS,))
        monkeypatch.setattr(Extractor, "load", lambda *_, **__: Extractor(model))
        return run("export-tasks", TAGGER, "docs", "--output=tasks", status=status)

    return exported


def test_the_fields_go_there_and_back_and_labelled_rows_stay(run, exported):
    assert exported(SCHEMA.fields).err.count("not show tables (Items)") == 1
    labels = json.dumps({"file": "a.pdf", "fields": {}, "tables": {"Items": [{"Code": "Glue"}]}})
    Path("docs/labels.jsonl").write_text(labels)
    (one,) = json.loads(Path("tasks/tasks.json").read_text())
    ended = run(*export(task(one["data"], *one["predictions"][0]["result"])), "--documents=docs")
    assert ended.err.count("not show tables (Items)") == 1
    assert Path("docs/labels.jsonl").read_text() == labels
    assert "tables" not in json.loads(Path("data/labels.jsonl").read_text())


def test_a_model_of_tables_alone_has_nothing_to_export(exported):
    assert "has no fields" in exported((), status=1).errors[0]
    assert not Path("tasks").exists()
