from itertools import compress

import numpy as np

from fieldwise.inference.first_pass import refined_scores
from fieldwise.inference.prediction import Scored
from fieldwise.schema import FieldSpec
from tests.pages import graph_of, lines


def refine(pages, rough, exact, hops=0, many=False):
    """Each box is one amount, which scores -20 unless it is named. Gives what was encoded."""
    encoded = set()

    def score(graph, chosen):
        encoded.update(compress(graph.texts, chosen))
        pairs = zip(graph.texts, chosen, strict=True)
        return Scored(
            [np.array([(exact if on else rough).get(at, -20.0) for at, on in pairs])], None
        )

    parts = [graph_of(lines(*page)) for page in pages]
    scores = refined_scores(parts, [FieldSpec("A", "amount", many)], hops, score)
    return "".join(sorted(encoded)), max(scored.spans[0].max() for scored in scores)


def test_only_the_leaders_and_what_reaches_them_are_encoded():
    pages = ["1234567", "89"]
    assert refine(pages, {"4": 10, "9": 1}, {"4": 11}, hops=2) == ("23456", 11)


def test_a_leader_that_falls_brings_in_those_behind_it_in_any_part():
    assert refine(["12", "34"], {"1": 20, "4": 5}, {"1": -9, "4": 6}) == ("14", 6)


def test_the_values_of_a_many_field_only_have_to_beat_no_value():
    assert refine(["123"], {"1": 20, "3": -3}, {"1": 20}, many=True) == ("13", 20)
