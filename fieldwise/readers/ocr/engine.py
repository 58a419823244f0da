"""RapidOCR's two networks: one finds lines of text, and one reads them. Each uses one core."""

import os
from functools import cache
from importlib.resources import files
from typing import NamedTuple

# ONNX Runtime reports to its maker unless it is told otherwise before it loads.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray
from rapidocr import RapidOCR

from fieldwise.readers.boxes.glyphs import Floats

LINE_HEIGHT = 48  # Pixels, as the network was trained.
_STRIDE = 8  # Pixels for each of its guesses.
_DETECTION_PIXELS = 1_500_000
_MODELS = files("rapidocr") / "models"

Grey = NDArray[np.uint8]


class Letters(NamedTuple):
    """What a line says, and for each character the x position of its middle and its probability."""

    text: str
    middles: Floats
    probabilities: Floats

    @property
    def confidence(self) -> float:
        return float(self.probabilities.mean()) if self.text else 0.0


def find_lines(picture: Grey) -> Floats:
    """(lines, 4, 2): the corners of each line, clockwise from the top left."""
    height, width = picture.shape
    scale = min((_DETECTION_PIXELS / picture.size) ** 0.5, 2.0)
    size = np.maximum(np.round([width * scale / 32, height * scale / 32]), 1).astype(int) * 32
    small = cv2.resize(picture, size.tolist(), interpolation=cv2.INTER_AREA)
    corners = getattr(_detector()(small), "boxes", None)
    if corners is None:
        return np.empty((0, 4, 2))
    return (corners + 0.5) * ([width, height] / size)


def read_line(strip: Grey) -> Letters:
    """Read a strip that is `LINE_HEIGHT` high.

    RapidOCR's own call pads each to 320 pixels, which doubles the time for a table's short cells.
    """
    session, alphabet = _recogniser()
    width = strip.shape[1]
    pixels = np.zeros((1, 3, LINE_HEIGHT, max(-(-width // _STRIDE), 4) * _STRIDE), np.float32)
    pixels[..., :width] = strip / 127.5 - 1
    (scores,) = session.run(None, {session.get_inputs()[0].name: pixels})[0]
    best = scores.argmax(1)
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    middles = (starts + np.append(starts[1:], len(best))) / 2 * _STRIDE
    letters = best[starts] > 0  # The first class is for no character.
    text = "".join(alphabet[number] for number in best[starts[letters]])
    return Letters(text, middles[letters], np.maximum.reduceat(scores.max(1), starts)[letters])


@cache
def _detector() -> RapidOCR:
    cv2.setNumThreads(1)
    return RapidOCR(
        params={
            # Given no path, RapidOCR would download a model that is missing or has changed.
            "Det.model_path": str(_MODELS / "PP-OCRv6_det_small.onnx"),
            "Det.limit_side_len": 32,
            "Det.max_candidates": 20_000,
            "Global.use_cls": False,
            "Global.use_rec": False,
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Global.log_level": "critical",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
        }
    )


@cache
def _recogniser() -> tuple[onnxruntime.InferenceSession, list[str]]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # It would keep a plan for each width.
    model = str(_MODELS / "PP-OCRv6_rec_small.onnx")
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    characters = session.get_modelmeta().custom_metadata_map["character"].splitlines()
    return session, ["", *(character[:1] or " " for character in characters), " "]
