import numpy as np
import pytest

from fieldwise.decoding.calibration import Calibration
from fieldwise.decoding.prediction import Scored, Shortlist
from fieldwise.result import with_warnings
from fieldwise.schema import FieldSpec, Schema
from fieldwise.tables.pairs import CONTINUES, WEIGHTS
from tests.grids import ITEMS, LEFTS, grid, table_graph

SUM, PRODUCT = "sum(Items.Amount) = Total", "Items.Quantity * Items.Price = Items.Amount"
HINGE, BOLT = (None, "Hinge", "2", "5.00", "10.00"), (None, "Bolt", "3", "2.00", "6.00")


def decoded(*pages, anchors, cells=None, total=None, continuing=(), checks=()):
    """A network that is sure that each whole box is a cell of the column that it stands in.

    anchors, cells: log-odds by a box's text, and by a column and a text, that overrule this.
    """
    graph, schema = (
        table_graph(*pages),
        Schema((FieldSpec("Total", "amount"),), tables=(ITEMS,), checks=checks),
    )

    def scores(spec, odds):
        spans = range(len(graph.spans.first))[graph.spans.of_type(spec.type)]
        boxes = (graph.boxes[graph.token_box[graph.spans.first[span]]] for span in spans)
        whole = (
            box if graph.text_of(span) == box.text else None
            for span, box in zip(spans, boxes, strict=True)
        )
        return np.array([odds(box) if box else -30 for box in whole], np.float32)

    spans = [scores(schema.fields[0], lambda box: (total or {}).get(box.text, -30))]
    for spec, left in zip(ITEMS.columns, LEFTS[1:], strict=True):
        own = (cells or {}).get(spec.name, {})
        spans.append(
            scores(
                spec,
                lambda box, own=own, left=left: own.get(
                    box.text, 9 if box.bbox[0] == left else -30
                ),
            )
        )
    weights = np.zeros((len(graph.boxes), len(ITEMS.columns), WEIGHTS), np.float32)
    weights[:, :, CONTINUES] = [[9 if box.text in continuing else -9] for box in graph.boxes]
    weights[:, :, CONTINUES - 1] = 3  # An empty cell is likelier than one of another line.
    marks = np.array([[anchors.get(box.text, -30.0)] for box in graph.boxes])
    shortlist = Shortlist(schema).add([graph], [Scored(spans, None, marks, weights)])
    return shortlist.prediction(Calibration.prior(schema, 100)).result


def values(result):
    return [tuple(cell and cell.value for cell in row.values()) for row in result.tables["Items"]]


def test_cells_join_the_row_on_their_line_and_a_gap_stays_empty():
    result = decoded(
        grid(HINGE, (None, "Delivery", None, None, "4.00")), anchors={"10.00": 9, "4.00": 9}
    )
    assert values(result) == [HINGE[1:], ("Delivery", None, None, "4.00")]
    assert result.tables["Items"][0]["Amount"].bbox == (460, 40, 485, 50)


def test_two_anchors_of_one_line_are_one_row():
    assert values(decoded(grid(HINGE), anchors={"10.00": -2.5, "5.00": -2.5})) == [HINGE[1:]]


def test_a_description_goes_on_below_and_on_the_next_page():
    pages = grid(HINGE, (None, "of brass")), grid((None, "and steel"), BOLT)
    result = decoded(*pages, anchors={"10.00": 9, "6.00": 9}, continuing=["of brass", "and steel"])
    first, second = (row["Description"] for row in result.tables["Items"])
    assert (first.value, first.page, first.bbox) == (
        "Hinge of brass and steel",
        1,
        (60, 40, 100, 62),
    )
    assert (second.value, second.page) == ("Bolt", 2)


@pytest.mark.parametrize(("odds", "rows", "holds"), [(-5, 2, True), (-20, 1, False)])
def test_a_sum_brings_in_a_doubtful_row_but_no_unlikely_one(odds, rows, holds):
    page = grid(HINGE, BOLT, ("16.00",))
    result = decoded(page, anchors={"10.00": 9, "6.00": odds}, total={"16.00": 9}, checks=(SUM,))
    assert (len(values(result)), result.checks) == (rows, {SUM: holds})
    assert (SUM in result.to_review(0)) is not holds
    assert any(SUM in warning for warning in with_warnings(result).warnings) is not holds
    assert all(row["Amount"].confidence < 0.5 for row in result.tables["Items"][1:])


def test_a_product_chooses_between_printed_values_and_never_alters_one():
    rivals = {"Quantity": {"7": 2, "2": 1}}
    repaired = decoded(
        grid(("7", *HINGE[1:])), anchors={"10.00": 9}, cells=rivals, checks=(PRODUCT,)
    )
    assert (values(repaired), repaired.checks) == ([HINGE[1:]], {PRODUCT: True})
    misprint = decoded(grid((*HINGE[:4], "11.00")), anchors={"11.00": 9}, checks=(PRODUCT,))
    assert (values(misprint), misprint.checks) == ([(*HINGE[1:4], "11.00")], {PRODUCT: False})


def test_a_sure_total_does_not_give_way_to_a_subtotal_that_fits():
    page = grid(HINGE, BOLT, ("16.00",), ("19.04",))
    odds = {"19.04": 6, "16.00": 1}
    result = decoded(page, anchors={"10.00": 9, "6.00": 9}, total=odds, checks=(SUM,))
    assert (result.fields["Total"].value, result.checks) == ("19.04", {SUM: False})


def test_a_check_without_its_values_is_null():
    result = decoded(grid(("Hello",)), anchors={}, checks=(SUM, PRODUCT))
    assert (result.tables, result.checks) == ({"Items": []}, {SUM: None, PRODUCT: None})


def test_a_row_that_was_nearly_taken_marks_the_table_for_review():
    assert "Items" not in decoded(grid(HINGE), anchors={"10.00": 9}, cells={}).to_review(0.5)
    near = decoded(grid(HINGE, BOLT), anchors={"10.00": 9, "6.00": -2.1})
    assert len(values(near)) == 1
    assert near.absences["Items"] < 0.9


def test_a_total_without_rows_marks_the_table_for_review():
    page = grid(("16.00",))
    assert "Items" in decoded(page, anchors={}, total={"16.00": 9}, checks=(SUM,)).to_review(0.5)
    assert "Items" not in decoded(page, anchors={}, checks=(SUM,)).to_review(0.5)


def test_a_table_is_less_sure_where_the_expected_fields_are_missing():
    result = decoded(grid(HINGE), anchors={"10.00": 9})
    lowered = Calibration({}, {}, 0.0, ("Total",)).discounted(result)
    assert values(lowered) == values(result)
    assert lowered.absences["Items"] < 0.5 < result.absences["Items"]
    before, after = (one.tables["Items"][0]["Amount"].confidence for one in (result, lowered))
    assert after < before
