import os
import shutil
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
import transformers

from fieldwise import Extractor
from fieldwise.architecture import EncoderConfig, NetworkConfig
from fieldwise.decoding.calibration import Calibration
from fieldwise.document import Document
from fieldwise.errors import ModelError
from fieldwise.layout.graph import build_graph
from fieldwise.model_io.contents import Contents
from fieldwise.model_io.onnx import export as exporting
from fieldwise.model_io.onnx import tracing
from fieldwise.model_io.onnx.export import export
from fieldwise.model_io.onnx.tagger import OnnxTagger
from fieldwise.model_io.tagger import TorchTagger, save_tagger, score
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.graph import GraphLayer
from fieldwise.nn.heads import SpanHead
from fieldwise.nn.scatter import scatter_sum
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.readers import read_document
from fieldwise.schema import Conventions, FieldSpec, Schema
from fieldwise.storage import replacing
from tests.pages import lines

SCHEMA = Schema((FieldSpec("Name"), FieldSpec("Total", "amount"), FieldSpec("Due", "date")))
ADDED = "context", "fold", "captions", "window"
PAPER = {"layer": "gcn", "head": "bio", "pooling": "cls", "project": False, "shapes": False}


class Summing(GraphLayer):
    def forward(self, nodes, edges):
        source, target = edges[0]
        return scatter_sum(self.weights[0](nodes)[source], target, nodes.shape[0]).tanh()


class Counting(GraphLayer):
    def forward(self, nodes, edges):
        return self.weights[0](nodes) / len(nodes)


class Centred(SpanHead):
    def forward(self, tokens, boxes, inputs):
        return super().forward(tokens, boxes - boxes.mean(0), inputs)


@pytest.fixture(scope="module")
def documents(invoices):
    awkward = lines("alone"), lines("\u200b"), lines("many words " * 60, "<s> 😀", "12.00")
    return [read_document(min(invoices.glob("*.pdf"))), *(Document((one,)) for one in awkward)]


def exported(folder, encoder, layers=1, seed=0, **settings):
    torch.manual_seed(seed)
    config = NetworkConfig(width=16, **settings)
    network = TaggerNetwork(Encoder(EncoderConfig(str(encoder), layers)), config, SCHEMA).eval()
    save_tagger(network, Calibration.prior(network.schema, 1), "pdfium", folder)
    export(folder)
    return network


def other_encoder(folder, tokenizer, config, seed=0):
    shutil.copytree(tokenizer, folder)
    torch.manual_seed(seed)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return folder


def assert_same_scores(tagger, network, documents, tolerance):
    graphs = [build_graph(one, network.edge_types, Conventions()) for one in documents]
    for ours, theirs in zip(tagger.scores(graphs), score(network, graphs), strict=True):
        for one, other in zip(ours.spans, theirs.spans, strict=True):
            np.testing.assert_allclose(one, other, atol=tolerance, rtol=1e-4)
        assert np.array_equal(ours.tags, theirs.tags)


@pytest.mark.parametrize(
    ("family", "layers", "settings"),
    [
        (
            "encoder",
            1,
            {"edges": ["directed", "column"], **dict.fromkeys(ADDED, True)},
        ),
        ("encoder", 2, {**PAPER, "edges": ["nearest", "section_title"], "geometry": False}),
        ("bert", 2, {"layer": "gat", "edges": ["nearest"], "skip": False, "fonts": 0}),
        ("bert", 1, {"edges": [], "pooling": "cls"}),
        ("encoder", 1, {"layer": f"{__name__}.Summing", "head": f"{__name__}.Centred"}),
    ],
)
def test_the_export_scores_as_torch_does(request, tmp_path, documents, family, layers, settings):
    network = exported(tmp_path, request.getfixturevalue(family), layers, **settings)
    tagger = Extractor.load(tmp_path).model.tagger
    assert isinstance(tagger, OnnxTagger)
    assert_same_scores(tagger, network, documents, 1e-3)


def test_a_part_that_cannot_be_traced_is_named_and_runs_in_torch(
    tmp_path, encoder, documents, caplog
):
    network = exported(tmp_path, encoder, layer=f"{__name__}.Counting")
    assert "with Counting, a size is taken for a constant" in caplog.text
    tagger = Extractor.load(tmp_path).model.tagger
    assert isinstance(tagger, TorchTagger)
    assert_same_scores(tagger, network, documents, 1e-3)


