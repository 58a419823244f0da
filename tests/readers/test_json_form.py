import json
import math
import random

import pytest

from fieldwise.document import Box, Document, Page
from fieldwise.errors import DocumentError
from fieldwise.readers import limits, read_document, to_json
from fieldwise.readers.json_form import parse_json
from fieldwise.readers.reading import Reading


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


def test_warnings_read_back(read_form):
    document = Document((Page(9, 9, (Box("a", (0, 0, 1, 1)),)),), warnings=("Page 1 is faint.",))
    assert read_form(to_json(document)) == document
    assert read_form(one_page(box()) | {"warnings": {"of another tool": 3}}).warnings == ()


def test_the_limits_of_a_page_hold(read_form):
    half = box("a" * (limits.MAX_PAGE_CHARACTERS // 2))
    assert read_form({"pages": one_page(half, half)["pages"] * 2}).boxes
    with pytest.raises(DocumentError, match="characters on one page"):
        read_form(one_page(half, half, box()))
    with pytest.raises(DocumentError, match="boxes on one page"):
        read_form(one_page(*[box()] * (limits.MAX_PAGE_BOXES + 1)))


def test_whole_numbers_may_have_a_point(read_form):
    form = one_page(box("ab", stops=[[0.0, 0], [2.0, 10]])) | {
        "outline": [{"title": "A", "page": 1.0}]
    }
    document = read_form(form)
    assert (
        repr((document.boxes[0].stops, document.outline)) == "(((0, 0.0), (2, 10.0)), (('A', 1),))"
    )


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ("{", "not valid JSON"),
        pytest.param("[" * 100_000, "not valid JSON", id="deep"),
        ([], 'no list of "pages"'),
        ({"pages": []}, "no text"),
        ({"pages": [3]}, "Page 1 is 3"),
        (one_page(angle="90"), '"angle"'),
        (one_page() | {"outline": [{"title": "A", "page": 2}]}, "Bookmark 1"),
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


ODDITIES = [
    None,
    True,
    -1,
    0,
    0.5,
    1e11,
    1e308,
    10**400,
    float("nan"),
    "",
    "\ud800",
    "a\0b",
    [],
    {},
]
ODDITIES += [
    "e\u0301 \ufb01",
    [[]],
    [0, 0],
    [[0, 0], [0, 0]],
    [[False, 1], [True, 2]],
    {"text": "x"},
]


def mutated(form, rng):
    """The form with one value, at any depth, replaced or taken out."""
    if not (form and isinstance(form, list | dict)) or rng.random() < 0.05:
        return rng.choice(ODDITIES)
    form = form.copy()
    key = rng.choice(range(len(form)) if isinstance(form, list) else list(form))
    form[key] = mutated(form[key], rng)
    if rng.random() < 0.05:
        del form[key]
    return form


def test_a_mangled_form_gives_a_sound_document_or_one_line():
    full = box("Total due", [1, 2, 50, 12], font="A", size=9, stops=[[0, 1], [5, 28], [9, 50]])
    whole = one_page(full, box(bbox=[0, 20, 9, 30]), angle=1.5)
    whole["outline"] = [{"title": "A", "page": 1}]
    rng, read = random.Random(0), 0
    for round_ in range(5000):
        content = bytearray(json.dumps(mutated(whole, rng) if round_ % 3 else whole).encode())
        if round_ % 3 == 0:
            content[rng.randrange(len(content))] = rng.choice([*b'0-e.,"[]{}', rng.randrange(256)])
        try:
            document = parse_json(bytes(content))
        except DocumentError as error:
            assert str(error).isprintable()
            continue
        read += 1
        printed = json.dumps(to_json(document), ensure_ascii=False, allow_nan=False).encode()
        assert parse_json(printed) == document
        assert Reading.decode(Reading(document, 1).encode()).document == document
        for each in document.boxes:
            assert all(map(math.isfinite, each.bbox_of(0, len(each.text))))
    assert 200 < read < 4000
