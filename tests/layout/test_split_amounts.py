import pytest

from fieldwise.document import Document
from fieldwise.layout.graph import build_graph, build_parts, join_parts
from fieldwise.schema import Conventions
from fieldwise.values import normalise, readings
from tests.pages import box, graph_of, page


def table(*rows):
    """Each row is texts and their left edges."""
    pairs = ((at, zip(row[::2], row[1::2], strict=True)) for at, row in enumerate(rows))
    return page(*(box(text, left, 50 + 14 * at) for at, cells in pairs for text, left in cells))


def amounts(graph):
    texts = map(graph.text_of, range(graph.spans.of_type("amount").stop))
    return list(dict.fromkeys(normalise(text, "amount", graph.conventions) for text in texts))


@pytest.mark.parametrize(
    ("row", "value"),
    [
        (("-$", 330, "815.20", 420), "-815.20"),
        (("-", 330, "815.20", 420), "-815.20"),
        (("−", 400, "$", 410, "815.20", 440), "-815.20"),
        (("€", 330, "-", 408, "815,20", 420), "-815.20"),
        (("(-)", 330, "815.20", 420), "-815.20"),
        (("1.287", 400, ",45", 430), "1287.45"),
        (("1,5", 400, "Mio. €", 422), "1500000.00"),
        (("$1,234 and 50/100", 400), "1234.50"),
        (("▲", 330, "815", 420), "-815.00"),
        (("(", 330, "815.20", 420, ")", 460), "-815.20"),
        (("$", 330, "(815.20", 420, ")", 465), "-815.20"),
        (("815.20", 330, "CR", 420), "-815.20"),
        (("815,20", 330, "EUR", 380, "Cr", 420), "-815.20"),
        (("815,20", 330, "-", 368), "-815.20"),
        (("815.20", 330, "-", 378), "-815.20"),
        (("815,20", 330, "€", 375, "-", 398), "-815.20"),
        (("-", 150, "815.20", 195), "-815.20"),
        (("€ -", 150, "815,20", 215), "-815.20"),
        (("CR", 330, "815.20", 365), "-815.20"),
        (("815.20", 330, "cr", 390), "-815.20"),
        (("¥", 330, "12,000-", 390), "12000.00"),
        (("815", 330, "20", 355), "815.20"),
        (("$815 20", 330), "815.20"),
        (("$1,815", 330, "05", 368), "1815.05"),
        (("-", 90, "815.20", 420), "815.20"),
        (("815.20", 330, "-", 450), "815.20"),
        (("(", 330, "815.20", 420), "815.20"),
    ],
)
def test_an_amount_in_several_boxes_is_one_value(row, value):
    assert amounts(graph_of(table(("Total", 50, *row)))) == [value]


@pytest.mark.parametrize(
    "rows",
    [
        [("Item", 50, "Tax", 390, "Sum", 430), ("Hinge", 50, "-", 412, "18.00", 428)],
        [("Hinge", 50, "-", 380, "18.00", 430), ("Nail", 50, "2.00", 375, "9.00", 430)],
        [("Net", 50, "-", 380, "18.00", 430), ("Sum", 50, "-", 380, "19.00", 430)],
        [("Hinge", 50, "$ -", 380, "$ 18.00", 430)],
        [("Price", 50, "12.00", 380, "-", 412, "18.00", 424)],
        [("Sum", 340, "Tax", 372), ("Hinge", 50, "18.00", 330, "-", 378)],
        [("Net", 50, "18.00", 330, "-", 375), ("Sum", 50, "19.00", 330, "-", 375)],
        [("Delivery", 50, "-", 98, "18.00", 110)],
    ],
)
def test_an_empty_cell_a_separator_and_a_range_have_no_sign(rows):
    found = amounts(graph_of(table(*rows)))
    assert "18.00" in found and not any(value.startswith("-") for value in found)


@pytest.mark.parametrize(
    ("headings", "row", "values"),
    [
        (("Dollars", 310, "Cents", 370), ("287", 330, "45", 375), ["287.45"]),
        (("Dollars Cents", 310), ("287 45", 330), ["287.45"]),
        (("Qty", 330, "Size", 355), ("287", 330, "45", 355), ["287.00", "45.00"]),
    ],
)
def test_headings_tell_cents_from_another_column(headings, row, values):
    assert amounts(graph_of(table(headings, ("Total", 50, *row)))) == values


def test_a_minus_may_hang_beside_a_column():
    rows = [
        ("Net", 50, "90.00", 330),
        ("Less", 50, "52.40", 330, "-", 372),
        ("Sum", 50, "37.60", 330),
    ]
    assert amounts(graph_of(table(*rows))) == ["90.00", "-52.40", "37.60"]


@pytest.mark.parametrize("row", [("-", 200, "815.20", 330), ("815.20", 330, "-", 395)])
def test_a_dash_that_may_be_a_cell_or_a_sign_leaves_two_readings(row):
    graph = graph_of(table(("Total", 50, *row)))
    assert amounts(graph) == [None]
    assert readings(graph.text_of(0), "amount") == ("815.20", "-815.20")


def test_text_and_bounds_cover_the_whole_in_any_part_of_a_document():
    document = Document((table(("Fee", 50)), table(("Total", 50, "-$", 330, "815.20", 420))))
    joined = join_parts(list(build_parts(document, [], Conventions(), boxes=1)))
    for graph in joined, build_graph(document, [], Conventions()):
        assert (graph.text_of(0), graph.bbox_of(0)) == ("-$ 815.20", (330, 50, 450, 60))


def test_a_code_is_no_date_where_its_caption_stands_beside_it():
    graph = graph_of(table(("Version", 50, "2.1.15", 200), ("Date", 50, "14.03.24", 200)))
    dates = range(len(graph.spans.first))[graph.spans.of_type("date")]
    assert list(map(graph.text_of, dates)) == ["14.03.24"]
