from functools import partial

import pytest
import torch

from fieldwise.callbacks.pseudo_labels import pseudo_labelled
from fieldwise.errors import ConfigError
from fieldwise.labels.examples import Example, Target
from fieldwise.nn.heads import Scores
from fieldwise.schema import FieldSpec, Schema
from fieldwise.training.sampling import DocumentEpochs, Sampling, similar_to
from fieldwise.training.stage_data import Progress
from tests.pages import graph_of, lines


class Gullible(torch.nn.Module):
    """An amount's log-odds are the amount less 7, and those of Tip 10 lower."""

    schema = Schema((FieldSpec("Total", "amount"), FieldSpec("Tip", "amount")))
    edge_types = ()

    def forward(self, graphs, tables=True):
        assert not self.training
        amounts = [[float(box.text) - 7 for box in graph.boxes] for graph in graphs]
        return [Scores([torch.tensor(some), torch.tensor(some) - 10]) for some in amounts]


POOL = [graph_of(lines(str(amount))) for amount in (1, 4, 6, 15, 40, 50)]
UNLABELLED = [Example(graph, {}, {}) for graph in POOL]
LABELLED = [
    Example(graph_of(lines(str(amount))), {}, {"Total": Target([[0]]), "Tip": Target([])})
    for amount in (7, 8, 9)
]

TIPPED = [
    Example(POOL[0], {}, {"Total": Target([[0]]), "Tip": Target(tip)}) for tip in ([[0]], [[0]], [])
]


@pytest.mark.parametrize(
    ("share", "expected"),
    [
        (0.2, {"50": ["Total", "Tip"]}),
        (0.5, {"15": ["Total"], "40": ["Total", "Tip"], "50": ["Total", "Tip"]}),
    ],
)
def test_each_field_has_its_surest_pseudo_labels_believed(share, expected):
    network = Gullible().train()
    examples = pseudo_labelled(network, UNLABELLED, TIPPED, share)
    assert {one.graph.texts[0]: list(one.targets) for one in examples} == expected
    assert network.training


def test_no_value_is_never_pseudo_labelled():
    examples = pseudo_labelled(Gullible(), UNLABELLED, TIPPED[:1], 1)
    targets = [target for one in examples for target in one.targets.values()]
    assert [target.places for target in targets] == [[[0]]] * 8


def test_only_documents_that_are_worded_like_a_labelled_one_are_pseudo_labelled():
    invoice = graph_of(lines("Invoice number 7", "Total due 12.00", "Thank you"))
    others = "INVOICE DATE; TOTAL 9.00", "Work experience, education and skills", "12.00"
    pool = [graph_of(lines(text)) for text in others]
    assert [graph.texts for graph in similar_to(pool, [POOL[0], invoice])] == [[others[0]]]


def test_a_number_is_no_pseudo_label_where_every_label_is_a_name():
    graph = graph_of(lines("Acme"))
    named = Example(graph, {}, {"Total": Target([[0]]), "Tip": Target([])})
    assert pseudo_labelled(Gullible(), UNLABELLED, [named], 1) == []
    assert len(pseudo_labelled(Gullible(), UNLABELLED, [named, *LABELLED], 1)) == 5


def test_a_list_is_never_pseudo_labelled():
    network = Gullible()
    network.schema = Schema((FieldSpec("Total", "amount"), FieldSpec("Tip", "amount", many=True)))
    examples = pseudo_labelled(network, UNLABELLED, TIPPED, 0.5)
    assert [list(one.targets) for one in examples] == [["Total"]] * 3


def epoch_at(progress, **settings):
    sampling = Sampling(**{"shortest": 0, "augmentation": 0} | settings)
    epochs = DocumentEpochs(sampling, Gullible.schema, LABELLED, UNLABELLED, epochs=10)
    epochs.start(Progress(0, progress), partial(pseudo_labelled, Gullible()))
    return epochs.plan


@pytest.mark.parametrize(("shortest", "length"), [(0, 9), (20, 20)])
def test_pseudo_labels_come_in_later_and_every_epoch_is_equally_long(shortest, length):
    epochs = [
        epoch_at(progress, shortest=shortest, pseudo_labels=50) for progress in (0, 0.3, 0.99)
    ]
    assert [len(epoch) for epoch in epochs] == [length] * 3
    taught = [{example.graph.texts[0] for example, _ in epoch} for epoch in epochs]
    assert [sorted(texts - {"7", "8", "9"}) for texts in taught] == [
        [],
        ["40", "50"],
        ["15", "4", "40", "50", "6"],
    ]
    assert all(texts >= {"7", "8", "9"} for texts in taught)


def test_a_field_that_no_labelled_document_has_is_not_pseudo_labelled():
    targets = [example.targets.get("Tip") for example, _ in epoch_at(0.99, pseudo_labels=50)]
    assert [target.places for target in targets if target] == [[]] * 4


@pytest.mark.parametrize(("pseudo_labels", "before", "after"), [(0, 0.2, 0.3), (50, 0.4, 0.5)])
def test_only_values_that_are_there_are_omitted_and_only_later(pseudo_labels, before, after):
    early, late = (
        epoch_at(at, augmentation=1, pseudo_labels=pseudo_labels) for at in (before, after)
    )
    assert {omitted for _, omitted in early} == {()}
    assert {omitted for _, omitted in late} == {("Total",)}


@pytest.mark.parametrize(("epochs", "length"), [(1, 3), (2, 2), (3, 1), (6, 1)])
def test_more_documents_than_an_epoch_holds_take_turns_and_none_is_left_out(epochs, length):
    data = DocumentEpochs(Sampling(shortest=0, longest=1), Gullible.schema, LABELLED, epochs=epochs)
    taught = [data.start(Progress(epoch)) or list(data) for epoch in range(epochs)]
    assert [len(epoch) for epoch in taught] == [length] * epochs
    assert {one.graph.texts[0] for epoch in taught for one in epoch} == {"7", "8", "9"}


def test_a_share_above_one_is_refused():
    with pytest.raises(ConfigError, match="augmentation from 0 to 1"):
        Sampling(augmentation=30)
