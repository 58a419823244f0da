"""Sentences from CoNLL column files, for the BiLSTM-CRF."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import torch

from fieldwise.errors import ConfigError
from fieldwise.evaluation.conll import scored_labels, span_report
from fieldwise.evaluation.report import Report
from fieldwise.labels.splits import digest
from fieldwise.layout.arrays import Ints
from fieldwise.progress import log
from fieldwise.readers import content_hash
from fieldwise.schema import FieldSpec, Schema
from fieldwise.text.sentences.batches import Batches
from fieldwise.text.sentences.corpus import Corpus, conll_files, open_corpus
from fieldwise.text.sentences.keywords import keywords_beside
from fieldwise.text.sentences.lexicon import Lexicon
from fieldwise.text.sentences.scoring import count_spans
from fieldwise.text.sentences.sentence import Sentence, Tagged
from fieldwise.text.sentences.suggestions import keywords_for
from fieldwise.training.sentence_start import start_of
from fieldwise.training.stage_data import StageData

SCORED_AT_ONCE = 1000  # sentences


class Sentences(StageData):
    """A CoNLL file, or a folder with train.conll and, optionally, val.conll and test.conll.

    Args:
        path: The file or the folder.
        embeddings: Word vectors in GloVe's text format; null to learn them from scratch.
        keywords: A YAML file of phrases by label; by default the folder's keywords.yaml.
        shots: Train on only this many documents, drawn by the run's seed.
        val_share: The share of the training data to hold out if there is no validation file.
        batch_words: Words a step, padding included. A longer sentence has a step to itself.
        shortest_epoch: A smaller training set is repeated up to this many steps an epoch.
        ignore: Texts that a further score, f1_without, leaves out.
    """

    def __init__(
        self,
        path: Path,
        embeddings: Path | None = None,
        keywords: Path | None = None,
        shots: int | None = None,
        val_share: float = 0.1,
        batch_words: int = 384,
        shortest_epoch: int = 0,
        ignore: tuple[str, ...] = (),
    ) -> None:
        super().__init__(path, batch_size=1)
        if batch_words < 1:
            raise ConfigError(f"data.batch_words is {batch_words}. Choose 1 or more.")
        self.embeddings, self.keywords = embeddings, keywords or keywords_beside(path)
        self.shots, self.seed, self.val_share = shots, torch.initial_seed(), val_share
        self.batch_words, self.shortest_epoch, self.ignore = batch_words, shortest_epoch, ignore
        self.labels: dict[str, list[str]] = {}

    @cached_property
    def corpus(self) -> Corpus:
        return open_corpus(self.path, self.val_share, self.shots, self.seed)

    def check(self) -> None:
        _ = self.corpus  # Opening the files raises whatever is wrong with them.

    def seen(self) -> list[str]:
        return self._digests("train", "val")

    def tested(self) -> list[str]:
        return self._digests("test")

    def load(self, split: str) -> Sequence[Any]:
        sentences: list[Sentence] = getattr(self.corpus, split)
        if split != "train":
            self.labels[split] = scored_labels(self.corpus.labels, sentences)
            starts = range(0, len(sentences), SCORED_AT_ONCE)
            return [(split, sentences[start : start + SCORED_AT_ONCE]) for start in starts]
        labels = self.corpus.labels
        log.info("Training on %d sentences. Labels: %s.", len(sentences), ", ".join(labels))
        wanted = labels if self.module.settings.domain else []
        keywords = keywords_for(Counter(sentences), wanted, self.keywords)
        start = start_of(sentences, self.embeddings, self.init_from)
        schema = Schema(tuple(FieldSpec(label, many=True) for label in labels))
        self.lexicon = Lexicon(schema, keywords, start.words, start.characters)
        self.vectors = start.vectors
        self.batches = Batches(sentences, self.batch_words, self.shortest_epoch)
        return self.batches.places

    def collate(self, items: list[tuple[int, Any]], training: bool) -> Any:
        epoch = self.module.current_epoch
        return self.batches.at(items[0][1], self.seed + epoch) if training else items

    def count(self, item: tuple[str, list[Sentence]], tag: Callable[..., list[Tagged]]) -> Ints:
        split, sentences = item
        pairs = zip(sentences, tag(sentences, weigh=False), strict=True)
        return count_spans(self.labels[split], pairs, self.ignore)

    def report(self, counts: Ints, split: str) -> Report:
        return span_report(self.labels[split], counts, self.ignore)

    def _digests(self, *splits: str) -> list[str]:
        files = conll_files(self.path)
        return sorted(digest([content_hash(files[split])]) for split in splits if split in files)
