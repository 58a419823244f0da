import random
import subprocess
import sys

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption

from fieldwise.errors import ConfigError, DocumentError
from fieldwise.readers import (
    content_hash,
    find_documents,
    limits,
    read_document,
    read_documents,
    single,
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "does not exist"), (b"", "empty"), (b"<html>", "not a PDF"), (b"%PDF-1.4", "damaged")],
)
def test_a_bad_file_gets_one_line_with_the_cause(tmp_path, reader, content, cause):
    path = tmp_path / "bad.pdf"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(DocumentError, match=cause) as caught:
        read_document(path, reader=reader)
    assert "\n" not in str(caught.value)
    assert path.name not in str(caught.value)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(DocumentError, match="folder"):
        read_document(tmp_path)


def test_an_unknown_reader_gets_the_options(make_pdf):
    with pytest.raises(ConfigError, match="pdfium or pdfplumber"):
        read_document(make_pdf("a"), reader="poppler")


def test_an_encrypted_pdf_needs_its_password(make_pdf, reader):
    path = make_pdf("Secret", encrypt="sesame")
    with pytest.raises(DocumentError, match="Give its password"):
        read_document(path, reader=reader)
    with pytest.raises(DocumentError, match="password is wrong"):
        read_document(path, reader=reader, password="guess")
    assert read_document(path, reader=reader, password="sesame").boxes[0].text == "Secret"


@pytest.mark.parametrize("password", [None, "for another file"])
def test_the_empty_password_is_always_tried(make_pdf, reader, password):
    path = make_pdf("Open", encrypt=StandardEncryption("", ownerPassword="owner"))
    assert read_document(path, reader=reader, password=password).boxes[0].text == "Open"


def test_a_document_without_text_is_refused(make_pdf, reader):
    with pytest.raises(DocumentError, match=r"no text\."):
        read_document(make_pdf(" "), reader=reader)


def test_a_file_that_changes_between_steps_is_refused(make_pdf, monkeypatch):
    path, other = make_pdf(*["Old"] * 20), make_pdf(*["New"] * 20)
    perform = single.perform

    def replace_and_perform(step):
        if step.start:
            other.replace(path)
        return perform(step)

    monkeypatch.setattr(single, "perform", replace_and_perform)
    with pytest.raises(DocumentError, match="changed"):
        read_document(path)


def test_names_with_capitals_spaces_and_accents_are_found_and_read(make_pdf, tmp_path, reader):
    path = tmp_path / "März 2020" / "été" / "Facture n° 1.PDF"
    path.parent.mkdir(parents=True)
    make_pdf("Text").rename(path)
    (document,) = read_documents(find_documents(tmp_path), reader=reader)
    assert document.boxes[0].text == "Text"


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("MAX_BYTES", "bytes"),
        ("MAX_PAGES", "pages"),
        ("MAX_BOXES", "boxes"),
        ("MAX_PAGE_CHARACTERS", "characters"),
        ("MAX_SECONDS", "seconds"),
    ],
)
def test_a_file_past_a_limit_is_refused(make_pdf, reader, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 0)
    with pytest.raises(DocumentError, match=cause):
        read_document(make_pdf("Text"), reader=reader)


def test_a_corrupted_pdf_gives_a_document_or_a_document_error(make_pdf, reader):
    path = make_pdf("Invoice 17", "Total 12.00", pageCompression=0)
    whole, rng = path.read_bytes(), random.Random(0)
    for _ in range(150):
        content = bytearray(whole[: rng.choice([len(whole), rng.randrange(100, len(whole))])])
        for _ in range(rng.randint(1, 8)):
            content[rng.randrange(len(content))] = rng.randrange(256)
        path.write_bytes(content)
        try:
            assert all(box.text.strip() for box in read_document(path, reader=reader).boxes)
        except DocumentError as error:
            assert "\n" not in str(error)


def test_finding_documents_skips_what_is_hidden(tmp_path):
    wanted = [tmp_path / name for name in ("A.PDF", "b é.pdf", "c.pdf/d.Json", "e.JPG", "f.tif")]
    for path in *wanted, *(tmp_path / name for name in (".e.pdf", ".git/f.pdf", "labels.jsonl")):
        path.parent.mkdir(exist_ok=True)
        path.touch()
    assert find_documents(tmp_path) == wanted
    assert find_documents(tmp_path, also=(".jsonl",)) == [*wanted, tmp_path / "labels.jsonl"]


def test_the_hash_follows_content_and_not_names(make_pdf):
    assert content_hash(make_pdf("a")) == content_hash(make_pdf("a")) != content_hash(make_pdf("b"))


def test_importing_the_readers_loads_no_heavy_library():
    program = (
        "import sys, fieldwise.readers;"
        "assert not {'torch', 'numpy', 'pdfplumber', 'pypdfium2'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
