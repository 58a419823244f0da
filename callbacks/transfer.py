"""Starting a stage from an earlier one's weights."""

from collections import Counter
from pathlib import Path
from typing import cast

from lightning import Callback, LightningModule, Trainer

from fieldwise.errors import ModelError
from fieldwise.model_io.provenance import Provenance
from fieldwise.progress import log
from fieldwise.training.stage import StageModule
from fieldwise.training.stage_data import paths_in
from fieldwise.training.weights import Transfer, Weights, part_of, read_weights, transfer


class WeightTransfer(Callback):
    """Loads weights by name, reports what it loaded, and fails if nothing matched.

    Unlike `--ckpt_path`, which resumes a run, it leaves the optimiser and the epoch count new.

    Args:
        source: A model folder, an encoder folder or a checkpoint, or several, of which later
            ones overwrite earlier ones; null to load nothing.
        parts: The parts to load, such as encoder, graph and head, or word, character and
            projection; null for all that match.
    """

    def __init__(
        self, source: list[Path] | Path | str | None = None, parts: list[str] | None = None
    ) -> None:
        self.parts = parts
        # Read at once, so that a wrong path fails before the documents are read.
        self.pending = [(path, read_weights(path)) for path in paths_in(source)]

    def setup(self, trainer: Trainer, pl_module: LightningModule, stage: str) -> None:
        # The data then gives a sentence model rows for the words that only the source knew.
        if (data := cast(StageModule, pl_module).data) and not data.init_from:
            data.init_from = [path for path, _ in self.pending]

    def on_fit_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        pending, self.pending, module = self.pending, [], cast(StageModule, pl_module)
        for path, weights in [] if trainer.ckpt_path else pending:
            try:
                done = transfer(weights, Weights.of(module.network), self.parts)
            except ModelError as error:
                raise ModelError(f"Cannot start from {path}: {error}.") from error
            _report(path, done)
            _warn_if_tested_on(path, module.data.tested() if module.data else [])

    on_validation_start = on_test_start = on_predict_start = on_fit_start


def _report(path: Path, done: Transfer) -> None:
    log.info("Loaded from %s: %s.", path, _by_part(done.loaded) or "nothing")
    if done.fresh:
        log.info("Not loaded: %s.", _by_part(done.fresh))
    for kind, rows in ("New", done.new_rows), ("Dropped", done.dropped_rows):
        if rows:
            log.info("%s fields: %s.", kind, ", ".join(sorted(rows)))


def _warn_if_tested_on(path: Path, tested: list[str]) -> None:
    provenance = Provenance.read(path)
    if provenance and (seen := set(provenance.documents).intersection(tested)):
        log.warning(
            "%s has seen %d of the test documents, so their scores will flatter.", path, len(seen)
        )


def _by_part(names: list[str]) -> str:
    counts = Counter(map(part_of, names))
    return ", ".join(
        f"{part} ({count} tensor{'s' * (count > 1)})" for part, count in counts.items()
    )
