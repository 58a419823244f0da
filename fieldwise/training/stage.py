"""What the LightningModules of all stages have in common."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, cast

import torch
from lightning import LightningModule, Trainer
from torch import Tensor, nn

from fieldwise.errors import ConfigError
from fieldwise.nn.encoder import Encoder
from fieldwise.training.metrics import Tally
from fieldwise.training.weights import Weights


@dataclass
class Optimiser:
    """AdamW, with one learning rate for the encoder and one for the rest.

    Args:
        lr: The rate of everything above the encoder.
        encoder_lr: The encoder's rate. At 0 it is frozen.
        weight_decay: At 0 this is plain Adam.
        schedule: Whether the rates warm up over 5% of the steps and fall to zero, or stay.
    """

    lr: float = 1e-3
    encoder_lr: float = 0.0
    weight_decay: float = 0.01
    schedule: Literal["linear", "constant"] = "linear"


class StageModule(LightningModule, ABC):
    """A stage's model. Weights move between stages by their names in `network`."""

    network: nn.Module

    def __init__(self, optimiser: Optimiser) -> None:
        super().__init__()
        self.optimiser = optimiser
        self.tally = Tally()
        self.summary = ""

    @property
    def encoder(self) -> Encoder:
        return cast(Encoder, self.network.encoder)

    @property
    def data(self) -> Any:
        return self.trainer.datamodule  # type: ignore[attr-defined]

    @property
    def encoder_name(self) -> str:
        """The encoder and its depth; empty for a network that has none."""
        return str(self.encoder.config) if self.encoder else ""

    @abstractmethod
    def count(self, batch: Any) -> tuple[Any, Any]:
        """The numbers of a batch's items, and a row of counts for each."""

    @abstractmethod
    def scores(self, counts: Tensor, split: str) -> tuple[dict[str, float], str]:
        """From the summed counts, the figures to log and a text for people."""

    def save(self, folder: Path) -> None:
        """Write what the stage has made into an empty folder: by default, the encoder."""
        self.encoder.pretrained.save(folder)

    def on_train_batch_end(self, *_: Any) -> None:
        # However seldom validation is due, the model that gets written is validated.
        if self.global_step >= self.trainer.estimated_stepping_batches:
            self.trainer.check_val_every_n_epoch, self.trainer.should_stop = 1, True

    def validation_step(self, batch: Any) -> None:
        self.tally.update(*self.count(batch))

    def test_step(self, batch: Any) -> None:
        self.tally.update(*self.count(batch))

    def on_validation_epoch_end(self) -> None:
        self._log_scores("val")

    def on_test_epoch_end(self) -> None:
        self._log_scores("test")

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        weights = Weights.of(self.network)
        checkpoint.update(axes=weights.axes, edges=weights.edges)

    def configure_optimizers(self) -> Any:
        settings = self.optimiser
        below = set(self.encoder.parameters() if self.encoder else ())
        trained = [weight for weight in self.parameters() if weight.requires_grad]
        groups = [
            {"params": [weight for weight in trained if weight not in below], "lr": settings.lr},
            {
                "params": [weight for weight in trained if weight in below],
                "lr": settings.encoder_lr,
            },
        ]
        # Lightning cannot clip a fused optimiser's gradients in mixed precision.
        fused = "mixed" not in self.trainer.precision or not self.trainer.gradient_clip_val
        optimizer = torch.optim.AdamW(groups, weight_decay=settings.weight_decay, fused=fused)
        scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, self.schedules())
        return [optimizer], [{"scheduler": scheduler, "interval": "step"}]

    def schedules(self) -> list[Callable[[int], float]]:
        """Each step's share of the full learning rate: above the encoder, then in it."""
        steps = max(self.trainer.estimated_stepping_batches, 1)
        if math.isinf(steps):
            raise ConfigError("Training has no end. Set --trainer.max_epochs or max_steps above 0.")

        def share(step: int) -> float:
            if self.optimiser.schedule == "constant":
                return 1.0
            return max(0.0, min((step + 1) / (0.05 * steps), 1 - step / steps))

        return [share, share]

    def _log_scores(self, split: str) -> None:
        figures, self.summary = self.scores(self.tally.compute(), split)
        self.tally.reset()
        self.log_dict({f"{split}/{name}": float(value) for name, value in figures.items()})


def figures_of(report: dict[str, Any]) -> dict[str, float]:
    """The figures of a report that are logged."""
    names = "f1", "token_f1", "f1_without", "precision", "recall"
    by_field = {f"f1/{name}": field["f1"] for name, field in report["fields"].items()}
    return {name: report[name] for name in names if name in report} | by_field


def validation_scores(trainer: Trainer) -> dict[str, float]:
    logged = trainer.callback_metrics.items()
    return {name: round(float(value), 2) for name, value in logged if name.startswith("val/")}
