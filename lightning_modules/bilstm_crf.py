"""DEXTER (Nayak et al. 2019): a BiLSTM-CRF over words, characters and keyword matches."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from fieldwise.architecture import EncoderConfig, SequenceConfig
from fieldwise.errors import ConfigError
from fieldwise.evaluation.report import report_table
from fieldwise.inference.sentence_model import SentenceModel
from fieldwise.model_io.manifest import schema_from
from fieldwise.model_io.sequence import save_sequence
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.sequence import SequenceNetwork
from fieldwise.schema import Schema
from fieldwise.text.sentences.keywords import Keywords
from fieldwise.text.sentences.lexicon import Lexicon, Symbols
from fieldwise.text.sentences.sentence import Sentence
from fieldwise.training.checkpoints import plain
from fieldwise.training.folder_data import Results, Source
from fieldwise.training.sentence_data import HeldOut, SentenceData, SentenceEpochs
from fieldwise.training.stage import Optimiser, StageModule
from fieldwise.training.stage_data import Needs
from fieldwise.training.validation import figures_of

ENCODED_AT_ONCE = 256  # sentences
SHIPPED = {
    "dexter": (SequenceConfig(), Optimiser(lr=6e-3, weight_decay=0.0)),
    "prospectus": (
        SequenceConfig(word=48, shapes=16, hidden=64, dropout=0.2, word_pace=2.0),
        Optimiser(lr=6e-3),
    ),
}


class BiLstmCrf(StageModule):
    """Learns to tag the words of sentences. A training batch is a list of `Sentence`s.

    Args:
        schema: The fields, such as `data.schema`; null for the lexicon's.
        network: The widths of its layers, and dropout; null for those of the shipped recipe, which
            is dexter for CoNLL data and prospectus for documents.
        optimiser: The learning rates; null likewise.
        encoder: A transformer whose states join each word's vector; null for none.
        lexicon: The words and keywords, `data.lexicon`; null to take the DataModule's in `setup`.
    """

    network: SequenceNetwork

    def __init__(
        self,
        schema: Schema | None = None,
        network: SequenceConfig | None = None,
        optimiser: Optimiser | None = None,
        encoder: EncoderConfig | None = None,
        lexicon: Any = None,  # A Lexicon, which no config file can hold.
    ) -> None:
        super().__init__(optimiser or SHIPPED["dexter"][1])
        self.save_hyperparameters(ignore="lexicon")
        self.schema, self.settings, self.has_own_rates = schema, network, optimiser is not None
        self.network = nn.Module()  # type: ignore[assignment]
        self.network.encoder = self.freeze_unless_trained(Encoder(encoder)) if encoder else None
        if lexicon:
            self._build(lexicon)

    def forward(self, sentences: Sequence[Sentence]) -> tuple[Tensor, Tensor]:
        """The emissions (sentences, words, tags), and the lengths (sentences)."""
        return self.network(sentences)

    def needs(self) -> Needs:
        units = self.network.lexicon.units if isinstance(self.network, SequenceNetwork) else None
        keywords = self.settings is None or bool(self.settings.domain)
        return Needs(self.encoder, self.schema, units=units, keywords=keywords)

    def setup(self, stage: str) -> None:
        if isinstance(self.network, SequenceNetwork):
            return
        if not isinstance(self.data, SentenceData):
            raise ConfigError(
                "This BiLstmCrf knows no words. Give the Trainer a Sentences or PdfSentences "
                "DataModule, or build it as BiLstmCrf(lexicon=data.lexicon)."
            )
        self._build(self.data.lexicon)

    def on_train_start(self) -> None:
        if self.encoder and isinstance(epochs := self.train_dataset, SentenceEpochs):
            texts = [[" ".join(sentence.words)] for sentence in epochs.sentences]
            self.encode_ahead(texts, ENCODED_AT_ONCE)

    def training_step(self, batch: list[Sentence]) -> Tensor:
        loss = self.network.loss(batch) / sum(len(sentence.words) for sentence in batch)
        self.log("train/loss", loss, batch_size=len(batch))
        return loss

    def predict_step(self, batch: Sequence[Source]) -> Results:
        return Results.of(SentenceModel(self.network), batch)

    def count(self, batch: list[tuple[int, HeldOut]]) -> tuple[Any, Any]:
        self.report = batch[0][1].report
        counts = [item.count(self.network) for _, item in batch]
        return [number for number, _ in batch], np.stack(counts)

    def scores(self, counts: Tensor, split: str) -> tuple[dict[str, float], str]:
        scores = self.report(counts.numpy())
        return figures_of(scores), report_table(scores)

    def save(self, folder: Path) -> None:
        save_sequence(self.network, folder)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        checkpoint["lexicon"] = _stored(self.network.lexicon)

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_load_checkpoint(checkpoint)
        ours = _stored(self.network.lexicon) if isinstance(self.network, SequenceNetwork) else None
        if (stored := checkpoint.get("lexicon", ours)) != ours:
            words, characters = (Symbols(*stored[name]) for name in ("words", "characters"))
            self.schema, keywords = schema_from(stored), Keywords(stored["keywords"])
            rest = stored["units"], stored["reader"], tuple(stored["untaught"])
            self._build(Lexicon(self.schema, keywords, words, characters, *rest))

    def _build(self, lexicon: Lexicon) -> None:
        self.stage = "dexter" if lexicon.units == "sentences" else "prospectus"
        settings, optimiser = SHIPPED[self.stage]
        settings, vectors = self.settings or settings, lexicon.vectors
        if vectors is not None:
            settings = replace(settings, word=vectors.shape[1])
        if not self.has_own_rates:
            self.optimiser = replace(optimiser)
        self.settings, self.schema = settings, self.schema or lexicon.schema
        lexicon = replace(lexicon, schema=self.schema, vectors=None)
        self.network = SequenceNetwork(settings, lexicon, self.network.encoder)
        if vectors is not None:
            self.network.word.table.copy_(torch.from_numpy(vectors))
        self.save_hyperparameters(
            {"schema": self.schema, "network": settings, "optimiser": self.optimiser}
        )


def _stored(lexicon: Lexicon) -> dict[str, Any]:
    """As plain data, with the symbols that training moves apart from the others."""
    symbols = {"words": lexicon.words, "characters": lexicon.characters}
    return {
        "schema": plain(lexicon.schema),
        "keywords": lexicon.keywords.groups,
        "units": lexicon.units,
        "reader": lexicon.reader,
        "untaught": list(lexicon.untaught),
        **{
            name: [some.names[1 : 1 + some.learned], some.names[1 + some.learned :]]
            for name, some in symbols.items()
        },
    }
