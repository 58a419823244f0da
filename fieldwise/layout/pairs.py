"""Strictly adjacent pairs of boxes, the examples of SPRC (Wei et al. 2020, 3.5.1)."""

from typing import NamedTuple

import numpy as np

from fieldwise.document import Document
from fieldwise.layout.neighbours import DOWN, LEFT, RIGHT, UP, PageLayout

RELATIONS = ("left-right", "right-left", "up-down", "down-up")


class Pair(NamedTuple):
    """The texts of two boxes, of which `first` is the left or the upper one."""

    first: str
    second: str
    vertical: bool


def adjacent_pairs(document: Document) -> list[Pair]:
    """Boxes that are each other's nearest neighbour, and share an x or y edge."""
    pairs = []
    for page in document.pages:
        if not page.boxes:
            continue
        layout = PageLayout.of(page.upright())
        for side, opposite in (RIGHT, LEFT), (DOWN, UP):
            others = layout.neighbours[side]
            mutual = layout.neighbours[opposite][others] == np.arange(len(others))
            pairs += [
                Pair(page.boxes[box].text, page.boxes[others[box]].text, side == DOWN)
                for box in np.flatnonzero(mutual & layout.aligned(side))
            ]
    return pairs
