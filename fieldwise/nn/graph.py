"""Graph layers. nodes: (boxes, width). edges: for each relation (2, edges), source then target."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from fieldwise.architecture import NetworkConfig
from fieldwise.nn.scatter import scatter_mean, scatter_sum


class GraphLayer(nn.Module, ABC):
    """One round of messages, with separate weights for each relation, before the activation."""

    def __init__(self, inputs: int, outputs: int, relations: int) -> None:
        super().__init__()
        self.weights = nn.ModuleList(
            nn.Linear(inputs, outputs, bias=False) for _ in range(relations)
        )
        self.bias = nn.Parameter(torch.zeros(outputs))

    @abstractmethod
    def forward(self, nodes: Tensor, edges: list[Tensor]) -> Tensor: ...


class GCNLayer(GraphLayer):
    """The mean of a box and its neighbours, averaged over relations (Wei et al. 2020, eq. 5)."""

    def forward(self, nodes: Tensor, edges: list[Tensor]) -> Tensor:
        means = []
        for weight, relation in zip(self.weights, edges, strict=True):
            source, target = _with_loops(relation, nodes.shape[0])
            means.append(
                scatter_mean(weight(nodes).index_select(0, source), target, nodes.shape[0])
            )
        return torch.stack(means).mean(0) + self.bias


class GATLayer(GraphLayer):
    """As `GCNLayer`, but a box weighs its neighbours by attention (Veličković et al. 2018)."""

    def __init__(self, inputs: int, outputs: int, relations: int) -> None:
        super().__init__(inputs, outputs, relations)
        self.attention = nn.ModuleList(nn.Linear(outputs, 2, bias=False) for _ in range(relations))

    def forward(self, nodes: Tensor, edges: list[Tensor]) -> Tensor:
        sums = []
        for weight, attention, relation in zip(self.weights, self.attention, edges, strict=True):
            source, target = _with_loops(relation, nodes.shape[0])
            messages = weight(nodes)
            as_source, as_target = attention(messages).float().unbind(1)
            scores = F.leaky_relu(as_source[source] + as_target[target], 0.2)
            peaks = torch.full_like(as_target, -torch.inf).scatter_reduce(
                0, target, scores.detach(), "amax"
            )
            shares = (scores - peaks[target]).exp()[:, None]
            total = scatter_sum(shares * messages.index_select(0, source), target, nodes.shape[0])
            sums.append(total / scatter_sum(shares, target, nodes.shape[0]))
        return torch.stack(sums).mean(0) + self.bias


class RelationalLayer(GraphLayer):
    """The box under its own weights, plus the mean of its neighbours in each relation.

    Unlike `GCNLayer`, it can tell a box that says "Total" from the box beside one that does.
    """

    def __init__(self, inputs: int, outputs: int, relations: int) -> None:
        super().__init__(inputs, outputs, relations)
        self.own = nn.Linear(inputs, outputs, bias=False)

    def forward(self, nodes: Tensor, edges: list[Tensor]) -> Tensor:
        total = self.own(nodes) + self.bias
        for weight, (source, target) in zip(self.weights, edges, strict=True):
            total = total + weight(
                scatter_mean(nodes.index_select(0, source), target, nodes.shape[0])
            )
        return total


GRAPH_LAYERS: dict[str, type[GraphLayer]] = {
    "relational": RelationalLayer,
    "gcn": GCNLayer,
    "gat": GATLayer,
}


class GraphStack(nn.Module):
    """Graph layers with eLU and skip connections (Wei et al. 2020, eq. 6).

    A layer that changes the width has no skip connection. With no relations there are no layers.
    """

    def __init__(
        self, layer: Callable[..., GraphLayer], inputs: int, relations: int, config: NetworkConfig
    ) -> None:
        super().__init__()
        widths = [inputs] + [config.width] * (config.depth if relations else 0)
        self.layers = nn.ModuleList(layer(width, config.width, relations) for width in widths[:-1])
        self.width = widths[-1]
        self.skips = [config.skip and width == config.width for width in widths[:-1]]
        self.dropout, self.damping = nn.Dropout(config.dropout), config.damping

    def forward(self, nodes: Tensor, edges: list[Tensor], captions: Tensor | None = None) -> Tensor:
        """captions: (boxes, width), which join the first layer's update."""
        for layer, skip in zip(self.layers, self.skips, strict=True):
            update = self.damping * layer(self.dropout(nodes), edges)
            if captions is not None:
                update, captions = update + captions, None
            nodes = F.elu(update + nodes if skip else update)
        return nodes


def _with_loops(edges: Tensor, count: int) -> Tensor:
    return torch.cat([edges, torch.arange(count, device=edges.device).expand(2, -1)], dim=1)
