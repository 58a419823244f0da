from functools import partial

import numpy as np

from fieldwise.inference.first_pass import refined_scores
from fieldwise.inference.prediction import Scored
from fieldwise.schema import FieldSpec
from tests.pages import graph_of, lines


def refine(pages, rough, exact, hops=0, earlier=0):
    """Each box is one amount, which scores -20 unless it is named. Gives what was encoded."""
    encoded = set()

    def score(named, graph):
        encoded.update(graph.texts if named is exact else ())
        boxes = [graph.boxes[box] for box in graph.token_box[graph.spans.first]]
        spans = [named.get(box.text, -20.0) for box in boxes[: graph.spans.amounts]]
        return Scored([np.array(spans, float)], None)

    parts = [graph_of(lines(*page)) for page in pages]
    scores = refined_scores(
        parts,
        [FieldSpec("A", "amount")],
        [earlier],
        hops,
        partial(score, rough),
        partial(score, exact),
    )
    return "".join(sorted(encoded)), max(scored.spans[0].max() for scored in scores)


def test_only_the_leaders_and_what_reaches_them_are_encoded():
    pages = ["1234567", "89"]
    assert refine(pages, {"4": 10, "9": 1}, {"4": 11}, hops=2) == ("23456", 11)


def test_a_leader_that_falls_brings_in_those_behind_it_in_any_part():
    assert refine(["12", "34"], {"1": 20, "4": 5}, {"1": -9, "4": 9}) == ("14", 9)


def test_nothing_is_encoded_that_is_far_behind_an_earlier_parts_leader():
    assert refine(["12"], {"1": 5}, {}, earlier=20) == ("", 5)


def test_without_a_clear_leader_every_span_is_scored_in_full():
    assert refine(["12", "3"], {"1": 3}, {"3": 9}) == ("123", 9)
    assert refine(["12", "3"], {"1": 20}, {"1": -1, "3": 9}) == ("123", 9)
