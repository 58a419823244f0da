"""Preferring, among the answers that a model weighs, one that satisfies the checks.

Only values that stand on the page are chosen from, and one that is chosen keeps its own confidence.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations

import numpy as np

from fieldwise.layout.arrays import Floats
from fieldwise.tables.checks import CENT, Check, Numbers

BUDGET = 8.0  # log-odds that a repair may cost
CHANGES = 12  # the cheapest ones, which are tried alone and in pairs
ROWS = 100  # that are repaired, added or left out for one check

Change = tuple[str, int, int]
"""A name, one of its slots, and the option that it is to take."""
Repair = tuple[float, list[Change]]
"""A cost, and changes that are made together."""


class Options:
    """The choices for a field, for a column in each row, or for whether each row is one.

    scores: (slots, options). number: gives the value of a slot's option, or NaN.
    """

    def __init__(self, scores: Floats, number: Callable[[int, int], float]) -> None:
        self.costs = scores.max(1, keepdims=True) - scores
        self.picks, self.number = scores.argmax(1), number

    @cached_property
    def numbers(self) -> Floats:
        return np.array(list(map(self.number, range(len(self.picks)), self.picks.tolist())), float)

    def take(self, slot: int, option: int) -> int:
        """Gives the option that the slot had."""
        earlier, self.picks[slot] = self.picks.item(slot), option
        self.numbers[slot] = self.number(slot, option)
        return earlier


def repair(
    checks: Sequence[Check], options: Mapping[str, Options], tables: Mapping[str, str]
) -> dict[str, bool | None]:
    """Change `options` where that cheaply mends a check, and tell which checks then hold.

    tables: that of each column.
    """
    search = _Search(checks, options, tables)
    for check in sorted(checks, key=lambda check: check.table is None):
        if check.table:
            kept = np.flatnonzero(options[check.table].picks)
            # A row that lacks a cell may have a likely one that fits.
            for row in kept[~(check.gaps(search.numbers(check)) <= CENT)][:ROWS].tolist():
                search.mend(check, search.small_repairs(check, row), row)
        elif check.holds(search.numbers(check)) is not True:
            search.mend(check, [*search.small_repairs(check), *search.other_thresholds(check)])
    return {check.text: check.holds(search.numbers(check)) for check in checks}


class _Search:
    def __init__(
        self, checks: Sequence[Check], options: Mapping[str, Options], tables: Mapping[str, str]
    ) -> None:
        self.checks, self.options, self.tables = checks, options, tables

    def numbers(self, check: Check, row: int | None = None) -> Numbers:
        """row: the only one of the check's own table that is wanted."""
        found = {}
        for name in check.names:
            numbers, table = self.options[name].numbers, self.tables.get(name)
            if table is not None and table == check.table and row is not None:
                numbers = numbers[[row]]
            elif table is not None:
                numbers = numbers[self.options[table].picks > 0]
            found[name] = numbers
        return found

    def small_repairs(self, check: Check, row: int | None = None) -> list[Repair]:
        """One change or two, to that row, or else to anything that the check names."""
        names = [name for name in check.names if row is None or name in self.tables]
        changes: list[tuple[float, Change]] = []
        for name in [*names, *(self._tables_of(check) if row is None else ())]:
            options = self.options[name]
            is_open = options.costs <= BUDGET
            is_open[np.arange(len(options.picks)), options.picks] = False
            if name in self.tables:
                kept = self.options[self.tables[name]].picks > 0
                is_open[~kept if row is None else np.arange(len(kept)) != row] = False
            cheapest = np.argwhere(is_open)[np.argsort(options.costs[is_open], kind="stable")]
            changes += [
                (options.costs.item(slot, option), (name, slot, option))
                for slot, option in cheapest[: 2 * CHANGES].tolist()
                if not np.isnan(options.number(slot, option))
            ]
        changes = sorted(changes)[:CHANGES]
        pairs = (pair for pair in combinations(changes, 2) if pair[0][1][:2] != pair[1][1][:2])
        return [(cost, [change]) for cost, change in changes] + [
            (one[0] + other[0], [one[1], other[1]]) for one, other in pairs
        ]

    def other_thresholds(self, check: Check) -> Iterator[Repair]:
        """All rows above some other score. Like rows err together, so the dearest sets the cost."""
        for table in self._tables_of(check):
            options = self.options[table]
            for option in 0, 1:
                slots = np.flatnonzero(options.picks != option)
                slots = slots[np.argsort(options.costs[slots, option], kind="stable")][:ROWS]
                changes = [(table, slot, option) for slot in slots.tolist()]
                for count in range(2, len(slots) + 1):
                    yield options.costs.item(slots[count - 1], option), changes[:count]

    def mend(self, check: Check, repairs: Sequence[Repair], row: int | None = None) -> None:
        """Make the cheapest repair that satisfies the check and breaks no other."""
        others = [one for one in self.checks if one is not check]
        failures = list(map(self._failures, others))
        for cost, changes in sorted(repairs, key=lambda one: one[0]):
            if cost > BUDGET:
                return
            undo = [(*change[:2], self.options[change[0]].take(*change[1:])) for change in changes]
            if check.holds(self.numbers(check, row)) and all(
                self._failures(one) <= before for one, before in zip(others, failures, strict=True)
            ):
                return
            for name, slot, option in undo:
                self.options[name].take(slot, option)

    def _failures(self, check: Check) -> int:
        return int((check.gaps(self.numbers(check)) > CENT).sum())

    def _tables_of(self, check: Check) -> list[str]:
        return sorted({self.tables[name] for name in check.names if name in self.tables})
