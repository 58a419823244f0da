"""Keeping a checkpoint from which an interrupted stage goes on."""

import time
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import torch
from lightning import Callback

from fieldwise.progress import log
from fieldwise.storage import replacing

TIME_SHARE = 0.02  # of training, at most, goes to checkpoints


class Resume(Callback):
    """Writes one checkpoint at the end of epochs, whole or not at all, and deletes it when done.

    A run that goes on from it gives the same model as an unbroken one.

    Args:
        file: Where to write; null to write nothing.
    """

    def __init__(self, file: Path | str | None = None) -> None:
        self.file, self.due = Path(file) if file else None, 0.0
        self.random: torch.Tensor | None = None

    def state_dict(self) -> dict[str, Any]:
        return {"random": torch.get_rng_state()}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.random = state_dict["random"]

    def on_train_epoch_start(self, trainer: Any, pl_module: Any) -> None:
        if self.random is not None and trainer.world_size == 1:
            torch.set_rng_state(self.random)
            # Opening a stock DataLoader draws a number, and a resumed epoch has opened its own.
            iter(trainer.train_dataloader)
        self.random = None

    def on_train_epoch_end(self, trainer: Any, pl_module: Any) -> None:
        started = time.monotonic()
        if self.file is None or trainer.global_step >= trainer.estimated_stepping_batches:
            return
        if not trainer.strategy.broadcast(started >= self.due):
            return
        try:
            with (
                replacing(self.file) if trainer.is_global_zero else nullcontext(self.file) as draft
            ):
                trainer.save_checkpoint(draft)
        except OSError as error:
            log.warning("Cannot write the checkpoint %s: %s.", self.file, error.strerror or error)
        self.due = started + (time.monotonic() - started) / TIME_SHARE

    def on_fit_end(self, trainer: Any, pl_module: Any) -> None:
        if self.file is not None:
            self.file.unlink(missing_ok=True)
