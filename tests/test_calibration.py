import json
from dataclasses import asdict

import numpy as np
import pytest

from fieldwise.calibration import Calibration, Curve, Outcome
from fieldwise.trust import calibration_error

PRIOR = Calibration.prior(10, ["Total"])


def outcomes_under(truth, count, seed):
    random = np.random.default_rng(seed)
    odds = random.uniform(0, 14, count)
    return odds, random.random(count) < np.array([truth(one) for one in odds])


@pytest.mark.parametrize("truth", [Curve(0.4, -0.5), Curve(2.0, -1.0), Curve(1.0, -2.5)])
def test_held_out_answers_bring_confidence_to_the_share_that_is_right(truth):
    odds, right = outcomes_under(truth, 5000, seed=0)
    fitted = PRIOR.one.refitted(zip(map(PRIOR.one, odds), right, strict=True))
    odds, right = outcomes_under(truth, 10_000, seed=1)
    before, after = (calibration_error([*map(curve, odds)], right) for curve in (PRIOR.one, fitted))
    assert after < 0.03 < before


def test_a_few_answers_move_only_their_own_curve_and_that_little():
    fitted = PRIOR.refitted([Outcome("one", PRIOR.one(9), True)] * 5)
    assert PRIOR.one(9) < fitted.one(9) < PRIOR.one(9) + 0.04
    assert (fitted.many, fitted.none, fitted.expected) == (PRIOR.many, PRIOR.none, ("Total",))


def test_confidence_keeps_its_order_when_the_surest_answers_were_wrong():
    upside_down = [(PRIOR.one(15), False), (PRIOR.one(1), True)] * 200
    fitted = PRIOR.one.refitted(upside_down)
    assert 0 < fitted(-np.inf) < fitted(1) < fitted(15) <= fitted(np.inf) < 1


def test_more_documents_give_more_confidence():
    three, ten, many = (Calibration.prior(count).one(8) for count in (3, 10, 500))
    assert three < ten < many


def test_it_reads_back_equal():
    assert Calibration.from_json(json.loads(json.dumps(asdict(PRIOR)))) == PRIOR
