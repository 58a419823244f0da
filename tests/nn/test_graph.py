import math

import pytest
import torch

from fieldwise.architecture import NetworkConfig
from fieldwise.nn.graph import GATLayer, GCNLayer, GraphStack, RelationalLayer

NODES = torch.tensor([[1.0], [2.0], [-6.0]])
CHAIN = torch.tensor([[0, 1, 1, 2], [1, 0, 2, 1]])  # 0 - 1 - 2
ENDS = torch.tensor([[0, 2], [2, 0]])  # 0 - 2


def one_layer(layer, weights, bias, skip=False):
    config = NetworkConfig(depth=1, width=1, skip=skip, dropout=0, damping=1)
    stack = GraphStack(layer, 1, len(weights), config).requires_grad_(False)
    for linear, weight in zip(stack.layers[0].weights, weights, strict=True):
        linear.weight.fill_(weight)
    stack.layers[0].bias.fill_(bias)
    return stack


def test_one_edge_type_follows_equation_4():
    # W h + b is 3, 5 and -11; the means over each box and its neighbours are 4, -1 and -3.
    nodes = one_layer(GCNLayer, [2], 1)(NODES, [CHAIN])
    assert nodes.flatten().tolist() == pytest.approx([4, math.exp(-1) - 1, math.exp(-3) - 1])


def test_two_edge_types_follow_equation_5():
    # The second type's messages are 0, -1 and 7, and its means 3.5, -1 and 3.5.
    nodes = one_layer(GCNLayer, [2, -1], 1)(NODES, [CHAIN, ENDS])
    assert nodes.flatten().tolist() == pytest.approx([3.75, math.exp(-1) - 1, 0.25])


def test_the_skip_connection_follows_equation_6():
    nodes = one_layer(GCNLayer, [2, -1], 1, skip=True)(NODES, [CHAIN, ENDS])
    assert nodes.flatten().tolist() == pytest.approx([4.75, 1, math.exp(-5.75) - 1])


def test_the_relational_layer_adds_own_weights_to_the_neighbours_mean():
    stack = one_layer(RelationalLayer, [-2], 1)
    stack.layers[0].own.weight.fill_(10)
    assert stack.layers[0](NODES, [CHAIN]).flatten().tolist() == [7, 26, -63]


def test_attention_weighs_neighbours_by_a_softmax():
    stack = one_layer(GATLayer, [1], 0)
    stack.layers[0].attention[0].weight.copy_(torch.tensor([[1.0], [0.0]]))
    shares = torch.tensor([1, 2, -1.2]).softmax(0)
    assert stack(NODES, [CHAIN])[1].item() == pytest.approx(float(shares @ NODES))


def test_without_edge_types_there_is_no_graph():
    stack = GraphStack(GCNLayer, 1, 0, NetworkConfig())
    assert stack(NODES, []) is NODES
    assert list(stack.parameters()) == []
