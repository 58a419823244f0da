"""Disturbing a page's layout in training, so that no one clue is relied on."""

import torch
from torch import Tensor

from fieldwise.layout.features import GAPS, LOOK, PLACE

JITTER = 0.6  # the spread of a page's shift at a rate of 1, where a page is 4 wide and high


def disturbed(geometry: Tensor, rate: float) -> Tensor:
    """Shifted as a whole, and with place, look and gaps each hidden at that rate."""
    geometry = geometry.clone()
    geometry[:, PLACE] += (torch.randn(2) * JITTER * rate).repeat(2).to(geometry)
    for columns in PLACE, LOOK, GAPS:
        geometry[:, columns] *= is_kept(rate)
    return geometry


def thinned(edges: list[Tensor], rate: float) -> list[Tensor]:
    return [one[:, torch.rand(one.shape[1], device=one.device) >= rate] for one in edges]


def is_kept(rate: float) -> bool:
    return bool(torch.rand(()) >= rate)
