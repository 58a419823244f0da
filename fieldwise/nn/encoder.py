"""The text encoder: each box's text on its own (Wei et al. 2020, eq. 1 and 2)."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Self

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint

from fieldwise.architecture import EncoderConfig
from fieldwise.layout.arrays import Ints, ranges, starts_of
from fieldwise.layout.embedding_cache import EmbeddingCache
from fieldwise.layout.inputs import converted
from fieldwise.layout.packing import CPU_POSITIONS, packs
from fieldwise.layout.subwords import Rows
from fieldwise.nn.packed import can_pack, packed_states
from fieldwise.nn.pretrained import Pretrained

# Past this, a training step computes each chunk again for its gradient, and so holds only one.
KEPT_SUBWORDS = 8192
GPU_POSITIONS = 16_384


class Encoder(nn.Module):
    """Gives each text a tensor (1 + tokens, hidden): the start mark's state, then each token's.

    A text's states depend on nothing else. So a frozen encoder caches them, and a text that
    recurs, in any document, is encoded once.
    """

    def __init__(self, config: EncoderConfig, pretrained: Pretrained | None = None) -> None:
        super().__init__()
        self.config = config
        self.pretrained = pretrained or Pretrained(config)
        self.transformer: Any = self.pretrained.model.base_model.train()
        self.width: int = self.pretrained.model.config.hidden_size
        self.cache: EmbeddingCache | None = None

    @property
    def vocabulary(self) -> dict[str, int]:
        return self.pretrained.subwords.tokenizer.get_vocab()

    def freeze(self, cache: EmbeddingCache) -> None:
        self.cache = cache
        self.requires_grad_(False).eval()

    def train(self, mode: bool = True) -> Self:
        return super().train(mode and self.cache is None)

    def forward(self, texts: list[str]) -> dict[str, Tensor]:
        if self.cache is None:
            return self._encode(list(dict.fromkeys(texts)))
        return self.cache.lookup(texts, self._encode_to_keep)

    def start_states(self, rows: list[list[int]]) -> Tensor:
        """(rows, hidden): the state of each row's first subword."""
        states, starts = self._states(rows, only_starts=can_pack(self.transformer))
        return states[self._tensor(starts)]

    def _encode_to_keep(self, texts: list[str]) -> dict[str, Tensor]:
        # Not inference tensors even while validating: training will use them too.
        with torch.inference_mode(False), torch.no_grad():
            # Copies, as a view would keep its whole batch alive.
            return {text: states.clone() for text, states in self._encode(texts).items()}

    def _encode(self, texts: list[str]) -> dict[str, Tensor]:
        rows, bags = self.pretrained.subwords.arrange(texts, self.config.chunk_tokens, starts=True)
        if self.cache is not None and can_pack(self.transformer):
            states, members = self._packed_states(rows), bags.members
        else:
            states, starts = self._states(np.split(rows.ids, rows.lengths.cumsum()[:-1]))
            members = ranges(starts, rows.lengths)[0][rows.wanted][bags.members]
        indices, offsets = self._tensor(members), self._tensor(starts_of(bags.sizes))
        pooled = F.embedding_bag(indices, states, offsets, mode="mean")
        return dict(zip(texts, pooled.split(bags.counts.tolist()), strict=True))

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, device=self.transformer.device)

    def _packed_states(self, rows: Rows) -> Tensor:
        """(wanted positions, hidden)."""
        positions = CPU_POSITIONS if self.transformer.device.type == "cpu" else GPU_POSITIONS
        states = [
            packed_states(self.transformer, converted(pack, self._tensor))
            for pack in packs(rows, self.config.chunk_tokens, positions)
        ]
        return torch.cat(states).float()

    def _states(self, rows: list[Any], only_starts: bool = False) -> tuple[Tensor, Ints]:
        """(positions, hidden), and the position at which each row starts."""
        transformer = self._finishing_starts if only_starts else self.transformer
        lengths = np.array([len(row) for row in rows])
        if self.training and torch.is_grad_enabled() and lengths.sum() > KEPT_SUBWORDS:
            transformer = partial(checkpoint, transformer, use_reentrant=False)
        states, starts, total = [], np.zeros_like(lengths), 0
        for chunk in self._chunks(lengths):
            mask = np.arange(lengths[chunk].max()) < lengths[chunk, None]
            ids = np.full(mask.shape, self.pretrained.padding)
            ids[mask] = np.concatenate([rows[row] for row in chunk])
            hidden = transformer(
                input_ids=self._tensor(ids), attention_mask=self._tensor(mask).long()
            ).last_hidden_state
            states.append(hidden.flatten(0, 1))
            starts[chunk] = total + np.arange(len(chunk)) * hidden.shape[1]
            total += len(states[-1])
        return torch.cat(states).float(), starts

    def _finishing_starts(self, **inputs: Tensor) -> Any:
        """The transformer, whose last layer finishes only the first position of each row."""
        after_attention = self.transformer.encoder.layer[-1].attention.output
        with after_attention.register_forward_pre_hook(
            lambda _, rows: tuple(x[:, :1] for x in rows)
        ):
            return self.transformer(**inputs)

    def _chunks(self, lengths: Ints) -> Iterator[Ints]:
        """Rows of about equal length.

        A CPU pays for every padded position and likes chunks that fit its cache; a GPU pays for
        every call.
        """
        padding, subwords = (
            (64, CPU_POSITIONS) if self.transformer.device.type == "cpu" else (4096, 1 << 20)
        )
        order = np.argsort(-lengths, kind="stable")
        while len(order):
            chunk = order[: min(self.config.chunk_boxes, subwords // lengths[order[0]] + 1)]
            chunk = chunk[np.cumsum(lengths[chunk[0]] - lengths[chunk]) <= padding]
            yield chunk
            order = order[len(chunk) :]
