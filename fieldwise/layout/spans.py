"""Every stretch of a document that could be a value."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import add

import numpy as np

from fieldwise.layout.arrays import Bools, Floats, Ints, distinct, ranges, starts_of
from fieldwise.layout.neighbours import ALIGNED_WITHIN, DOWN, LEFT, PageLayout
from fieldwise.layout.tokens import MARK, SPACE_AFTER, SPACE_BEFORE
from fieldwise.schema import FieldType
from fieldwise.values import PARSED

# The type whose spans each parsed type chooses from: a number is found wherever an amount is.
SOURCES = {
    kind: next(first for first in PARSED if PARSED[first].find is parsed.find)
    for kind, parsed in PARSED.items()
}
KINDS: tuple[FieldType, ...] = *dict.fromkeys(SOURCES.values()), "text"  # in the order of spans
MAX_TOKENS = 64  # of a span inside one box
MAX_BOXES = 6
MAX_WRAPPED = 8  # words
MAX_LINE_GAP, MAX_WORD_GAP = 1.2, 2.5  # line heights


@dataclass(frozen=True)
class Spans:
    """Spans by their first and last token, counted through the document.

    A span that leaves its box follows a path of links, each from a box to one that continues it.
    links: (2, links), from and to. paths: (paths, MAX_BOXES - 1), links padded with link 0.
    Link 0 and path 0 mean none. counts: how many spans each of `KINDS` has. See `of_type`.
    """

    first: Ints
    last: Ints
    path: Ints
    links: Ints
    paths: Ints
    counts: tuple[int, ...]

    def of_type(self, kind: FieldType) -> slice:
        """The spans that a field of this type chooses from."""
        number = KINDS.index(SOURCES.get(kind, "text"))
        return slice(sum(self.counts[:number]), sum(self.counts[: number + 1]))

    def type_of(self, span: int) -> FieldType:
        return next(kind for kind in KINDS if span < self.of_type(kind).stop)

    def only(self, kept: Bools) -> "Spans":
        """Those spans, with the paths and links that they take."""
        paths, path = np.unique(np.append(0, self.path[kept]), return_inverse=True)
        links, steps = np.unique(self.paths[paths], return_inverse=True)
        return Spans(
            first=self.first[kept],
            last=self.last[kept],
            path=path[1:],
            links=self.links[:, links],
            paths=steps.reshape(len(paths), -1),
            counts=tuple(int(kept[self.of_type(kind)].sum()) for kind in KINDS),
        )


def continuations(layout: PageLayout) -> Ints:
    """(2, boxes): where each box's text may go on, below and in reading order; -1 for none."""
    below = np.where(layout.gaps[DOWN] < MAX_LINE_GAP, layout.neighbours[DOWN], -1)
    left, top, right, bottom = layout.bboxes.T / layout.line
    # A short last line overlaps its box less than what stands beside it does, but starts flush.
    beside = layout.neighbours[LEFT][below]
    flush = (abs(left[beside] - left) < ALIGNED_WITHIN) & (top[beside] > (top + bottom) / 2)
    below = np.where((below >= 0) & (beside >= 0) & flush, beside, below)
    same_line = top[1:] < (top[:-1] + bottom[:-1]) / 2
    close = np.where(
        same_line,
        (abs(left[1:] - right[:-1]) < MAX_WORD_GAP) & (bottom[1:] > top[:-1]),
        (top[1:] - bottom[:-1] < MAX_LINE_GAP) & (left[1:] < right[:-1]),
    )
    return np.stack([below, np.append(np.where(close, np.arange(1, len(below)), -1), -1)])


