"""What each epoch of a tagger's training is made of."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from fieldwise.errors import ConfigError
from fieldwise.labels.examples import Example
from fieldwise.layout.graph import Graph
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.training.pseudo_labels import guessed

# The share of training that has labels alone. Omissions make a model wary of layouts that it does
# not know, so where there are guesses, they wait as long again.
PLAIN = 0.25
FIRST_SHARE, LAST_SHARE = 0.3, 1.0  # of the values that the unlabelled documents should hold
FIELDS_OMITTED = 0.35  # of a document that loses any


class Lesson(NamedTuple):
    """An example, and the fields whose values are to be taken out of it."""

    example: Example
    omitted: tuple[str, ...] = ()


class Clock(NamedTuple):
    """Where a run stands. epochs: below 1 if unknown. progress: the share of steps done."""

    seed: int
    epoch: int
    epochs: int
    progress: float


@dataclass
class Lessons:
    """The documents of an epoch.

    Args:
        shortest: Labelled documents are repeated until an epoch has this many.
        longest: More labelled documents than this take turns, as long as each gets one. 0 for all.
        guesses: Unlabelled documents an epoch, labelled by the model itself. 0 for none.
        pool: How many of the unlabelled documents are read for that.
        omissions: The share of documents that lose some values, to teach "no value".
    """

    shortest: int = 0
    longest: int = 0
    guesses: int = 0
    pool: int = 100
    omissions: float = 0.0

    def __post_init__(self) -> None:
        counts = self.shortest, self.longest, self.guesses, self.pool
        if min(counts) < 0 or not 0 <= self.omissions <= 1:
            raise ConfigError(
                f"data.lessons is {self}. Choose counts of 0 or more, and omissions from 0 to 1."
            )

    def epoch(
        self,
        network: TaggerNetwork,
        labelled: Sequence[Example],
        unlabelled: Sequence[Graph],
        clock: Clock,
    ) -> list[Lesson]:
        """Every epoch is equally long."""
        random, progress = Random(f"{clock.seed} {clock.epoch}"), clock.progress
        turn, count = self._turn(labelled, clock), min(self.guesses, len(unlabelled))
        size, examples = max(self.shortest, len(turn) + count), []
        if count and progress >= PLAIN:
            share = FIRST_SHARE + (LAST_SHARE - FIRST_SHARE) * (progress - PLAIN) / (1 - PLAIN)
            examples = guessed(network, random.sample(unlabelled, count), labelled, share)
        examples += islice(cycle(random.sample(turn, len(turn))), size - len(examples))

        single = [field.name for field in network.schema.fields if not field.many]
        rate = self.omissions * (progress >= (2 * PLAIN if count else PLAIN))
        return [
            Lesson(example, _some(example, single, random) if random.random() < rate else ())
            for example in examples
        ]

    def _turn(self, labelled: Sequence[Example], clock: Clock) -> list[Example]:
        total = len(labelled)
        size = min(max(self.longest or total, math.ceil(total / max(clock.epochs, 1))), total)
        order = Random(clock.seed).sample(labelled, total)
        return [order[(clock.epoch * size + at) % total] for at in range(size)]


def _some(example: Example, names: list[str], random: Random) -> tuple[str, ...]:
    """At least one of the fields that the example has a value of."""
    present = [name for name in names if name in example.targets and example.targets[name].places]
    chosen = [name for name in present if random.random() < FIELDS_OMITTED]
    return tuple(chosen or random.sample(present, min(len(present), 1)))
