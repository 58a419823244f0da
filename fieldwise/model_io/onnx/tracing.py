"""From a function of torch modules to an ONNX graph."""

import io
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from fieldwise.layout.arrays import Floats

OPSET = 20


class _Traced(nn.Module):
    def __init__(self, owner: nn.Module, function: Callable[..., list[Tensor]]) -> None:
        super().__init__()
        self.owner, self.function = owner, function

    def forward(self, *arguments: Any) -> list[Tensor]:
        return self.function(*arguments)


def trace(
    owner: nn.Module,
    function: Callable[[dict[str, Tensor]], list[Tensor]],
    example: dict[str, np.ndarray],
    axes: Mapping[str, int],
) -> tuple[onnx.ModelProto, dict[str, Floats]]:
    """A graph that takes the weights of `owner` as inputs, and those weights by name.

    Each input varies in size along one axis: the first, unless `axes` names another.
    Raises `ValueError` if the function makes a Python value of a tensor, which a trace would fix.
    """
    module = _Traced(owner, lambda *tensors: function(dict(zip(example, tensors, strict=True))))
    written = io.BytesIO()
    with warnings.catch_warnings(record=True) as doubts, torch.no_grad():
        warnings.simplefilter("ignore")
        warnings.filterwarnings("always", "(?!Iterating over)", torch.jit.TracerWarning)
        torch.jit.TracerWarning.ignore_lib_warnings()
        # The newer exporter takes ten times as long, which every training run would pay.
        torch.onnx.export(
            module.eval(),
            tuple(map(torch.as_tensor, example.values())),
            written,  # type: ignore[arg-type]
            dynamo=False,
            export_params=False,
            do_constant_folding=False,
            opset_version=OPSET,
            input_names=list(example),
            dynamic_axes={name: {axes.get(name, 0): f"{name}_size"} for name in example},
        )
    for doubt in doubts:
        raise ValueError(
            f"line {doubt.lineno} of {Path(doubt.filename).name} makes a Python value of a tensor "
            "(for len(x), write x.shape[0])"
        )
    model = onnx.load_from_string(written.getvalue())
    tensors = module.state_dict()
    names = [one.name for one in model.graph.input if one.name not in example]
    return model, {name: tensors[name].numpy() for name in names}


def bind(
    model: onnx.ModelProto, weights: Mapping[str, np.ndarray], on_disk: Mapping[str, Floats]
) -> None:
    """Put `weights` into the graph. A large one that is `on_disk` stays an input, by that name."""
    graph = model.graph
    renamed = {}
    for name, weight in weights.items():
        if weight.nbytes > 1 << 16:
            for other, stored in on_disk.items():
                if name.endswith(f".{other}") and stored.shape == weight.shape:
                    renamed[name] = other
        if name not in renamed:
            graph.initializer.append(onnx.numpy_helper.from_array(weight, name))
    used = {name for node in graph.node for name in node.input}
    inputs = [one for one in graph.input if one.name in used - weights.keys() | renamed.keys()]
    for one in inputs:
        one.name = renamed.get(one.name, one.name)
    del graph.input[:]
    graph.input.extend(inputs)
    for node in graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]
