import shutil
from pathlib import Path

import pytest

from fieldwise.errors import ModelError
from fieldwise.model_io.contents import Contents
from fieldwise.model_io.provenance import Provenance, is_intact

RELEASED = Path(__file__).with_name("format-1") / "tagger"


def damage(file):
    file.write_bytes(file.read_bytes()[:-2] + b"!!")


@pytest.mark.parametrize("harm", [damage, Path.unlink])
@pytest.mark.parametrize("name", ["weights", "fieldwise.json", "contents.json", "origin.json"])
def test_a_stages_folder_is_intact_until_any_file_changes(tmp_path, name, harm):
    def save(draft):
        for own in "weights", "fieldwise.json":
            (draft / own).write_text("content")

    Provenance("Stage", [], "", {}).write(tmp_path, save)
    (tmp_path / "notes.txt").write_text("mine")
    assert is_intact(tmp_path)
    assert "contents.json" in Provenance.read(tmp_path).files
    harm(tmp_path / name)
    assert not is_intact(tmp_path)


def test_a_format_1_folder_is_still_verified(tmp_path):
    folder = shutil.copytree(RELEASED, tmp_path / "m")
    assert is_intact(folder)
    damage(folder / "encoder/model.safetensors")
    assert not is_intact(folder)
    with pytest.raises(ModelError, match=r"encoder/model\.safetensors"):
        Contents.checked(folder)
