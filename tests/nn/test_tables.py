import math
from itertools import product

import numpy as np
import pytest
import torch

from fieldwise.nn.tables import _one_of_each

BOX_OF = np.array([0, 0, 1, 2, 2, 3])


def test_the_loss_is_that_of_exactly_one_place_by_enumeration():
    scores = torch.randn(6, generator=torch.Generator().manual_seed(0))
    odds = scores.exp().tolist()
    ways = list(product(*([None, *np.flatnonzero(box == BOX_OF)] for box in range(4))))
    weights = [math.prod(odds[span] for span in way if span is not None) for way in ways]
    right = ({*way} - {None} in ({0, 5}, {2, 5}) for way in ways)
    chance = sum(weight for weight, is_right in zip(weights, right, strict=True) if is_right)
    loss, _ = _one_of_each(scores, BOX_OF, 4, [[0, 2], [5]], missing=0)
    assert loss.item() == pytest.approx(-math.log(chance / sum(weights)), abs=1e-5)


def test_a_label_that_was_not_found_leaves_the_likeliest_other_box_untaught():
    scores = torch.tensor([0.0, 0, 5, 0, 0, 0], requires_grad=True)
    _one_of_each(scores, BOX_OF, 4, [[5]], missing=1)[0].backward()
    assert scores.grad.sign().tolist() == [1, 1, 0, 1, 1, -1]
