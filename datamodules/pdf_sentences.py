"""Labelled documents as sentences or text boxes, for the BiLSTM-CRF."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import numpy as np

from fieldwise.architecture import Units
from fieldwise.errors import check_least
from fieldwise.evaluation.report import Report, report
from fieldwise.evaluation.scoring import count_values
from fieldwise.labels.examples import Values
from fieldwise.layout.arrays import Ints
from fieldwise.nn.sequence import SequenceNetwork
from fieldwise.progress import log
from fieldwise.readers import ReaderName
from fieldwise.schema import Schema
from fieldwise.text.passages.examples import PassageExample, as_passages
from fieldwise.text.passages.keywords import passage_keywords
from fieldwise.text.passages.retrieval import retrieve
from fieldwise.text.sentences.augmentation import Augmenter
from fieldwise.text.sentences.corpus import joined
from fieldwise.text.sentences.keywords import keywords_beside
from fieldwise.text.sentences.lexicon import Lexicon
from fieldwise.text.sentences.sentence import Sentence
from fieldwise.training.folder_data import LabelledData, untaught_among
from fieldwise.training.sentence_data import SentenceData, build_lexicon
from fieldwise.training.stage_data import PRIVATE, paths_in


@dataclass(frozen=True)
class HeldOutDocument:
    """unreadable: the labels of its split's documents that cannot be read."""

    example: PassageExample
    schema: Schema
    unreadable: list[Values]

    def count(self, network: SequenceNetwork) -> Ints:
        fields, by_token = self.example.score(network.lexicon, network.tag)
        return np.stack([count_values(self.schema, self.example.labels, fields), by_token])

    def report(self, counts: Ints) -> Report:
        return report(self.schema, counts, self.unreadable)


class PdfSentences(LabelledData, SentenceData):
    """A folder of PDFs with their values.

    Args:
        path: The data set's folder.
        units: Tag the sentences that retrieval keeps (candidates), or every text box (boxes).
        embeddings: Word vectors in GloVe's text format; null to learn them from scratch.
        keywords: A YAML file of phrases by field; by default the folder's keywords.yaml.
        reader: The PDF library.
        holdout: Groups, with wildcards, to keep out of training and to test on.
        shots: Use the labels of only this many documents, validation included.
        negatives: The most sentences without a value for each one that has a value.
        disguise: Whether values and rare words are swapped for others in each step.
        batch_words: Words a step, padding included. A longer sentence has a step to itself.
        shortest_epoch: A smaller training set is repeated up to this many steps an epoch.
        num_workers: Processes that prepare batches; 0 for the training process itself.
        init_from: A model that is being adapted, whose words are kept.
        password: Opens encrypted PDFs. It is saved nowhere.
    """

    def __init__(
        self,
        path: str | Path,
        units: Literal["candidates", "boxes"] = "candidates",
        embeddings: str | Path | None = None,
        keywords: str | Path | None = None,
        reader: ReaderName = "pdfium",
        holdout: tuple[str, ...] = (),
        shots: int | None = None,
        negatives: int = 4,
        disguise: bool = True,
        batch_words: int = 384,
        shortest_epoch: int = 100,
        num_workers: int = 0,
        init_from: str | Path | None = None,
        password: str | None = None,
    ) -> None:
        super().__init__(path, reader, holdout, None, 1, num_workers, password)
        self.save_hyperparameters(ignore=PRIVATE)
        self.units, self.negatives, self.disguise = units, negatives, disguise
        self.shots, self.init_from = shots, paths_in(init_from)
        self.embeddings = Path(embeddings) if embeddings else None
        self.keyword_file = Path(keywords) if keywords else keywords_beside(self.path)
        self.batch_words, self.shortest_epoch = batch_words, shortest_epoch
        check_least(self, "data", negatives=0, batch_words=1)

    @property
    def lexicon(self) -> Lexicon:
        sentences, (schema, units) = self.split("train"), self.made_with()
        rare = self.augmenter.rare if self.augmenter else ()
        lexicon = build_lexicon(
            schema, self.keywords, sentences, self.embeddings, self.init_from, rare
        )
        taught = {span.label for sentence in sentences for span in sentence.spans}
        untaught = untaught_among(schema.names, taught, self.init_from)
        return replace(lexicon, units=units, reader=self.reader, untaught=untaught)

    def learnable(self, schema: Schema) -> Schema:
        for table in schema.tables:
            log.warning("This recipe learns no table, so %s is left out. Use invoice.", table.name)
        return Schema(schema.fields, schema.conventions)

    def made_with(self) -> tuple[Schema, Units]:
        return self.wanted_schema, self.needs.units or self.units

    def load(self, split: str) -> Sequence[Any]:
        schema, units = self.made_with()
        examples = self.examples(split, as_passages(schema, units))
        if split != "train":
            return [HeldOutDocument(one, schema, self.unreadable[split]) for one in examples]
        located = [example.located for example in examples]
        self.keywords = passage_keywords(located, schema.names, units, self.keyword_file)
        for name, phrases in self.keywords.groups.items():
            log.info("Keywords of %s: %s.", name, ", ".join(phrases) or "none")
        documents = [
            list(map(one.sentence_of, retrieve(one.passages, schema.names, self.keywords, units)))
            for one in located
        ]
        self.augmenter = Augmenter(documents, self.keywords) if self.disguise else None
        chosen = self._balanced(list(dict.fromkeys(joined(documents))))
        self.check_taught({span.label for sentence in chosen for span in sentence.spans})
        log.info("Training on %d %s of %d documents.", len(chosen), units, len(examples))
        return chosen

    def _balanced(self, sentences: list[Sentence]) -> list[Sentence]:
        valued = [sentence for sentence in sentences if sentence.spans]
        others = [sentence for sentence in sentences if not sentence.spans]
        count = min(len(others), max(self.negatives * len(valued), 1000 * bool(self.negatives)))
        return valued + random.Random(self.seed).sample(others, count)
