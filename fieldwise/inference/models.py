"""What every kind of model offers, and the one place that tells the kinds apart to load them."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol, get_args

from fieldwise.document import Document
from fieldwise.errors import ConfigError
from fieldwise.model_io.manifest import kind_of
from fieldwise.readers import ReaderName
from fieldwise.result import Result
from fieldwise.schema import Schema

if TYPE_CHECKING:
    from fieldwise.evaluation.scorers import Scorer

Backend = Literal["auto", "onnx", "torch"]


class Model(Protocol):
    """`takes_text`: whether it reads plain text as well as pages.

    `in_onnx`: whether it runs without torch. Threads may then share it, and it is quick to load.
    """

    schema: Schema
    reader: ReaderName
    takes_text: bool
    in_onnx: bool

    def result_of(self, file: str, content: Document | str) -> Result:
        """Input that the model cannot take is a `DocumentError`."""

    def scorer(self) -> "Scorer[Any]":
        """What `evaluate` runs on labelled documents."""


def load_model(folder: Path, device: str = "auto", backend: Backend = "auto") -> Model:
    if backend not in get_args(Backend):
        raise ConfigError(f'There is no backend "{backend}". Choose auto, onnx or torch.')
    if backend == "onnx" and device not in ("auto", "cpu"):
        raise ConfigError(f"The onnx backend runs on the CPU, not on {device}. Choose torch.")
    model: Model
    if kind_of(folder) == "sentences":
        from fieldwise.inference.sentence_model import SentenceModel

        model = SentenceModel.load(folder, device)
    else:
        from fieldwise.inference.layout_model import LayoutModel

        model = LayoutModel(folder, device, backend)
    if backend == "onnx" and not model.in_onnx:
        raise ConfigError(f"{folder} has no ONNX export. Choose the backend torch, or auto.")
    return model
