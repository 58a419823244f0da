import json
from dataclasses import asdict

import numpy as np
import pytest

from fieldwise.decoding.calibration import Calibration, Curve, Outcome
from fieldwise.evaluation.reliability import calibration_error
from fieldwise.schema import FieldSpec, Schema

FIELDS = "Name", "Total", "Rare"
SCHEMA = Schema(tuple(map(FieldSpec, FIELDS)))
PRIOR = Calibration.prior(SCHEMA, 10, null_margin=1.5, expected=("Total",))
START = PRIOR.values["Name"]


def answers_under(truth, count, seed):
    random = np.random.default_rng(seed)
    odds = random.uniform(0, 14, count)
    return odds, random.random(count) < np.array([truth(one) for one in odds])


def fitted_to(**answers):
    return PRIOR.refitted(
        [
            Outcome(name, True, START(odds), right)
            for name, columns in answers.items()
            for odds, right in zip(*columns, strict=True)
        ]
    )


@pytest.mark.parametrize("truth", [Curve(0.4, -0.5), Curve(2.0, -1.0), Curve(1.0, -2.5)])
def test_held_out_answers_bring_each_field_to_the_share_that_is_right(truth):
    truths = {"Name": truth, "Total": Curve(1.5, 2.0)}
    fitted = fitted_to(**{name: answers_under(one, 3000, seed=0) for name, one in truths.items()})
    for name, one in truths.items():
        odds, right = answers_under(one, 10_000, seed=1)
        curves = START, fitted.values[name]
        before, after = (calibration_error([*map(curve, odds)], right) for curve in curves)
        assert after < 0.03 < before


def test_a_few_answers_move_their_own_curve_a_little_and_the_others_less():
    fitted = fitted_to(Name=([9] * 5, [True] * 5))
    assert START(9) < fitted.values["Rare"](9) < fitted.values["Name"](9) < START(9) + 0.06
    assert (fitted.absences, fitted.null_margin, fitted.expected) == (
        PRIOR.absences,
        1.5,
        ("Total",),
    )


def test_confidence_keeps_its_order_when_the_surest_answers_were_wrong():
    fitted = fitted_to(Name=([15, 1] * 200, [False, True] * 200)).values["Name"]
    assert 0 < fitted(-np.inf) < fitted(1) < fitted(15) <= fitted(np.inf) < 1


def test_more_documents_give_more_confidence():
    three, ten, many = (
        Calibration.prior(SCHEMA, count).values["Name"](8) for count in (3, 10, 500)
    )
    assert three < ten < many


def test_it_reads_back_equal():
    assert Calibration.from_json(json.loads(json.dumps(asdict(PRIOR))), SCHEMA) == PRIOR
