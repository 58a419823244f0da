"""The text encoder: each box's text on its own (Wei et al. 2020, eq. 1 and 2)."""

from collections import OrderedDict
from collections.abc import Iterator
from functools import partial
from typing import Any, Self

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint

from fieldwise.architecture import EncoderConfig
from fieldwise.layout.arrays import Ints, ranges
from fieldwise.layout.tokens import tokens_of
from fieldwise.nn.pretrained import Pretrained

# Past this, a training step computes each chunk again for its gradient, and so holds only one.
KEPT_SUBWORDS = 8192


class Encoder(nn.Module):
    """Gives each text a tensor (1 + tokens, hidden): the start mark's state, then each token's.

    A text's states depend on nothing else. So a frozen encoder remembers them, and a text that
    recurs, in any document, is encoded once.
    """

    def __init__(self, config: EncoderConfig, pretrained: Pretrained | None = None) -> None:
        super().__init__()
        self.config = config
        self.pretrained = pretrained or Pretrained(config)
        self.transformer: Any = self.pretrained.model.base_model.train()
        self.width: int = self.pretrained.model.config.hidden_size
        self.memory: Memory | None = None

    @property
    def vocabulary(self) -> dict[str, int]:
        return self.pretrained.subwords.get_vocab()

    def freeze(self, memory: "Memory") -> None:
        self.memory = memory
        self.requires_grad_(False).eval()

    def train(self, mode: bool = True) -> Self:
        return super().train(mode and self.memory is None)

    def forward(self, texts: list[str]) -> dict[str, Tensor]:
        distinct = list(dict.fromkeys(texts))
        if self.memory is None:
            return self._encode(distinct)
        known = self.memory.recall(distinct)
        if new := [text for text in distinct if text not in known]:
            # Not inference tensors even while validating: training will use them too.
            with torch.inference_mode(False), torch.no_grad():
                known |= self.memory.keep(self._encode(new))
        return known

    def start_states(self, rows: list[list[int]]) -> Tensor:
        """(rows, hidden): the state of each row's first subword."""
        states, starts = self._states(rows)
        return states[torch.as_tensor(starts, device=states.device)]

    def _encode(self, texts: list[str]) -> dict[str, Tensor]:
        encodings = self.pretrained.split(texts)
        size, start, end = self.config.chunk_tokens - 2, self.pretrained.start, self.pretrained.end
        rows: list[list[int]] = []
        first_rows = []
        for encoding in encodings:
            ids = encoding.ids
            first_rows.append(len(rows))
            rows += [[start, *ids[at : at + size], end] for at in range(0, max(len(ids), 1), size)]
        states, starts = self._states(rows)

        # One bag of states for each text's start mark, then one for each of its tokens.
        members, sizes = [], []
        for text, encoding, row in zip(texts, encodings, first_rows, strict=True):
            subwords, counts = _subwords_of(tokens_of(text).offsets, encoding)
            members += [starts[row : row + 1], starts[row + subwords // size] + subwords % size + 1]
            sizes.append(np.append(1, counts))
        bags = np.concatenate(members), np.cumsum(np.concatenate([[0], *sizes]))[:-1]
        indices, offsets = (torch.as_tensor(array, device=states.device) for array in bags)
        pooled = F.embedding_bag(indices, states, offsets, mode="mean")
        return dict(zip(texts, pooled.split(list(map(len, sizes))), strict=True))

    def _states(self, rows: list[list[int]]) -> tuple[Tensor, Ints]:
        """(positions, hidden), and the position at which each row starts."""
        device, transformer = self.transformer.device, self.transformer
        lengths = np.array([len(row) for row in rows])
        if self.training and torch.is_grad_enabled() and lengths.sum() > KEPT_SUBWORDS:
            transformer = partial(checkpoint, transformer, use_reentrant=False)
        states, starts, total = [], np.zeros_like(lengths), 0
        for chunk in self._chunks(lengths):
            mask = np.arange(lengths[chunk].max()) < lengths[chunk, None]
            ids = np.full(mask.shape, self.pretrained.padding)
            ids[mask] = np.concatenate([rows[row] for row in chunk])
            hidden = transformer(
                input_ids=torch.as_tensor(ids, device=device),
                attention_mask=torch.as_tensor(mask, device=device).long(),
            ).last_hidden_state
            states.append(hidden.flatten(0, 1))
            starts[chunk] = total + np.arange(0, mask.size, mask.shape[1])
            total += mask.size
        return torch.cat(states).float(), starts

    def _chunks(self, lengths: Ints) -> Iterator[Ints]:
        """Rows of about equal length.

        A CPU pays for every padded position and likes chunks that fit its cache; a GPU pays for
        every call.
        """
        padding, subwords = (64, 768) if self.transformer.device.type == "cpu" else (4096, 1 << 20)
        order = np.argsort(-lengths, kind="stable")
        while len(order):
            chunk = order[: min(self.config.chunk_boxes, subwords // lengths[order[0]] + 1)]
            chunk = chunk[np.cumsum(lengths[chunk[0]] - lengths[chunk]) <= padding]
            yield chunk
            order = order[len(chunk) :]


class Memory:
    """The states of the texts used most recently, up to a size in bytes."""

    def __init__(self, size: int) -> None:
        self.free = size
        self.states: OrderedDict[str, Tensor] = OrderedDict()

    def recall(self, texts: list[str]) -> dict[str, Tensor]:
        known = {text: self.states[text] for text in texts if text in self.states}
        for text in known:
            self.states.move_to_end(text)
        return known

    def keep(self, states: dict[str, Tensor]) -> dict[str, Tensor]:
        for text, state in states.items():
            self.states[text] = state.clone()  # A view would keep its whole batch alive.
            self.free -= state.nbytes
        while self.free < 0:
            self.free += self.states.popitem(last=False)[1].nbytes
        return states


def _subwords_of(offsets: Ints, encoding: Any) -> tuple[Ints, Ints]:
    """The subwords that overlap each token, token by token, and how many each token has."""
    starts, ends = np.array(encoding.offsets, np.int64).reshape(-1, 2).T - 1
    first = np.searchsorted(ends, offsets[:, 0], "right")
    counts = (np.searchsorted(starts, offsets[:, 1]) - first).clip(0)
    return ranges(first, counts)[0], counts
