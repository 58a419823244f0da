"""Layers that add nearby words: a box's caption, and the tokens on either side of a token."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from fieldwise.layout.inputs import Inputs
from fieldwise.layout.tokens import AFTER_COLON, CLOSES, DIGITS, MARK, OPENS
from fieldwise.nn.scatter import scatter_sum


class Captions(nn.Module):
    """One set of weights for "Total: 12", for "Total" left of "12", and for "Total" above it.

    A graph layer has a set for each side, so what it learns from one layout does not serve another.
    relations: those whose edges lead from a box to one that it may be the caption of.
    """

    def __init__(self, inputs: int, outputs: int, relations: list[int], dropout: float) -> None:
        super().__init__()
        self.relations = relations
        self.dropout, self.weights = nn.Dropout(dropout), nn.Linear(inputs, outputs, bias=False)

    def forward(self, tokens: Tensor, inputs: Inputs) -> Tensor:
        """tokens: (tokens of the distinct texts, inputs). Gives (boxes, outputs)."""
        shapes, texts = inputs.shapes.unsqueeze(2), inputs.text_starts.shape[0]
        wordiness = (1 - shapes[:, DIGITS]) * (1 - 0.7 * shapes[:, MARK])
        wordiness = wordiness * (1 - shapes[:, AFTER_COLON])
        words = scatter_sum(tokens * wordiness, inputs.token_text, texts)
        # Between a sum and a mean: a second word dilutes the first less, and prose stays small.
        lengths = scatter_sum(wordiness.new_ones(wordiness.shape), inputs.token_text, texts)
        total = own = (words / lengths.clamp(min=1).sqrt()).index_select(0, inputs.box_text)
        for relation in self.relations:
            source, target = inputs.edges[relation].unbind()
            total = total + scatter_sum(own.index_select(0, source), target, own.shape[0])
        return self.weights(self.dropout(total))


class Window(nn.Module):
    """Adds each token's two neighbours, which show where a value ends and one layer misses."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weights = nn.Linear(2 * width, width, bias=False)

    def forward(self, tokens: Tensor, shapes: Tensor) -> Tensor:
        """tokens: (tokens of the distinct texts, width). None sees beyond its own text."""
        padded = F.pad(tokens, (0, 0, 1, 1))
        before = padded[:-2] * (1 - shapes[:, OPENS, None])
        after = padded[2:] * (1 - shapes[:, CLOSES, None])
        return tokens + self.weights(torch.cat([before, after], dim=1))
