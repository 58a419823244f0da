"""Writing what a stage has made."""

from pathlib import Path
from typing import cast

from lightning import Callback, LightningModule, Trainer

from fieldwise.model_io.provenance import check_replaceable
from fieldwise.progress import log
from fieldwise.training.stage import StageModule


class Export(Callback):
    """Writes the stage's folder when training ends. An earlier one stands until this is whole.

    Args:
        folder: Where to write; null to write nothing.
    """

    def __init__(self, folder: Path | str | None = None) -> None:
        self.folder = Path(folder) if folder else None

    def setup(self, trainer: Trainer, pl_module: LightningModule, stage: str) -> None:
        if self.folder is not None and stage == "fit":
            check_replaceable(self.folder)

    def on_fit_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if self.folder is None or getattr(trainer, "fast_dev_run", False):
            return
        if trainer.is_global_zero:
            cast(StageModule, pl_module).export(self.folder)
            log.info("Wrote %s.", self.folder)
        trainer.strategy.barrier()
