"""Rectangles of ink that stack and stand side by side, so that nothing can overlap.

Lengths are in points, from the top left.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fieldwise.samples.fonts import Style


class Text(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    style: Style
    stretch: float = 0  # added to each space


class Shape(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    filled: bool = True


@dataclass(frozen=True)
class Block:
    height: float = 0
    marks: tuple[Text | Shape, ...] = ()

    def moved(self, right: float = 0, down: float = 0) -> "Block":
        if not (right or down):
            return self
        marks = tuple(mark._replace(x=mark.x + right, y=mark.y + down) for mark in self.marks)
        return Block(self.height + down, marks)


def space(height: float) -> Block:
    return Block(height)


def rule(width: float, colour: str, weight: float = 0.6) -> Block:
    return Block(weight + 4, (Shape(0, 2, width, weight, colour),))


def overlay(*blocks: Block) -> Block:
    marks = tuple(mark for block in blocks for mark in block.marks)
    return Block(max((block.height for block in blocks), default=0), marks)


def stack(blocks: Iterable[Block], gap: float = 0) -> Block:
    """One below the other. An empty block takes no gap."""
    placed: list[Block] = []
    for block in blocks:
        if block.height:
            placed.append(block.moved(down=placed[-1].height + gap if placed else 0))
    return overlay(*placed)


def row(blocks: Sequence[Block], widths: Sequence[float], gap: float = 0) -> Block:
    """Side by side, tops level."""
    return overlay(*(block.moved(sum(widths[:n]) + n * gap) for n, block in enumerate(blocks)))


def panel(block: Block, width: float, padding: float, colour: str, *, filled: bool) -> Block:
    """A block on a ground or in a frame, which reaches `padding` beyond it on every side."""
    ground = Shape(-padding, 0, width + 2 * padding, block.height + 2 * padding, colour, filled)
    return overlay(Block(ground.height, (ground,)), block.moved(down=padding))


def paginate(blocks: Iterable[Block], room: float, used: float = 0) -> list[list[Block]]:
    """Fill pages of height `room`, of which the first has `used` taken. No block is divided."""
    pages: list[list[Block]] = [[]]
    for block in blocks:
        if used + block.height > room:
            if not block.marks:
                continue
            pages.append([])
            used = 0
        pages[-1].append(block)
        used += block.height
    return pages
