"""What the DataModules of the BiLSTM-CRF have in common, wherever their sentences come from."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from pathlib import Path
from random import Random
from typing import Protocol

import numpy as np
from torch.utils.data import DataLoader

from fieldwise.errors import ModelError
from fieldwise.evaluation.report import Report
from fieldwise.layout.arrays import Ints
from fieldwise.model_io.manifest import models_among, stored_in
from fieldwise.model_io.sequence import read_lexicon
from fieldwise.nn.sequence import SequenceNetwork
from fieldwise.progress import log
from fieldwise.schema import Schema
from fieldwise.text.sentences.augmentation import Augmenter
from fieldwise.text.sentences.keywords import Keywords
from fieldwise.text.sentences.lexicon import Lexicon, Symbols, spelling, word_key
from fieldwise.text.sentences.sentence import Sentence, by_length
from fieldwise.text.sentences.vectors import read_vectors
from fieldwise.training.stage_data import Epochs, Progress, StageData


class HeldOut(Protocol):
    """An item of a validation or test split, which knows how it is scored."""

    def count(self, network: SequenceNetwork) -> Ints: ...

    def report(self, counts: Ints) -> Report:
        """counts: summed over all the items of its split."""


class SentenceEpochs(Epochs):
    """Each item is a batch of sentences of about equal length, drawn anew for each epoch.

    words: in a batch, padding included. shortest_epoch: batches repeat up to about this many.
    """

    def __init__(
        self,
        sentences: Sequence[Sentence],
        words: int,
        shortest_epoch: int,
        seed: int,
        augmenter: Augmenter | None = None,
    ) -> None:
        self.sentences, self._seed, self._augmenter = sentences, seed, augmenter
        self._lengths = np.array([len(sentence.words) for sentence in sentences])
        batches = by_length(sorted(self._lengths), words)
        self._batches = batches * max(1, round(shortest_epoch / max(len(batches), 1)))
        self.start(Progress())

    def start(self, progress: Progress) -> None:
        self._epoch_seed = self._seed + progress.epoch
        jitter = np.random.default_rng(self._epoch_seed).uniform(0.9, 1.1, len(self._lengths))
        self._order = np.argsort(self._lengths * jitter)

    def __len__(self) -> int:
        return len(self._batches)

    def __getitem__(self, number: int) -> list[Sentence]:
        sentences = [self.sentences[at] for at in self._order[self._batches[number]]]
        rng = Random(f"{self._epoch_seed} {number}")
        return [self._augmenter(one, rng) for one in sentences] if self._augmenter else sentences


class SentenceData(StageData):
    """Its training items are sentences, and its others are `HeldOut`."""

    batch_words: int
    shortest_epoch: int
    seed: int
    augmenter: Augmenter | None = None

    @property
    @abstractmethod
    def lexicon(self) -> Lexicon:
        """The fields, keywords, words and characters of a model for this data."""

    def train_dataloader(self) -> DataLoader:
        sizes = self.batch_words, self.shortest_epoch
        epochs = SentenceEpochs(self.split("train"), *sizes, self.seed, self.augmenter)
        return self.loader_of(epochs, None, shuffle=True)


def build_lexicon(
    schema: Schema,
    keywords: Keywords,
    sentences: Sequence[Sentence],
    embeddings: Path | None = None,
    sources: Sequence[Path] = (),
    unlearned: Collection[str] = (),
) -> Lexicon:
    """The words and characters of the sentences, the embeddings file and the models in `sources`.

    unlearned: words of the sentences whose vectors training leaves alone.
    """
    written = dict.fromkeys(word for sentence in sentences for word in sentence.words)
    learned = dict.fromkeys(word_key(word) for word in written if word not in unlearned)
    vectors = read_vectors(embeddings, learned) if embeddings else {}
    models = models_among(sources, "sentences")
    earlier = list(map(read_lexicon, models))
    words = Symbols(learned, [*vectors, *(name for one in earlier for name in one.words.names)])
    characters = Symbols(
        (character for word in written for character in spelling(word)),
        (name for one in earlier for name in one.characters.names),
    )
    widths = {embeddings: len(next(iter(vectors.values())))} if vectors else {}
    for path in models:
        with stored_in(path) as stored:
            widths[path] = stored["network"]["word"]
    if len(set(widths.values())) > 1:
        found = ", ".join(f"{width} in {path}" for path, width in widths.items())
        raise ModelError(f"Word vectors have different widths: {found}. Leave out --embeddings.")
    if not widths:
        return Lexicon(schema, keywords, words, characters)
    table = np.zeros((len(words.names), min(widths.values())), np.float32)
    if vectors:
        table[words.rows(vectors)] = list(vectors.values())
        known = sum(word in vectors for word in learned)
        log.info("%s has vectors for %d of %d training words.", embeddings, known, len(learned))
    return Lexicon(schema, keywords, words, characters, vectors=table)
