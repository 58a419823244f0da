"""The part of the tagger that finds the rows of tables, and their cells."""

import math
from collections.abc import Mapping, Sequence
from itertools import zip_longest

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from fieldwise.architecture import NetworkConfig
from fieldwise.layout.arrays import Floats, Ints, distinct
from fieldwise.layout.edges import EdgeType, caption_relations
from fieldwise.layout.graph import Graph
from fieldwise.layout.inputs import Inputs
from fieldwise.nn.context import Captions
from fieldwise.nn.graph import GraphStack, RelationalLayer
from fieldwise.nn.heads import NEVER, FieldRows, Scores, SpanHead
from fieldwise.schema import FieldSpec, Schema
from fieldwise.tables.alignment import TableTarget
from fieldwise.tables.grid import Grid
from fieldwise.tables.pairs import CONTINUES, WEIGHTS, Choices, starting
from fieldwise.tables.pieces import Pieces, wraps

PEAK = 30.0  # log-odds that can still be exponentiated and summed

Cell = tuple[Pieces, ...] | None
"""As in an `AlignedRow`."""


class TableHead(nn.Module):
    """Scores each box as the anchor of a row, and each span as a piece of a cell.

    In a column a box holds one piece or none, so that is a softmax for each box. Each row then
    chooses among the cells around it, by `Choices`. It has graph layers of its own, so that tables
    and fields do not compete for them. The last of `edge_types` is `TableEdges`.
    """

    def __init__(
        self,
        token_width: int,
        box_width: int,
        edge_types: Sequence[EdgeType],
        schema: Schema,
        config: NetworkConfig,
    ) -> None:
        super().__init__()
        self.schema, self.columns = schema, schema.columns
        relations = sum(kind.relations for kind in edge_types)
        headings = caption_relations(edge_types)[len(caption_relations(edge_types[:-1])) :]
        self.graph = GraphStack(RelationalLayer, box_width, relations, config)
        self.captions = Captions(token_width, config.width, headings, config.dropout)
        self.cells = SpanHead(token_width, config.width, self.columns, config)
        self.anchors = FieldRows(config.width, len(schema.tables), 1)
        self.choices = FieldRows(config.width, len(self.columns), WEIGHTS)
        nn.init.zeros_(self.choices.weight)

    def forward(self, words: Tensor, tokens: Tensor, boxes: Tensor, inputs: Inputs) -> Scores:
        """words, tokens: (tokens of the distinct texts, width), without and with their shapes."""
        boxes = self.graph(boxes, inputs.edges, self.captions(words, inputs))
        spans = [
            scores + NEVER * (inputs.spans_of(column.type)[2] > 0) if wraps(column) else scores
            for column, scores in zip(
                self.columns, self.cells(tokens, boxes, inputs).spans, strict=True
            )
        ]
        # The offset is a prior: few boxes are anchors.
        return Scores(spans, None, self.anchors(boxes)[:, :, 0] - 4, self.choices(boxes))

    def row_names(self) -> dict[nn.Module, list[str]]:
        columns = [column.name for column in self.columns]
        by_column = self.choices, self.cells.token_rows, self.cells.link_rows
        names: dict[nn.Module, list[str]] = dict.fromkeys(by_column, columns)
        return names | {self.anchors: [table.name for table in self.schema.tables]}

    def loss(self, scores: Scores, graph: Graph, targets: Mapping[str, TableTarget]) -> Tensor:
        assert scores.anchors is not None and scores.weights is not None
        grid, total = Grid.of(graph), scores.anchors.new_zeros(())
        outputs = zip(
            self.columns, scores.spans[-len(self.columns) :], scores.weights.unbind(1), strict=True
        )
        for table, odds in zip(self.schema.tables, scores.anchors.unbind(1), strict=True):
            columns = [next(outputs) for _ in table.columns]
            if (target := targets.get(table.name)) is None:
                continue
            rows, (lost, *missing) = [row for row in target.rows if row], target.missing
            boxes = np.arange(len(odds))
            loss, known = _one_of_each(odds, boxes, len(odds), [row.anchors for row in rows], lost)
            anchors = np.array([max(row.anchors, key=known.item) for row in rows], np.int64)
            for at, column in enumerate(columns):
                cells = [row.cells[at] for row in rows]
                loss = loss + _column_loss(*column, graph, grid, anchors, cells, missing[at])
            total = total + loss / math.sqrt(max(len(rows), 1))
        return total


