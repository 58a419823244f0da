import json
import random

import pytest

from fieldwise.document import Box, Document, Page
from fieldwise.errors import DocumentError
from fieldwise.readers import read_document, to_json


@pytest.fixture
def read_form(tmp_path):
    def read(form, encoding="utf-8"):
        path = tmp_path / "document.JSON"
        path.write_text(form if isinstance(form, str) else json.dumps(form), encoding)
        return read_document(path)

    return read


def one_page(*boxes, **page):
    return {"pages": [{"width": 600, "height": 800, "boxes": list(boxes), **page}]}


def box(text="a", bbox=(0, 0, 10, 10), **rest):
    return {"text": text, "bbox": bbox, **rest}


@pytest.mark.parametrize("degrees", [0, 90, 180])
def test_a_pdf_reads_back_equal(make_pdf, read_form, degrees):
    def draw(canvas):
        canvas.translate(300, 400)
        canvas.rotate(degrees)
        for row, text in enumerate(["Müller & Co", "Total          12,00 €"]):
            canvas.drawString(0, -20 * row, text)

    document = read_document(make_pdf(draw, ""))
    assert read_form(to_json(document)) == document


@pytest.mark.parametrize("seed", range(10))
def test_any_order_reads_back_equal_and_ordering_twice_changes_nothing(read_form, seed):
    rng = random.Random(seed)
    corners = [(rng.randrange(20), rng.randrange(60), rng.randrange(15)) for _ in range(40)]
    boxes = tuple(Box(str(n), (x, y, x + 5, y + high)) for n, (x, y, high) in enumerate(corners))
    document = Document((Page(600, 800, boxes),))
    form = to_json(document)
    assert read_form(form) == document
    del form["pages"][0]["ordered"]
    assert "ordered" not in to_json(read_form(form))["pages"][0]


def test_outside_boxes_are_cleaned_and_ordered(read_form):
    form = one_page(
        box("below", (0, 20, 10, 30)),
        box(" \u200b"),
        box("right\ud800", (50, 0, 60, 10), confidence=0.9),
        box("ﬁrst\u00a0 one\n", (0, 2, 10, 12), stops=[[0, 0], [4, 5]]),
    )
    boxes = read_form(form, "utf-8-sig").boxes
    assert [box.text for box in boxes] == ["first one", "right", "below"]
    assert boxes[0].stops == ()


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ("{", "not valid JSON"),
        pytest.param("[" * 100_000, "not valid JSON", id="deep"),
        ([], 'no list of "pages"'),
        ({"pages": []}, "no text"),
        ({"pages": [3]}, "Page 1 is 3"),
        (one_page(width=0), 'Page 1: "width" is 0'),
        (one_page(boxes=None), '"boxes" is missing'),
        (one_page(box(), box(text=7)), 'Page 1, box 2: "text" is 7'),
        (one_page(box(bbox=[1, 2, 3])), "four numbers"),
        (one_page(box(bbox=[0, 0, float("nan"), 1])), "four numbers"),
        (one_page(box(bbox=[0, 9, 5, 1])), "origin top left"),
        (one_page(box(font=3)), '"font"'),
        (one_page(box(size="10")), '"size"'),
        (one_page(box(stops=[[1, 0], [0, 5]])), '"stops"'),
    ],
)
def test_a_wrong_form_is_told_where_and_why(read_form, form, message):
    with pytest.raises(DocumentError, match=message):
        read_form(form)
