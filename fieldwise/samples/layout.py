"""Layouts: the design choices that a group of documents shares, and which document gets which."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from fieldwise.errors import FieldwiseError

T = TypeVar("T")

VAL, TEST, UNSEEN = 0.10, 0.15, 0.15


@dataclass(frozen=True)
class Layout:
    """Random design choices, each seeded by the layout and by the choice's name alone.

    A choice can thus be made where it is needed, and a document's content cannot change it.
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


class Slot(NamedTuple):
    split: str
    group: str


def plan(count: int, layouts: int) -> list[Slot]:
    """Deal the documents out over the layouts, and split them. Training documents come first."""
    if count < 1:
        raise FieldwiseError(f"The count is {count}. Ask for at least one document.")
    if not 1 <= layouts <= count:
        raise FieldwiseError(
            f"{layouts} layouts cannot be spread over {count} documents. Choose from 1 to {count}."
        )
    familiar = layouts - round(UNSEEN * layouts)
    dealt = [number % layouts for number in range(count)]
    seen = [layout for layout in dealt if layout < familiar]
    unseen = [layout for layout in dealt if layout >= familiar]
    # A layout's first document is never tested on, so every tested layout occurs in training.
    test = min(round(TEST * count), len(seen) - familiar)
    val = round(VAL * count)
    sizes = {"train": len(seen) - val - test, "val": val, "test": test, "test_unseen": len(unseen)}
    splits = [split for split, size in sizes.items() for _ in range(size)]
    return [
        Slot(split, f"layout-{layout:03d}")
        for split, layout in zip(splits, seen + unseen, strict=True)
    ]
