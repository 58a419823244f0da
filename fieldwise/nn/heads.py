"""Heads: from the states of tokens and boxes to a score for every span, and a loss."""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from fieldwise.architecture import NetworkConfig
from fieldwise.labels.examples import Example
from fieldwise.layout.inputs import Inputs
from fieldwise.nn.scatter import scatter_sum
from fieldwise.schema import FieldSpec

NEVER = -1e9


class Scores(NamedTuple):
    """spans: for each field, the log-odds against "no value" of each span of its type.

    tags: (tokens, 1 + 2 * fields) log-probabilities of O, then B and I of each field, if tagged.
    With tables, the columns' spans follow the fields'. anchors: (boxes, tables), the log-odds of
    marking a row. weights: (boxes, columns, weights), as `tables.pairs.Choices` takes them.
    """

    spans: list[Tensor]
    tags: Tensor | None = None
    anchors: Tensor | None = None
    weights: Tensor | None = None


class FieldRows(nn.Module):
    """A linear layer with one row of weights for each field, so that rows can move by name."""

    def __init__(self, width: int, fields: int, outputs: int) -> None:
        super().__init__()
        bound = width**-0.5
        self.weight = nn.Parameter(torch.empty(fields, outputs, width).uniform_(-bound, bound))
        self.bias = nn.Parameter(torch.zeros(fields, outputs))

    def forward(self, states: Tensor) -> Tensor:
        """(rows, width) to (rows, fields, outputs)."""
        flat = F.linear(states, self.weight.flatten(0, 1), self.bias.flatten())
        return flat.reshape(-1, *self.bias.shape).float()


class Head(nn.Module, ABC):
    def __init__(
        self, token_width: int, box_width: int, fields: tuple[FieldSpec, ...], config: NetworkConfig
    ) -> None:
        super().__init__()
        self.fields = fields

    @abstractmethod
    def forward(self, tokens: Tensor, boxes: Tensor, inputs: Inputs) -> Scores:
        """tokens: (tokens of the distinct texts, token width). boxes: (boxes, box width)."""

    @abstractmethod
    def loss(self, scores: Scores, example: Example) -> Tensor: ...

    def span_sums(
        self, start: Tensor, inside: Tensor, end: Tensor, link: Tensor, inputs: Inputs
    ) -> list[Tensor]:
        """Each span's start, end and links, plus `inside` of every token after its first.

        start, inside, end: (tokens, fields). link: (links, fields).
        """
        totals = scatter_sum(inside, inputs.token_box, inputs.box_text.shape[0])
        # Restarting the running sum at each box keeps it small, and so exact, in a long document.
        restarts = scatter_sum(totals[:-1], inputs.box_starts[1:-1], inside.shape[0])
        running = (inside - restarts).cumsum(0)
        link = F.pad((link + totals.index_select(0, inputs.links[0]))[1:], (0, 0, 1, 0))
        steps = link.index_select(0, inputs.paths.T.flatten())
        paths = steps.reshape(inputs.paths.shape[1], -1, len(self.fields)).sum(0)
        sums = []
        columns = (part.T.contiguous().unbind() for part in (start - running, end + running, paths))
        for field, starts, ends, ways in zip(self.fields, *columns, strict=True):
            first, last, path = inputs.spans_of(field.type).unbind()
            sums.append(starts.gather(0, first) + ends.gather(0, last) + ways.gather(0, path))
        return sums


