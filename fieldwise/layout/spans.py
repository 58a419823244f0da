"""Every stretch of a document that could be a value."""

from dataclasses import dataclass

import numpy as np

from fieldwise.layout.arrays import Bools, Ints, ranges
from fieldwise.layout.neighbours import DOWN, PageLayout
from fieldwise.layout.tokens import MARK, SPACE_AFTER, SPACE_BEFORE, Tokens
from fieldwise.schema import FieldType

MAX_TOKENS = 64  # of a span inside one box
MAX_BOXES = 6
MAX_WRAPPED = 8  # words
MAX_LINE_GAP, MAX_WORD_GAP = 1.2, 2.5  # line heights


@dataclass(frozen=True)
class Spans:
    """Spans by their first and last token, counted through the document.

    A span that leaves its box follows a path of links, each from a box to one that continues it.
    links: (2, links), from and to. paths: (paths, MAX_BOXES - 1), links padded with link 0.
    Link 0 and path 0 mean none. Amounts and dates have spans of their own: see `of_type`.
    """

    first: Ints
    last: Ints
    path: Ints
    links: Ints
    paths: Ints
    amounts: int
    dates: int

    def of_type(self, kind: FieldType) -> slice:
        """The spans that a field of this type chooses from."""
        if kind == "amount":
            return slice(0, self.amounts)
        if kind == "date":
            return slice(self.amounts, self.amounts + self.dates)
        return slice(self.amounts + self.dates, len(self.first))


def continuations(layout: PageLayout) -> Ints:
    """(2, boxes): where each box's text may go on, below and in reading order; -1 for none."""
    below = np.where(layout.gaps[DOWN] < MAX_LINE_GAP, layout.neighbours[DOWN], -1)
    left, top, right, bottom = layout.bboxes.T / layout.line
    same_line = top[1:] < (top[:-1] + bottom[:-1]) / 2
    close = np.where(
        same_line,
        (abs(left[1:] - right[:-1]) < MAX_WORD_GAP) & (bottom[1:] > top[:-1]),
        (top[1:] - bottom[:-1] < MAX_LINE_GAP) & (left[1:] < right[:-1]),
    )
    return np.stack([below, np.append(np.where(close, np.arange(1, len(below)), -1), -1)])


def find_spans(tokens: list[Tokens], box_starts: Ints, following: Ints) -> Spans:
    """tokens: of each box. box_starts: (boxes + 1), in tokens. following: as `continuations`."""
    amounts = _in_document([box.amounts for box in tokens], box_starts)
    dates = _in_document([box.dates for box in tokens], box_starts)

    positions = np.arange(box_starts[-1])
    left_in_box = np.repeat(box_starts[1:], np.diff(box_starts)) - positions
    last, first = ranges(positions, left_in_box.clip(max=MAX_TOKENS))
    inside = np.concatenate([amounts, dates, np.stack([first, last], axis=1)])

    links, paths = _paths(following)
    shapes = np.concatenate([box.shapes for box in tokens]) > 0
    first, last, path = _across_boxes(shapes, box_starts, links, paths)
    return Spans(
        first=np.concatenate([inside[:, 0], first]),
        last=np.concatenate([inside[:, 1], last]),
        path=np.concatenate([np.zeros(len(inside), np.int64), path]),
        links=links,
        paths=paths,
        amounts=len(amounts),
        dates=len(dates),
    )


def _in_document(spans: list[Ints], box_starts: Ints) -> Ints:
    return np.concatenate(spans) + np.repeat(box_starts[:-1], [len(box) for box in spans])[:, None]


def _paths(following: Ints) -> tuple[Ints, Ints]:
    """The links, and every run of links that keeps to one way of continuing."""
    boxes = following.shape[1]
    steps, at = [], np.broadcast_to(np.arange(boxes), following.shape)
    for _ in range(MAX_BOXES - 1):
        onward = np.where(at >= 0, np.take_along_axis(following, at, 1), -1)
        steps.append(np.where(onward >= 0, at * boxes + onward, 0))
        at = onward
    # A box never continues itself, so the pair (0, 0) is free to mean no link.
    pairs = np.unique(np.append(steps[0], 0))
    walks = np.searchsorted(pairs, np.stack(steps, axis=2))  # (2, boxes, steps)
    wanted = walks > 0
    wanted[1] &= ~np.logical_and.accumulate(walks[0] == walks[1], axis=1)
    way, box, step = np.nonzero(wanted)
    paths = walks[way, box] * (np.arange(MAX_BOXES - 1) <= step[:, None])
    return np.stack(np.divmod(pairs, boxes)), np.pad(paths, ((1, 0), (0, 0)))


def _across_boxes(
    shapes: Bools, box_starts: Ints, links: Ints, paths: Ints
) -> tuple[Ints, Ints, Ints]:
    """First token, last token and path. Such a span never splits a word.

    It starts or ends with a whole box, unless it is a few words on each side of one break.
    """
    lengths = (paths[1:] > 0).sum(1)
    first_box = links[0, paths[1:, 0]]
    last_box = links[1, paths[np.arange(1, len(paths)), lengths - 1]]
    before_last_mark = np.roll(shapes[:, MARK] & shapes[:, SPACE_AFTER], -1)
    starts = np.flatnonzero(shapes[:, SPACE_BEFORE])
    ends = np.flatnonzero(shapes[:, SPACE_AFTER] | before_last_mark)
    start_bounds, end_bounds = (
        np.searchsorted(starts, box_starts),
        np.searchsorted(ends, box_starts),
    )

    start, path = ranges(start_bounds[first_box], np.diff(start_bounds)[first_box])
    is_whole = start == start_bounds[first_box[path]]
    is_short = (lengths[path] == 1) & (start_bounds[first_box[path] + 1] - start <= MAX_WRAPPED)
    first_end, box_end = end_bounds[last_box[path]], end_bounds[last_box[path] + 1] - 1
    early = (box_end - first_end).clip(max=np.where(is_whole, MAX_TOKENS, is_short * MAX_WRAPPED))
    end, row = ranges(first_end, early)
    row = np.append(row, np.arange(len(start)))
    return starts[start[row]], ends[np.append(end, box_end)], path[row] + 1
