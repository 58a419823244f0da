"""Counts summed over batches and devices, through torchmetrics."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torchmetrics import Metric
from torchmetrics.utilities import dim_zero_cat


class Tally(Metric):
    """Sums rows of counts, each numbered item once.

    Across several devices Lightning repeats items so that every process gets equally many.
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
        _, once = np.unique(dim_zero_cat(self.items).cpu().numpy(), return_index=True)
        return dim_zero_cat(self.counts).cpu()[once].double().sum(0)
