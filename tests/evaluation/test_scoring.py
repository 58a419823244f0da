import numpy as np

from fieldwise.evaluation.scoring import count_tokens, count_values, judge_values
from fieldwise.labels.examples import Example, Target
from fieldwise.labels.locate import Locator
from fieldwise.result import Field
from fieldwise.schema import FieldSpec, Schema
from tests.pages import graph_of, lines


def field(value, confidence=1.0):
    return Field(value, value, 1, (0, 0, 1, 1), confidence)


def test_values_count_as_right_extracted_and_labelled():
    schema = Schema(
        tuple(FieldSpec(name, many=name == "many") for name in ("a", "b", "c", "d", "many"))
    )
    labels = {"a": ("Acme Inc.",), "b": ("x",), "c": (), "many": ("p", "q", "r")}
    found = {name: field("ACME INC") for name in "abcd"} | {"many": [field("p"), field("z")]}
    counts = count_values(schema, labels, found).tolist()
    assert counts == [[1, 1, 1], [0, 1, 1], [0, 1, 0], [0, 0, 0], [1, 2, 3]]


def test_each_extracted_value_of_a_labelled_field_is_judged():
    schema = Schema(tuple(map(FieldSpec, ("absent", "unknown", "missed", "many"))))
    labels = {"absent": (), "missed": ("x",), "many": ("Acme Inc.", "q")}
    many = [field("ACME INC", 0.9), field("z", 0.6)]
    found = {"absent": field("x", 0.7), "unknown": field("x"), "missed": None, "many": many}
    verdicts = [("absent", 0.7, False), ("many", 0.9, True), ("many", 0.6, False)]
    assert judge_values(schema, labels, found) == verdicts


def test_tokens_count_over_every_place():
    graph = graph_of(lines("Acme Ltd x", "y Acme Ltd"))
    example = Example(graph, {}, {"A": Target([Locator(graph).places("Acme Ltd", "text")])})
    schema, found = Schema((FieldSpec("A"),)), {"A": field("Acme")}
    assert count_tokens(schema, example, found, None).tolist() == [[2, 2, 4]]
    assert count_tokens(schema, example, found, np.array([1, 2, 2, 0, 0, 0])).tolist() == [
        [2, 3, 4]
    ]