def _column_loss(
    column: FieldSpec,
    spans: Tensor,
    weights: Tensor,
    graph: Graph,
    grid: Grid,
    anchors: Ints,
    cells: Sequence[Cell],
    missing: int,
) -> Tensor:
    """Of which boxes hold pieces, of which pieces continue a cell, and of each row's choice."""
    among = graph.spans.of_type(column.type)
    box_of = graph.token_box[graph.spans.first[among]]
    found = [places for places in dict.fromkeys(cells) if places]
    pieces, later = [], []
    for places in found:
        for turn, some in enumerate(zip_longest(*places)):
            pieces.append([span - among.start for span in dict.fromkeys(some) if span is not None])
            later += [turn > 0] * len(pieces[-1])
    loss, log_odds = _one_of_each(spans, box_of, len(weights), pieces, missing)
    if wraps(column) and pieces:
        continues = weights[:, CONTINUES]
        theirs = continues[box_of[np.concatenate(pieces)]]
        wanted = theirs.new_tensor(later)
        loss = loss + F.binary_cross_entropy_with_logits(theirs, wanted, reduction="sum")
        log_odds = starting(log_odds, continues.detach().cpu().numpy())
    starts = {places: [box_of.item(one[0] - among.start) for one in places] for places in found}
    sure = np.array([max(boxes, key=log_odds.item) for boxes in starts.values()], np.int64)
    choices = Choices.of(grid, anchors, anchors, log_odds, distinct(sure))
    right = np.zeros((len(cells), choices.cells.shape[1] + 1), bool)  # The last is an empty cell.
    for row, cell, boxes in zip(right, cells, choices.cells.tolist(), strict=True):
        row[:] = *(box in starts.get(cell or (), ()) for box in boxes), cell == ()
    right[:, :-1] &= choices.valid
    learned, empty = choices.scores(weights)
    scores = torch.cat([learned + weights.new_tensor(choices.prior(log_odds)), empty[:, None]], 1)
    taught = np.flatnonzero(right.any(1))
    scores, wrong = scores[taught], torch.as_tensor(~right[taught], device=scores.device)
    return loss + (scores.logsumexp(1) - scores.masked_fill(wrong, NEVER).logsumexp(1)).sum()


def _one_of_each(
    scores: Tensor, box_of: Ints, boxes: int, sets: Sequence[Sequence[int]], missing: int
) -> tuple[Tensor, Floats]:
    """The loss if exactly one member of each set is right, and each box's log-odds of having one.

    scores, box_of: of all that a box may choose from, beside nothing. The `missing` likeliest of
    the other boxes are not taught as empty, since so many labels were not found.
    """

    def summed(odds: Tensor, groups: Ints, count: int) -> Tensor:
        return odds.new_zeros(count).index_add(0, torch.as_tensor(groups, device=odds.device), odds)

    odds = summed(scores.clamp(max=PEAK).exp(), box_of, boxes)
    log_odds = np.log(odds.detach().cpu().numpy() + 1e-30)
    members = np.array([one for some in sets for one in some], np.int64)
    which = np.arange(len(sets)).repeat([len(some) for some in sets])
    times = np.bincount(distinct(which * boxes + box_of[members]) % boxes, minlength=boxes)
    others = np.flatnonzero(times == 0)
    times[others[np.argsort(-log_odds[others])[missing:]] if missing else others] = 1
    right = summed(scores[members].clamp(-2 * PEAK, PEAK).exp(), which, len(sets))
    return (odds.log1p() * odds.new_tensor(times)).sum() - right.log().sum(), log_odds
