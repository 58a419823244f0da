import pytest

from fieldwise.errors import ConfigError, TooFewDocumentsError
from fieldwise.labels.splits import split_dataset


def dataset(folder, splits, groups=None):
    rows = []
    for number, split in enumerate(splits):
        (folder / f"{number}.pdf").write_text(f"document {number}")
        rows.append(f"{number}.pdf,{split},{groups[number] if groups else ''},x")
    (folder / "labels.csv").write_text("\n".join(["file,split,group,Name", *rows]))
    return folder


def names(rows):
    return {row.file for row in rows}


def test_a_file_with_no_row_is_unlabelled_and_test_rows_are_not_visible(tmp_path):
    (dataset(tmp_path, ["train", "val", "test", "test_new"]) / "loose.pdf").write_text("loose")
    splits = split_dataset(tmp_path)
    assert [path.name for path in splits.visible] == ["0.pdf", "1.pdf", "loose.pdf"]
    assert names(splits.test) == {"2.pdf", "3.pdf"}


def test_copies_of_a_test_document_are_left_out_wherever_they_are(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "more").mkdir()
    data = dataset(tmp_path / "data", ["train", "train", "test"])
    for copy in data / "1.pdf", data / "loose.pdf", tmp_path / "more/again.pdf":
        copy.write_text("document 2")
    splits = split_dataset(data, unlabelled=tmp_path / "more")
    assert [path.name for path in splits.visible] == ["0.pdf"]
    assert len(splits.copies) == 3


def test_the_data_set_given_again_as_unlabelled_shows_no_test_document(tmp_path):
    dataset(tmp_path, ["train", "test"])
    assert split_dataset(tmp_path, unlabelled=tmp_path).visible == [tmp_path / "0.pdf"]


def test_without_a_split_column_every_seed_gives_the_same_split(tmp_path):
    dataset(tmp_path, [""] * 40)
    one, other = split_dataset(tmp_path, seed=1), split_dataset(tmp_path, seed=2)
    assert (len(one.train), len(one.val), len(one.test)) == (32, 4, 4)
    assert names(one.test) == names(other.test)


def test_a_small_set_without_splits_all_trains(tmp_path):
    assert len(split_dataset(dataset(tmp_path, [""] * 10)).train) == 10


def test_shots_are_nested_and_seeded_and_use_no_other_labels(tmp_path):
    dataset(tmp_path, ["train"] * 30 + ["val"] * 5 + ["test"] * 5)
    few, more = (split_dataset(tmp_path, shots=shots, seed=3) for shots in (3, 10))
    assert names(few.train) < names(more.train)
    assert (len(more.train), more.val, len(more.unlabelled)) == (10, [], 25)
    assert names(more.train) != names(split_dataset(tmp_path, shots=10, seed=4).train)


def test_too_many_shots_are_refused_with_the_range(tmp_path):
    dataset(tmp_path, ["train", "val", "test"])
    with pytest.raises(TooFewDocumentsError, match="Choose from 1 to 2"):
        split_dataset(tmp_path, shots=3)


@pytest.mark.parametrize("marks", [["train"] * 9 + ["test"] * 3, [""] * 12])
def test_a_held_out_group_is_tested_on_the_same_documents_with_and_without_shots(tmp_path, marks):
    dataset(tmp_path, marks * 2, ["old"] * 12 + ["new-1"] * 12)
    zero, few = (split_dataset(tmp_path, holdout=["new*"], shots=shots) for shots in (None, 5))
    assert all(int(path.stem) < 12 for path in zero.visible)
    assert {row.group for row in few.train + few.test} == {"new-1"}
    assert names(zero.test) == names(few.test)
    assert len(few.test) == 3
    assert not {row.path for row in few.test} & set(few.visible)


def test_an_unknown_group_lists_the_groups(tmp_path):
    dataset(tmp_path, ["train"] * 2, ["a", "b"])
    with pytest.raises(ConfigError, match=r'"c"\. Choose from a, b'):
        split_dataset(tmp_path, holdout=["c"])


def test_the_json_form_beside_a_test_document_is_left_out(tmp_path):
    (dataset(tmp_path, ["train", "test"]) / "1.json").write_text("{}")
    assert split_dataset(tmp_path).visible == [tmp_path / "0.pdf"]
