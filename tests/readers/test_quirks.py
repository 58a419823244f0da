"""PDFs from public bug reports, each with a phrase that it must yield."""

import csv
from importlib.util import find_spec
from pathlib import Path

import pytest

from fieldwise.errors import DocumentError
from fieldwise.readers import read_document

FOLDER = Path(__file__).parents[3] / "shared" / "data" / "pdf-quirks"
if not FOLDER.is_dir():
    pytest.skip(f"{FOLDER} is absent", allow_module_level=True)
ROWS = list(csv.DictReader((FOLDER / "INDEX.tsv").read_text("utf-8").splitlines(), delimiter="\t"))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_awkward_pdf_yields_its_phrase(row):
    if not row["must_contain"]:
        with pytest.raises(DocumentError, match=r"no text|empty"):
            read_document(FOLDER / row["file"])
        return
    if "needs OCR" in row["quirk"] and not find_spec("rapidocr"):
        pytest.skip("needs the ocr extra")
    pages = read_document(FOLDER / row["file"], password="test").pages
    texts = [" ".join(box.text for box in page.boxes) for page in pages]
    assert row["must_contain"] in texts[0]
    if "exactly once" in row["quirk"]:
        assert texts[0].count(row["must_contain"]) == 1
    if "every page" in row["quirk"]:
        assert all(row["must_contain"] in text for text in texts)
    if row["must_not_contain"]:
        assert row["must_not_contain"] not in " ".join(texts)
    for page in pages:
        for left, top, right, bottom in (box.bbox for box in page.boxes):
            assert 0 <= left <= right <= page.width
            assert 0 <= top <= bottom <= page.height
