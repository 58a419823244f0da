from tests.quick import without_onnx as without_onnx
