import json

import numpy as np
import pytest
from reportlab.pdfgen.canvas import Canvas
from tokenizers import Tokenizer

from benchmarks.layoutlm import training
from benchmarks.layoutlm.__main__ import main
from benchmarks.layoutlm.decoding import decode
from benchmarks.layoutlm.extraction import BUILDS
from benchmarks.layoutlm.pages import Page, pdfium_pages, pdfplumber_pages, windows
from benchmarks.layoutlm.tagging import tag_names, tag_page
from fieldwise.schema import Conventions, FieldSpec, Schema

FIELDS = (
    FieldSpec("No", "id"),
    FieldSpec("Buyer"),
    FieldSpec("Total", "amount"),
    FieldSpec("Due", "date"),
)
SCHEMA = Schema(FIELDS, Conventions(day_first=True))
LABELS = {"No": ["12-7"], "Buyer": ["Acme, Inc"], "Total": ["1250.00"], "Due": ["2020-03-09"]}
TEXT = "No.:12-7 for ACME Inc. 1/3/20-9/3/20 $1,250.00 not 112-7 or 12-75 but 9 March 2020 1250"


def page_of(text):
    words = [(word, (n, 10, n + 1, 20)) for n, word in enumerate(text.split())]
    return Page.of(words, 100, 100)


def with_probabilities(text, schema, **chances):
    """chances: for each tag, the probability of each unit that has it."""
    page, names = page_of(text), tag_names(schema)
    probabilities = np.zeros((len(page.units), len(names)), np.float32)
    for tag, units in chances.items():
        probabilities[list(units), names.index(tag.replace("_", "-"))] = list(units.values())
    return page, probabilities


def write_pdf(path, *lines):
    canvas = Canvas(str(path), (400, 200))
    for number, line in enumerate(lines):
        canvas.drawString(40, 150 - 40 * number, line)
    canvas.save()
    return path


def test_every_occurrence_is_tagged_in_any_spelling_and_no_part_of_another_number():
    page, names = page_of(TEXT), tag_names(SCHEMA)
    tags = tag_page(page, LABELS, SCHEMA)
    assert [f"{names[tag]} {unit}" for tag, unit in zip(tags, page.units, strict=True) if tag] == [
        *("B-No 12", "I-No -", "I-No 7", "B-Buyer ACME", "I-Buyer Inc", "B-Due 9/3/20"),
        *("B-Total $1,250.00", "B-Due 9", "I-Due March", "I-Due 2020", "B-Total 1250"),
    ]


def test_decoding_the_true_tags_gives_the_labels():
    page = page_of(TEXT)
    certain = np.eye(len(tag_names(SCHEMA)), dtype=np.float32)[tag_page(page, LABELS, SCHEMA)]
    values = {name: found.value for name, found in decode([(page, certain)], SCHEMA).items()}
    assert values == {"No": "12-7", "Buyer": "ACME Inc", "Total": "1250.00", "Due": "2020-03-09"}


def test_occurrences_on_several_pages_outvote_a_likelier_single_one():
    first = with_probabilities("9.00 $5.00 words", SCHEMA, B_Total={0: 0.5, 1: 0.3, 2: 0.9})
    second = with_probabilities("5 words", SCHEMA, B_Total={0: 0.3}, I_Total={1: 0.3})
    fields = decode([first, second], SCHEMA)
    assert (fields["Total"].value, fields["Buyer"]) == ("5.00", None)


def test_a_many_field_keeps_each_value_that_is_likelier_than_not():
    schema = Schema((FieldSpec("Firm", many=True),))
    page = with_probabilities("Acme Beta Gamma", schema, B_Firm={0: 0.9, 1: 0.2, 2: 0.6})
    assert [found.value for found in decode([page], schema)["Firm"]] == ["Acme", "Gamma"]


def test_windows_hold_the_start_of_each_unit_once_with_its_box(layoutlm):
    tokenizer, page = Tokenizer.from_file(str(layoutlm / "tokenizer.json")), page_of(TEXT)
    cut = list(windows(page, tokenizer, size=9))
    assert max(window.ids.size for window in cut) == 9
    assert np.concatenate([window.units for window in cut]).tolist() == [*range(len(page.units))]
    for window in cut:
        firsts = [tokenizer.id_to_token(n) for n in window.ids[0, window.positions]]
        assert firsts == [page.units[unit][0].lower() for unit in window.units]
        assert (window.boxes[0, window.positions] == page.boxes[window.units]).all()
    assert not list(windows(page_of(""), tokenizer))


@pytest.mark.parametrize("rotation", [0, 90])
def test_both_readers_put_a_word_in_the_same_place(tmp_path, rotation):
    canvas = Canvas(str(tmp_path / "a.pdf"), (400, 300))
    canvas.setPageRotation(rotation)
    canvas.translate(100, 60)
    canvas.rotate(rotation)
    canvas.drawString(0, 0, "Total")
    canvas.save()
    (ours,), (theirs,) = pdfium_pages(tmp_path / "a.pdf"), pdfplumber_pages(tmp_path / "a.pdf")
    assert ours.units == theirs.units == ["Total"]
    assert np.abs(ours.boxes - theirs.boxes).max() < 15


def test_steps_not_taken_are_scaled_by_subwords_without_the_first_step():
    assert training.time_at_end([50, 51, 54], [9, 100, 300, 200, 600]) == 62
    assert training.time_at_end([50], [9]) == 50


@pytest.mark.filterwarnings("ignore")
def test_a_trained_baseline_extracts_its_labels_in_both_builds(layoutlm, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "LEARNING_RATE", 1e-2)
    (data := tmp_path / "data").mkdir()
    pdf = write_pdf(data / "a.pdf", "To Acme Inc today", "Tax $5.00 Total $71.50")
    (data / "labels.csv").write_text("file,Buyer,Total\na.pdf,Acme Inc,$71.50\n")
    model, output = tmp_path / "model", tmp_path / "out.jsonl"
    main(["train", str(data), f"--base={layoutlm}", "--epochs=60", f"--output={model}"])
    for build in BUILDS:
        main(["extract", str(model), str(pdf), f"--build={build}", f"--output={output}"])
        fields = json.loads(output.read_text())["fields"]
        assert [found["value"] for found in fields.values()] == ["Acme Inc", "71.50"]
