"""Scoring during training: the metric that every stage uses, and a last validation."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from lightning import Callback, LightningModule, Trainer
from torch import Tensor
from torchmetrics import Metric
from torchmetrics.utilities import dim_zero_cat


class SummedCounts(Metric):
    """Sums rows of counts over batches and devices.

    Lightning repeats items so that every device gets equally many. Each item has a number, so that
    its copies are counted once.
    """

    items: list[Tensor]
    counts: list[Tensor]

    def __init__(self) -> None:
        super().__init__()
        self.add_state("items", [], dist_reduce_fx="cat")
        self.add_state("counts", [], dist_reduce_fx="cat")

    def update(self, items: Any, counts: Any) -> None:
        """items: (items). counts: (items, ...)."""
        self.items.append(torch.as_tensor(items, device=self.device))
        self.counts.append(torch.as_tensor(counts, dtype=torch.float32, device=self.device))

    def compute(self) -> Tensor:
        counts = dim_zero_cat(self.counts).cpu().double()
        if torch.distributed.is_available() and torch.distributed.is_initialized():
            counts = counts[np.unique(dim_zero_cat(self.items).cpu().numpy(), return_index=True)[1]]
        return counts.sum(0)


class FinalValidation(Callback):
    """Validates the final weights, if training ends between two of the Trainer's validations."""

    validated_at = -1

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self.validated_at = -1

    def on_validation_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self.validated_at = trainer.global_step

    def on_train_epoch_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        is_last = (
            trainer.should_stop or 0 < trainer.estimated_stepping_batches <= trainer.global_step
        )
        if is_last and trainer.enable_validation and self.validated_at != trainer.global_step:
            trainer.validating = True
            trainer.fit_loop.epoch_loop.val_loop.run()
            trainer.training = True


def figures_of(report: Mapping[str, Any]) -> dict[str, float]:
    """The figures of a report that are logged."""
    names = "f1", "token_f1", "f1_without", "precision", "recall"
    by_field = {f"f1/{name}": field["f1"] for name, field in report["fields"].items()}
    by_table = {
        f"{kind}_f1/{name}": table[kind]["f1"]
        for name, table in report.get("tables", {}).items()
        for kind in ("cells", "rows")
    }
    return {name: report[name] for name in names if name in report} | by_field | by_table
