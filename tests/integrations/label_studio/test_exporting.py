import json
import shutil
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from PIL import Image

from fieldwise.readers import read_document
from fieldwise.text.sentences.conll import read_conll
from tests.integrations.label_studio.exports import export, imported, task


def accepted(folder):
    tasks = json.loads(Path(folder, "tasks.json").read_text())
    return tasks, [task(one["data"], *one["predictions"][0]["result"]) for one in tasks]


def test_accepted_boxes_come_back_as_the_values_that_were_extracted(run, model, invoices):
    files = sorted(invoices.glob("*.pdf"))[:2]
    bad = invoices / "missing.pdf"
    assert len(run("export-tasks", model, *files, bad, "--output=my tasks", status=1).errors) == 1
    tasks, annotated = accepted("my tasks")
    run(*export(*annotated), "--documents", invoices)
    scores = json.loads(run("evaluate", model, "data", "--json", "--predictions=p.jsonl").out)
    assert (scores["f1"], scores["documents"]) == (100, 2)

    config = ElementTree.parse("my tasks/config.xml")
    lines = map(json.loads, Path("p.jsonl").read_text().splitlines())
    for one, line in zip(tasks, lines, strict=True):
        assert {label.get("value") for label in config.iter("Label")} == set(line["fields"])
        assert set(imported()[line["file"]]) == set(line["fields"])
        pages = read_document(invoices / line["file"]).pages
        for region in one["predictions"][0]["result"]:
            found, value = line["fields"][region["value"]["rectanglelabels"][0]], region["value"]
            page, address = pages[found["page"] - 1], one["data"]["pages"][region["item_index"]]
            corner = value["x"] * page.width / 100, value["y"] * page.height / 100
            assert corner == pytest.approx(found["bbox"][:2], abs=0.01)
            assert region["score"] == found["confidence"] >= one["predictions"][0]["score"]
            assert region["to_name"] == config.find("Image").get("name")
            with Image.open(unquote(address.removeprefix("/data/local-files/?d="))) as picture:
                width, height = picture.size
            assert width / height == pytest.approx(page.width / page.height, 0.01)


def test_labels_do_not_fall_to_another_document_of_the_same_name(run, model, invoices):
    first, second, third, *_ = sorted(invoices.glob("*.pdf"))
    Path("docs").mkdir()
    shutil.copy(first, "docs/a.pdf")
    shutil.copy(second, "docs/b.pdf")
    run("export-tasks", model, "docs", "--output=tasks")
    shutil.copy(third, "docs/b.pdf")
    (error,) = run(*export(*accepted("tasks")[1]), "--documents=docs", status=1).errors
    assert "b.pdf is not the file that the task was made from" in error
    assert list(imported()) == ["a.pdf"]


def test_only_an_unmoved_box_keeps_the_text_that_was_extracted(run):
    boxes = [{"text": "To Acme Ltd", "bbox": [10, 10, 65, 20]}]
    Path("docs").mkdir()
    page = {"width": 100, "height": 100, "boxes": boxes}
    Path("docs/a.json").write_text(json.dumps({"pages": [page]}))
    data = {"file": "a.json", "fieldwise": {"boxes": [[1, 10, 10, 55, 10, 0, "Acme"]]}}
    results = [
        {"value": {"x": x, "y": 10, "width": 55, "height": 10, "rectanglelabels": [name]}}
        for name, x in {"Kept": 10.0000001, "Moved": 24}.items()
    ]
    run(*export(task(data, *results)), "--documents=docs")
    assert [one["value"] for one in imported()["a.json"].values()] == ["Acme", "Acme Ltd"]


def test_accepted_spans_come_back_as_columns(run, entities):
    Path("a.txt").write_bytes(
        "🙂\r\n\r\nThe lender is Acme Corp. The laws of Malta apply.".encode()
    )
    run("export-tasks", entities, "a.txt", "--output=tasks")
    run(*export(*accepted("tasks")[1]))
    (sentences,) = read_conll(Path("data/train.conll"))
    found = [(one.words[a:b], label) for one in sentences for a, b, label in one.spans]
    assert found[-2:] == [(("Acme", "Corp"), "ORG"), (("Malta",), "LOC")]


def test_what_no_project_could_use_is_refused(run, refusal, entities, invoices):
    command = "export-tasks", entities
    assert "shows one kind" in refusal(*command, "a.txt", "a.pdf", "--output=tasks")
    assert "Name a new folder" in refusal(*command, "a.txt", "--output", invoices)
    assert "taken for documents" in refusal(*command, invoices, "--output", invoices / "tasks")
    assert "nothing was written" in run(*command, "a.txt", "--output=tasks", status=1).err
    assert not Path("tasks").exists()


@pytest.mark.parametrize("output", ["loop", "loop/inside"])
def test_a_loop_of_links_is_no_folder_to_write(refusal, output):
    Path("loop").symlink_to("loop")
    for command in ["export-tasks", "model", "a.pdf"], ["import-labels", "export.json"]:
        assert "loop of symbolic links" in refusal(*command, f"--output={output}")
