"""Progress on standard error, and scores on standard output."""

import sys
from typing import Any

from lightning import Trainer
from lightning.pytorch.callbacks import ProgressBar
from tqdm import tqdm

from fieldwise.progress import log


class Report(ProgressBar):
    """One bar for the whole of training; a line for each tenth where that goes to a file."""

    def __init__(self) -> None:
        super().__init__()
        self.enabled = True
        self.bar: Any = None
        self.losses: list[Any] = []

    def disable(self) -> None:
        self.enabled = False

    def enable(self) -> None:
        self.enabled = True

    def on_train_start(self, trainer: Trainer, pl_module: Any) -> None:
        log.info("Running on %s, in %s.", pl_module.device, trainer.precision)
        self.steps = trainer.estimated_stepping_batches
        self.done = trainer.global_step

    def on_train_batch_end(self, trainer: Trainer, pl_module: Any, outputs: Any, *_: Any) -> None:
        if not self.enabled or trainer.global_step == self.done:
            return
        if self.bar is None:
            self.bar = tqdm(
                desc="Training", total=self.steps, initial=self.done, unit="step", disable=None
            )
        self.bar.update()
        self.done = trainer.global_step
        self.losses.append(outputs["loss"].detach() * trainer.accumulate_grad_batches)
        if self.done % max(self.steps // (10 if self.bar.disable else 100), 1) == 0:
            loss = f"loss {sum(self.losses) / len(self.losses):.3f}"
            self.losses.clear()
            if self.bar.disable:
                log.info("Step %d of %d: %s", self.done, self.steps, loss)
            else:
                self.bar.set_postfix_str(loss)

    def on_train_end(self, trainer: Trainer, pl_module: Any) -> None:
        if self.bar is not None:
            self.bar.close()

    def on_validation_end(self, trainer: Trainer, pl_module: Any) -> None:
        if trainer.state.fn != "fit":
            self.on_test_end(trainer, pl_module)
        elif self.enabled and not trainer.sanity_checking:
            tqdm.write(
                f"Validation after step {trainer.global_step}:\n{pl_module.summary}", sys.stderr
            )

    def on_test_end(self, trainer: Trainer, pl_module: Any) -> None:
        if self.enabled:
            print(pl_module.summary)
