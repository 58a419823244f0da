"""The layers that give each word of a sentence its vector (Nayak et al. 2019, Figure 1)."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from fieldwise.layout.tokens import TOKEN
from fieldwise.text.sentences.keywords import Keywords
from fieldwise.text.sentences.lexicon import Symbols, spelling

if TYPE_CHECKING:
    from fieldwise.nn.encoder import Encoder

Words = Sequence[Sequence[str]]
"""The words of each sentence of a batch."""


def padded(rows: Sequence[Sequence[int]], device: torch.device) -> Tensor:
    array = np.zeros((len(rows), max(map(len, rows))), np.int64)
    for target, row in zip(array, rows, strict=True):
        target[: len(row)] = row
    return torch.as_tensor(array, device=device)


class Lookup(nn.Module):
    """A vector for each symbol, zeros for an unknown one.

    Training learns a `shift` of the rows that it meets and leaves the `table` alone, so a step
    costs the same however many pretrained vectors there are.
    """

    table: Tensor

    def __init__(self, symbols: Symbols, width: int, pace: float = 1.0) -> None:
        super().__init__()
        self.symbols, self.pace = symbols, pace
        self.register_buffer("table", torch.zeros(len(symbols.names), width))
        self.shift = nn.Parameter(torch.zeros(1 + symbols.learned, width))

    def forward(self, rows: Tensor) -> Tensor:
        shift = F.embedding(rows * (rows < len(self.shift)), self.shift, padding_idx=0)
        return F.embedding(rows, self.table) + self.pace * shift

    @torch.no_grad()
    def settle(self) -> None:
        """Move what was learned into the table. No vector changes."""
        self.table[: len(self.shift)] += self.pace * self.shift
        self.shift.zero_()


class CharacterLayer(nn.Module):
    """A word's vector from its characters."""

    def __init__(self, symbols: Symbols, width: int) -> None:
        super().__init__()
        self.characters, self.lstm = Lookup(symbols, width), BiLSTM(width, width)
        self.characters.table[1 : 1 + symbols.learned].normal_(0, 0.5)

    def forward(self, sentences: Words) -> Tensor:
        device = self.characters.table.device
        numbers: dict[str, int] = {}
        rows = [[numbers.setdefault(word, len(numbers)) for word in words] for words in sentences]
        spelled = [self.characters.symbols.rows(spelling(word)) for word in numbers]
        lengths = torch.tensor(list(map(len, spelled)))
        vectors = self.lstm.summary(self.characters(padded(spelled, device)), lengths)
        return F.embedding(padded(rows, device), vectors)


class DomainLayer(nn.Module):
    """Embeds where each group's keywords begin and go on, and runs a BiLSTM over that."""

    def __init__(self, keywords: Keywords, width: int) -> None:
        super().__init__()
        self.keywords = keywords
        self.matches = nn.Parameter(torch.randn(len(keywords.groups), 2, width))
        self.lstm = BiLSTM(width, width)

    def forward(self, sentences: Words, lengths: Tensor) -> Tensor:
        rows = {name: row for row, name in enumerate(self.keywords.groups)}
        marks = np.zeros((len(sentences), int(lengths.max()), len(rows), 2), np.float32)
        for marked, words in zip(marks, sentences, strict=True):
            for start, end, group in self.keywords.find(words):
                marked[start, rows[group], 0] = marked[start + 1 : end, rows[group], 1] = 1
        matches = torch.as_tensor(marks, device=self.matches.device).flatten(2)
        return self.lstm(matches @ self.matches.flatten(0, 1), lengths)


def encoded(encoder: "Encoder", sentences: Words) -> Tensor:
    """(sentences, words, hidden): the encoder's state for the first token of each word."""
    texts = [" ".join(words) for words in sentences]
    states = encoder(texts)
    rows = [
        states[text][list(accumulate((len(TOKEN.findall(word)) for word in words[:-1]), initial=1))]
        for text, words in zip(texts, sentences, strict=True)
    ]
    return nn.utils.rnn.pad_sequence(rows, batch_first=True)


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
