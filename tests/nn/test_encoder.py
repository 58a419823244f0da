import pytest
import torch

from fieldwise.architecture import EncoderConfig
from fieldwise.errors import ConfigError, ModelError
from fieldwise.nn.encoder import EmbeddingCache, Encoder

TEXTS = ["Total", "Invoice No. 4711 of 3/2/20", "€", " ".join(["many words"] * 90), "a\u200bb 😀"]


@pytest.fixture(params=["encoder", "bert"])
def folder(request):
    return str(request.getfixturevalue(request.param))


def test_a_text_has_the_transformers_own_states(folder):
    encoder = Encoder(EncoderConfig(folder, 1)).eval()
    ids = encoder.pretrained.tokenizer(" Total", return_tensors="pt").input_ids
    states = encoder.transformer(ids).last_hidden_state[0]
    expected = torch.stack([states[0], states[1:-1].mean(0)])
    torch.testing.assert_close(encoder(TEXTS)["Total"], expected)


def test_a_texts_states_depend_on_no_other_text_or_chunk(folder):
    encoder = Encoder(EncoderConfig(folder, chunk_boxes=2)).eval()
    together = encoder(TEXTS)
    for text in TEXTS:
        torch.testing.assert_close(together[text], encoder([text])[text])


def test_every_token_of_a_text_longer_than_a_chunk_has_a_state(folder):
    states = Encoder(EncoderConfig(folder))(TEXTS)[TEXTS[3]]
    assert len(states) == 1 + 180
    assert states.abs().sum(1).min() > 0


def test_text_that_looks_like_a_special_token_stays_text(folder):
    pretrained = Encoder(EncoderConfig(folder)).pretrained
    marks = {pretrained.start, pretrained.padding, pretrained.tokenizer.mask_token_id}
    assert marks.isdisjoint(pretrained.subwords.split(["<s> <mask> <pad> [CLS] [MASK]"])[0].ids)


def test_a_frozen_encoder_encodes_each_text_once_and_without_dropout(encoder):
    frozen = Encoder(EncoderConfig(str(encoder)))
    frozen.freeze(EmbeddingCache(1 << 20))
    calls = []
    frozen.transformer.embeddings.register_forward_hook(lambda *call: calls.append(call))
    first, second = frozen.train()(["a", "b", "a"]), frozen(["b", "c"])
    frozen(["c", "a"])
    assert len(calls) == 2
    assert first["b"] is second["b"]
    assert not frozen.transformer.training


@pytest.mark.parametrize("layers", [1, 2])
def test_packed_rows_have_the_transformers_own_states(folder, layers):
    encoder = Encoder(EncoderConfig(folder, layers)).eval()
    for weight in encoder.parameters():
        weight.data *= 4  # As they start, attention is too even to show a wrong key.
    padded = encoder([*TEXTS, "\u200b"])
    encoder.freeze(EmbeddingCache(1 << 20))
    torch.testing.assert_close(encoder([*TEXTS, "\u200b"]), padded, atol=1e-3, rtol=1e-3)


def test_too_many_layers_are_refused_with_the_range(encoder):
    with pytest.raises(ConfigError, match="Choose from 1 to 2"):
        Encoder(EncoderConfig(str(encoder), 3))


def test_an_encoder_that_is_not_at_hand_says_how_to_give_a_folder():
    with pytest.raises(ModelError, match="local folder"):
        Encoder(EncoderConfig("nobody/nothing"))


def test_computing_chunks_again_gives_the_same_gradients(encoder, monkeypatch):
    trained = Encoder(EncoderConfig(str(encoder), chunk_boxes=2))

    def gradients():
        torch.manual_seed(0)
        loss = torch.cat(list(trained(TEXTS).values()))[:, 0].sum()
        return torch.autograd.grad(loss, list(trained.parameters()))

    kept = gradients()
    monkeypatch.setattr("fieldwise.nn.encoder.KEPT_SUBWORDS", 0)
    torch.testing.assert_close(gradients(), kept)


def test_start_states_are_the_transformers_own(encoder):
    network, rows = Encoder(EncoderConfig(str(encoder), "all")).eval(), [[0, 9, 8, 7, 2], [0, 5, 2]]
    whole = [network.transformer(torch.tensor([row])).last_hidden_state[0, 0] for row in rows]
    torch.testing.assert_close(network.start_states(rows), torch.stack(whole))
