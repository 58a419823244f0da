import numpy as np
import pytest

from fieldwise.evaluation.reliability import calibration_error, passing, reliability


def test_a_bin_holds_its_lower_edge_and_the_last_holds_one():
    edges = [tenth / 10 for tenth in range(11)]
    assert reliability(edges, [True] * 11).values.tolist() == [1] * 9 + [2]


def test_the_error_weighs_each_bins_gap_and_gaps_do_not_cancel():
    error = calibration_error([0.9, 1.0, 0.95, 0.55], [True, True, False, True])
    assert error == pytest.approx(3 / 4 * (0.95 - 2 / 3) + 1 / 4 * 0.45)


def test_equal_confidences_pass_or_fail_together():
    assert passing([1, 0.9, 0.9, 0.9], [True, True, True, False], 0.99) == (0.25, 1)
    assert passing([1, 1], [True, False], 0.99) == passing([], [], 0.99) == (0, None)


def test_exactly_the_precision_is_enough_even_after_a_dip():
    assert passing([1] + [0.5] * 99, [False] + [True] * 99, 0.99) == (1, 0.5)


@pytest.mark.parametrize("precision", [0, 0.6, 0.8, 0.9])
def test_no_threshold_lets_more_pass(precision):
    chance = np.random.default_rng(0)
    confidences = chance.random(300).round(2)
    right = chance.random(300) < confidences
    best = min(one for one in confidences if right[confidences >= one].mean() >= precision)
    assert passing(confidences, right, precision) == ((confidences >= best).mean(), best)
