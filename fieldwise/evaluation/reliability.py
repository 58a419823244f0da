"""How far confidences can be trusted. Each function takes them with whether each was right."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from fieldwise.layout.arrays import Floats, Ints

BINS = 10


class Bins(NamedTuple):
    """For each tenth of the range: its values, their mean confidence and the share that is right.

    A bin holds its lower edge, and the last holds 1 too. An empty one has zeros.
    """

    values: Ints
    confidence: Floats
    accuracy: Floats


class Curve(NamedTuple):
    """For each distinct confidence, highest first, the values that have at least as much.

    coverage: their share of all values. precision: the share of them that is right.
    """

    thresholds: Floats
    coverage: Floats
    precision: Floats


class Passing(NamedTuple):
    """The `share` of values whose confidence is at least `threshold`. None lets nothing pass."""

    share: float
    threshold: float | None


def reliability(confidences: ArrayLike, right: ArrayLike) -> Bins:
    sure = np.asarray(confidences, float)
    places = np.minimum((sure * BINS).astype(int), BINS - 1)
    values = np.bincount(places, minlength=BINS)

    def mean(of: ArrayLike) -> Floats:
        return np.bincount(places, np.asarray(of, float), BINS) / np.maximum(values, 1)

    return Bins(values, mean(sure), mean(right))


def calibration_error(confidences: ArrayLike, right: ArrayLike) -> float:
    """The gap between confidence and accuracy in each bin, weighted by its values. 0 for none."""
    bins = reliability(confidences, right)
    return float(bins.values @ np.abs(bins.confidence - bins.accuracy) / max(bins.values.sum(), 1))


def coverage_curve(confidences: ArrayLike, right: ArrayLike) -> Curve:
    """Equal confidences make one step, as no threshold can part them."""
    negated, steps = np.unique(-np.asarray(confidences, float), return_inverse=True)
    values = np.bincount(steps).cumsum()
    hits = np.bincount(steps, np.asarray(right, float)).cumsum()
    return Curve(-negated, values / max(len(steps), 1), hits / values)


def passing(confidences: ArrayLike, right: ArrayLike, precision: float) -> Passing:
    """The most values that one threshold lets through with at least this precision."""
    curve = coverage_curve(confidences, right)
    # Precision can dip below the mark and recover, so this is the last step that meets it.
    enough = np.flatnonzero(curve.precision >= precision)
    if not len(enough):
        return Passing(0.0, None)
    return Passing(float(curve.coverage[enough[-1]]), float(curve.thresholds[enough[-1]]))
