"""A layout: the design choices that all documents of one group share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Layout:
    """Answers each named question the same way every time, independently of the others.

    So a choice is made beside the code that draws it, and no content can disturb the design.
    """

    seed: str

    def dice(self, question: str) -> Random:
        return Random(f"{self.seed}/{question}")

    def has(self, question: str, chance: float = 0.5) -> bool:
        return self.dice(question).random() < chance

    def pick(self, question: str, options: Sequence[T]) -> T:
        return self.dice(question).choice(options)

    def weigh(self, question: str, weights: Mapping[T, float]) -> T:
        return self.dice(question).choices(list(weights), list(weights.values()))[0]

    def between(self, question: str, low: float, high: float) -> float:
        return round(self.dice(question).uniform(low, high), 2)

    def shuffled(self, question: str, options: Sequence[T]) -> list[T]:
        return self.dice(question).sample(options, len(options))
