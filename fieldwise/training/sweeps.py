"""Running a sweep's grid on this machine."""

import json
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from pathlib import Path

from fieldwise.errors import ConfigError, TooFewDocumentsError
from fieldwise.progress import log
from fieldwise.storage import replacing
from fieldwise.training import runs
from fieldwise.training.sweep_file import Sweep
from fieldwise.training.sweep_report import Finished, describe, write_report


def run_sweep(sweep: Sweep, trials: Sequence[runs.Run], folder: Path) -> str:
    """Run each of the sweep's points that has no scores yet, and report into `folder`."""
    _dry_run(sweep, trials)
    finished = []
    for number, (point, run) in enumerate(zip(sweep.points, trials, strict=True), 1):
        name = ", ".join(f"{key} {describe(point[key])}" for key in sweep.varied)
        path = run.work / runs.run_name(run) / "scores.json"
        scores = _stored(path)
        log.info("Run %d of %d: %s%s", number, len(trials), name, " (done already)" * bool(scores))
        if not scores:
            try:
                with redirect_stdout(sys.stderr):
                    scores = runs.train(run)
            except TooFewDocumentsError as error:
                log.warning("Skipped %s: %s", name, error)
                continue
            with replacing(path) as draft:
                draft.write_text(json.dumps(scores), encoding="utf-8")
        if sweep.metric not in scores:
            choices = f"Choose from {', '.join(scores)}" if scores else "Mark some rows as test"
            raise ConfigError(f'The run gave no metric "{sweep.metric}". {choices}.')
        finished.append(Finished(point, scores))
    if not finished:
        raise ConfigError("The data is too small for every run of the sweep. Lower its shots.")
    return write_report(sweep, finished, folder)


def _stored(path: Path) -> dict[str, float]:
    """A run's scores; none if it has not ended, or if the file is damaged."""
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _dry_run(sweep: Sweep, trials: Sequence[runs.Run]) -> None:
    """Try each value of each parameter once, so that a mistake does not wait for its turn."""
    tried: set[str] = set()
    for point, run in zip(sweep.points, trials, strict=True):
        settings = {
            f"{name}={value}" for name, value in point.items() if name not in ("seed", "shots")
        }
        if not settings <= tried:
            tried |= settings
            with suppress(TooFewDocumentsError):
                runs.dry_run(run)
