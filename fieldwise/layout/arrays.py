"""Array types, and the one ragged-array operation that layout needs."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.floating]
Bools = NDArray[np.bool_]


def ranges(starts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """All of `range(start, start + count)` joined, and the row that each number came from."""
    rows = np.repeat(np.arange(len(counts)), counts)
    return np.arange(len(rows)) + (starts - np.cumsum(counts) + counts)[rows], rows