def fail(*_):
    raise RuntimeError("No such operator. And much more.")


def test_a_failure_to_export_a_shipped_network_is_an_error_that_keeps_the_weights(
    tmp_path, encoder, documents, monkeypatch
):
    monkeypatch.setattr(exporting, "trace", fail)
    loud = pytest.raises(ModelError, match=r"export failed: No such operator\. It extracts")
    with loud, replacing(tmp_path / "m") as draft:
        network = exported(draft, encoder)
    assert_same_scores(Extractor.load(tmp_path / "m").model.tagger, network, documents, 1e-3)
    with pytest.raises(ModelError, match="export failed"):
        export(tmp_path / "m")


def test_other_weights_take_the_cached_graphs(tmp_path, bert, documents, monkeypatch):
    exported(tmp_path / "first", bert, edges=[], pooling="cls")
    monkeypatch.setattr(tracing, "_export", fail)
    config = transformers.AutoConfig.from_pretrained(bert)
    other = other_encoder(tmp_path / "e", bert, config, seed=1)
    network = exported(tmp_path / "m", other, seed=1, edges=[], pooling="cls")
    assert_same_scores(Extractor.load(tmp_path / "m").model.tagger, network, documents, 1e-3)
    for graph in (tmp_path / "m").glob("*.onnx"):
        assert os.fsencode(Path(tracing.__file__).parents[2]) not in graph.read_bytes()


def test_the_cache_of_graphs_is_bounded_and_damage_is_not_served(tmp_path, monkeypatch):
    monkeypatch.setenv("FIELDWISE_CACHE", str(tmp_path))
    monkeypatch.setattr(tracing, "CACHED_GRAPHS", 1)
    for architecture in "ab":
        tracing._cached(architecture, architecture.encode)
    (file,) = (tmp_path / "graphs").iterdir()
    assert tracing._cached("b", fail) == b"b"
    file.write_bytes(file.read_bytes()[:-1])
    assert tracing._cached("b", lambda: b"again") == b"again"


def test_an_encoder_of_another_family_runs_in_torch(tmp_path, bert, documents, caplog):
    config = transformers.DistilBertConfig(
        vocab_size=900, dim=32, n_layers=1, n_heads=2, hidden_dim=32
    )
    network = exported(tmp_path / "m", other_encoder(tmp_path / "e", bert, config))
    assert "none of bert" in caplog.text
    assert_same_scores(Extractor.load(tmp_path / "m").model.tagger, network, documents, 1e-3)


def test_exporting_again_gives_the_same_bytes_and_draws_no_random_number(model, tmp_path):
    copy, state = shutil.copytree(model, tmp_path / "m"), torch.get_rng_state()
    export(copy)
    assert Contents.checked(copy) == Contents.checked(model)
    assert torch.equal(torch.get_rng_state(), state)


@pytest.fixture(scope="module", params=["int8", "float32"])
def wide(request, tmp_path_factory, encoder):
    """A folder whose encoder is wide enough for int8 quantisation."""
    folder = tmp_path_factory.mktemp("wide")
    config = transformers.AutoConfig.from_pretrained(
        encoder, hidden_size=384, intermediate_size=384, num_hidden_layers=1
    )
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "float32":
            patch.setattr(exporting, "TOLERATED_ERROR", 0)
        network = exported(folder / "m", other_encoder(folder / "e", encoder, config))
    return folder / "m", network, request.param


def test_int8_serves_only_if_close_and_no_large_weight_is_stored_twice(wide, documents):
    folder, network, kind = wide
    graph = onnx.load(folder / "encoder.onnx").graph
    large = {one.data_type for one in graph.initializer if len(one.raw_data) > 1 << 16}
    assert large == ({onnx.TensorProto.INT8} if kind == "int8" else set())
    assert_same_scores(Extractor.load(folder).model.tagger, network, documents, 0.1)


def test_a_texts_states_are_the_same_to_the_bit_in_any_company(wide, documents):
    texts = ["a", *(box.text for document in documents for box in document.boxes)]
    together, alone = (Extractor.load(wide[0]).model.tagger.encoder.states for _ in "ab")
    for text, states in reversed(together(texts[::-1]).items()):
        assert np.array_equal(alone([text])[text], states)
