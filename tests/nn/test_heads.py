import math

import pytest
import torch

from fieldwise.architecture import NetworkConfig
from fieldwise.labels.examples import Example, Target
from fieldwise.labels.locate import Locator
from fieldwise.layout.inputs import Inputs, converted
from fieldwise.nn.heads import BIOHead, Scores, SpanHead
from fieldwise.schema import FieldSpec
from tests.pages import graph_of, lines

AMOUNTS = graph_of(lines("1.00", "2.00", "1.00", "3.00"))
ODDS = Scores([torch.tensor([2.0, 3.0, 4.0, 5.0]).log()])


def head_of(kind, *fields):
    return kind(4, 4, fields, NetworkConfig(width=4))


def span_loss(target, many=False):
    head = head_of(SpanHead, FieldSpec("A", "amount", many))
    return head.loss(ODDS, Example(AMOUNTS, {}, {"A": target} if target else {})).item()


def test_the_loss_is_the_summed_probability_of_a_values_places():
    assert span_loss(Target([[0, 2]])) == pytest.approx(-math.log((2 + 4) / (1 + 14)))


def test_an_absent_field_is_taught_as_no_value():
    assert span_loss(Target([])) == pytest.approx(-math.log(1 / (1 + 14)))


def test_an_unknown_field_teaches_nothing():
    assert span_loss(None) == 0


def test_the_values_of_a_many_field_do_not_compete():
    values = -(math.log(6 / (6 + 5 + 1)) + math.log(3 / (3 + 5 + 1))) / math.sqrt(2)
    assert span_loss(Target([[0, 2], [1]], complete=False), many=True) == pytest.approx(values)
    assert span_loss(Target([[0, 2], [1]]), many=True) == pytest.approx(values + math.log(1 + 5))


def test_span_sums_equal_a_sum_token_by_token():
    graph = graph_of(lines("a b c", "d", "e-f g", "h i"), lines("j k", "l"))
    torch.manual_seed(0)
    start, inside, end = torch.randn(3, len(graph.token_box), 1)
    link = torch.randn(graph.spans.links.shape[1], 1)
    inputs = converted(Inputs.of(graph), torch.as_tensor)
    (sums,) = head_of(SpanHead, FieldSpec("A")).span_sums(start, inside, end, link, inputs)
    assert graph.spans.path.max() > 3
    for span, found in enumerate(sums):
        tokens = graph.token_list(span)
        links = [one for one in graph.spans.paths[graph.spans.path[span]] if one]
        expected = start[tokens[0]] + inside[tokens[1:]].sum() + end[tokens[-1]] + link[links].sum()
        assert found.item() == pytest.approx(expected.item(), abs=1e-5)


def test_bio_tags_every_place_and_does_not_teach_an_unknown_field_as_outside():
    graph = graph_of(lines("x Acme Ltd", "Acme Ltd"))
    example = Example(graph, {}, {"A": Target([Locator(graph).places("Acme Ltd", "text")])})
    tags = torch.tensor([0.4, 0.3, 0.15, 0.1, 0.05]).log().expand(5, -1)  # O, B-A, I-A, B-B, I-B
    loss = head_of(BIOHead, FieldSpec("A"), FieldSpec("B")).loss(Scores([], tags), example)
    assert loss.item() == pytest.approx(-math.log(0.55 * (0.3 * 0.15) ** 2) / 5)


def test_bio_gives_the_best_odds_to_the_tagged_run_also_over_two_lines():
    graph = graph_of(lines("x Acme Tools", "Ltd y"))
    head = head_of(BIOHead, FieldSpec("A")).eval().requires_grad_(False)
    head.outside.weight.zero_()
    head.rows.weight.copy_(10 * torch.eye(2, 8))
    tokens = torch.zeros(5, 4)
    tokens[1, 0] = tokens[2:4, 1] = 1
    (odds,) = head(tokens, torch.zeros(2, 4), converted(Inputs.of(graph), torch.as_tensor)).spans
    assert graph.text_of(int(odds.argmax())) == "Acme Tools Ltd"
