import os

import pytest

from fieldwise.errors import FieldwiseError
from fieldwise.readers import find_documents, read_documents
from fieldwise.readers.files import documents_at


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()


def test_a_folder_that_cannot_be_entered_costs_one_line(tmp_path, make_pdf, monkeypatch):
    make_pdf("Text")
    (tmp_path / "locked").mkdir()

    def refusing(function, ending):
        def call(path, **options):
            if ending in str(path):
                raise PermissionError(13, "Permission denied", str(path))
            return function(path, **options)

        return call

    monkeypatch.setattr(os, "scandir", refusing(os.scandir, "locked"))
    monkeypatch.setattr(os, "stat", refusing(os.stat, f"locked{os.sep}"))
    document, error = read_documents(documents_at(tmp_path), workers=0)
    assert document.boxes
    assert "Permission denied" in str(error)
    assert documents_at(tmp_path / "locked" / "a.pdf") == [tmp_path / "locked" / "a.pdf"]


def test_loops_of_links_cost_one_line_each(tmp_path, make_pdf, caplog):
    make_pdf("Text")
    (tmp_path / "loop.pdf").symlink_to("loop.pdf")
    (tmp_path / "again").symlink_to(tmp_path)
    document, error = read_documents(documents_at(tmp_path), workers=0)
    assert document.boxes
    assert "symbolic links" in str(error)
    assert f"Passed over again{os.sep}." in caplog.text


def test_one_warning_names_all_that_was_passed_over(tmp_path, caplog):
    touch(tmp_path, "a.pdf", "b.HEIC", "c.webp", "labels.csv", "schema.yaml", "reviewed-1.jsonl")
    touch(tmp_path, ".hidden", ".git/config", "model/origin.json", "model/weights")
    assert len(documents_at(tmp_path)) == 3
    assert not caplog.records
    touch(tmp_path, "a.zip", "b\n.docx", *(f"mail/{number}.eml" for number in range(100)))
    assert documents_at(tmp_path) == find_documents(tmp_path)
    (warning,) = caplog.messages
    assert f"Passed over a.zip, 'b\\n.docx', mail{os.sep}0.eml, " in warning
    assert warning.count(".eml") == 100


def test_a_folder_without_documents_says_what_it_holds(tmp_path):
    touch(tmp_path, "invoices.zip")
    with pytest.raises(FieldwiseError, match=r"holds no PDF.*only invoices\.zip"):
        documents_at(tmp_path)
