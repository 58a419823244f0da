"""Sums over groups of rows: torch-scatter where it is installed, else native torch."""

import torch
from torch import Tensor

try:
    import torch_scatter
except ImportError:
    torch_scatter = None


def scatter_sum(rows: Tensor, groups: Tensor, count: int) -> Tensor:
    """Add up the rows of each group. rows: (rows, width). groups: (rows). Gives (count, width)."""
    if torch_scatter is not None:
        return torch_scatter.scatter_sum(rows, groups, dim=0, dim_size=count)
    return rows.new_zeros(count, rows.shape[1]).scatter_add_(
        0, groups[:, None].expand_as(rows), rows
    )


def scatter_mean(rows: Tensor, groups: Tensor, count: int) -> Tensor:
    """Average the rows of each group. An empty group gives zeros."""
    sizes = scatter_sum(torch.ones(len(rows), 1, device=rows.device), groups, count)
    return scatter_sum(rows, groups, count) / sizes.clamp(min=1)
