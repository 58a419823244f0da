from pathlib import Path

import pytest

from fieldwise.errors import DataError
from fieldwise.labels.dataset import Dataset, Label, open_dataset


def dataset(folder: Path, labels: str, schema: str = "") -> Dataset:
    (folder / "May").mkdir()
    for name in ("a.pdf", "b.pdf", "c.pdf", "May/Été 1.PDF"):
        (folder / name).touch()
    suffix = "jsonl" if labels.startswith("{") else "csv"
    (folder / f"labels.{suffix}").write_text(labels, encoding="utf-8")
    (folder / "schema.yaml").write_text(schema)
    return open_dataset(folder)


def test_a_row_holds_its_file_group_and_labels(tmp_path: Path) -> None:
    data = dataset(tmp_path, "File,Group,Name,Tax\na.pdf,acme,Acme,\n")
    (row,) = data.rows
    assert data.field_names == ("Name", "Tax")
    assert (row.path, row.where) == (tmp_path / "a.pdf", "labels.csv, row 2")
    assert (row.split, row.group) == (None, "acme")
    assert row.labels == {"Name": (Label("Acme"),), "Tax": ()}


def test_a_folder_without_labels_has_no_rows(tmp_path: Path) -> None:
    assert open_dataset(tmp_path).rows == ()


def test_splits_are_normalised(tmp_path: Path) -> None:
    data = dataset(tmp_path, "file,split\na.pdf,\nb.pdf, Validation\nc.pdf,Test Unseen\n")
    assert [row.split for row in data.rows] == ["train", "val", "test_unseen"]


@pytest.mark.parametrize(
    "name", [r"May\Été 1.PDF", "./may/été 1", "May/E\u0301te\u0301 1.pdf", r"C:\Me\May\Été 1.pdf"]
)
def test_a_file_is_found_however_it_is_typed(tmp_path: Path, name: str) -> None:
    assert dataset(tmp_path, f"file\n{name}\n").rows[0].path.samefile(tmp_path / "May/Été 1.PDF")


def test_only_a_many_field_is_split_into_values(tmp_path: Path) -> None:
    labels = 'file,name,job title\na.pdf,"A\nB","C\nD | E"\n'
    (row,) = dataset(tmp_path, labels, "fields: {JobTitle: {many: true}}").rows
    assert row.labels == {"name": (Label("A\nB"),), "JobTitle": tuple(map(Label, "CDE"))}


def test_json_lines_tell_absent_from_unknown_and_keep_places(tmp_path: Path) -> None:
    first, second = dataset(
        tmp_path,
        '{"file": "a.pdf", "fields": {"A": [{"value": 5, "page": 2, "bbox": [1, 2, 3, 4]}, "x"]}}\n'
        '\n{"file": "b.pdf", "fields": {"B": null}}',
    ).rows
    assert first.labels == {"A": (Label("5", 2, (1, 2, 3, 4)), Label("x"))}
    assert (second.labels, second.where) == ({"B": ()}, "labels.jsonl, line 3")


def test_a_repeated_row_counts_once(tmp_path: Path) -> None:
    data = dataset(tmp_path, "file,No\na.pdf,1\nA.PDF,1\n")
    assert (len(data.rows), [row.where for row in data.repeats]) == (1, ["labels.csv, row 3"])


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ("file,No\nz.pdf,1\n", 'row 2: there is no file "z.pdf"'),
        ("file,No\n,1\n", "row 2: file is empty"),
        ("file,No\na.pdf,1\na,2\n", 'row 3: "a.pdf" is also in labels.csv, row 2, with another No'),
        ("file,split,No\na.pdf,train,1\na.pdf,test,1\n", "with another split"),
        ("file,split,No\na.pdf,holdout,1\n", '"holdout", which is not a split. Use train, val'),
        ("file,Number\na.pdf,1\n", 'declares the field "No", which labels.csv does not have'),
        ('{"file": "a.pdf",}', "line 1: not valid JSON"),
        ('{"file": "a.pdf", "fields": {"No": 1, "no": 2}}', '"no" is given twice'),
        ('{"file": "a.pdf", "fields": {"No": "\\ud800"}}', "half a character"),
        ('{"file": "a.pdf", "fields": {" ": 1}}', "a field has no name"),
        ('{"file": "a.pdf", "No": 1}', 'there is no "fields" object'),
        ('{"file": "a.pdf", "fields": {"No": true}}', "No is true, which is not a value"),
        ('{"file": "a.pdf", "fields": {"No": {"value": 1, "page": 0}}}', "counting from 1"),
        ('{"file": "a.pdf", "fields": {"No": {"value": 1, "bbox": [1]}}}', "Write four numbers"),
    ],
)
def test_a_mistake_is_one_line_with_its_place(tmp_path: Path, labels: str, message: str) -> None:
    with pytest.raises(DataError, match=message) as error:
        dataset(tmp_path, labels, "fields: {No: id}")
    assert "\n" not in str(error.value)


def test_two_label_files_are_refused(tmp_path: Path) -> None:
    (tmp_path / "labels.xlsx").touch()
    with pytest.raises(DataError, match="Keep only one"):
        dataset(tmp_path, "file\n")


def test_a_file_that_is_out_of_reach_costs_only_its_own_row(tmp_path: Path) -> None:
    (tmp_path / "loop.pdf").symlink_to("loop.pdf")
    (tmp_path / "circle").symlink_to("circle")
    (tmp_path / "up").symlink_to(tmp_path)
    rows = dataset(tmp_path, "file,Name\na.pdf,x\nloop.pdf,y\ncircle/d.pdf,z\n").rows
    assert [row.file for row in rows] == ["a.pdf", "loop.pdf", "circle/d.pdf"]