class SpanHead(Head):
    """Scores spans against each other, and learns which of a value's places to trust.

    The loss is the marginal likelihood: the summed probability of the spans that spell the label,
    in one softmax over the document's spans and "no value", whose score is 0.
    """

    def __init__(
        self, token_width: int, box_width: int, fields: tuple[FieldSpec, ...], config: NetworkConfig
    ) -> None:
        super().__init__(token_width, box_width, fields, config)
        self.from_token = nn.Linear(token_width, config.width)
        self.from_box = nn.Linear(box_width, config.width, bias=False)
        self.token_rows = FieldRows(config.width, len(fields), 3)
        self.link_rows = FieldRows(config.width, len(fields), 2)

    def forward(self, tokens: Tensor, boxes: Tensor, inputs: Inputs) -> Scores:
        boxes = self.from_box(boxes)
        own = self.from_token(tokens).index_select(0, inputs.token_source)
        hidden = F.gelu(own + boxes.index_select(0, inputs.token_box))
        start, inside, end = self.token_rows(hidden).unbind(2)
        leaves, enters = self.link_rows(F.gelu(boxes)).unbind(2)
        link = leaves.index_select(0, inputs.links[0]) + enters.index_select(0, inputs.links[1])
        # The offsets are priors: most spans are no value, and a value seldom leaves its box.
        return Scores(self.span_sums(start - 6, inside / 4, end, link - 2, inputs))

    def loss(self, scores: Scores, example: Example) -> Tensor:
        # A zero that touches every weight, as DDP needs even when no label can be taught.
        total = 0 * sum(spans[:1].sum() for spans in scores.spans) + scores.spans[0].new_zeros(())
        for field, spans in zip(self.fields, scores.spans, strict=True):
            if (target := example.targets.get(field.name)) is None:
                continue
            offset = example.graph.spans.of_type(field.type).start
            values = [
                torch.as_tensor(places, device=spans.device) - offset for places in target.places
            ]
            wrong = (spans.index_fill(0, torch.cat(values), NEVER) if values else spans).logsumexp(
                0
            )
            wrong_or_none = F.softplus(wrong.clamp(min=NEVER))
            losses = [F.softplus(wrong_or_none - spans[places].logsumexp(0)) for places in values]
            if losses:
                total = total + torch.stack(losses).sum() / math.sqrt(len(losses))
            if target.complete and (field.many or not values):
                total = total + wrong_or_none
        return total


class BIOHead(Head):
    """A linear tagger over each token's state joined with its box's (Wei et al. 2020, 3.4).

    Every place of a value is tagged. A span's odds are those of its run of tags.
    """

    def __init__(
        self, token_width: int, box_width: int, fields: tuple[FieldSpec, ...], config: NetworkConfig
    ) -> None:
        super().__init__(token_width, box_width, fields, config)
        self.dropout = nn.Dropout(config.dropout)
        self.outside = nn.Linear(token_width + box_width, 1)
        self.rows = FieldRows(token_width + box_width, len(fields), 2)
        nn.init.constant_(self.outside.bias, 5)  # Nearly every token is outside.

    def forward(self, tokens: Tensor, boxes: Tensor, inputs: Inputs) -> Scores:
        joined = [
            tokens.index_select(0, inputs.token_source),
            boxes.index_select(0, inputs.token_box),
        ]
        states = self.dropout(torch.cat(joined, dim=1))
        tags = torch.cat([self.outside(states), self.rows(states).flatten(1)], dim=1).log_softmax(1)
        with torch.no_grad():
            begin, inside = tags[:, 1::2], tags[:, 2::2]
            chance, box = inside.exp(), inputs.token_box[:, None]
            goes_on = F.pad(chance[1:] * (box[1:] == box[:-1]), (0, 0, 0, 1))
            source, target = inputs.links[:, 1:].unbind()
            box_ends, onward = inputs.box_starts[source + 1] - 1, chance[inputs.box_starts[target]]
            goes_on = goes_on + scatter_sum(onward, box_ends, chance.shape[0])
            end = (-goes_on.clamp(max=1 - 1e-6)).log1p()
            link = tags.new_zeros(inputs.links.shape[1], len(self.fields))
            runs = self.span_sums(begin, inside, end, link, inputs)
        return Scores([run - _log_complement(run.clamp(max=-1e-6)) for run in runs], tags)

    def loss(self, scores: Scores, example: Example) -> Tensor:
        assert scores.tags is not None
        allowed = np.zeros(scores.tags.shape, bool)
        unknown = [0]
        for number, field in enumerate(self.fields):
            begin, inside = 2 * number + 1, 2 * number + 2
            target = example.targets.get(field.name)
            if target is None or not target.complete:
                unknown += [begin, inside]
            for span in target.spans if target else ():
                first, *rest = example.graph.token_list(span)
                allowed[first, begin] = allowed[rest, inside] = True
        # A token in no known value may be outside, or in a value whose place is unknown.
        allowed[:, unknown] |= ~allowed.any(1, keepdims=True)
        barred = torch.as_tensor(~allowed, device=scores.tags.device)
        return -scores.tags.masked_fill(barred, NEVER).logsumexp(1).mean()


def _log_complement(log_chance: Tensor) -> Tensor:
    """log(1 - exp(x)), exact near 0 without `expm1`, which ONNX lacks."""
    half = (-log_chance / 2).tanh()
    return (2 * half / (1 + half)).log()


HEADS: dict[str, type[Head]] = {"span": SpanHead, "bio": BIOHead}
