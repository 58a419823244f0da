import random
from pathlib import Path

import pytest

from fieldwise.document import Document
from fieldwise.labels.augmentation import without
from fieldwise.labels.dataset import Label, Row
from fieldwise.labels.examples import Example, Target, as_graphs
from fieldwise.labels.locate import Locator
from fieldwise.layout.edges import Directed
from fieldwise.schema import FieldSpec, Schema
from tests.pages import graph_of, lines, random_page

GRAPH = graph_of(
    lines("Total", "12.00", "Acme", "Tools", "2020-03-01 to 2020-03-09"),
    lines("due 12.00 on 2020-03-09"),
)
VALUES = {
    "Total": ("12.00", "amount"),
    "Name": ("Acme Tools", "text"),
    "From": ("2020-03-01", "date"),
    "To": ("2020-03-09", "date"),
}
TARGETS = {name: Target([Locator(GRAPH).places(*value)]) for name, value in VALUES.items()}


def left_of(*names):
    example = without(Example(GRAPH, {}, TARGETS), names, [Directed()])
    spelled = {
        name: [example.graph.text_of(span) for span in target.spans]
        for name, target in example.targets.items()
    }
    return [box.text for box in example.graph.boxes], spelled


def test_every_place_goes_and_a_field_that_lost_some_of_its_own_is_not_taught():
    texts, spelled = left_of("Total")
    assert texts == ["Total", "Acme", "Tools", "2020-03-01 to 2020-03-09"]
    assert spelled == {"Total": [], "Name": ["Acme Tools"], "From": ["2020-03-01"]}


def test_a_field_that_shared_all_its_boxes_is_absent_too():
    assert left_of("To")[1] == {"Name": ["Acme Tools"], "From": [], "To": []}


def test_a_label_with_a_place_takes_its_other_places_with_it():
    row = Row("a.pdf", Path("a.pdf"), "row 2", None, None, {"Total": (Label("12.00", page=2),)})
    build = as_graphs(Schema((FieldSpec("Total", "amount"),)), [Directed()])
    example, _ = build(Document(tuple(GRAPH.pages)), {"Total": ("12.00",)}, row)
    assert len(example.targets["Total"].spans) == 1
    assert "12.00" not in " ".join(without(example, ["Total"], [Directed()]).graph.texts)


def test_a_document_is_never_emptied():
    graph = graph_of(lines("Acme"))
    example = Example(graph, {}, {"Name": Target([Locator(graph).places("Acme", "text")])})
    assert without(example, ["Name"], [Directed()]) is example


@pytest.mark.parametrize("seed", range(5))
def test_the_other_values_keep_their_text_and_place(seed):
    draw = random.Random(seed)
    graph = graph_of(random_page(draw), random_page(draw))
    spans = draw.sample(range(len(graph.spans.first)), 12)
    targets = {str(span): Target([[span]]) for span in spans}
    rest = without(Example(graph, {}, targets), [str(spans[0])], [Directed()])
    moved = {int(name): target.spans[0] for name, target in rest.targets.items() if target.spans}
    assert len(moved) > 6
    for old, new in moved.items():
        for describe in "text_of", "bbox_of":
            assert getattr(rest.graph, describe)(new) == getattr(graph, describe)(old)
