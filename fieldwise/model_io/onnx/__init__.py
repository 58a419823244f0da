"""Exporting a tagger to ONNX, and running it without torch."""
