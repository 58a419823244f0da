"""From a model's log-odds to the chance that its answer is right."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, get_args

import numpy as np

SUREST = 16.0  # Log-odds beyond these say nothing more.
# How far held-out answers may move a curve's slope and intercept: the prior's standard deviations.
LEEWAY = np.array([0.4, 0.7])
FLATTEST = 0.1  # Confidence must keep the order of the log-odds.
_MOVES = np.arange(-100, 101) / 20  # the grid that is searched, in those deviations

Kind = Literal["one", "many", "none"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Outcome(NamedTuple):
    kind: Kind
    confidence: float
    right: bool


@dataclass(frozen=True)
class Curve:
    """A logistic curve over the arcsinh of the log-odds.

    A network that has learned its labels by heart gives log-odds of 10 to many a wrong answer, and
    each further unit says less than the one before.
    """

    slope: float
    intercept: float

    def __call__(self, log_odds: float) -> float:
        squeezed = math.asinh(min(max(log_odds, -SUREST), SUREST))
        return round(1 / (1 + math.exp(-self.slope * squeezed - self.intercept)), 4)

    def refitted(self, outcomes: Iterable[tuple[float, bool]]) -> "Curve":
        """The likeliest curve near this one, given confidences that it gave and what was right."""
        given, right = np.array(list(outcomes), float).reshape(-1, 2).T
        given = given.clip(1e-4, 1 - 1e-4)
        squeezed = (np.log(given / (1 - given)) - self.intercept) / self.slope
        levels, level = np.unique(squeezed.round(1), return_inverse=True)
        hits, misses = (np.bincount(level, some, len(levels)) for some in (right, 1 - right))
        moves = np.stack(np.meshgrid(_MOVES, _MOVES), axis=2).reshape(-1, 2)
        curves = moves * LEEWAY + (self.slope, self.intercept)
        logits = curves[:, :1] * levels + curves[:, 1:]
        cost = np.logaddexp(0, -logits) @ hits + np.logaddexp(0, logits) @ misses
        cost += (moves**2).sum(1) / 2
        cost[curves[:, 0] < FLATTEST] = np.inf
        return Curve(*curves[cost.argmin()].round(4).tolist())


@dataclass(frozen=True)
class Calibration:
    """A curve for each kind of answer: a field's one value, one of many, and no value.

    expected: the fields that nearly every training document has.
    """

    one: Curve
    many: Curve
    none: Curve
    expected: tuple[str, ...] = ()

    @classmethod
    def prior(cls, documents: int, expected: Iterable[str] = ()) -> "Calibration":
        """What validation data has shown of models trained on that many labelled documents."""
        curve = Curve(round(min(0.55 + 0.25 * math.log(documents), 1.5), 4), -0.8)
        return cls(curve, curve, curve, tuple(expected))

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Calibration":
        curves = (stored[kind] for kind in KINDS)
        one, many, none = (Curve(float(one["slope"]), float(one["intercept"])) for one in curves)
        return cls(one, many, none, tuple(stored["expected"]))

    def refitted(self, outcomes: Sequence[Outcome]) -> "Calibration":
        """outcomes: of answers for held-out documents, under this calibration."""
        curves = {
            kind: getattr(self, kind).refitted(one[1:] for one in outcomes if one.kind == kind)
            for kind in KINDS
        }
        return replace(self, **curves)
