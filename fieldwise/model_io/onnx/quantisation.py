"""Int8 quantisation of an exported graph's large linear layers, which at least halves their time.

Each row of activations has its own scale, so no text's states depend on another's. ONNX Runtime's
own dynamic quantisation takes one scale from the whole batch.
"""

from collections.abc import Mapping

import numpy as np
import onnx
from onnx.helper import make_node, make_opsetid

from fieldwise.layout.arrays import Floats

LARGE = 256 * 512  # weights of a layer that repays it
# Processors without VNNI add pairs of products in 16 bits, which 255 * 127 * 2 would overflow.
WEIGHT_PEAK = 63
CONSTANTS = {
    "last_axis": np.array([1]),
    "one": np.array(1, np.float32),
    "peak": np.array(127, np.float32),
    "least": np.array(1e-12, np.float32),
    "zero_point": np.array(128, np.uint8),
}


def quantise(model: onnx.ModelProto, weights: Mapping[str, Floats]) -> dict[str, np.ndarray]:
    """Rewrite the graph, and give the weights that it then takes. Empty if nothing is large."""
    nodes: list[onnx.NodeProto] = []
    added: dict[str, np.ndarray] = {}
    scaled: set[str] = set()
    for node in model.graph.node:
        # The projection after the encoder has no bias, and stays exact.
        is_layer = node.op_type == "Gemm" and len(node.input) == 3 and node.input[2]
        weight = weights.get(node.input[1]) if is_layer else None
        if weight is None or weight.size < LARGE:
            nodes.append(node)
            continue
        (rows, name, bias), (output,) = node.input, node.output
        if rows not in scaled:
            scaled.add(rows)
            nodes += _quantised_rows(rows)
        steps = np.maximum(abs(weight).max(1), 1e-12) / np.float32(WEIGHT_PEAK)
        added[f"{name}/int8"] = np.round(weight.T / steps).astype(np.int8)
        added[f"{name}/step"] = steps
        factors = [f"{rows}/int8", f"{name}/int8", "one", f"{name}/step", "zero_point"]
        nodes += [
            make_node("MatMulIntegerToFloat", factors, [f"{output}/raw"], domain="com.microsoft"),
            make_node("Mul", [f"{output}/raw", f"{rows}/step"], [f"{output}/scaled"]),
            make_node("Add", [f"{output}/scaled", bias], [output]),
        ]
    if not added:
        return {}
    del model.graph.node[:]
    model.graph.node.extend(nodes)
    model.opset_import.append(make_opsetid("com.microsoft", 1))
    used = {name for node in nodes for name in node.input}
    return {name: weight for name, weight in weights.items() if name in used} | added | CONSTANTS


def _quantised_rows(rows: str) -> list[onnx.NodeProto]:
    size, most, step, factor, spread = (
        f"{rows}/{name}" for name in ("size", "most", "step", "factor", "spread")
    )
    return [
        make_node("Abs", [rows], [size]),
        make_node("ReduceMax", [size, "last_axis"], [most]),
        make_node("Max", [most, "least"], [f"{most}/safe"]),
        make_node("Div", [f"{most}/safe", "peak"], [step]),
        make_node("Reciprocal", [step], [factor]),
        make_node("Mul", [rows, factor], [spread]),
        make_node("QuantizeLinear", [spread, "one", "zero_point"], [f"{rows}/int8"]),
    ]
