"""From a function of torch modules to an ONNX graph, with a cache of such graphs."""

import gc
import hashlib
import logging
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, suppress
from functools import cache
from importlib.metadata import version
from io import StringIO
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from fieldwise.layout.arrays import Floats
from fieldwise.storage import cache_folder, replacing

OPSET = 20
CACHED_GRAPHS = 64

Function = Callable[[dict[str, Tensor]], list[Tensor]]


class _Traced(nn.Module):
    def __init__(self, owner: nn.Module, function: Function) -> None:
        super().__init__()
        self.owner, self.function = owner, function

    def forward(self, tensors: dict[str, Tensor]) -> list[Tensor]:
        return self.function(tensors)


def trace(
    owner: nn.Module,
    function: Function,
    example: dict[str, np.ndarray],
    axes: Mapping[str, int],
    architecture: object = None,
) -> tuple[onnx.ModelProto, dict[str, Floats]]:
    """A graph that takes the weights of `owner` as inputs, and those weights by name.

    Each input varies in size along one axis: the first, unless `axes` names another.
    Exporting takes seconds, so the graph is cached if `architecture` is given. Its `repr` must
    tell all that the graph depends on, apart from this package's code and the libraries.
    """
    module = _Traced(owner, function).eval()
    weights = dict(chain(module.named_parameters(), module.named_buffers()))

    def exported() -> bytes:
        return _export(module, example, axes, weights)

    graph = exported() if architecture is None else _cached(architecture, exported)
    model = onnx.load_from_string(graph)
    names = [one.name for one in model.graph.input if one.name not in example]
    return model, {name: weights[name].numpy() for name in names}


def _export(
    module: nn.Module,
    example: dict[str, np.ndarray],
    axes: Mapping[str, int],
    weights: Mapping[str, Tensor],
) -> bytes:
    from onnxscript import ir

    tensors, sizes = {}, {}
    for name, array in example.items():
        # Only shapes matter. torch would take a size of 0 or 1 for a constant.
        axis, shape = axes.get(name, 0), list(array.shape)
        shape[axis] = max(shape[axis], 2)
        tensors[name] = torch.zeros(shape, dtype=torch.as_tensor(array).dtype)
        sizes[name] = {axis: torch.export.Dim.DYNAMIC}
    with _quickly_and_quietly(), torch.no_grad():
        # Given the module itself, the exporter would try slower ways after a failure.
        program = torch.export.export(module, (tensors,), dynamic_shapes=(sizes,), strict=False)
        exported = torch.onnx.export(
            program,
            input_names=list(example),
            opset_version=OPSET,
            custom_translation_table={torch.ops.fieldwise.scatter.default: _scatter},
            dynamo=True,
            optimize=False,  # ONNX Runtime optimises a graph as it loads it.
            verbose=False,
        )
    assert exported is not None
    model = exported.model
    for name in sorted(weights.keys() & model.graph.initializers.keys()):
        weight = model.graph.initializers.pop(name)
        weight.const_value = None
        model.graph.inputs.append(weight)
    # The metadata holds stack traces, with this machine's paths.
    ir.passes.common.ClearMetadataAndDocStringPass()(model)
    ir.passes.common.LiftConstantsToInitializersPass(lift_all_constants=True, size_limit=0)(model)
    ir.passes.common.DeduplicateInitializersPass()(model)
    ir.passes.common.CommonSubexpressionEliminationPass()(model)
    ir.passes.common.RemoveUnusedNodesPass()(model)
    proto = ir.to_proto(model)
    del proto.graph.value_info[:]
    for value in chain(proto.graph.input, proto.graph.output):
        del value.metadata_props[:]
    return proto.SerializeToString()


def _scatter(rows: Any, groups: Any, count: Any, mean: bool) -> Any:
    """`nn.scatter`'s operator in ONNX."""
    import onnxscript

    op: Any = getattr(onnxscript, f"opset{OPSET}")
    places = op.Unsqueeze(groups, [1])

    def summed(rows: Any) -> Any:
        shape = op.Concat(op.Reshape(count, [1]), op.Shape(rows, start=1), axis=0)
        return op.ScatterND(op.ConstantOfShape(shape), places, rows, reduction="add")

    if not mean:
        return summed(rows)
    one = op.Constant(value_float=1.0)
    return op.Div(summed(rows), op.Max(summed(op.Expand(one, op.Shape(places))), one))


@contextmanager
def _quickly_and_quietly() -> Iterator[None]:
    """The exporter makes millions of objects, and talks of things that no user can act on."""
    collecting, silenced = gc.isenabled(), logging.root.manager.disable
    gc.disable()
    logging.disable(logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"), redirect_stderr(StringIO()):
            yield
    finally:
        logging.disable(silenced)
        if collecting:
            gc.enable()


def _cached(architecture: object, export: Callable[[], bytes]) -> bytes:
    name = hashlib.sha256(_code_version() + repr(architecture).encode()).hexdigest()
    with suppress(OSError):
        stored = (cache_folder("graphs") / name).read_bytes()
        if stored[:32] == hashlib.sha256(stored[32:]).digest():
            return stored[32:]
    graph = export()
    with suppress(OSError):  # A full or read-only disk costs only time.
        folder = cache_folder("graphs")
        by_age = sorted(folder.glob("[!.]*"), key=lambda path: -path.stat().st_mtime)
        for old in by_age[CACHED_GRAPHS - 1 :]:
            old.unlink()
        with replacing(folder / name, durable=False) as draft:
            draft.write_bytes(hashlib.sha256(graph).digest() + graph)
    return graph


@cache
def _code_version() -> bytes:
    package = Path(__file__).parents[2]
    folders = ".", "layout", "nn", "model_io/onnx"
    files = [file for name in folders for file in sorted((package / name).glob("*.py"))]
    libraries = map(version, ["torch", "transformers", "onnx", "onnxscript"])
    return b"".join([*map(Path.read_bytes, files), *map(str.encode, libraries)])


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
