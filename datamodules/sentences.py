"""Sentences from CoNLL column files, for the BiLSTM-CRF."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from torch.utils.data import DataLoader

from fieldwise.errors import DataError, check_least
from fieldwise.evaluation.conll import scored_labels, span_report
from fieldwise.evaluation.report import Report
from fieldwise.labels.splits import digest
from fieldwise.layout.arrays import Ints
from fieldwise.nn.sequence import SequenceNetwork
from fieldwise.progress import log
from fieldwise.readers import content_hash
from fieldwise.schema import FieldSpec, Schema
from fieldwise.text.sentences.corpus import Corpus, conll_files, labels_in, open_corpus, respelled
from fieldwise.text.sentences.keywords import keywords_beside
from fieldwise.text.sentences.lexicon import Lexicon
from fieldwise.text.sentences.sentence import Sentence, count_spans
from fieldwise.text.sentences.suggestions import keywords_for
from fieldwise.training.folder_data import Source
from fieldwise.training.sentence_data import SentenceData, build_lexicon
from fieldwise.training.stage_data import LABELLED_SPLITS, PRIVATE, paths_in

SCORED_AT_ONCE = 1000  # sentences


@dataclass(frozen=True)
class HeldOutSentences:
    """labels: the model's, and any others of the split. ignore: texts left out of f1_without."""

    sentences: list[Sentence]
    labels: list[str]
    ignore: Sequence[str]

    def count(self, network: SequenceNetwork) -> Ints:
        pairs = zip(self.sentences, network.tag(self.sentences, weigh=False), strict=True)
        return count_spans(self.labels, pairs, self.ignore)

    def report(self, counts: Ints) -> Report:
        return span_report(self.labels, counts, self.ignore)


class Sentences(SentenceData):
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
        num_workers: Processes that prepare batches; 0 for the training process itself.
        init_from: A model that is being adapted, whose words are kept.
    """

    splits_by_stage = LABELLED_SPLITS

    def __init__(
        self,
        path: str | Path,
        embeddings: str | Path | None = None,
        keywords: str | Path | None = None,
        shots: int | None = None,
        val_share: float = 0.1,
        batch_words: int = 384,
        shortest_epoch: int = 40,
        ignore: tuple[str, ...] = (),
        num_workers: int = 0,
        init_from: str | Path | None = None,
    ) -> None:
        super().__init__(path, 1, num_workers)
        self.save_hyperparameters(ignore=PRIVATE)
        self.embeddings = Path(embeddings) if embeddings else None
        self.init_from = paths_in(init_from)
        self.keyword_file = Path(keywords) if keywords else keywords_beside(self.path)
        self.shots, self.seed, self.val_share = shots, torch.initial_seed(), val_share
        self.batch_words, self.shortest_epoch, self.ignore = batch_words, shortest_epoch, ignore
        check_least(self, "data", batch_words=1)

    @property
    def schema(self) -> Schema:
        """A list field for each label of the training sentences."""
        return Schema(tuple(FieldSpec(label, many=True) for label in self.corpus.labels))

    @property
    def lexicon(self) -> Lexicon:
        schema, sentences = self.made_with(), self.split("train")
        wanted = schema.names if self.needs.keywords else []
        keywords = keywords_for(Counter(sentences), wanted, self.keyword_file)
        return build_lexicon(schema, keywords, sentences, self.embeddings, self.init_from)

    @cached_property
    def corpus(self) -> Corpus:
        return open_corpus(self.path, self.val_share, self.shots, self.seed)

    def check(self) -> None:
        _ = self.corpus  # Opening the files raises whatever is wrong with them.

    def seen(self) -> list[str]:
        return self._digests("train", "val")

    def tested(self) -> list[str]:
        return self._digests("test")

    def made_with(self) -> Schema:
        return self.needs.schema or self.schema

    def load(self, split: str) -> Sequence[Any]:
        known = self.made_with().names
        sentences = respelled(getattr(self.corpus, split), known)
        if split != "train":
            labels = scored_labels(known, sentences)
            return [
                HeldOutSentences(sentences[start : start + SCORED_AT_ONCE], labels, self.ignore)
                for start in range(0, len(sentences), SCORED_AT_ONCE)
            ]
        if new := [label for label in labels_in(sentences) if label not in known]:
            raise DataError(
                f"{self.path} has the label {new[0]}, which the model lacks. Build a new model for "
                "this data, and start it from the earlier one with WeightTransfer."
            )
        log.info("Training on %d sentences. Labels: %s.", len(sentences), ", ".join(known))
        return sentences

    def predict_dataloader(self) -> DataLoader:
        """Each sentence of the test split, or of all the data if it has none, as plain text."""
        corpus, file = self.corpus, str(conll_files(self.path).get("test", self.path))
        sentences = corpus.test or corpus.train + corpus.val
        sources = [Source(file, " ".join(sentence.words)) for sentence in sentences]
        return self.loader_of(sources, SCORED_AT_ONCE)

    def _digests(self, *splits: str) -> list[str]:
        files = conll_files(self.path)
        return sorted(digest([content_hash(files[split])]) for split in splits if split in files)
