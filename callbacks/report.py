"""Progress on standard error, and scores and predictions on standard output."""

import json
import sys
from typing import Any

from lightning import Callback, Trainer
from lightning.pytorch.utilities import rank_zero_only
from tqdm import tqdm

from fieldwise.progress import log
from fieldwise.result import Result


class Report(Callback):
    """One bar for the whole of training; a line for each tenth where that goes to a file."""

    @rank_zero_only
    def on_train_start(self, trainer: Trainer, pl_module: Any) -> None:
        log.info("Running on %s, in %s.", pl_module.device, trainer.precision)
        self.steps, self.done = int(trainer.estimated_stepping_batches), trainer.global_step
        self.losses: list[Any] = []
        self.bar: Any = None

    @rank_zero_only
    def on_train_batch_end(self, trainer: Trainer, pl_module: Any, outputs: Any, *_: Any) -> None:
        if trainer.global_step == self.done:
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

    @rank_zero_only
    def on_train_end(self, trainer: Trainer, pl_module: Any) -> None:
        if self.bar is not None:
            self.bar.close()

    @rank_zero_only
    def on_validation_end(self, trainer: Trainer, pl_module: Any) -> None:
        if trainer.state.fn != "fit":
            print(pl_module.summary)
        elif not trainer.sanity_checking:
            tqdm.write(
                f"Validation after step {trainer.global_step}:\n{pl_module.summary}", sys.stderr
            )

    @rank_zero_only
    def on_test_end(self, trainer: Trainer, pl_module: Any) -> None:
        print(pl_module.summary)

    def on_predict_batch_end(self, trainer: Trainer, pl_module: Any, outputs: Any, *_: Any) -> None:
        for one in outputs:
            print(json.dumps(one.to_json() if isinstance(one, Result) else one, ensure_ascii=False))
