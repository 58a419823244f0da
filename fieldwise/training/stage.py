"""What the LightningModules and DataModules of all stages have in common."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, cast

import torch
from lightning import LightningDataModule, LightningModule, Trainer
from torch import Tensor, nn
from torch.utils.data import DataLoader

from fieldwise.errors import ConfigError, DataError
from fieldwise.labels.splits import Splits, split_dataset
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.pretrained import Pretrained
from fieldwise.progress import log
from fieldwise.readers import ReaderName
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
        checkpoint.update(rows=weights.rows, edges=weights.edges)

    def configure_optimizers(self) -> Any:
        settings = self.optimiser
        below = set(self.encoder.parameters())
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


def validation_scores(trainer: Trainer) -> dict[str, float]:
    logged = trainer.callback_metrics.items()
    return {name: round(float(value), 2) for name, value in logged if name.startswith("val/")}


class StageData(LightningDataModule, ABC):
    """A stage's view of a data set: a list of items for each of train, val and test."""

    def __init__(
        self,
        path: Path,
        reader: ReaderName,
        holdout: Sequence[str],
        unlabelled: Path | None,
        batch_size: int,
    ) -> None:
        super().__init__()
        self.path, self.reader, self.holdout, self.unlabelled = path, reader, holdout, unlabelled
        if batch_size < 1:
            raise ConfigError(f"data.batch_size is {batch_size}. Choose 1 or more.")
        self.init_from: list[Path] = []
        self.batch_size = self.scoring_batch_size = batch_size
        self.items: dict[str, Sequence[Any]] = {}

    @abstractmethod
    def load(self, split: str) -> Sequence[Any]:
        """The items of a split. Those of "train" are asked for first."""

    def collate(self, items: list[tuple[int, Any]], training: bool) -> Any:
        """A batch of numbered items."""
        return items

    def check(self) -> None:
        """Raise what can be known without reading a document."""
        if not self.splits.visible:
            raise DataError(f"{self.path} has no document to train on. Add PDFs to it.")

    def draw(self) -> dict[str, Any]:
        """Further arguments of `split_dataset`."""
        return {}

    @cached_property
    def splits(self) -> Splits:
        splits = split_dataset(
            self.path, holdout=self.holdout, unlabelled=self.unlabelled, **self.draw()
        )
        for path in splits.copies:
            log.warning("%s is a copy of a test document, so it is left out of training.", path)
        return splits

    @property
    def module(self) -> Any:
        assert self.trainer is not None
        return self.trainer.lightning_module

    @property
    def pretrained(self) -> Pretrained:
        return self.module.encoder.pretrained

    def setup(self, stage: str) -> None:
        wanted = "test" if stage == "test" else "val"
        assert self.trainer is not None
        for split in "train", wanted:
            if split not in self.items:
                unused = split == "val" and not self.trainer.limit_val_batches
                self.items[split] = [] if unused else self.load(split)
        if not self.items["train"]:
            raise DataError(f"{self.path} has too little text for this stage. Add PDFs to it.")
        if stage != "fit" and not self.items[wanted]:
            raise DataError(
                f"{self.path} has no readable {wanted} document. Mark some rows {wanted}."
            )

    def train_dataloader(self) -> DataLoader:
        return self._loader(self.items["train"], self.batch_size, training=True)

    def val_dataloader(self) -> DataLoader | list[DataLoader]:
        return self._loader(self.items["val"], self.scoring_batch_size) if self.items["val"] else []

    def test_dataloader(self) -> DataLoader:
        return self._loader(self.items["test"], self.scoring_batch_size)

    def _loader(self, items: Iterable[Any], size: int, training: bool = False) -> DataLoader:
        numbered: Any = list(enumerate(items))
        return DataLoader(
            numbered, size, shuffle=training, collate_fn=lambda batch: self.collate(batch, training)
        )
