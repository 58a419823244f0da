import json
from pathlib import Path

import pytest

from fieldwise.document import Document, Page
from fieldwise.integrations.label_studio.boxes import label_under
from fieldwise.integrations.label_studio.tasks import Rectangle, Region
from fieldwise.readers import to_json
from tests.integrations.label_studio.exports import export, imported, rectangle, span, task
from tests.pages import box

DOCUMENTS = "--documents=docs"
# On a page of 500 by 1000, with characters 5 wide and 10 high.
NUMBER, TOTAL = (12.9, 9.9, 4.2, 1.2), (15.9, 19.9, 8.2, 1.2)


@pytest.fixture(autouse=True)
def _documents(run):
    first = Page(500, 1000, (box("No.4711 of May", 50, 100), box("Total 1,234.50 net", 50, 200)))
    second = Page(500, 1000, (box("No.9999", 50, 100), box("Sum = 7,777.00", 50, 200)))
    Path("docs/2020").mkdir(parents=True)
    for name, pages in {"2020/my bill": [first], "long": [first, second]}.items():
        Path(f"docs/{name}.json").write_text(json.dumps(to_json(Document(tuple(pages)))))


def bill(*results):
    return task({"image": "my bill.png"}, *results)


def values(file="2020/my bill.json"):
    fields = imported()[file]
    return {name: one["value"] if isinstance(one, dict) else one for name, one in fields.items()}


@pytest.mark.parametrize(
    "address",
    [
        "/data/upload/7/1f2e3d4c-my_bill.png",
        "/data/local-files/?d=scans/2020/my%20bill.jpg",
        "https://files.invalid/2020/my%20bill-1.png?signature=a.pdf",
        "s3://bucket/2020/my bill/page_0.png",
    ],
)
def test_a_box_gives_the_words_under_it_and_check_finds_them(run, address):
    run(*export(task({"image": address}, rectangle("No", *NUMBER))), DOCUMENTS)
    label = {"value": "4711", "page": 1, "bbox": [65, 100, 85, 110]}
    assert imported() == {"2020/my bill.json": {"No": label}}
    assert "labels.jsonl, line" not in run("check", "data").out
    assert not Path("data/long.json").exists()


def test_shapes_may_be_short_turned_or_polygons(run):
    points = {"points": [[9, 9], [13, 9], [13, 12], [9, 12]], "polygonlabels": ["Word"]}
    short, turned = rectangle("Short", 16, 20, 6, 1), rectangle("Turned", 17, 10, 2, 2, rotation=90)
    run(*export(bill(short, turned, {"type": "polygonlabels", "value": points})), DOCUMENTS)
    assert values() == {"Short": "1,234.50", "Turned": "4711", "Word": "No."}


@pytest.mark.parametrize(
    ("start", "end", "words"),
    [(0, 7, "1/2/20"), (6, 15, "3/4/20"), (14, 20, "(Acme)"), (19, 27, "-12.50")],
)
def test_a_wide_box_takes_in_no_mark_of_its_neighbours(start, end, words):
    page = Page(500, 1000, (box("1/2/20-3/4/20 (Acme) -12.50", 0, 0),))
    region = Region(Rectangle(start, 0, end - start, 1), ())
    assert label_under(region, page, 1).text == words


@pytest.mark.parametrize(
    ("typed", "label", "is_reported"),
    [("1,234.50", "1,234.50", False), ("234.50", "Total 1,234.50", True)],
)
def test_the_ocr_templates_three_results_are_one_box(run, typed, label, is_reported):
    outline = {"x": 9, "y": 19, "width": 15.2, "height": 3, "rotation": 0}
    parts = {"rectangle": {}, "labels": {"labels": ["Total"]}, "textarea": {"text": [typed]}}
    results = [{"id": "a", "type": kind, "value": outline | one} for kind, one in parts.items()]
    err = run(*export(bill(*results)), DOCUMENTS).err
    assert (values(), "warning" in err) == ({"Total": label}, is_reported)


