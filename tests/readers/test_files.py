import os

from fieldwise.readers import find_documents, read_documents


def test_a_folder_that_cannot_be_listed_is_reported(tmp_path, monkeypatch):
    (tmp_path / "locked").mkdir()
    scandir = os.scandir

    def refusing(path):
        if str(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", str(path))
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    (outcome,) = read_documents(find_documents(tmp_path), workers=0)
    assert "Permission denied" in str(outcome)
