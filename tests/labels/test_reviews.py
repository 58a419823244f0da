"""Saved reviews over a label file."""

import hashlib
import json

import pytest

from fieldwise.errors import DataError
from fieldwise.labels.dataset import Label, open_dataset

SHEET = "file,split,group,Name,Tax\na.pdf,test,acme,Acme,1\nb.pdf,train,,Beta,2\n"


@pytest.fixture
def folder(tmp_path):
    for name in "abc":
        (tmp_path / f"{name}.pdf").write_text(name)
    (tmp_path / "labels.csv").write_text(SHEET)
    return tmp_path


def save(folder, fields_by_content, name="reviewed-1.jsonl", review="r", saved="2020", **more):
    origin = {"review": review, "saved": saved, **more}
    lines = [
        {"file": f"{content}.pdf", "fields": fields, **origin}
        | {"sha256": hashlib.sha256(content.encode()).hexdigest()}
        for content, fields in fields_by_content.items()
    ]
    (folder / name).write_text("\n".join(map(json.dumps, lines)))


def texts(folder):
    return {
        row.file: {name: [label.text for label in labels] for name, labels in row.labels.items()}
        for row in open_dataset(folder).rows
    }


def test_a_review_changes_only_what_it_names_and_adds_documents_and_fields(folder):
    placed = {"value": "Gamma", "page": 1, "bbox": [1, 2, 3, 4]}
    save(folder, {"a": {"tax": None, "Name": "Acme", "Tags": ["x"]}, "c": {"Name": placed}})

    dataset = open_dataset(folder)

    a, b, c = dataset.rows
    assert dataset.field_names == ("Name", "Tax", "Tags")
    assert a.labels == {"Name": (Label("Acme"),), "Tax": (), "Tags": (Label("x"),)}
    assert (a.split, a.group, a.listed) == ("test", "acme", {"Tags"})
    assert (b.labels["Tax"], b.reviewed) == ((Label("2"),), set())
    assert (c.split, c.labels) == ("train", {"Name": (Label("Gamma", 1, (1, 2, 3, 4)),)})
    assert dataset.corrections == (
        'labels.csv, row 2 with reviewed-1.jsonl, line 1: Tax was "1", and is absent.',
    )


def test_the_label_file_decides_the_splits(folder):
    save(folder, {"a": {"Tax": "5"}}, split="train")
    assert open_dataset(folder).rows[0].split == "test"
    (folder / "labels.csv").write_text("file,Tax\nb.pdf,1\n")
    assert [row.split for row in open_dataset(folder).rows] == [None, None]


def test_the_later_of_two_reviews_wins_whatever_their_names(folder):
    save(folder, {"c": {"Tax": "new"}}, "Reviewed-1 (1).JSONL", "one", "2021")
    save(folder, {"c": {"Tax": "old", "Name": "kept"}}, "reviewed-2.jsonl", "two", "2020")
    assert texts(folder)["c.pdf"] == {"Tax": ["new"], "Name": ["kept"]}


def test_what_was_undone_between_two_saves_is_no_label(folder):
    save(folder, {"a": {"Tax": "slip"}, "c": {"Tax": "slip"}}, "reviewed-1.jsonl", saved="2020")
    save(folder, {"b": {"Tax": "7"}}, "reviewed-2.jsonl", saved="2021")
    assert {file: row["Tax"] for file, row in texts(folder).items()} == {
        "a.pdf": ["1"],
        "b.pdf": ["7"],
    }


def test_labels_follow_a_moved_document_and_never_fall_to_its_namesake(folder):
    save(folder, {"c": {"Tax": "3"}})
    (folder / "May").mkdir()
    (folder / "c.pdf").rename(folder / "May" / "renamed.pdf")
    (folder / "c.pdf").write_text("another")
    assert list(texts(folder)) == ["a.pdf", "b.pdf", "May/renamed.pdf"]

    (folder / "May" / "renamed.pdf").unlink()
    with pytest.raises(DataError, match=r'line 1: the "c\.pdf" that was reviewed is not in'):
        open_dataset(folder)


def test_extracted_values_do_not_pass_for_a_review(folder):
    line = {"file": "c.pdf", "error": None, "fields": {"Tax": {"value": "3", "confidence": 0.2}}}
    (folder / "reviewed.jsonl").write_text(json.dumps(line))
    with pytest.raises(DataError, match="a review page did not write this line"):
        open_dataset(folder)


def test_a_failed_download_is_noticed(folder):
    (folder / "reviewed-1.jsonl").touch()
    with pytest.raises(DataError, match="is empty"):
        open_dataset(folder)


def test_a_review_is_enough_and_a_declared_field_may_wait_for_the_next(folder):
    (folder / "labels.csv").unlink()
    save(folder, {"c": {"Tax": "3"}})
    assert texts(folder) == {"c.pdf": {"Tax": ["3"]}}

    (folder / "schema.yaml").write_text("fields: {Due: date}")
    assert open_dataset(folder, unfinished=True).field_names == ("Tax", "Due")
    with pytest.raises(DataError, match='declares the field "Due"'):
        open_dataset(folder)
