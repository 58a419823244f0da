import random
from dataclasses import replace

import numpy as np
import pytest

from fieldwise.document import Box, Document, Page
from fieldwise.layout.edges import EDGE_TYPES
from fieldwise.layout.graph import build_graph, build_parts, join_parts
from fieldwise.schema import Conventions
from tests.pages import box, graph_of, lines, page, random_page


def spans_of(graph, kind):
    return [
        graph.text_of(span) for span in range(len(graph.spans.first))[graph.spans.of_type(kind)]
    ]


def test_no_box_is_dropped_and_each_distinct_text_is_listed_once():
    graph = graph_of(lines(*["same", "other"] * 200))
    assert len(graph.boxes) == len(graph.geometry) == 400
    assert graph.texts == ["same", "other"]


def test_no_edge_joins_two_pages_and_blank_pages_keep_their_numbers():
    graph = graph_of(lines("a", "b"), page(), lines("c", "d"))
    assert graph.box_page.tolist() == [1, 1, 3, 3]
    assert graph.edges[1].T.tolist() == [[0, 1], [2, 3]]


def test_fonts_are_numbered_by_how_common_they_are():
    boxes = [box("x", 0, 0, 20, "Bold"), box("x", 0, 30), box("x", 0, 60), box("x", 0, 90, 8)]
    assert graph_of(page(*boxes)).fonts.tolist() == [1, 0, 0, 2]


def test_spans_go_on_into_the_box_below():
    found = spans_of(graph_of(lines("a b", "c d")), "text")
    assert sorted(found) == ["a", "a b", "a b c", "a b c d", "b", "b c", "b c d", "c", "c d", "d"]


def test_a_span_goes_on_into_a_short_last_line_that_has_a_longer_box_beside_it():
    first_line = box("Northern Tools and Machine Parts", 0, 0), box("Date", 300, 0)
    graph = graph_of(page(*first_line, box("Ltd", 0, 12), box("Customer no. 123456", 50, 12)))
    assert "Northern Tools and Machine Parts Ltd" in spans_of(graph, "text")


def test_a_page_on_its_side_has_the_upright_pages_graph_and_keeps_its_own_bboxes():
    upright = random_page(random.Random(0))
    turned = Page(upright.width, upright.height, upright.boxes, angle=-90).upright()
    one, other = graph_of(upright), graph_of(replace(turned, angle=90))
    assert all(map(np.array_equal, one.edges, other.edges))
    assert other.boxes == list(turned.boxes) != one.boxes


def test_amounts_and_dates_have_only_spans_of_their_type():
    graph = graph_of(lines("Total: $5,625.00 by 3/2/20"))
    assert spans_of(graph, "amount") == ["$5,625.00"]
    assert spans_of(graph, "date") == ["3/2/20"]


def test_the_parts_of_a_document_join_into_its_graph():
    draw = random.Random(0)
    pages = [random_page(draw, 12), page(), lines("$1.00 by 3/2/20", "x"), random_page(draw, 12)]
    document = Document((*pages, lines("on 4/5/21", "2.00 or 3.00")))
    arguments = document, [kind() for kind in EDGE_TYPES.values()], Conventions()
    whole, parts = build_graph(*arguments), list(build_parts(*arguments, boxes=1))
    joined = join_parts(parts)
    assert len(parts) == 4
    for name in "box_page", "box_starts", "fonts", "geometry", "token_box", "offsets":
        assert np.array_equal(getattr(joined, name), getattr(whole, name))
    assert all(map(np.array_equal, joined.edges, whole.edges))
    assert np.array_equal(joined.shapes[joined.token_source], whole.shapes[whole.token_source])
    assert [joined.texts[text] for text in joined.box_text] == [one.text for one in whole.boxes]
    for kind in "amount", "date", "text":
        assert spans_of(joined, kind) == [text for part in parts for text in spans_of(part, kind)]
        assert sorted(spans_of(joined, kind)) == sorted(spans_of(whole, kind))


def test_a_span_inside_a_box_has_its_own_bbox():
    graph = graph_of(lines("Total: 12.00"))
    assert graph.bbox_of(0) == (85, 50, 110, 60)


def test_a_span_of_sideways_text_has_its_whole_box():
    graph = graph_of(page(Box("Total: 12.00", (50, 50, 60, 110))))
    assert graph.bbox_of(0) == (50, 50, 60, 110)


def test_boxes_without_extent_give_finite_features():
    graph = graph_of(page(Box("a", (5, 5, 5, 5)), Box("b", (5, 5, 5, 5))))
    assert np.isfinite(graph.geometry).all()


@pytest.mark.parametrize("seed", range(10))
def test_shifting_or_scaling_a_page_leaves_its_edges_and_spans(seed):
    draw = random.Random(seed)
    original = random_page(draw)
    scale, shift = draw.choice([0.5, 2, 4]), draw.randrange(200)
    boxes = [
        Box(one.text, tuple(scale * edge + shift for edge in one.bbox), None, scale * one.size)
        for one in original.boxes
    ]
    kinds = [kind() for kind in EDGE_TYPES.values()]
    one, other = (
        build_graph(Document((sheet,)), kinds, Conventions())
        for sheet in (original, Page(4000, 4000, tuple(boxes)))
    )
    assert [edges.tolist() for edges in one.edges] == [edges.tolist() for edges in other.edges]
    assert spans_of(one, "text") == spans_of(other, "text")
    # The first five columns are the place on the page.
    np.testing.assert_allclose(one.geometry[:, 5:], other.geometry[:, 5:], atol=1e-5)
