"""A sweep's results: a row for each run, mean and spread over seeds, and the learning curve."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mean, stdev
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from fieldwise.markdown import table
from fieldwise.progress import log
from fieldwise.storage import replacing
from fieldwise.training.sweep_file import Point, Sweep

OF_STAGES = ("/val/perplexity", "/val/accuracy")


class Finished(NamedTuple):
    point: Point
    scores: dict[str, float]


def describe(value: Any) -> str:
    if isinstance(value, dict) and "name" in value:
        return str(value["name"])
    if isinstance(value, list):
        return " + ".join(map(describe, value)) or "none"
    return "unset" if value is None else str(value)


def write_report(sweep: Sweep, runs: list[Finished], folder: Path) -> str:
    """Write results.md, and curve.png if the shots vary. Give the first two tables."""
    names, metric = sweep.varied, sweep.metric
    rows = [[*(describe(run.point[name]) for name in names), run.scores[metric]] for run in runs]
    tables = [table([*names, metric], rows, len(names))]
    settings = [name for name in names if name != "seed"]
    groups = _grouped(runs, settings)

    def over_seeds(metrics: list[str]) -> str:
        rows = [
            [*key, *(_spread(group, name) for name in metrics)] for key, group in groups.items()
        ]
        return table([*settings, *metrics], rows, len(settings))

    known = list(dict.fromkeys(name for run in runs for name in run.scores))
    split = metric.partition("/")[0]
    others = [
        name
        for name in known
        if name in (f"{split}/token_f1", f"{split}/f1_without") or name.endswith(OF_STAGES)
    ]
    if settings != names:
        tables.append(over_seeds([metric, *others]))
    by_field = [name for name in known if name.startswith(f"{metric}/")]
    with replacing(folder / "results.md") as draft:
        text = "\n\n".join(tables + [over_seeds(by_field)] * bool(by_field))
        draft.write_text(text + "\n", encoding="utf-8")
    if "shots" in names:
        _plot_curve(
            runs, [name for name in settings if name != "shots"], metric, folder / "curve.png"
        )
    log.info("The results are in %s.", folder)
    return "\n\n".join(tables)


def _grouped(
    runs: Iterable[Finished], names: Sequence[str]
) -> dict[tuple[str, ...], list[Finished]]:
    groups: dict[tuple[str, ...], list[Finished]] = {}
    for run in runs:
        groups.setdefault(tuple(describe(run.point[name]) for name in names), []).append(run)
    return groups


def _statistics(runs: list[Finished], metric: str) -> tuple[float, float]:
    values = [run.scores[metric] for run in runs]
    return mean(values), stdev(values) if len(values) > 1 else 0.0


def _spread(runs: list[Finished], metric: str) -> str:
    return "{:.1f} ± {:.1f}".format(*_statistics(runs, metric)) if metric in runs[0].scores else ""


def _plot_curve(runs: list[Finished], names: list[str], metric: str, path: Path) -> None:
    figure = Figure(figsize=(6.4, 4), layout="constrained")
    axes = figure.subplots()
    for number, (key, line) in enumerate(_grouped(runs, names).items()):
        label, colour = ", ".join(key) or metric, f"C{number}"
        sizes = _grouped(line, ["shots"])
        if unset := sizes.pop(("unset",), None):
            axes.axhline(
                _statistics(unset, metric)[0], color=colour, ls=":", label=f"{label}, no shots set"
            )
        points = sorted(
            (int(shots), *_statistics(group, metric)) for (shots,), group in sizes.items()
        )
        if points:
            shots, means, spreads = zip(*points, strict=True)
            axes.errorbar(shots, means, spreads, color=colour, marker="o", capsize=3, label=label)
    ticks = sorted({run.point["shots"] for run in runs} - {None})
    axes.set(
        xscale="log", xlabel="Labelled documents", ylabel=f"{metric}, mean and spread over seeds"
    )
    axes.set_xticks(ticks, map(str, ticks))
    axes.minorticks_off()
    axes.grid(alpha=0.3)
    axes.legend()
    with replacing(path) as draft:
        figure.savefig(draft, format="png", dpi=130)
