"""A bidirectional LSTM over padded rows."""

import torch
from torch import Tensor, nn


class BiLSTM(nn.Module):
    """Two LSTMs, the second over each row reversed within its length.

    Padding then reaches no state, as with packed sequences, but the CPU's fused kernels still run.
    """

    def __init__(self, inputs: int, hidden: int) -> None:
        super().__init__()
        self.ahead, self.back = (nn.LSTM(inputs, hidden, batch_first=True) for _ in range(2))
        self.width = 2 * hidden

    def forward(self, rows: Tensor, lengths: Tensor) -> Tensor:
        """(rows, steps, inputs) to (rows, steps, width)."""
        mirror = _mirror(rows, lengths)
        back = _reorder(self.back(_reorder(rows, mirror))[0], mirror)
        return torch.cat([self.ahead(rows)[0], back], dim=2)

    def summary(self, rows: Tensor, lengths: Tensor) -> Tensor:
        """(rows, width): the last state of each direction."""
        states = self(rows, lengths)
        ahead, back = states.chunk(2, dim=2)
        return torch.cat([ahead[torch.arange(len(rows)), lengths - 1], back[:, 0]], dim=1)


def _mirror(rows: Tensor, lengths: Tensor) -> Tensor:
    """For each of (rows * steps), the position that takes its place."""
    count, steps = rows.shape[:2]
    mirrored = (lengths[:, None] - 1 - torch.arange(steps)) % steps
    return (mirrored + steps * torch.arange(count)[:, None]).flatten().to(rows.device)


def _reorder(rows: Tensor, order: Tensor) -> Tensor:
    return rows.flatten(0, 1).index_select(0, order).view(rows.shape)