def find_spans(
    shapes: Floats, values: Mapping[FieldType, Ints], box_starts: Ints, following: Ints
) -> Spans:
    """shapes: of every token. values: for parsed types (2, values), the first and last token.

    box_starts: (boxes + 1), in tokens. following: as `continuations`.
    """
    positions = np.arange(box_starts[-1])
    left_in_box = box_starts[1:].repeat(np.diff(box_starts)) - positions
    ends, starts = ranges(positions, np.minimum(left_in_box, MAX_TOKENS))
    links, paths = _paths(following)
    *across, path = _across_boxes(shapes, box_starts, links, paths)
    parsed = [values.get(kind, np.zeros((2, 0), np.int64)) for kind in KINDS[:-1]]
    first, last = map(np.concatenate, zip(*parsed, (starts, ends), across, strict=True))
    counts = *(one.shape[1] for one in parsed), len(starts) + len(path)
    path = np.append(np.zeros(len(first) - len(path), np.int64), path)
    return Spans(first, last, path, links, paths, counts)


def join_spans(parts: Sequence[Spans], first_boxes: Ints, first_tokens: Ints) -> Spans:
    """The spans of several runs of pages: those of each type together, run by run."""

    def by_type(arrays: Iterable[Ints]) -> Ints:
        whole = list(zip(parts, arrays, strict=True))
        return np.concatenate([one[part.of_type(kind)] for kind in KINDS for part, one in whole])

    link_shifts = starts_of(np.array([part.links.shape[1] - 1 for part in parts]))
    path_shifts = starts_of(np.array([len(part.paths) - 1 for part in parts]))
    links, paths = [parts[0].links[:, :1]], [parts[0].paths[:1]]
    for part, box, link in zip(parts, first_boxes, link_shifts, strict=True):
        links.append(part.links[:, 1:] + box)
        paths.append(_renumbered(part.paths[1:], link))
    return Spans(
        first=by_type(map(add, (part.first for part in parts), first_tokens.tolist())),
        last=by_type(map(add, (part.last for part in parts), first_tokens.tolist())),
        path=by_type(map(_renumbered, (part.path for part in parts), path_shifts.tolist())),
        links=np.hstack(links),
        paths=np.vstack(paths),
        counts=tuple(map(sum, zip(*(part.counts for part in parts), strict=True))),
    )


def _renumbered(numbers: Ints, shift: int) -> Ints:
    return np.where(numbers, numbers + shift, 0)  # 0 still means none.


def _paths(following: Ints) -> tuple[Ints, Ints]:
    """The links, and every run of links that keeps to one way of continuing."""
    boxes = following.shape[1]
    steps, at = [], np.broadcast_to(np.arange(boxes), following.shape)
    for _ in range(MAX_BOXES - 1):
        onward = np.where(at >= 0, following[[[0], [1]], at], -1)
        steps.append(np.where(onward >= 0, at * boxes + onward, 0))
        at = onward
    # A box never continues itself, so the pair (0, 0) is free to mean no link.
    pairs = distinct(np.append(steps[0], 0))
    walks = np.searchsorted(pairs, np.stack(steps, axis=2))  # (2, boxes, steps)
    wanted = walks > 0
    wanted[1] &= ~np.logical_and.accumulate(walks[0] == walks[1], axis=1)
    way, box, step = np.nonzero(wanted)
    paths = walks[way, box] * (np.arange(MAX_BOXES - 1) <= step[:, None])
    return np.stack(np.divmod(pairs, boxes)), np.vstack([np.zeros(MAX_BOXES - 1, np.int64), paths])


def _across_boxes(
    shapes: Floats, box_starts: Ints, links: Ints, paths: Ints
) -> tuple[Ints, Ints, Ints]:
    """First token, last token and path. Such a span never splits a word.

    It starts or ends with a whole box, unless it is a few words on each side of one break.
    """
    lengths = (paths[1:] > 0).sum(1)
    first_box = links[0, paths[1:, 0]]
    last_box = links[1, paths[np.arange(1, len(paths)), lengths - 1]]
    space_before, space_after, mark = shapes.T[[SPACE_BEFORE, SPACE_AFTER, MARK]] > 0
    before_last_mark = np.append((mark & space_after)[1:], False)
    starts, ends = np.flatnonzero(space_before), np.flatnonzero(space_after | before_last_mark)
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
