import json

import pytest

from fieldwise import DocumentError, Extractor, Result, TextField
from fieldwise.document import Document
from fieldwise.inference import plain_text
from fieldwise.readers import to_json
from tests.pages import lines
from tests.released import TAGGER


class Echo:
    """A model whose one value is all that it was given."""

    reader, in_onnx = "pdfium", False

    def result_of(self, file, content):
        text = content if isinstance(content, str) else content.boxes[0].text
        return Result(file, fields={"All": TextField(text, text, 0, len(text), 1.0)})


def test_a_text_file_keeps_its_line_ends_and_loses_its_byte_order_mark(tmp_path):
    (tmp_path / "a.TXT").write_bytes("\ufeffZoë\r\nLtd\r".encode())
    assert Extractor(Echo()).extract(tmp_path / "a.TXT").fields["All"].text == "Zoë\r\nLtd\r"


def test_texts_and_documents_keep_their_order_and_their_own_errors(tmp_path, monkeypatch):
    monkeypatch.setattr(plain_text, "MAX_BYTES", 10)
    contents = {
        "a.txt": b"one",
        "b.json": json.dumps(to_json(Document((lines("two"),)))).encode(),
        "c.txt": "three".encode("utf-16")[:8],
        "d.pdf": b"",
        "e.txt": b"far too long",
        "f.txt": b"six",
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    results = Extractor(Echo()).extract_many(tmp_path / name for name in [*contents, "g.txt"])
    expected = "one", "two", "not in UTF-8", "is empty", "limit is 10", "six", "does not exist"
    for result, part in zip(results, expected, strict=True):
        assert part in (result.error or result.fields["All"].value)


def test_a_layout_model_refuses_plain_text():
    with pytest.raises(DocumentError, match="needs a page's layout"):
        Extractor.load(TAGGER).extract_text("Total 12.00")
