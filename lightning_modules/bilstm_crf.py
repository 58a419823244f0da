"""DEXTER (Nayak et al. 2019): a BiLSTM-CRF over words, characters and keyword matches."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from fieldwise.architecture import EncoderConfig, SequenceConfig
from fieldwise.evaluation.report import report_table
from fieldwise.model_io.sequence import save_sequence
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.sequence import SequenceNetwork
from fieldwise.text.sentences.sentence import Sentence
from fieldwise.training.frozen import encode_ahead, freeze
from fieldwise.training.stage import Optimiser, StageModule, figures_of

ENCODED_AT_ONCE = 256  # sentences


class BiLstmCrf(StageModule):
    """Learns to tag the words of sentences.

    Args:
        network: The widths of its layers, and dropout.
        optimiser: The learning rates.
        encoder: A transformer whose states join each word's vector; null for none.
    """

    network: SequenceNetwork

    def __init__(
        self, network: SequenceConfig, optimiser: Optimiser, encoder: EncoderConfig | None = None
    ) -> None:
        super().__init__(optimiser)
        self.settings = network
        # The rest of the network waits for `setup`, when the data has shown its words and labels.
        self.network = nn.Module()  # type: ignore[assignment]
        self.network.encoder = Encoder(encoder) if encoder else None

    def setup(self, stage: str) -> None:
        if isinstance(self.network, SequenceNetwork):
            return
        settings, vectors = self.settings, self.data.vectors
        if vectors is not None:
            settings = replace(settings, word=vectors.shape[1])
        self.network = SequenceNetwork(settings, self.data.lexicon, self.network.encoder)
        if vectors is not None:
            self.network.word.table.copy_(torch.from_numpy(vectors))
        if self.encoder and not self.optimiser.encoder_lr:
            freeze(self.encoder)

    def on_train_start(self) -> None:
        if self.encoder:
            texts = [" ".join(sentence.words) for sentence in self.data.batches.sentences]
            batches = [
                texts[at : at + ENCODED_AT_ONCE] for at in range(0, len(texts), ENCODED_AT_ONCE)
            ]
            encode_ahead(self.encoder, batches, self.trainer.precision)

    def training_step(self, batch: list[Sentence]) -> Tensor:
        loss = self.network.loss(batch) / sum(len(sentence.words) for sentence in batch)
        self.log("train/loss", loss, batch_size=len(batch))
        return loss

    def count(self, batch: list[tuple[int, Any]]) -> tuple[Any, Any]:
        numbers, items = zip(*batch, strict=True)
        return numbers, np.stack([self.data.count(item, self.network.tag) for item in items])

    def scores(self, counts: Tensor, split: str) -> tuple[dict[str, float], str]:
        scores = self.data.report(counts, split)
        return figures_of(scores), report_table(scores)

    def save(self, folder: Path) -> None:
        save_sequence(self.network, folder)