def test_item_index_picks_the_page_and_an_unlabelled_field_is_absent(run):
    pages = task({"pages": ["long/1.png", "long/2.png"]}, rectangle("No", *NUMBER, item_index=1))
    run(*export(pages, bill(rectangle("Total", *TOTAL))), DOCUMENTS)
    assert values("long.json") == {"No": "9999", "Total": None}
    assert imported()["long.json"]["No"]["page"] == 2


def test_a_field_is_unknown_if_a_page_was_not_seen_or_its_box_is_lost(run):
    cropped = rectangle("Cropped", *TOTAL, original_height=1000)
    lost = bill(rectangle("Total", 50, 50, 5, 5), cropped, rectangle("No", *NUMBER))
    page = task({"image": "long-2.png"}, rectangle("No", *NUMBER))
    errors = run(*export(lost, page), DOCUMENTS, status=1).errors
    assert "holds no word" in errors[0] and "other proportions" in errors[1]
    assert (values(), values("long.json")) == ({"No": "4711"}, {"No": "9999"})


def test_tasks_for_pages_add_up_and_the_later_of_two_for_one_page_counts(run):
    tasks = [
        task({"image": f"long-{page}.png"}, rectangle(name, *place))
        for page, name, place in [(1, "Total", TOTAL), (2, "No", NUMBER), (1, "No", NUMBER)]
    ]
    err = run(*export(*tasks), DOCUMENTS).err
    assert [one["value"] for one in values("long.json")["No"]] == ["4711", "9999"]
    assert "task 3 shows the same page" in err and "No has several values" in err


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"image": "2021/my bill.png"}, "no document for"),
        ({"image": "my bill-2.png"}, "do not tell which of the 1 pages"),
        ({"image": "long.png"}, "do not tell which of the 2 pages"),
        ({"pages": ["long-1.png", "long-2.png"]}, "JSON-MIN has no pages"),
        ({"file": "../export.json"}, "no document for"),
    ],
)
def test_a_document_or_a_page_is_never_guessed(run, data, cause):
    command = export(task(data, rectangle("No", *NUMBER)))
    assert cause in run(*command, DOCUMENTS, status=1).errors[0]
    assert not Path("data").exists()


def test_spans_in_a_named_documents_text_are_its_values(run):
    data = {"file": "long.json", "text": "No.4711, again 4711", "split": "test"}
    run(*export(task(data, span(3, 7, "No"), span(15, 19, "no"))), DOCUMENTS)
    line = {"file": "long.json", "split": "test", "fields": {"No": "4711"}}
    assert json.loads(Path("data/labels.jsonl").read_text()) == line


@pytest.mark.parametrize(
    ("name", "settings", "labels"),
    [
        ("Order no", {}, ["007", "7"]),
        ("Total", {"type": "id"}, ["007", "7"]),
        ("Order no", {"type": "amount"}, "007"),
    ],
)
def test_a_fields_type_decides_which_of_its_labels_are_one_value(run, name, settings, labels):
    data = {"file": "long.json", "text": "007 or 7", "fieldwise": {"fields": {name: settings}}}
    run(*export(task(data, span(0, 3, name), span(7, 8, name))), DOCUMENTS)
    assert values("long.json") == {name: labels}


def test_two_boxes_for_a_field_that_takes_one_value_are_reported(run):
    data = {"image": "my bill.png", "fieldwise": {"fields": {"No": {"type": "id", "many": False}}}}
    err = run(*export(task(data, rectangle("No", *NUMBER), rectangle("No", *TOTAL))), DOCUMENTS).err
    assert "No takes one value but has 2 in 2020/my bill.json" in err


def test_labels_go_beside_the_documents_but_never_over_others(run, refusal):
    command = export(bill(rectangle("No", *NUMBER)))
    assert "--documents" in refusal(*command)
    run(*command, DOCUMENTS, "--output=docs")
    before = imported("docs")
    command = export(bill(rectangle("Total", *TOTAL)))
    assert "already has labels.jsonl" in refusal(*command, DOCUMENTS, "--output=docs")
    assert "not empty" in refusal(*command, DOCUMENTS, "--output=docs/2020")
    assert imported("docs") == before
