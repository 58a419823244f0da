"""Array types, and operations on ragged arrays, which are kept flat beside their rows' sizes."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.floating]
Bools = NDArray[np.bool_]
Number = TypeVar("Number", bound=np.number)


def starts_of(counts: Ints) -> Ints:
    """Where each row starts."""
    return counts.cumsum() - counts


def ranges(starts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """All of `range(start, start + count)` joined, and the row that each number came from."""
    rows = np.arange(len(counts)).repeat(counts)
    return np.arange(len(rows)) + (starts - starts_of(counts))[rows], rows


def distinct(values: NDArray[Number]) -> NDArray[Number]:
    """`np.unique`, which for whole numbers hashes them first and takes several times as long."""
    values = np.sort(values)
    return values[np.append(True, values[1:] != values[:-1])[: len(values)]]


def runs(counts: Ints, limit: int) -> list[slice]:
    """Consecutive rows in runs of about equal size: no more than `limit`, plus one row."""
    total = max(int(counts.sum()), 1)
    run = starts_of(counts) * -(-total // limit) // total
    bounds = [0, *(np.flatnonzero(run[1:] != run[:-1]) + 1).tolist(), len(counts)]
    return list(map(slice, bounds, bounds[1:]))
