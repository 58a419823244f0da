"""Which layout and which split each document of a sample gets."""

from typing import NamedTuple

from fieldwise.errors import FieldwiseError

VAL, TEST, UNSEEN = 0.10, 0.15, 0.15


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
