"""Model folders: the manifest, the weights and the ONNX export."""
