"""Extraction in two builds.

`plain` is what the tutorials lead to: pdfplumber and PyTorch in fp32. `tuned` is the same model
made fast for a CPU: PDFium and ONNX Runtime in int8, with no torch.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from benchmarks.layoutlm.decoding import Answer, Probabilities, decode
from benchmarks.layoutlm.folder import INPUTS, INT8, Card
from benchmarks.layoutlm.pages import Page, Window, pdfium_pages, pdfplumber_pages, windows
from benchmarks.layoutlm.tagging import tag_names
from fieldwise.readers import usable_cores

Network = Callable[[Window], np.ndarray]
"""Gives the logits: (1, subwords, tags)."""


def _torch_network(folder: Path) -> Network:
    import torch
    from transformers import LayoutLMForTokenClassification

    model = LayoutLMForTokenClassification.from_pretrained(folder)

    @torch.inference_mode()
    def logits(window: Window) -> np.ndarray:
        return model(torch.from_numpy(window.ids), torch.from_numpy(window.boxes)).logits.numpy()

    return logits


def _onnx_network(folder: Path) -> Network:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = usable_cores()
    session = onnxruntime.InferenceSession(folder / INT8, options)
    return lambda window: session.run(None, dict(zip(INPUTS, window[:2], strict=True)))[0]


BUILDS = {"plain": (pdfplumber_pages, _torch_network), "tuned": (pdfium_pages, _onnx_network)}


class Baseline:
    def __init__(self, folder: Path, build: str) -> None:
        self.schema = Card.read(folder).schema
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._read, load = BUILDS[build]
        self._network = load(folder)

    def extract(self, path: Path) -> dict[str, Answer | list[Answer] | None]:
        return decode([(page, self.probabilities(page)) for page in self._read(path)], self.schema)

    def probabilities(self, page: Page) -> Probabilities:
        """(units, tags). All are zero for a unit that the tokenizer drops."""
        result = np.zeros((len(page.starts), len(tag_names(self.schema))), np.float32)
        for window in windows(page, self._tokenizer):
            logits = self._network(window)[0, window.positions]
            odds = np.exp(logits - logits.max(1, keepdims=True))
            result[window.units] = odds / odds.sum(1, keepdims=True)
        return result
