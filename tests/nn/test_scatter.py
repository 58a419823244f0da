import pytest
import torch

from fieldwise.nn import scatter


def test_an_empty_group_gives_zeros():
    rows, groups = torch.tensor([[1.0], [3.0], [5.0]]), torch.tensor([2, 0, 2])
    assert scatter.scatter_mean(rows, groups, 4).flatten().tolist() == [3, 0, 3, 0]


@pytest.mark.skipif(scatter.torch_scatter is None, reason="the scatter extra is not installed")
@pytest.mark.parametrize("count", [0, 1, 500])
def test_torch_scatter_and_native_torch_agree(monkeypatch, count):
    torch.manual_seed(count)
    rows, groups = torch.randn(count, 8, requires_grad=True), torch.randint(40, (count,))

    def means_and_gradient():
        means = scatter.scatter_mean(rows, groups, 50)
        return means, *torch.autograd.grad(means.square().sum(), rows)

    library = means_and_gradient()
    monkeypatch.setattr(scatter, "torch_scatter", None)
    torch.testing.assert_close(library, means_and_gradient())
