"""What `review` puts on the page, and in which order."""

import hashlib
import json
import os
from dataclasses import replace
from pathlib import Path

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption

from fieldwise.cli import reviewing
from fieldwise.errors import DocumentError
from fieldwise.labels.dataset import open_dataset
from fieldwise.readers import ReaderPool, pool
from fieldwise.review import writing
from tests.ledger import ITEMS
from tests.review.scripted import (
    SCHEMA,
    ScriptedModel,
    answers,
    embedded,
    found,
    review,
    write_json,
    write_pdf,
)

PAGE = Path("page.html")
WRONG_TOTAL = found("1.000,00 EUR", 0.995, "amount")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pool, "ReaderPool", lambda _: ReaderPool(0))  # Spares starting processes.
    Path("data").mkdir()
    for number, name in enumerate("abcd", 1):
        write_json(Path(f"data/{name}.json"), number)


def outline():
    return embedded(PAGE)["outline"]


def firsts():
    """Each document with its most urgent question."""
    names = [field["name"] for field in outline()["fields"]]
    return [
        (document["file"], names[first["field"]], first["standing"])
        for document in outline()["documents"]
        for first in document["questions"][:1]
    ]


def test_the_least_certain_come_first_an_unsure_absence_too(monkeypatch):
    by_stem = {
        "a": answers(),
        "b": answers(Goods=[found("Pencils"), found("Glue", 0.5)]),
        "c": answers(Total=None),
        "d": answers(Number=found("INV-1", 0.7, "id")),
    }
    arguments = "data", "--output", PAGE, "--limit=3"
    assert review(monkeypatch, *arguments, by_stem=by_stem, absences={"c": {"Total": 0.2}}) == 0
    assert firsts() == [
        ("c.json", "Total", "open"),
        ("b.json", "Goods", "open"),
        ("d.json", "Number", "open"),
    ]


def test_errors_come_first_and_another_spelling_is_no_error(monkeypatch):
    Path("data/labels.csv").write_text(
        "file,split,seller,Total\n"
        'a.json,train,NORTHERN PAPER.,"1,190"\n'
        "b.json,test,Northern Paper,1190.00\n"
        "c.json,train,Northern Paper,see attached\n"
    )
    by_stem = dict.fromkeys("acd", answers()) | {"b": answers(Total=WRONG_TOTAL)}
    arguments = "data", "--output", PAGE, "--fields=Seller,Total"

    review(monkeypatch, *arguments, by_stem=by_stem)

    assert firsts() == [
        ("c.json", "Total", "disputed"),
        ("b.json", "Total", "disputed"),
        ("d.json", "Seller", "open"),
        ("a.json", "Seller", "settled"),
    ]
    faulty, differing = (document["questions"][0] for document in outline()["documents"][:2])
    assert "is not an amount" in faulty["fault"] and faulty["differs"]
    assert [differing[side][0]["rects"][0][1] for side in ("proposed", "labels")] == [5600, 6200]

    review(monkeypatch, *arguments, "--split=test,unlabelled", by_stem=by_stem)
    assert [file for file, *_ in firsts()] == ["b.json", "d.json"]


def test_a_label_that_a_review_upheld_is_not_asked_about_again(monkeypatch):
    sha256 = hashlib.sha256(Path("data/a.json").read_bytes()).hexdigest()
    line = {"file": "a.json", "fields": {"Total": "1190"}, "sha256": sha256}
    Path("data/reviewed.jsonl").write_text(json.dumps(line | {"review": "r", "saved": "2020"}))
    by_stem = dict.fromkeys("abcd", answers(Total=WRONG_TOTAL))
    review(monkeypatch, "data", "--output", PAGE, "--fields=Total", by_stem=by_stem)
    assert firsts()[-1] == ("a.json", "Total", "upheld")


def test_without_a_model_the_fields_come_from_the_data_set_and_lost_labels_lead(run):
    Path("data/labels.csv").write_text("file,Number\na.json,INV-1\nc.json,INV-77\n")
    Path("data/schema.yaml").write_text("fields: {Goods: {many: true}}")
    run("review", "data", "--output", PAGE)
    assert [tuple(field.values()) for field in outline()["fields"]] == [
        ("Number", "id", False),
        ("Goods", "text", True),
    ]
    assert firsts()[:2] == [("c.json", "Number", "disputed"), ("a.json", "Goods", "open")]


def test_a_label_is_outlined_where_it_is_printed_exactly(run):
    write_json(Path("data/a.json"), lines=[("A fee of 0.5%", 40, 50), ("Leverage of 0%", 40, 100)])
    Path("data/labels.csv").write_text("file,Ratio\na.json,0%\n")
    Path("data/schema.yaml").write_text("fields: {Ratio: text}")
    run("review", "data/a.json", "--output", PAGE)
    assert outline()["documents"][0]["questions"][0]["labels"][0]["rects"][0][1] == 2000


def test_names_are_paths_within_the_data_folder(run):
    Path("data/labels.csv").write_text("file,Number\nA.json,INV-1\n")
    Path("new").mkdir()
    write_json(Path("new", os.fsdecode(b"caf\xe9.json")), 9)
    run("review", "data/b.json", "new", "data/a.json", "new/../data/b.json", "--output", PAGE)
    assert [file for file, *_ in firsts()] == ["b.json", "new/caf?.json", "a.json"]


def test_an_unreadable_file_is_listed_and_stops_nothing(run):
    Path("data/a.json").write_text("{")
    ended = run("review", "data", "gone.pdf", "--fields=Total", "--output", PAGE, status=1)
    assert len(firsts()) == 3 and len(ended.errors) == 2
    assert [(one["file"], one["error"][:20]) for one in outline()["failures"]] == [
        ("data/a.json", "The file is not vali"),
        ("gone.pdf", "The file does not ex"),
    ]


