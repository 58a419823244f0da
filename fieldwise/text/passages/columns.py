"""Reading order on a page with columns: down each column, and band by band."""

from collections.abc import Iterable, Sequence

from fieldwise.document import BBox

ACROSS, DOWN = 0, 1
DEEPEST = 8  # columns within bands within columns


def column_order(bboxes: Sequence[BBox]) -> list[int]:
    """A recursive cut along blank strips, which prefers gutters."""
    return _ordered(bboxes, range(len(bboxes)), DEEPEST)


def _ordered(bboxes: Sequence[BBox], among: Iterable[int], depth: int) -> list[int]:
    parts = _runs(bboxes, among, ACROSS)
    if len(parts) == 1:
        parts = _bands(bboxes, parts[0])
    if len(parts) == 1 or not depth:
        return sorted((at for part in parts for at in part), key=lambda at: bboxes[at][1::-1])
    return [at for part in parts for at in _ordered(bboxes, part, depth - 1)]


def _bands(bboxes: Sequence[BBox], among: list[int]) -> list[list[int]]:
    """Rows that share a gutter are one band, though both columns happen to break there."""
    bands: list[list[int]] = []
    columns: list[BBox] = []
    for row in _runs(bboxes, among, DOWN):
        own = _columns([bboxes[at] for at in row])
        together = _columns(columns + own)
        if len(columns) > 1 and len(together) > 1:
            bands[-1] += row
            columns = together
        else:
            bands.append(row)
            columns = own
    return bands


def _columns(bboxes: list[BBox]) -> list[BBox]:
    runs = _runs(bboxes, range(len(bboxes)), ACROSS)
    return [(bboxes[run[0]][0], 0, max(bboxes[at][2] for at in run), 0) for run in runs]


def _runs(bboxes: Sequence[BBox], among: Iterable[int], axis: int) -> list[list[int]]:
    """The groups that blank strips part, along one axis."""
    runs: list[list[int]] = []
    reach = -float("inf")
    for at in sorted(among, key=lambda at: bboxes[at][axis]):
        if bboxes[at][axis] > reach:
            runs.append([])
        runs[-1].append(at)
        reach = max(reach, bboxes[at][axis + 2])
    return runs
