"""The text encoder: each box's text on its own (Wei et al. 2020, eq. 1 and 2)."""

from collections import OrderedDict
from collections.abc import Iterator
from functools import partial
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint

from fieldwise.architecture import EncoderConfig
from fieldwise.layout.arrays import Ints, ranges
from fieldwise.layout.tokens import tokens_of
from fieldwise.nn.pretrained import Pretrained
from fieldwise.nn.scatter import scatter_mean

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
        self.width: int = self.transformer.config.hidden_size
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
        starts = np.cumsum([0, *map(len, rows[:-1])])
        return self._states(rows)[torch.as_tensor(starts, device=self.transformer.device)]

    def _encode(self, texts: list[str]) -> dict[str, Tensor]:
        encodings = self.pretrained.split(texts)
        size, start, end = self.config.chunk_tokens - 2, self.pretrained.start, self.pretrained.end
        rows, positions = [], []
        total = 0
        for encoding in encodings:
            ids = encoding.ids
            own = [[start, *ids[at : at + size], end] for at in range(0, max(len(ids), 1), size)]
            subwords = np.arange(len(ids))
            positions.append(np.append(0, subwords + 1 + 2 * (subwords // size)) + total)
            total += sum(map(len, own))
            rows += own
        states = self._states(rows)

        sources, targets, counts = [], [], []
        total = 0
        for text, encoding, position in zip(texts, encodings, positions, strict=True):
            offsets = tokens_of(text).offsets
            subwords, tokens = _overlaps(offsets, encoding)
            sources += [position[:1], position[subwords + 1]]
            targets += [np.array([total]), tokens + total + 1]
            counts.append(len(offsets) + 1)
            total += counts[-1]
        source, target = (
            torch.as_tensor(np.concatenate(parts), device=states.device)
            for parts in (sources, targets)
        )
        pooled = scatter_mean(states.index_select(0, source), target, total)
        return dict(zip(texts, pooled.split(counts), strict=True))

    def _states(self, rows: list[list[int]]) -> Tensor:
        """(subwords of all rows, hidden)."""
        device = self.transformer.device
        lengths = np.array([len(row) for row in rows])
        ids = np.concatenate(rows)
        starts = np.cumsum(lengths) - lengths
        transformer = self.transformer
        if self.training and torch.is_grad_enabled() and len(ids) > KEPT_SUBWORDS:
            transformer = partial(checkpoint, transformer, use_reentrant=False)
        states, places = [], []
        for chunk in self._chunks(lengths):
            mask = np.arange(lengths[chunk].max()) < lengths[chunk, None]
            places.append(ranges(starts[chunk], lengths[chunk])[0])
            padded = np.full(mask.shape, self.pretrained.padding)
            padded[mask] = ids[places[-1]]
            hidden = transformer(
                input_ids=torch.as_tensor(padded, device=device),
                attention_mask=torch.as_tensor(mask, device=device).long(),
            ).last_hidden_state
            real = torch.as_tensor(np.flatnonzero(mask), device=device)
            states.append(hidden.flatten(0, 1).index_select(0, real))
        order = torch.as_tensor(np.argsort(np.concatenate(places)), device=device)
        return torch.cat(states).index_select(0, order).float()

    def _chunks(self, lengths: Ints) -> Iterator[Ints]:
        """Rows of about equal length. A call costs as much as some padding, more so on a GPU."""
        allowed = 64 if self.transformer.device.type == "cpu" else 4096
        order = np.argsort(-lengths, kind="stable")
        while len(order):
            chunk = order[: self.config.chunk_boxes]
            chunk = chunk[np.cumsum(lengths[chunk[0]] - lengths[chunk]) <= allowed]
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


def _overlaps(offsets: Ints, encoding: Any) -> tuple[Ints, Ints]:
    """Each subword with each token that it overlaps."""
    starts, ends = np.array(encoding.offsets, np.int64).reshape(-1, 2).T - 1
    first = np.searchsorted(offsets[:, 1], starts, "right")
    tokens, subwords = ranges(first, (np.searchsorted(offsets[:, 0], ends) - first).clip(0))
    return subwords, tokens
