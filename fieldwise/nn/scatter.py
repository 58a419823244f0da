"""Sums over groups of rows: torch-scatter where it is installed, else native torch."""

import torch
from torch import Tensor

try:
    import torch_scatter
except ImportError:
    torch_scatter = None


def scatter_sum(rows: Tensor, groups: Tensor, count: int) -> Tensor:
    """Add up the rows of each group. rows: (rows, width). groups: (rows). Gives (count, width)."""
    if torch.compiler.is_exporting():
        return _exported(rows, groups, count, False)
    if torch_scatter is not None:
        return torch_scatter.scatter_sum(rows, groups, dim=0, dim_size=count)
    return rows.new_zeros(count, rows.shape[1]).scatter_add_(
        0, groups[:, None].expand_as(rows), rows
    )


def scatter_mean(rows: Tensor, groups: Tensor, count: int) -> Tensor:
    """Average the rows of each group. An empty group gives zeros."""
    if torch.compiler.is_exporting():
        return _exported(rows, groups, count, True)
    sizes = scatter_sum(torch.ones(rows.shape[0], 1, device=rows.device), groups, count)
    return scatter_sum(rows, groups, count) / sizes.clamp(min=1)


@torch.library.custom_op("fieldwise::scatter", mutates_args=())
def _exported(rows: Tensor, groups: Tensor, count: int, mean: bool) -> Tensor:
    """One operator, which the ONNX export turns into a scatter of whole rows.

    `scatter_add_` would place each number on its own.
    """
    return (scatter_mean if mean else scatter_sum)(rows, groups, count)


@_exported.register_fake
def _shape_of(rows: Tensor, groups: Tensor, count: int, mean: bool) -> Tensor:
    return rows.new_empty(count, rows.shape[1])
