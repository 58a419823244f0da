"""Starting a stage from an earlier one's weights."""

from collections import Counter
from pathlib import Path
from typing import Any

from lightning import Callback, Trainer

from fieldwise.errors import ModelError
from fieldwise.progress import log
from fieldwise.training.weights import Weights, part_of, read_weights, transfer


class WeightTransfer(Callback):
    """Loads weights by name, reports what it loaded, and fails if nothing matched.

    Unlike `--ckpt_path`, which resumes a run, it leaves the optimiser and the epoch count new.

    Args:
        source: A model folder, an encoder folder or a checkpoint; null to load nothing.
        parts: The parts to load, such as encoder, graph and head; null for all that match.
    """

    def __init__(self, source: Path | None = None, parts: list[str] | None = None) -> None:
        self.source, self.parts = source, parts
        # Read at once, so that a wrong path fails before the documents are read.
        self.weights = None if source is None else read_weights(source)

    def on_fit_start(self, trainer: Trainer, pl_module: Any) -> None:
        weights, self.weights = self.weights, None
        if weights is None or trainer.ckpt_path:
            return
        own = Weights(
            pl_module.network.state_dict(), pl_module.row_names(), pl_module.encoder.vocabulary
        )
        try:
            done = transfer(weights, own, self.parts)
        except ModelError as error:
            raise ModelError(f"Cannot start from {self.source}: {error}.") from error
        log.info("Loaded from %s: %s.", self.source, _by_part(done.loaded))
        if done.fresh:
            log.info("Not loaded: %s.", _by_part(done.fresh))
        for kind, rows in ("New", done.new_rows), ("Dropped", done.dropped_rows):
            if rows:
                log.info("%s fields: %s.", kind, ", ".join(sorted(rows)))

    on_validation_start = on_test_start = on_fit_start


def _by_part(names: list[str]) -> str:
    counts = Counter(map(part_of, names))
    return ", ".join(
        f"{part} ({count} tensor{'s' * (count > 1)})" for part, count in counts.items()
    )
