"""Rows of subwords packed end to end, so that an encoder spends no time on padding."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from fieldwise.layout.arrays import runs, starts_of
from fieldwise.layout.subwords import Rows

CPU_POSITIONS = 768  # of a pack whose widest states still fit a processor's cache


class Pack(NamedTuple):
    """Arrays or tensors of integers.

    ids, places: (pairs), the distinct pairs of a subword and its place in a row. Up to the first
    attention a state depends on nothing else. pair: (positions). wanted: some positions.
    blocks: for each width (rows, width), the positions of the rows that attention pads to it,
    padded with the row's first. slot: (positions), where each is in all blocks laid end to end.
    """

    ids: Any
    places: Any
    pair: Any
    wanted: Any
    slot: Any
    blocks: list[Any]


def packs(rows: Rows, longest: int, positions: int) -> Iterator[Pack]:
    """The rows, in order, in packs of about `positions`.

    A row's width depends on its own length alone, and so do its states, to the last bit.
    """
    widths = [*(1 << power for power in range(2, (longest - 1).bit_length())), longest]
    origins = starts_of(rows.lengths)
    for run in runs(rows.lengths, positions):
        lengths = rows.lengths[run]
        within = slice(origins[run.start], origins[run.start] + lengths.sum())
        ids, starts = rows.ids[within], starts_of(lengths)
        places = np.arange(len(ids)) - starts.repeat(lengths)
        pairs, pair = np.unique(ids * longest + places, return_inverse=True)
        fitting = np.searchsorted(widths, lengths)
        blocks, row_slots, taken = [], np.zeros_like(lengths), 0
        for number, width in enumerate(widths):
            members, steps = np.flatnonzero(fitting == number), np.arange(width)
            blocks.append(starts[members, None] + steps * (steps < lengths[members, None]))
            row_slots[members] = taken + width * np.arange(len(members))
            taken += width * len(members)
        slot = row_slots.repeat(lengths) + places
        wanted = np.flatnonzero(rows.wanted[within])
        yield Pack(pairs // longest, pairs % longest, pair, wanted, slot, blocks)
