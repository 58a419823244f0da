import pytest
import torch

from fieldwise.architecture import EncoderConfig, SequenceConfig
from fieldwise.model_io.sequence import load_sequence, save_sequence
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.sequence import SequenceNetwork
from fieldwise.nn.word_layers import BiLSTM
from fieldwise.schema import FieldSpec, Schema
from fieldwise.text.sentences.keywords import Keywords
from fieldwise.text.sentences.sentence import Sentence, Span
from fieldwise.training.sentence_data import build_lexicon

SENTENCES = [
    Sentence(("Lender", "§", "the", "U.S.", "Bank"), (Span(3, 5, "ORG"),), lead=2),
    Sentence(("Ohio",), (Span(0, 1, "LOC"),)),
    Sentence(("the", "lender", "x" * 90) * 30),
]


@pytest.fixture(params=[False, True], ids=["dexter", "ner"])
def network(request, encoder):
    torch.manual_seed(0)
    schema = Schema((FieldSpec("ORG"), FieldSpec("LOC")))
    lexicon = build_lexicon(schema, Keywords({"ORG": ["the lender"]}), SENTENCES)
    transformer = Encoder(EncoderConfig(str(encoder))) if request.param else None
    network = SequenceNetwork(SequenceConfig(8, 4, 4, 4, 8), lexicon, transformer).eval()
    network.word.shift.data[1:].normal_()
    network.projection.tags.bias.data.normal_()
    return network


def test_the_bilstm_equals_torchs_own_on_packed_rows():
    ours, theirs = BiLSTM(3, 4), torch.nn.LSTM(3, 4, batch_first=True, bidirectional=True)
    back = {f"{name}_reverse": weight for name, weight in ours.back.state_dict().items()}
    theirs.load_state_dict(ours.ahead.state_dict() | back)
    rows, lengths = torch.randn(3, 5, 3), torch.tensor([5, 2, 1])
    packed, (last, _) = theirs(torch.nn.utils.rnn.pack_padded_sequence(rows, lengths, True))
    inside = torch.arange(5) < lengths[:, None]
    states = torch.nn.utils.rnn.pad_packed_sequence(packed, True)[0]
    torch.testing.assert_close(ours(rows, lengths)[inside], states[inside])
    torch.testing.assert_close(ours.summary(rows, lengths), torch.cat([*last], dim=1))


def test_a_batch_equals_its_sentences_alone(network):
    alone = sum(network.loss([sentence]) for sentence in SENTENCES)
    torch.testing.assert_close(network.loss(SENTENCES), alone)
    for sentence, spans in zip(SENTENCES, network.tag(SENTENCES), strict=True):
        assert spans == pytest.approx(network.tag([sentence])[0], abs=1e-4)


def test_every_weight_gets_a_gradient(network):
    network.loss(SENTENCES).backward()
    assert [name for name, weight in network.named_parameters() if not weight.grad.any()] == []


def test_saving_and_loading_change_no_score(network, tmp_path):
    unseen = [*SENTENCES, Sentence(("Unseen", "ñ"))]
    before = network(unseen)[0]
    save_sequence(network, tmp_path)
    torch.testing.assert_close(load_sequence(tmp_path)(unseen)[0], before)


def test_a_spans_probability_is_its_likelihood_and_no_span_is_in_the_lead(network):
    network.projection.tags.bias.data[network.tags.numbers["S-LOC"]] = 10
    first, second = network.tag(SENTENCES[:2])
    assert [span.start for span in first] == [2, 3, 4]
    assert second == {
        Span(0, 1, "LOC"): pytest.approx((-network.loss(SENTENCES[1:2])).exp().item())
    }
