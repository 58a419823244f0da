import gzip

import pytest

from fieldwise.errors import DataError
from fieldwise.text.sentences import vectors
from fieldwise.text.sentences.vectors import read_vectors

GLOVE = "the 1 2\nThe 9 9\n1990 3 4e-1\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", GLOVE.encode()),
        ("a.txt.gz", gzip.compress(GLOVE.encode())),
        ("a.vec", f"3 2\n{GLOVE}".encode()),
        ("a.txt", f"\ufeff{GLOVE}. . . 5 5\n\n".replace("\n", " \r\n").encode()),
        ("a.tsv", GLOVE.replace(" ", "\t").encode()),
    ],
    ids=range(5),
)
def test_vectors_are_read_by_key_and_the_commonest_spelling_wins(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    found = {word: list(vector) for word, vector in read_vectors(tmp_path / name).items()}
    assert found == {"the": [1, 2], "0000": [3, pytest.approx(0.4)]}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "a 1 2\nb 1 2 3\n", "line 2: 3 numbers where line 1 has 2"),
        ("a.txt", "a 1 2\nb 1 2\nc 1\n", "line 3: 1 number where line 1 has 2"),
        ("a.txt", "a 1 2\nb 1 nan\n", 'line 2: "nan" is not a number'),
        ("a.txt", "a 1 2\nb 0,5 1\n", 'line 2: "0,5" is not a number'),
        ("a.txt", "", "holds no word vectors"),
        ("a.gz", "a 1 2\n", "cannot be read as word vectors"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(DataError, match=f"{name},? {message}"):
        read_vectors(tmp_path / name)


def test_past_the_limit_only_training_words_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(vectors, "MOST_WORDS", 1)
    (tmp_path / "a.txt").write_text("a 1\nb 2\nc 3\n")
    assert list(read_vectors(tmp_path / "a.txt", {"c"})) == ["a", "c"]
