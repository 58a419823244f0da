"""What the DataModules of the BiLSTM-CRF have in common, wherever their sentences come from."""

import random
from abc import abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
from torch.utils.data import DataLoader

from fieldwise.errors import ModelError
from fieldwise.evaluation.report import Report
from fieldwise.layout.arrays import Floats, Ints
from fieldwise.model_io.manifest import kind_of, models_among, stored_in
from fieldwise.model_io.sequence import read_lexicon
from fieldwise.nn.sequence import SequenceNetwork
from fieldwise.progress import log
from fieldwise.text.sentences.batches import Batches
from fieldwise.text.sentences.disguise import Disguise
from fieldwise.text.sentences.lexicon import Lexicon, Symbols, spelling, word_key
from fieldwise.text.sentences.sentence import Sentence
from fieldwise.text.sentences.vectors import read_vectors
from fieldwise.training.stage_data import Epochs, Progress, StageData


class HeldOut(Protocol):
    """An item of a validation or test split, which knows how it is scored."""

    def count(self, network: SequenceNetwork) -> Ints: ...

    def report(self, counts: Ints) -> Report:
        """counts: summed over all the items of its split."""


@dataclass
class SentenceEpochs(Epochs):
    """Each item is a whole batch of sentences."""

    batches: Batches
    seed: int
    disguise: Disguise | None = None
    epoch: int = 0

    def start(self, progress: Progress) -> None:
        self.epoch = progress.epoch

    def __len__(self) -> int:
        return len(self.batches.places)

    def __getitem__(self, number: int) -> list[Sentence]:
        seed = self.seed + self.epoch
        sentences = self.batches.at(self.batches.places[number], seed)
        chance = random.Random(f"{seed} {number}")
        return [self.disguise(one, chance) for one in sentences] if self.disguise else sentences


class SentenceData(StageData):
    """Its training items are sentences, and its others are `HeldOut`."""

    batch_words: int
    shortest_epoch: int
    seed: int
    disguise: Disguise | None = None

    @property
    @abstractmethod
    def lexicon(self) -> Lexicon:
        """The fields, keywords, words and characters of a model for this data."""

    def train_dataloader(self) -> DataLoader:
        batches = Batches(self.split("train"), self.batch_words, self.shortest_epoch)
        return self.loader_of(SentenceEpochs(batches, self.seed, self.disguise), None, shuffle=True)


@dataclass(frozen=True)
class Start:
    """vectors: (words, width), zeros where the file has none; None if nothing fixes the width."""

    words: Symbols
    characters: Symbols
    vectors: Floats | None


def start_of(
    sentences: Sequence[Sentence],
    embeddings: Path | None,
    sources: list[Path],
    unlearned: Collection[str] = (),
) -> Start:
    """Rows for the training sentences, the embeddings file and the models to be transferred."""
    written = dict.fromkeys(word for sentence in sentences for word in sentence.words)
    learned = dict.fromkeys(word_key(word) for word in written if word not in unlearned)
    vectors = read_vectors(embeddings, learned) if embeddings else {}
    models = [path for path in models_among(sources) if kind_of(path) == "sentences"]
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
        return Start(words, characters, None)
    table = np.zeros((len(words.names), min(widths.values())), np.float32)
    if vectors:
        table[words.rows(vectors)] = list(vectors.values())
        known = sum(word in vectors for word in learned)
        log.info("%s has vectors for %d of %d training words.", embeddings, known, len(learned))
    return Start(words, characters, table)
