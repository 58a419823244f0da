"""The tagger's encoder as the paper describes it: every box, padded to 50 subwords."""

from typing import Any

import numpy as np
import torch
from lightning import Callback
from torch import Tensor

from fieldwise.layout.arrays import Ints
from fieldwise.nn.encoder import Encoder


class PaddedEncoder(Encoder):
    """Gives the same states as `Encoder`, but spares neither padding nor a text that recurs."""

    box_texts: list[str]

    def forward(self, texts: list[str]) -> dict[str, Tensor]:
        return self._encode(self.box_texts)

    def _states(self, rows: list[Any], only_starts: bool = False) -> tuple[Tensor, Ints]:
        size, device = self.config.chunk_tokens, self.transformer.device
        mask = np.arange(size) < np.array([len(row) for row in rows])[:, None]
        ids = np.full(mask.shape, self.pretrained.padding)
        ids[mask] = np.concatenate(rows)
        chunks = (
            torch.as_tensor(array, device=device).long().split(self.config.chunk_boxes)
            for array in (ids, mask)
        )
        states = [
            self.transformer(input_ids=part, attention_mask=shown).last_hidden_state
            for part, shown in zip(*chunks, strict=True)
        ]
        return torch.cat(states).flatten(0, 1).float(), np.arange(len(rows)) * size


class PadEveryBox(Callback):
    """Trains a tagger through `PaddedEncoder`. It keeps all activations, so it needs memory."""

    def on_train_batch_start(self, trainer: Any, pl_module: Any, batch: Any, number: int) -> None:
        graphs = [example.graph for example in batch]
        pl_module.encoder.__class__ = PaddedEncoder
        pl_module.encoder.box_texts = [graph.texts[n] for graph in graphs for n in graph.box_text]

    def on_train_batch_end(self, trainer: Any, pl_module: Any, *_: Any, **__: Any) -> None:
        pl_module.encoder.__class__ = Encoder
