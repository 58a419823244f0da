"""Labelled documents as sentences or text boxes, for the BiLSTM-CRF."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal

from fieldwise.errors import ConfigError
from fieldwise.evaluation.report import Report, report
from fieldwise.labels.examples import Examples, build_examples
from fieldwise.layout.arrays import Ints
from fieldwise.progress import log
from fieldwise.readers import ReaderName
from fieldwise.text.passages.examples import ProseExample, as_passages
from fieldwise.text.passages.keywords import prose_keywords
from fieldwise.text.passages.retrieval import retrieve
from fieldwise.text.sentences.batches import Batches
from fieldwise.text.sentences.corpus import joined
from fieldwise.text.sentences.disguise import Disguise
from fieldwise.text.sentences.keywords import keywords_beside
from fieldwise.text.sentences.lexicon import Lexicon
from fieldwise.text.sentences.sentence import Sentence, Tagged
from fieldwise.training.sentence_start import start_of
from fieldwise.training.stage_data import LabelledData, warn_of


class PdfSentences(LabelledData):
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
    """

    def __init__(
        self,
        path: Path,
        units: Literal["candidates", "boxes"] = "candidates",
        embeddings: Path | None = None,
        keywords: Path | None = None,
        reader: ReaderName = "pdfium",
        holdout: tuple[str, ...] = (),
        shots: int | None = None,
        negatives: int = 4,
        disguise: bool = True,
        batch_words: int = 384,
        shortest_epoch: int = 0,
    ) -> None:
        super().__init__(path, reader, holdout, None, shots, batch_size=1)
        if negatives < 0:
            raise ConfigError(f"data.negatives is {negatives}. Choose 0 or more.")
        self.units, self.negatives, self.disguised = units, negatives, disguise
        self.embeddings, self.keywords = embeddings, keywords or keywords_beside(path)
        self.batch_words, self.shortest_epoch = batch_words, shortest_epoch
        self.examples: dict[str, Examples[ProseExample]] = {}

    def load(self, split: str) -> Sequence[Any]:
        rows, outcomes = self.read(split)
        built = build_examples(
            self.splits.dataset, self.schema, rows, outcomes, as_passages(self.schema, self.units)
        )
        self.examples[split] = built
        warn_of(built.problems, split)
        return self._epoch(built.readable) if split == "train" else built.readable

    def collate(self, items: list[tuple[int, Any]], training: bool) -> Any:
        if not training:
            return items
        seed, (number, place) = self.seed + self.module.current_epoch, items[0]
        chance = random.Random(f"{seed} {number}")
        sentences = self.batches.at(place, seed)
        return [self.disguise(one, chance) for one in sentences] if self.disguise else sentences

    def count(self, example: ProseExample, tag: Callable[..., list[Tagged]]) -> Ints:
        return example.score(self.lexicon, tag)[1]

    def report(self, counts: Ints, split: str) -> Report:
        return report(self.schema, counts, self.examples[split].unreadable)

    def _epoch(self, examples: list[ProseExample]) -> list[slice]:
        names = self.schema.names
        located = [example.located for example in examples]
        keywords = prose_keywords(located, names, self.units, self.keywords)
        for name, phrases in keywords.groups.items():
            log.info("Keywords of %s: %s.", name, ", ".join(phrases) or "none")
        documents = [
            list(map(one.sentence_of, retrieve(one.passages, names, keywords, self.units)))
            for one in located
        ]
        self.disguise = Disguise(documents, keywords) if self.disguised else None
        chosen = self._balanced(list(dict.fromkeys(joined(documents))))
        self.check_taught({span.label for sentence in chosen for span in sentence.spans})
        log.info("Training on %d %s of %d documents.", len(chosen), self.units, len(examples))
        rare = self.disguise.rare if self.disguise else ()
        start = start_of(chosen, self.embeddings, self.init_from, rare)
        self.lexicon = Lexicon(
            self.schema, keywords, start.words, start.characters, self.units, self.reader
        )
        self.vectors = start.vectors
        self.batches = Batches(chosen, self.batch_words, self.shortest_epoch)
        return self.batches.places

    def _balanced(self, sentences: list[Sentence]) -> list[Sentence]:
        valued = [sentence for sentence in sentences if sentence.spans]
        others = [sentence for sentence in sentences if not sentence.spans]
        count = min(len(others), max(self.negatives * len(valued), 1000 * bool(self.negatives)))
        return valued + random.Random(self.seed).sample(others, count)
