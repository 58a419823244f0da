"""Fitting a tagger's confidences to how often its answers are right on the validation data."""

from itertools import chain
from typing import TYPE_CHECKING, Any, cast

from lightning import Callback, LightningModule, Trainer

from fieldwise.decoding.calibration import Outcome
from fieldwise.evaluation.scoring import judge_answers

if TYPE_CHECKING:
    from fieldwise.lightning_modules.tagger import Tagger


class Calibrate(Callback):
    """Refits the tagger's `calibration` after each validation in `fit`.

    A checkpoint that follows a validation, and the exported model, are thus calibrated for the
    weights that they hold.
    """

    def __init__(self) -> None:
        self.outcomes: dict[str, list[Outcome]] = {}  # by document

    def on_validation_epoch_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self.outcomes = {}

    def on_validation_batch_end(
        self, trainer: Trainer, pl_module: LightningModule, outputs: Any, batch: Any, *_: Any
    ) -> None:
        schema = cast("Tagger", pl_module).schema
        for example, prediction in zip(batch, outputs, strict=True):
            name = example.file or f"{trainer.global_rank} {len(self.outcomes)}"
            self.outcomes[name] = judge_answers(schema, example.labels, prediction.result_for(""))

    def on_validation_epoch_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if trainer.sanity_checking or trainer.state.fn != "fit":
            return
        of_all_ranks: dict[str, list[Outcome]] = {}
        for rank in range(trainer.world_size):
            of_all_ranks |= trainer.strategy.broadcast(self.outcomes, rank)
        tagger = cast("Tagger", pl_module)
        tagger.calibration = tagger.prior.refitted([*chain(*of_all_ranks.values())])
