"""A graph's arrays as tensors on a device."""

from typing import NamedTuple

import torch
from torch import Tensor

from fieldwise.layout.graph import Graph


class Inputs(NamedTuple):
    """The arrays of `Graph` and of its `Spans`, under the same names."""

    shapes: Tensor
    box_text: Tensor
    box_starts: Tensor
    fonts: Tensor
    geometry: Tensor
    token_box: Tensor
    token_source: Tensor
    first: Tensor
    last: Tensor
    path: Tensor
    links: Tensor
    paths: Tensor

    @classmethod
    def of(cls, graph: Graph, device: torch.device) -> "Inputs":
        arrays = vars(graph) | vars(graph.spans)
        return cls(*(torch.as_tensor(arrays[name], device=device) for name in cls._fields))
