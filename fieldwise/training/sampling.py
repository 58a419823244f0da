"""What each epoch of a tagger's training is made of."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from random import Random

from fieldwise.errors import ConfigError
from fieldwise.labels.augmentation import without
from fieldwise.labels.examples import Example
from fieldwise.layout.features import words_in
from fieldwise.layout.graph import Graph
from fieldwise.readers import ReaderName
from fieldwise.schema import Schema
from fieldwise.training.stage_data import Epochs, Progress

# The first share of training uses real labels alone. Augmentation makes a model less sure in new
# layouts, so where there are pseudo-labels, it starts only after twice this share.
WARM_UP = 0.25
FIRST_SHARE, LAST_SHARE = 0.3, 1.0  # of the values that the unlabelled documents should hold
FIELDS_OMITTED = 0.35  # of a document that loses any
# The least cosine between two documents' sets of words, if they are of one kind. Invoices in one
# language have 0.2 or more, and an invoice and a resume about 0.07.
LEAST_SIMILARITY = 0.12

Labeller = Callable[[Sequence[Example], Sequence[Example], float], list[Example]]
"""Gives pseudo-labels for unlabelled documents, from the labelled ones and the share wanted."""


@dataclass
class Sampling:
    """The documents of an epoch.

    Args:
        shortest: Labelled documents are repeated until an epoch has this many.
        longest: More labelled documents than this take turns, as long as each gets one. 0 for all.
        pseudo_labels: Unlabelled documents an epoch, labelled by the model itself. 0 for none.
        pool: How many of the unlabelled documents are read for that.
        augmentation: The share of documents that lose some values, to teach "no value".
    """

    shortest: int = 60
    longest: int = 600
    pseudo_labels: int = 40
    pool: int = 100
    augmentation: float = 0.3

    def __post_init__(self) -> None:
        counts = self.shortest, self.longest, self.pseudo_labels, self.pool
        if min(counts) < 0 or not 0 <= self.augmentation <= 1:
            raise ConfigError(
                f"data.sampling is {self}. Choose counts of 0 or more, and an augmentation "
                "from 0 to 1."
            )


@dataclass
class DocumentEpochs(Epochs):
    """A tagger's training data. epochs: how many there will be, or 0 if that is unknown.

    `plan` holds this epoch's examples, each with the fields whose values are to be taken out.
    """

    sampling: Sampling
    schema: Schema
    labelled: Sequence[Example]
    unlabelled: Sequence[Example] = ()
    seed: int = 0
    epochs: int = 0
    reader: ReaderName = "pdfium"

    def __post_init__(self) -> None:
        self.progress: Progress | None = None
        self.start(Progress())

    def __len__(self) -> int:
        return len(self.plan)

    def __getitem__(self, number: int) -> Example:
        example, omitted = self.plan[number]
        if not omitted:
            return example
        smaller = without(example, omitted, example.edge_types or ())
        return replace(smaller, edge_types=example.edge_types)

    def start(self, progress: Progress, labeller: Labeller | None = None) -> None:
        """Draw the epoch, unless it has been. Without a labeller, labelled documents fill it."""
        if progress == self.progress:
            return
        self.progress, settings = progress, self.sampling
        random, done = Random(f"{self.seed} {progress.epoch}"), progress.share
        turn, count = (
            self._labelled_for(progress.epoch),
            min(settings.pseudo_labels, len(self.unlabelled)),
        )
        size, examples = max(settings.shortest, len(turn) + count), []
        if labeller and count and done >= WARM_UP:
            share = FIRST_SHARE + (LAST_SHARE - FIRST_SHARE) * (done - WARM_UP) / (1 - WARM_UP)
            examples = labeller(random.sample(self.unlabelled, count), self.labelled, share)
        examples += islice(cycle(random.sample(turn, len(turn))), size - len(examples))

        single = [field.name for field in self.schema.fields if not field.many]
        rate = settings.augmentation * (done >= (2 * WARM_UP if count else WARM_UP))
        self.plan = [
            (example, _fields_to_omit(example, single, random) if random.random() < rate else ())
            for example in examples
        ]

    def _labelled_for(self, epoch: int) -> list[Example]:
        total, longest = len(self.labelled), self.sampling.longest
        size = min(max(longest or total, math.ceil(total / max(self.epochs, 1))), total)
        order = Random(self.seed).sample(self.labelled, total)
        return [order[(epoch * size + at) % total] for at in range(size)]


def _fields_to_omit(example: Example, names: list[str], random: Random) -> tuple[str, ...]:
    """At least one of the fields that the example has a value of."""
    present = [name for name in names if name in example.targets and example.targets[name].places]
    chosen = [name for name in present if random.random() < FIELDS_OMITTED]
    return tuple(chosen or random.sample(present, min(len(present), 1)))


def similar_to(graphs: Sequence[Graph], labelled: Sequence[Graph]) -> list[Graph]:
    """The graphs that share enough words with a labelled one for pseudo-labels to be sound."""
    known = list(map(_words, labelled))

    def is_similar(own: set[str]) -> bool:
        return any(
            len(own & one) > LEAST_SIMILARITY * math.sqrt(len(own) * len(one)) for one in known
        )

    return [graph for graph in graphs if is_similar(_words(graph))]


def _words(graph: Graph) -> set[str]:
    return words_in(" ".join(graph.texts))
