import torch

from benchmarks.padded import PaddedEncoder
from fieldwise.architecture import EncoderConfig
from fieldwise.nn.encoder import Encoder


def test_padding_every_box_changes_the_work_and_not_the_states(encoder):
    config, texts = EncoderConfig(str(encoder), chunk_boxes=2), ["Total", "Invoice 12", "Total"]
    padded, shapes = PaddedEncoder(config).eval(), []
    padded.box_texts = texts
    padded.transformer.register_forward_hook(
        lambda _, __, output: shapes.append(output.last_hidden_state.shape[:2])
    )
    torch.testing.assert_close(padded(texts), Encoder(config).eval()(texts))
    assert shapes == [(2, 50), (1, 50)]