def test_a_long_locked_pdf_has_pictures_of_the_pages_with_values_and_all_its_text(monkeypatch):
    write_pdf("long.pdf", pages=5, encrypt=StandardEncryption("secret"))
    monkeypatch.setattr(writing, "MAX_PICTURES", 3)
    monkeypatch.setenv("FIELDWISE_CACHE", "cache")
    by_stem = {"long": answers(Total=replace(WRONG_TOTAL, page=5))}
    review(monkeypatch, "long.pdf", "--password=secret", "--output", PAGE, by_stem=by_stem)
    data = embedded(PAGE)
    assert list(data)[1:-1] == ["picture-0-0", "picture-0-1", "picture-0-4"]
    assert [len(page["boxes"]) for page in data["pages-0"]] == [9] * 5
    assert not Path("cache").exists()


def test_a_document_that_cannot_be_drawn_is_shown_as_text(run, monkeypatch):
    def fail(*_):
        raise DocumentError("The reader crashed.")

    write_pdf("a.pdf")
    monkeypatch.setattr(writing.Renderer, "render", fail)
    assert "a.pdf is shown as text" in run("review", "a.pdf", "--fields=A", "--output", PAGE).err
    assert list(embedded(PAGE)) == ["outline", "pages-0"]


def test_a_sentence_model_shows_its_values_on_the_page(run, entities, conll):
    words = [line.split()[0] for line in (conll / "train.conll").read_text().splitlines() if line]
    lines = [(" ".join(words[at : at + 10]), 20, 20 + 1.4 * at) for at in range(1, 61, 10)]
    write_json(Path("prose.json"), lines=lines)
    run("review", "prose.json", "--model", entities, "--output", PAGE)
    (document,) = outline()["documents"]
    values = [value for question in document["questions"] for value in question["proposed"]]
    assert values and all(value["page"] == 0 and value["rects"] for value in values)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("data", "There are no fields to review"),
        ("data --fields=:many", "which is no name"),
        ("data --fields=A --limit=0", "--limit is 0"),
        ("data --fields=A --split=test", 'No document is in the split "test"'),
        ("data --fields=A --output=data/labels.csv", "no name for a web page"),
        ("data notes.txt --fields=A", "notes.txt is plain text"),
        ("nowhere --fields=A", "nowhere does not exist"),
        ("empty --fields=A", "empty holds no PDF"),
    ],
)
def test_what_cannot_work_is_refused(refusal, arguments, message):
    Path("empty").mkdir()
    assert message in refusal("review", "--output", PAGE, *arguments.split())
    assert not PAGE.exists()


def test_two_data_sets_are_refused(refusal):
    Path("other").mkdir()
    write_json(Path("other/a.json"))
    for folder in "data", "other":
        Path(folder, "labels.csv").write_text("file,Total\na.json,1\n")
    assert "are two data sets" in refusal("review", "data", "other", "--output", PAGE)


def test_past_a_limit_it_says_what_fits_and_keeps_the_earlier_page(run, refusal, monkeypatch):
    arguments = "review", "data", "--fields=Total", "--output", PAGE
    run(*arguments)
    before = PAGE.read_bytes()
    monkeypatch.setattr(writing, "MAX_BYTES", before.index(b'id="pages-2"'))
    assert "Add --limit 2." in refusal(*arguments)
    monkeypatch.setattr(reviewing, "MAX_DOCUMENTS", 3)
    assert "There are 4 documents, and a page holds 3" in refusal(*arguments)
    assert PAGE.read_bytes() == before
    run(*arguments, "--limit=2")


def label_rows():
    line = {"file": "a.json", "split": "val", "fields": {}, "tables": {"Goods": [{"Name": "Glue"}]}}
    Path("data/labels.jsonl").write_text(json.dumps(line))


def test_a_data_set_of_tables_alone_is_labelled_and_a_review_keeps_its_rows(run):
    label_rows()
    ended = run("review", "data", "--fields=Total", "--split=val", f"--output={PAGE}")
    assert ended.err.count("does not show tables (Goods)") == 1
    assert [(one["file"], one["split"]) for one in outline()["documents"]] == [("a.json", "val")]
    saved = {"fields": {"Total": "1190.00"}, "review": "1", "saved": "2020-03-02T10:15:00Z"}
    lines = (json.dumps({"file": name, **saved}) for name in ("a.json", "b.json"))
    Path("data/reviewed-1.jsonl").write_text("\n".join(lines))
    old, new = open_dataset(Path("data")).rows
    assert [label.text for label in old.labels["Goods.Name"]] == ["Glue"]
    assert list(new.labels) == ["Total"]


@pytest.mark.parametrize("options", [[], ["--fields=goods.name:many"]])
def test_tables_cannot_be_what_is_reviewed(refusal, options):
    label_rows()
    assert "not show tables (Goods)" in refusal("review", "data", *options, f"--output={PAGE}")


@pytest.mark.parametrize(("fields", "status"), [(SCHEMA.fields, 0), ((), 1)])
def test_a_models_tables_are_said_to_be_left_out(monkeypatch, capsys, fields, status):
    monkeypatch.setattr(ScriptedModel, "schema", replace(SCHEMA, fields=fields, tables=(ITEMS,)))
    ended = review(monkeypatch, "data/a.json", f"--output={PAGE}", by_stem={"a": answers()})
    assert (ended, capsys.readouterr().err.count("not show tables (Items)")) == (status, 1)
