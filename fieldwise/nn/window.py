"""Showing each token the ones before and after it."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from fieldwise.layout.tokens import CLOSES, OPENS


class Window(nn.Module):
    """One encoder layer says little of a token's neighbours, yet they show where a value ends."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weights = nn.Linear(2 * width, width, bias=False)

    def forward(self, tokens: Tensor, shapes: Tensor) -> Tensor:
        """tokens: (tokens of the distinct texts, width). None sees beyond its own text."""
        padded = F.pad(tokens, (0, 0, 1, 1))
        before = padded[:-2] * (1 - shapes[:, OPENS, None])
        after = padded[2:] * (1 - shapes[:, CLOSES, None])
        return tokens + self.weights(torch.cat([before, after], dim=1))
