from fieldwise.document import Document
from fieldwise.layout.pairs import Pair, adjacent_pairs
from tests.pages import box, page


def test_only_adjacent_boxes_that_share_an_edge_are_pairs():
    boxes = box("Date", 0, 0), box("May", 100, 0), box("No.", 0, 20), box("skewed", 106, 25)
    assert adjacent_pairs(Document((page(), page(*boxes)))) == [
        Pair("Date", "May", vertical=False),
        Pair("Date", "No.", vertical=True),
    ]
