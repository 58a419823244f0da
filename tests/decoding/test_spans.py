import numpy as np
import pytest

from fieldwise.decoding.calibration import Calibration, Curve
from fieldwise.decoding.prediction import Scored, decode
from fieldwise.result import Field
from fieldwise.schema import FieldSpec, Schema
from tests.pages import box, graph_of, lines, page

CURVE = Curve(1.0, 0.0)


def answers(graph, odds, **settings):
    """odds: for each field, by a span's text; every other span is hopeless."""
    spans = range(len(graph.spans.first))
    scores = [
        np.log([own.get(graph.text_of(at), 1e-20) for at in spans[graph.spans.of_type(field.type)]])
        for field, own in odds.items()
    ]
    curves = {field.name: CURVE for field in odds}
    schema = Schema(tuple(odds))
    return decode(graph, schema, Scored(scores), Calibration(curves, curves, **settings))


def decoded(graph, field, odds):
    return answers(graph, {field: odds}).fields[field.name]


AMOUNT = FieldSpec("Amount", "amount")


def test_spellings_of_one_value_add_up():
    graph = graph_of(lines("9.00", "12.00", "Total $12"))
    found = decoded(graph, AMOUNT, {"9.00": 4, "12.00": 2, "$12": 3})
    assert found == Field("12.00", "$12", 1, (80, 74, 95, 84), 0.5, "$", "amount")


@pytest.mark.parametrize(
    ("left", "right", "currency"),
    [("Total (EUR)", "net", "EUR"), ("$", "$", "$"), ("Total", "€", "EUR"), ("3 €", "net", None)],
)
def test_a_currency_may_stand_in_the_next_cell(left, right, currency):
    row = box(right, 400, 50), box(left, 0, 50), box("12.00", 300, 50)
    graph = graph_of(lines("x", "y"), page(box("CHF", 250, 30), *row))
    assert decoded(graph, AMOUNT, {"12.00": 9}).currency == currency


def test_a_value_less_likely_than_none_is_null():
    assert decoded(graph_of(lines("9.00")), AMOUNT, {"9.00": 0.9}) is None


def test_a_document_with_no_amount_gives_null():
    assert decoded(graph_of(lines("no figures")), AMOUNT, {}) is None


def test_a_date_with_two_readings_and_no_evidence_is_not_guessed():
    found = decoded(graph_of(lines("03/04/2020")), FieldSpec("D", "date"), {"03/04/2020": 9})
    assert (found.value, found.text) == (None, "03/04/2020")


def test_a_many_field_lists_likely_values_that_do_not_overlap_in_reading_order():
    graph = graph_of(lines("Nuts, Long Bolts", "Screws", "Nuts"))
    odds = {"Long Bolts": 9, "Bolts": 4, "Nuts": 2, "Screws": 0.5, ",": 50}
    found = decoded(graph, FieldSpec("Item", many=True), odds)
    assert [(one.value, one.confidence) for one in found] == [
        ("Nuts", CURVE(np.log(4))),
        ("Long Bolts", CURVE(np.log(9))),
    ]


def test_a_null_has_a_confidence_from_all_that_it_beat():
    graph = graph_of(lines("9.00", "12.00"))
    assert answers(graph, {AMOUNT: {"9.00": 0.1, "12.00": 0.15}}).absences == {
        "Amount": CURVE(np.log(4))
    }
    assert answers(graph, {AMOUNT: {"9.00": 5}}).absences == {}


def test_null_margin_favours_a_single_value_and_not_a_list():
    odds = {FieldSpec("One"): {"Acme": 0.5}, FieldSpec("Many", many=True): {"Acme": 0.5}}
    fields = answers(graph_of(lines("Acme")), odds, null_margin=np.log(4)).fields
    assert (fields["One"].confidence, fields["Many"]) == (CURVE(np.log(2)), [])


def test_answers_are_less_sure_where_the_expected_fields_are_missing():
    def answered(*found):
        odds = {FieldSpec(name): {"Acme": 1e4 if name in found else 1e-4} for name in "ABCDE"}
        return answers(graph_of(lines("Acme")), odds, expected=tuple("ABCD"))

    usual, unfamiliar, sure = answered(*"ABCD"), answered("A"), CURVE(np.log(1e4))
    assert usual.fields["A"].confidence == usual.absences["E"] == sure
    assert answered(*"ABC").absences["D"] == sure
    assert unfamiliar.fields["A"].value == "Acme"
    assert max(map(unfamiliar.confidence_in, "ABCDE")) < 0.5
