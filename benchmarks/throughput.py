"""How fast each stage of a recipe trains, with random weights of the encoder's true size.

python -m benchmarks.throughput DATA [--recipe invoice-paper-gpu] [--encoder NAME]
"""

import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import torch
from lightning import Callback
from transformers import AutoConfig, AutoModelForMaskedLM, AutoTokenizer

from fieldwise.architecture import EncoderConfig
from fieldwise.training.runs import Run, train

EPOCHS = 3
UNITS = {"MlmCorpus": "rows of 64 subwords", "SprcPairs": "pairs", "PdfGraphs": "documents"}


class Clock(Callback):
    """Times the epochs after the first, which warms up."""

    def on_train_epoch_start(self, trainer: Any, pl_module: Any) -> None:
        if trainer.current_epoch == 1:
            self.started = _now()

    def on_train_end(self, trainer: Any, pl_module: Any) -> None:
        seconds = (_now() - self.started) / (EPOCHS - 1)
        items, unit = (
            len(trainer.datamodule.items["train"]),
            UNITS[type(trainer.datamodule).__name__],
        )
        facts = [f"{items} {unit}", f"{seconds:.1f} s an epoch", f"{items / seconds:.1f} a second"]
        if pl_module.device.type == "cuda":
            facts += [
                f"{torch.cuda.max_memory_allocated() / 1e9:.1f} GB",
                torch.cuda.get_device_name(),
            ]
            torch.cuda.reset_peak_memory_stats()
        print(f"{type(pl_module).__name__}:", ", ".join([*facts, trainer.precision]), flush=True)


def _now() -> float:
    if torch.cuda.is_available():
        torch.cuda.synchronize()
    return time.perf_counter()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--recipe", default="invoice-paper-gpu")
    parser.add_argument(
        "--encoder", default=EncoderConfig.name, help="only its config and tokenizer are read"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        encoder = Path(work, "encoder")
        AutoModelForMaskedLM.from_config(
            AutoConfig.from_pretrained(options.encoder)
        ).save_pretrained(encoder)
        AutoTokenizer.from_pretrained(options.encoder).save_pretrained(encoder)
        overrides = [
            ("model.encoder.name", encoder),
            ("trainer.max_epochs", EPOCHS),
            ("trainer.limit_val_batches", 0),
            ("trainer.callbacks+", "benchmarks.throughput.Clock"),
        ]
        train(Run(options.data, Path(work), test=False, recipe=options.recipe, overrides=overrides))


if __name__ == "__main__":
    main()
