"""The page in a real Chromium, from the first key to the labels that training reads."""

import json
import os
import select
import shutil
import socket
from pathlib import Path

import pytest

from fieldwise.cli import main
from fieldwise.labels.dataset import open_dataset
from fieldwise.labels.report import check
from fieldwise.values import comparable
from tests.review.scripted import WIDTH, answers, bbox_of, found, review, write_json, write_pdf

playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
expect = playwright.expect
expect.set_options(timeout=60_000)  # Its own five seconds can pass on a busy machine.

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
# CI installs it, so there its absence is a failure.
pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="no Chromium")


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright keeps an event loop running, which other tests would meet."""
    with playwright.sync_playwright() as driver:
        assert CHROMIUM, "There is no Chromium on PATH."
        browser = driver.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_context(viewport={"width": 1280, "height": 720}).new_page()


class Clerk:
    def __init__(self, page, folder):
        self.page, self.folder = page, folder

    def open(self, path):
        self.page.goto(Path(path).resolve().as_uri())
        return self

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.insert_text(text)

    def point(self, bbox, share=0.5):
        sheet = self.page.locator(".sheet").first.bounding_box()
        x, y = bbox[0] + share * (bbox[2] - bbox[0]), (bbox[1] + bbox[3]) / 2
        return sheet["x"] + x * sheet["width"] / WIDTH, sheet["y"] + y * sheet["width"] / WIDTH

    def click(self, text):
        self.page.mouse.click(*self.point(bbox_of(text)))

    def drag(self, start, end):
        self.page.mouse.move(*self.point(bbox_of(start), 0.1))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(bbox_of(end), 0.9), steps=2)
        self.page.mouse.up()

    def text(self, selector):
        return self.page.locator(selector).all_text_contents()

    def save(self, folder=None):
        """The saved fields, by file."""
        with self.page.expect_download() as download:
            self.press("Control+s")
        self.saved = (folder or self.folder) / download.value.suggested_filename
        download.value.save_as(self.saved)
        lines = map(json.loads, self.saved.read_text("utf-8").splitlines())
        return {line["file"]: line["fields"] for line in lines}


@pytest.fixture
def clerk(tab, tmp_path):
    errors = []

    def note(event):
        if getattr(event, "type", "error") == "error":
            errors.append(str(event))

    for kind in "pageerror", "console":
        tab.on(kind, note)
    clerk = Clerk(tab, tmp_path)
    clerk.errors = errors
    yield clerk
    for kind in "pageerror", "console":
        tab.remove_listener(kind, note)
    tab.evaluate("localStorage.clear()")
    assert errors == []


@pytest.fixture(scope="module")
def doubts(tmp_path_factory):
    """In a.pdf the questions are Total, Seller, Number and Goods, and the total is wrong."""
    folder = tmp_path_factory.mktemp("doubts")
    write_pdf(folder / "a.pdf")
    write_json(folder / "b.json", 2)
    by_stem = {"a": answers(Total=found("1.000,00 EUR", 0.41, "amount")), "b": answers(Total=None)}
    with pytest.MonkeyPatch.context() as patch:
        for name in "page.html", "other.html":
            assert review(patch, folder, "--output", folder / name, by_stem=by_stem) == 0
    return folder / "page.html"


def placed(text, *parts):
    sides = list(zip(*map(bbox_of, parts or [text]), strict=True))
    bbox = [min(sides[0]), min(sides[1]), max(sides[2]), max(sides[3])]
    return {"value": text, "page": 1, "bbox": pytest.approx(bbox, abs=2)}


def test_the_least_certain_value_is_outlined_on_its_page(clerk, doubts):
    page = clerk.open(doubts).page
    assert clerk.text("#documents .chip") == ["41%", "96%"]
    assert clerk.text(".card h3") == ["Total", "Seller", "Number", "Goods list"]
    mark = page.locator(".mark.current").bounding_box()
    middle = mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2
    assert middle == pytest.approx(clerk.point(bbox_of("1.000,00 EUR")), abs=2)
    assert page.locator(".sheet img").evaluate("img => img.decode().then(() => img.naturalWidth)")
    expect(page.get_by_role("listitem", name="Total 41%")).to_be_focused()


def test_only_what_was_checked_is_saved(clerk, doubts):
    clerk.open(doubts).press("s")
    assert "nothing to save" in clerk.text("#status")[0]
    clerk.press("ArrowDown Enter x ArrowRight ArrowDown ArrowLeft")
    assert clerk.save() == {"a.pdf": {"Seller": "Northern Paper", "Number": None}}

    clerk.press("ArrowRight a")
    accepted = {"Seller": "Northern Paper", "Number": "INV-1", "Goods": ["Pencils", "Glue"]}
    assert clerk.save()["b.json"] == accepted | {"Total": None}


def test_a_held_key_accepts_one_value(clerk, doubts):
    keyboard = clerk.open(doubts).page.keyboard
    for _ in range(4):
        keyboard.down("Enter")
    keyboard.up("Enter")
    assert clerk.save() == {"a.pdf": {"Total": "1000.00"}}


def test_the_pointer_takes_a_value_a_part_of_a_box_or_several_lines(clerk, doubts):
    clerk.open(doubts).click("Total due")
    clerk.press("Enter")
    clerk.drag("Northern", "Ink")
    clerk.press("Enter")
    clerk.click("Invoice")
    assert clerk.save()["a.pdf"] == {
        "Total": placed("1.190,00 EUR"),
        "Seller": placed("Northern Paper and Ink", "Northern Paper", "and Ink"),
        "Number": placed("INV-1"),
    }

    clerk.page.get_by_role("heading", name="Seller").click()
    clerk.click("INV-1")
    assert clerk.text(".card[aria-current=true] .text") == ["INV-1"]  # Not its caption.
    clerk.press("r")
    clerk.page.keyboard.down("Shift")
    clerk.click("and Ink Ltd")
    clerk.page.keyboard.up("Shift")
    assert clerk.save()["a.pdf"]["Seller"]["value"] == "Northern Paper and Ink Ltd"


def test_the_keys_pick_and_type_whatever_the_pointer_can(clerk, doubts):
    clerk.open(doubts).press("p ArrowDown Enter")
    clerk.press("p Shift+ArrowDown Shift+ArrowLeft . Enter")
    clerk.press("e")
    clerk.type("25.0")
    clerk.press("ArrowDown ArrowDown Enter")
    assert clerk.save()["a.pdf"] == {
        "Total": placed("1.190,00 EUR"),
        "Seller": placed("Paper and Ink", "Paper", "and Ink"),
        "Number": placed("25.04.2020"),
    }


def test_a_typed_value_is_saved_as_typed_with_a_warning_if_the_page_lacks_it(clerk, doubts):
    clerk.open(doubts).press("1 1 9 Enter")
    assert "Not seen in the document" in clerk.text(".card .note")[0]
    clerk.press("1 1 9 0 Enter e x Escape e Backspace Enter")
    assert clerk.text(".card .note") == []
    clerk.press("ArrowDown 7")
    assert clerk.save() == {"a.pdf": {"Total": "1190", "Number": "7"}}


def test_an_edited_list_is_a_label_only_once_it_is_accepted(clerk, doubts):
    clerk.open(doubts).press("x ArrowDown ArrowDown ArrowDown Delete")
    clerk.drag("Red", "Red")
    clerk.click("Red folders")
    clerk.press("n")
    clerk.type("Tape")
    clerk.press("Enter")
    assert clerk.save() == {"a.pdf": {"Total": None}}
    assert "1 edited list not yet accepted" in clerk.text("#status")[0]
    clerk.press("Enter")
    assert clerk.save()["a.pdf"]["Goods"] == ["Pencils", placed("Red folders"), "Tape"]


def test_undo_goes_back_to_the_document_and_redo_forward(clerk, doubts):
    clerk.open(doubts).press("x a x u u")
    assert clerk.text("#name") == ["a.pdf"]
    assert clerk.save() == {"a.pdf": {"Total": None}}
    clerk.press("y")
    assert len(clerk.save()["a.pdf"]) == 4


def test_edits_survive_a_reload_reach_another_tab_and_stay_in_their_own_review(clerk, doubts):
    clerk.open(doubts).click("1.190,00")
    clerk.press("ArrowRight")
    clerk.page.reload()
    assert clerk.text("#name") == ["b.json"]
    with clerk.page.context.new_page() as second:
        Clerk(second, None).open(doubts).press("x")
        expect(clerk.page.locator(".card.checked")).to_have_count(1)
    assert clerk.save() == {"a.pdf": {"Total": placed("1.190,00 EUR")}, "b.json": {"Seller": None}}

    clerk.open(doubts.with_name("other.html")).press("ArrowDown x")
    assert clerk.save() == {"a.pdf": {"Seller": None}}


def test_work_starts_before_the_last_document_has_loaded(clerk, doubts, tmp_path):
    content = doubts.read_bytes()
    (tmp_path / "part.html").write_bytes(content[: content.index(b'id="pages-1"') + 40])
    clerk.open(tmp_path / "part.html").press("a")
    assert "has not loaded yet" in clerk.text("#status")[0]
    assert list(clerk.save()) == ["a.pdf"]


def test_full_storage_is_reported_and_saving_still_works(clerk, doubts):
    clerk.open(doubts).page.evaluate(
        """() => { for (let size = 1 << 22; size; size >>= 1) {
             try { localStorage[size] = "x".repeat(size); } catch {} } }"""
    )
    clerk.press("x")
    expect(clerk.page.get_by_role("alert")).to_contain_text("cannot keep your edits")
    assert clerk.save() == {"a.pdf": {"Total": None}}


def test_markup_in_a_text_a_name_or_a_field_stays_text(clerk, run, tmp_path):
    texts = ["<script>", "</script><script>window.ran=1</script>", "<!--<script>", "${style} &lt;"]
    (tmp_path / "data" / "<script><").mkdir(parents=True)
    name, broken = "<script></script>.json", "<img src=x onerror=window.ran=1>.json"
    lines = [(text, 40, 40 + 30 * at) for at, text in enumerate(texts)]
    write_json(tmp_path / "data" / name, lines=lines)
    (tmp_path / "data" / broken).write_text("<b>")
    run("review", "data", "--fields=</script>,__proto__", "--output=page.html", status=1)

    page = clerk.open("page.html").page
    expect(page.locator(".sheet text")).to_have_text(texts)
    assert clerk.text("#name") + clerk.text("#failures b") == [name, broken]
    clerk.press("p ArrowDown Enter x")
    fields = clerk.save(tmp_path / "data")[name]
    assert (fields["</script>"]["value"], fields["__proto__"]) == (texts[1], None)
    assert page.evaluate("window.ran") is None
    assert open_dataset(tmp_path / "data").rows[0].file == name


def test_the_policy_lets_nothing_out_and_no_other_script_run(clerk, doubts):
    with socket.create_server(("127.0.0.1", 0)) as server:
        outcomes = clerk.open(doubts).page.evaluate(
            """async (url) => {
              const script = document.createElement("script");
              script.textContent = "window.ran = 1";
              document.body.append(script);
              const image = Object.assign(new Image(), {src: url});
              await fetch(url, {signal: AbortSignal.timeout(5000)}).catch(() => {});
              return [window.ran, image.naturalWidth];
            }""",
            f"http://127.0.0.1:{server.getsockname()[1]}/",
        )
        assert outcomes == [None, 0] and select.select([server], [], [], 0)[0] == []
    clerk.open(doubts)
    assert any("Content Security Policy" in error for error in clerk.errors)
    clerk.errors.clear()


def test_from_scratch_on_a_page_that_lies_on_its_side(clerk, run, tmp_path):
    (data := tmp_path / "data").mkdir()
    write_pdf(data / "a.pdf", turned=90)
    run("review", data, "--fields=Total,Seller,Goods:many,Note", "--output=page.html")
    clerk.open("page.html").press("a")
    clerk.click("1.190,00")
    clerk.press("Enter")
    clerk.drag("Northern", "Ltd")
    clerk.press("Enter")
    clerk.click("Glue")
    clerk.press("Enter")

    assert list(clerk.save(data)["a.pdf"]) == ["Total", "Seller", "Goods"]
    report = check(data)
    assert "No problems." in report and "text, many" in report


def test_corrections_and_new_labels_join_the_sheet_and_are_trained_on(
    clerk, run, own_invoices, model, tiny
):
    before = open_dataset(own_invoices).rows
    wrong, new, *rest = [row for row in before if row.split == "train" and row.labels["Amount"]]
    kept = [wrong, *rest[:3], next(row for row in before if row.split.startswith("test"))]
    for row in before:
        if row not in [*kept, new]:
            row.path.unlink()
    amounts = {row.file: row.labels["Amount"][0].text for row in [*kept, new]}
    cells = amounts | {wrong.file: "see attached"}
    sheet = "file,split,group,Amount\n" + "".join(
        f"{row.file},{row.split},{row.group},{cells[row.file]}\n" for row in kept
    )
    (own_invoices / "labels.csv").write_text(sheet)
    (own_invoices / "schema.yaml").write_text("fields: {Amount: amount}")
    run("review", own_invoices, "--model", model, "--fields=Amount", "--output=page.html")

    clerk.open("page.html")
    for row in wrong, new:
        clerk.page.get_by_role("button", name=row.file).click()
        clerk.press("e")
        clerk.type(amounts[row.file])
        clerk.press("ArrowDown Enter")
    assert set(clerk.save(own_invoices)) == {wrong.file, new.file}

    rows = open_dataset(own_invoices).rows
    assert [(row.file, row.split) for row in rows] == [(r.file, r.split) for r in [*kept, new]]
    assert rows[0].group == wrong.group and rows[0].labels["Amount"][0].bbox
    assert (own_invoices / "labels.csv").read_text() == sheet
    assert "No problems." in check(own_invoices)
    trained = run("train", own_invoices, "--output=again", *tiny)
    assert "Training on 5 documents." in trained.err and "warning" not in trained.err


def test_a_label_can_be_kept_or_give_way_to_the_model(clerk, tmp_path, monkeypatch):
    (data := tmp_path / "data").mkdir()
    write_json(data / "a.json")
    (data / "labels.csv").write_text("file,Seller,Number,Total\na.json,Glue,inv 1,1000\n")
    review(monkeypatch, data, "--output", tmp_path / "page.html", by_stem={"a": answers()})
    clerk.open(tmp_path / "page.html")
    assert clerk.text(".card .chip") == ["Differs", "Differs", "99%", "Agrees"]
    assert clerk.text(".card[aria-current=true] dd") == ["Glue", "Northern Paper"]

    clerk.press("a m Enter")

    fields = {"Seller": "Northern Paper", "Total": "1000", "Goods": ["Pencils", "Glue"]}
    assert clerk.save(data) == {"a.json": fields}
    replaced = check(data).split("Replaced by reviews:\n")[1].split("\n\n")[0]
    assert replaced.endswith('Seller was "Glue", and is "Northern Paper".') and "\n" not in replaced


def test_the_page_takes_amounts_whole_and_compares_as_training_does(clerk, tmp_path):
    printed = "Acme Inc.", "555-010-4477", "Isık", "7,838.80", "2.00%", "M1-12", "C#", "<6", "€90"
    typed = "ACME INC", "555.010.4477", "ISIK", "7838.80", "200%", "M11-2", "C++", ">6", "£90"
    lines = [(text, 40, 40 + 30 * at) for at, text in enumerate(printed)]
    write_json(tmp_path / "a.json", lines=[*lines, ("-$", 380, 310), ("815.20", 450, 310)])
    (tmp_path / "schema.yaml").write_text("fields: {Total: amount, Code: id, Unit: currency}")
    assert main(["review", str(tmp_path), "--output", str(tmp_path / "page.html")]) == 0
    clerk.open(tmp_path / "page.html")
    clerk.page.mouse.click(*clerk.point((450, 310, 480, 322)))
    assert clerk.save()["a.json"]["Total"]["value"] == "-$ 815.20"
    clerk.press("ArrowDown")
    for one, other in zip(printed, typed, strict=True):
        clerk.press("e Control+a")
        clerk.type(other)
        clerk.press("Enter")
        is_seen = not clerk.text(".card .note")
        assert is_seen == (comparable(one, "id") == comparable(other, "id")), other
        clerk.press("ArrowUp" * is_seen)  # A value that is seen moves the cursor on.
