"""A trained baseline: a Hugging Face model folder, with an int8 copy and a card."""

import json
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from fieldwise.model_io.manifest import schema_from
from fieldwise.schema import Schema

INT8 = "int8.onnx"
INPUTS = "input_ids", "bbox"
_CARD = "baseline.json"


@dataclass(frozen=True)
class Card:
    """The model took `steps` of the `planned` steps of a whole training run."""

    schema: Schema
    steps: int
    planned: int

    @classmethod
    def read(cls, folder: Path) -> "Card":
        if not (folder / _CARD).is_file():
            raise SystemExit(
                f"{folder} is not a trained baseline. Write one with "
                "`python -m benchmarks.layoutlm train DATA --output FOLDER`."
            )
        card = json.loads((folder / _CARD).read_text(encoding="utf-8"))
        return cls(schema_from(card), card["steps"], card["planned"])


def save(model: Any, tokenizer: Any, card: Card, folder: Path) -> None:
    import torch
    from onnxruntime.quantization import quantize_dynamic

    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    with tempfile.TemporaryDirectory() as scratch:
        exact = Path(scratch, "fp32.onnx")
        ids = torch.zeros(1, 4, dtype=torch.int64)
        torch.onnx.export(
            model,
            (ids, ids[..., None].repeat(1, 1, 4)),
            exact,
            input_names=list(INPUTS),
            dynamic_axes={name: {1: "subwords"} for name in INPUTS},
            dynamo=False,
        )
        # Without VNNI, sums of products with all eight bits of a weight overflow.
        quantize_dynamic(exact, folder / INT8, ["MatMul"], per_channel=True, reduce_range=True)
    (folder / _CARD).write_text(json.dumps(asdict(card), indent=2), encoding="utf-8")
