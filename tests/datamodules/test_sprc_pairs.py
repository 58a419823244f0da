from collections import Counter

import pytest

from fieldwise.datamodules import SprcPairs


def test_a_pair_and_its_mirror_are_on_one_side(loaded):
    items = loaded(SprcPairs).items
    for side in items.values():
        assert {(second, first, relation ^ 1) for first, second, relation in side} == set(side)
    train, val = ({item[:2] for item in items[side]} for side in ("train", "val"))
    assert val
    assert not train & val


def test_vertical_pairs_can_be_subsampled(loaded):
    every, fewer = (
        Counter(
            item[2]
            for item in loaded(SprcPairs, vertical_share=share, most_pairs=None).items["train"]
        )
        for share in (1, 0.1)
    )
    assert fewer[0] == fewer[1] == every[0]
    assert fewer[2] / every[2] == pytest.approx(0.1, abs=0.04)
