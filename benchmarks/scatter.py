"""torch-scatter beside native torch: a mean over neighbours, forward and backward.

python -m benchmarks.scatter
"""

import timeit
from functools import partial

import torch

from fieldwise.markdown import table
from fieldwise.nn import scatter

WIDTH, EDGES_A_BOX = 128, 4


def mean_and_gradient(rows: torch.Tensor, groups: torch.Tensor, boxes: int) -> None:
    torch.autograd.grad(scatter.scatter_mean(rows, groups, boxes).sum(), rows)


def main() -> None:
    if (library := scatter.torch_scatter) is None:
        raise SystemExit('Install it first: pip install --no-build-isolation ".[scatter]"')
    torch.manual_seed(0)
    results = []
    for boxes in 500, 25_000:
        rows = torch.randn(EDGES_A_BOX * boxes, WIDTH, requires_grad=True)
        step = partial(mean_and_gradient, rows, torch.randint(boxes, (len(rows),)), boxes)
        times = []
        for choice in library, None:
            scatter.torch_scatter = choice
            times.append(f"{100 * min(timeit.repeat(step, number=10, repeat=7)):.2f}")
        results.append((boxes, *times))
    print(table(("Boxes", "torch-scatter, ms", "Native, ms"), results))


if __name__ == "__main__":
    main()
