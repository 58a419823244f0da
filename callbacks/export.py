"""Writing what a stage has made."""

import shutil
from pathlib import Path
from typing import Any

from lightning import Callback, Trainer
from safetensors import SafetensorError

from fieldwise.errors import ModelError
from fieldwise.model_io.provenance import Origin, check_replaceable
from fieldwise.progress import log
from fieldwise.storage import ORIGIN, replacing
from fieldwise.training.stage import validation_scores


class Export(Callback):
    """Writes the stage's folder when training ends. An earlier one stands until this is whole.

    Args:
        folder: Where to write; null to write nothing.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder

    def setup(self, trainer: Trainer, pl_module: Any, stage: str) -> None:
        if self.folder is not None and stage == "fit":
            check_replaceable(self.folder)

    def on_fit_end(self, trainer: Any, pl_module: Any) -> None:
        if self.folder is None or trainer.fast_dev_run:
            return
        if not all(weight.isfinite().all() for weight in pl_module.parameters()):
            raise ModelError("Training diverged, so nothing was written. Lower the learning rate.")
        if trainer.is_global_zero:
            try:
                self._write(self.folder, trainer, pl_module)
            except (OSError, SafetensorError) as error:
                raise ModelError(f"Cannot write {self.folder}: {error}.") from error
            log.info("Wrote %s.", self.folder)
        trainer.strategy.barrier()

    def _write(self, folder: Path, trainer: Any, module: Any) -> None:
        earlier = Origin.read(folder)
        with replacing(folder) as draft:
            draft.mkdir()
            module.save(draft)
            files = sorted([ORIGIN, *(path.name for path in draft.iterdir())])
            made_from = trainer.datamodule.seen(), module.encoder_name
            Origin(type(module).__name__, *made_from, validation_scores(trainer), files).write(
                draft
            )
            # What the user has put beside the earlier model is not ours to delete.
            ours = {*files, *(earlier.files if earlier else ())}
            for path in folder.iterdir() if folder.is_dir() else ():
                if path.name not in ours:
                    copy: Any = shutil.copytree if path.is_dir() else shutil.copy2
                    copy(path, draft / path.name)
