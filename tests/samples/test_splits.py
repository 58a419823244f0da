from collections import Counter

import pytest

from fieldwise.errors import FieldwiseError
from fieldwise.samples.layout import Slot, plan


def groups(slots: list[Slot], *splits: str) -> set[str]:
    return {slot.group for slot in slots if slot.split in splits}


def test_half_as_many_layouts_give_the_documented_shares():
    slots = plan(200, 100)
    sizes = Counter(slot.split for slot in slots)
    assert sizes == {"train": 120, "val": 20, "test": 30, "test_unseen": 30}
    assert {slot.group for slot in slots} == {f"layout-{n:03d}" for n in range(100)}


@pytest.mark.parametrize("count", [1, 2, 5, 12, 37, 100])
def test_any_number_of_layouts_is_spread_evenly_and_split_soundly(count):
    for layouts in range(1, count + 1):
        slots = plan(count, layouts)
        sizes = Counter(slot.group for slot in slots).values()
        assert (len(slots), len(sizes)) == (count, layouts)
        assert max(sizes) - min(sizes) <= 1
        assert slots[0].split == "train"
        assert groups(slots, "test") <= groups(slots, "train")
        assert not groups(slots, "test_unseen") & groups(slots, "train", "val", "test")


@pytest.mark.parametrize(("count", "layouts"), [(0, 0), (-3, 1), (5, 0), (5, 6)])
def test_impossible_numbers_are_refused(count, layouts):
    with pytest.raises(FieldwiseError, match=str(count)):
        plan(count, layouts)
