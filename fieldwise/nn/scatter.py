"""Sums over groups of rows: torch-scatter where it is installed, else native torch."""

from typing import Any

import torch
from torch import Tensor

try:
    import torch_scatter
except ImportError:
    torch_scatter = None


def scatter_sum(rows: Tensor, groups: Tensor, count: int) -> Tensor:
    """Add up the rows of each group. rows: (rows, width). groups: (rows). Gives (count, width)."""
    if torch.jit.is_tracing():
        return _ExportedSum.apply(rows.new_zeros(count, rows.shape[1]), groups[:, None], rows)
    if torch_scatter is not None:
        return torch_scatter.scatter_sum(rows, groups, dim=0, dim_size=count)
    return rows.new_zeros(count, rows.shape[1]).scatter_add_(
        0, groups[:, None].expand_as(rows), rows
    )


def scatter_mean(rows: Tensor, groups: Tensor, count: int) -> Tensor:
    """Average the rows of each group. An empty group gives zeros."""
    sizes = scatter_sum(torch.ones(rows.shape[0], 1, device=rows.device), groups, count)
    return scatter_sum(rows, groups, count) / sizes.clamp(min=1)


class _ExportedSum(torch.autograd.Function):
    """Exports as a scatter of whole rows. `scatter_add_` would place each number on its own."""

    @staticmethod
    def forward(context: Any, zeros: Tensor, groups: Tensor, rows: Tensor) -> Tensor:
        return zeros.scatter_add(0, groups.expand_as(rows), rows)

    @staticmethod
    def symbolic(graph: Any, zeros: Any, groups: Any, rows: Any) -> Any:
        return graph.op("ScatterND", zeros, groups, rows, reduction_s="add")
