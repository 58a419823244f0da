"""What must hold for every combination of parts."""

import pytest
import torch

from fieldwise.architecture import EncoderConfig, NetworkConfig
from fieldwise.decoding.calibration import Calibration
from fieldwise.document import Document
from fieldwise.labels.examples import Example, Target
from fieldwise.labels.locate import Locator
from fieldwise.layout.graph import build_graph
from fieldwise.model_io.manifest import Manifest
from fieldwise.model_io.tagger import load_tagger, save_tagger
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.schema import Conventions, FieldSpec, Schema
from tests.pages import box, lines, page

SCHEMA = Schema((FieldSpec("Name"), FieldSpec("Total", "amount")), Conventions(True, False))
PAPER = {"layer": "gcn", "head": "bio", "pooling": "cls", "project": False, "shapes": False}
PLAIN = dict.fromkeys(["context", "fold", "captions", "window"], False) | {"damping": 1}
PLAIN |= dict.fromkeys(["text_dropout", "edge_dropout", "layout_dropout"], 0)
EDGES = {"edges": ["directed"]}  # These pages are too short for edges along a column.
PAGES = [
    page(box("Acme", 0, 0, 14), box("No. 7", 99, 0), box("Tools", 0, 16), box("12.00", 99, 16)),
    lines("Acme Tools", "a much longer line than the other one"),
    lines("alone"),
]


@pytest.fixture(
    params=[
        PLAIN,
        {},
        {**PLAIN, **PAPER, "edges": ["nearest", "section_title"], "geometry": False},
        {"layer": "gat", "skip": False, "fonts": 0},
        {"edges": []},
    ]
)
def network(request, encoder):
    torch.manual_seed(0)
    config = NetworkConfig(width=16, **EDGES | request.param)
    return TaggerNetwork(Encoder(EncoderConfig(str(encoder))), config, SCHEMA).eval()


def graphs_for(network):
    return [build_graph(Document((one,)), network.edge_types, Conventions()) for one in PAGES]


def test_every_weight_gets_a_gradient(network):
    graph = graphs_for(network)[0]
    example = Example(graph, {}, {"Name": Target([Locator(graph).places("Acme Tools", "text")])})
    network.head.loss(network([graph])[0], example).backward()
    idle = [name for name, weight in network.named_parameters() if not weight.grad.any()]
    assert idle == []


def test_a_document_with_no_span_of_a_type_has_a_finite_loss(network):
    graph = graphs_for(network)[2]
    loss = network.head.loss(network([graph])[0], Example(graph, {}, {"Total": Target([])}))
    loss.backward()
    assert all(weight.grad.isfinite().all() for weight in network.parameters())


def test_a_batch_equals_its_documents_alone(network):
    graphs = graphs_for(network)
    alone = [network([graph])[0] for graph in graphs]
    torch.testing.assert_close(network(graphs), alone, atol=1e-4, rtol=1e-4)


def test_save_and_load_agree(network, tmp_path):
    save_tagger(network, Calibration.prior(network.schema, 1), "pdfium", tmp_path)
    loaded = load_tagger(tmp_path, Manifest.read(tmp_path))
    assert loaded.schema == SCHEMA
    torch.testing.assert_close(loaded(graphs_for(loaded)), network(graphs_for(network)))


def plain_network(encoder, **settings):
    torch.manual_seed(0)
    config = NetworkConfig(dropout=0, **PLAIN | EDGES | settings)
    return TaggerNetwork(Encoder(EncoderConfig(str(encoder))).eval(), config, SCHEMA).eval()


def total_score(network, *boxes):
    graph = build_graph(Document((page(*boxes),)), network.edge_types, Conventions())
    return network([graph])[0].spans[1].item()


def test_a_caption_counts_the_same_on_the_left_as_above(encoder):
    network, value = plain_network(encoder, captions=True, damping=0), box("12.00", 100, 100)
    left, above = (total_score(network, box("Total", *at), value) for at in [(0, 100), (100, 80)])
    assert left == pytest.approx(above, abs=1e-5)
    assert left != pytest.approx(total_score(network, box("Tax", 0, 100), value), abs=1e-4)
    assert left != pytest.approx(total_score(network, value, box("Total", 200, 100)), abs=1e-4)


@pytest.mark.parametrize("fold", [True, False])
def test_folded_numbers_of_one_form_score_alike(encoder, fold):
    network = plain_network(encoder, fold=fold)
    one, other = (total_score(network, box(text, 0, 0)) for text in ("12.00", "97.35"))
    assert (one == other) == fold


@pytest.mark.parametrize("kind", ["edge_dropout", "layout_dropout"])
def test_noise_disturbs_training_alone(encoder, kind):
    network, boxes = plain_network(encoder, **{kind: 0.9}), PAGES[0].boxes[::3]
    boxes = (*boxes, box("Total", 0, 16))
    calm = total_score(network, *boxes)
    network.training = True
    assert total_score(network, *boxes) != calm
    network.training = False
    assert total_score(network, *boxes) == calm
