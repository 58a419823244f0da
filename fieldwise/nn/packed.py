"""BERT's layers run on packed rows: the same states as the transformer's own, for less work.

Only attention sees padding. The first layer projects each distinct subword and place once, and the
last one finishes only the positions that are wanted. There is no dropout, so it does not train.
"""

from typing import Any

import torch
from torch import Tensor

from fieldwise.layout.packing import Pack

FAMILIES = "bert", "camembert", "roberta", "xlm-roberta"


def can_pack(transformer: Any) -> bool:
    return transformer.config.model_type in FAMILIES and not transformer.config.is_decoder


def packed_states(transformer: Any, pack: Pack) -> Tensor:
    """(wanted, hidden)."""
    embeddings, layers = transformer.embeddings, transformer.encoder.layer
    # RoBERTa's places start after its padding mark's number.
    places = pack.places[None] + getattr(embeddings, "padding_idx", -1) + 1
    states = embeddings(
        input_ids=pack.ids[None], position_ids=places, token_type_ids=torch.zeros_like(places)
    )[0]
    masks = list(map(_mask, pack.blocks))
    source = pack.pair
    everything = torch.arange(source.shape[0], device=source.device)
    for layer in layers:
        kept = pack.wanted if layer is layers[-1] else everything
        blocks = [source[block] for block in pack.blocks]
        attended = _attend(layer.attention.self, states, blocks, masks)
        states = layer.feed_forward_chunk(
            layer.attention.output(attended[pack.slot[kept]], states[source[kept]])
        )
        source = everything
    return states


def _mask(block: Tensor) -> Tensor:
    """(rows, 1, 1, width): what keeps attention off the padding."""
    steps = torch.arange(block.shape[1], device=block.device)
    return (block - block[:, :1] != steps).float()[:, None, None] * -1e9


def _attend(attention: Any, states: Tensor, blocks: list[Tensor], masks: list[Tensor]) -> Tensor:
    """(slots, hidden). blocks: each (rows, width), into `states`. masks: added to the scores."""
    heads, size = attention.num_attention_heads, attention.attention_head_size
    queries, keys, values = (
        linear(states).reshape(-1, heads, size)
        for linear in (attention.query, attention.key, attention.value)
    )
    attended = []
    for block, mask in zip(blocks, masks, strict=True):
        scores = queries[block].transpose(1, 2) @ keys[block].permute(0, 2, 3, 1)
        mixed = (scores * size**-0.5 + mask).softmax(3) @ values[block].transpose(1, 2)
        attended.append(mixed.transpose(1, 2).reshape(-1, heads * size))
    return torch.cat(attended)
