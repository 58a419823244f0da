"""The reliability diagram, beside the precision that each threshold gives."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from fieldwise.evaluation.reliability import (
    BINS,
    calibration_error,
    coverage_curve,
    passing,
    reliability,
)
from fieldwise.evaluation.scoring import Verdict, columns_of
from fieldwise.storage import replacing

LEGEND = {"loc": "upper center", "bbox_to_anchor": (0.5, -0.14), "frameon": False, "ncols": 2}


def plot_reliability(verdicts: list[Verdict], precision: float, path: Path) -> None:
    """In the format that the suffix names."""
    figure = Figure(figsize=(10, 4.8), layout="constrained")
    left, right = figure.subplots(1, 2)
    _draw_reliability(left, *columns_of(verdicts))
    _draw_coverage(right, *columns_of(verdicts), precision)
    for axes in left, right:
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(**LEGEND)
        for marks in *axes.lines, *axes.collections:
            marks.set_in_layout(False)  # An empty one that is not clipped would collapse the axes.
    with replacing(path) as draft:
        figure.savefig(draft, format=path.suffix[1:].lower(), dpi=130)


def _draw_reliability(axes: Axes, confidences: list[float], right: list[bool]) -> None:
    bins, edges = reliability(confidences, right), np.linspace(0, 1, BINS + 1)
    filled = bins.values > 0
    axes.plot([0, 1], [0, 1], color="grey", ls=":", label="Calibrated")
    confidence, accuracy = bins.confidence[filled], bins.accuracy[filled]
    axes.vlines(confidence, confidence, accuracy, color="C0", alpha=0.4)
    areas = 20 + 280 * bins.values[filled] / max(len(right), 1)
    axes.scatter(confidence, accuracy, areas, clip_on=False, label="A bin, with its count above")
    for edge, values in zip(edges[:-1], bins.values, strict=True):
        axes.text(edge + 0.5 / BINS, 1.07, f"{values:,}", ha="center", size="small")
    error = f"{calibration_error(confidences, right):.3f}" if right else "unknown"
    axes.set(xlim=(0, 1), ylim=(0, 1.13), xticks=edges, yticks=edges[::2])
    axes.set(xlabel="Confidence", ylabel="Values that are right")
    axes.set_title(f"Calibration error {error}, over {len(right):,} values")
    axes.grid(axis="x", alpha=0.3)


def _draw_coverage(axes: Axes, confidences: list[float], right: list[bool], mark: float) -> None:
    curve = coverage_curve(confidences, right)
    share, threshold = passing(confidences, right, mark)
    axes.plot(curve.coverage, curve.precision, marker=".", clip_on=False, label="A threshold")
    axes.axhline(mark, color="grey", ls=":")
    if threshold is not None:
        reached = curve.precision[curve.thresholds == threshold]
        label = f"--min-confidence {threshold}"
        axes.plot(share, reached, "o", color="C1", clip_on=False, label=label)
    lowest = curve.precision.min(initial=min(mark, 0.98))
    margin = (1 - lowest) / 10
    axes.set(xlim=(0, 1), ylim=(max(lowest - margin, 0), 1 + margin))
    axes.set(xlabel="Values that pass", ylabel="Precision of those that pass")
    axes.set_title(f"{share:.1%} pass at {100 * mark:g}% precision")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
