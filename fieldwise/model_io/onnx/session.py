"""Running an exported graph with ONNX Runtime."""

import json
import math
import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from fieldwise.layout.arrays import Floats
from fieldwise.workers.parallel import CORES

# Its official builds report to their maker unless this is set before they load.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

_FREE_CORES = threading.Semaphore(CORES)


class Session:
    """Each run keeps to its caller's thread, so results do not depend on the number of cores.

    `weights` serve as those inputs that bear their names.
    """

    def __init__(self, graph: bytes, weights: Mapping[str, Floats]) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # It would keep a plan for every size of input.
        options.log_severity_level = 4  # Errors are raised, so they need no log.
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._inputs: list[str] = [one.name for one in self._session.get_inputs()]
        self.notes: dict[str, str] = self._session.get_modelmeta().custom_metadata_map
        self._weights = dict(weights)

    def run(self, arrays: dict[str, Any]) -> list[Any]:
        offered = self._weights | arrays
        with _FREE_CORES:
            return self._session.run(None, {name: offered[name] for name in self._inputs})


def mapped_weights(file: Path) -> dict[str, Floats]:
    """The 32-bit tensors of a safetensors file, read from disk only where they are used.

    The safetensors library would copy all of them, the whole vocabulary's embeddings included.
    """
    content = np.asarray(np.memmap(file, mode="r"))
    start = 8 + int.from_bytes(content[:8].tobytes(), "little")
    return {
        name: np.frombuffer(
            content, "<f4", math.prod(entry["shape"]), start + entry["data_offsets"][0]
        ).reshape(entry["shape"])
        for name, entry in json.loads(content[8:start].tobytes()).items()
        if entry.get("dtype") == "F32"
    }
