"""How fast each stage of a recipe trains, with random weights of the encoder's true size.

python -m benchmarks.throughput DATA [--recipe invoice-paper-gpu] [--encoder NAME] [--steps N]
python -m benchmarks.throughput DATA --recipe invoice-paper --padded
"""

import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from lightning import Callback
from transformers import AutoConfig, AutoModelForMaskedLM, AutoTokenizer

from benchmarks.commands import positive, run_program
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
        seconds, data = (_now() - self.started) / (EPOCHS - 1), trainer.datamodule
        items = min(
            len(trainer.train_dataloader.dataset), trainer.num_training_batches * data.batch_size
        )
        facts = [
            f"{items} {UNITS[type(data).__name__]}",
            f"{seconds:.2f} s an epoch",
            f"{items / seconds:.2f} a second",
        ]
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


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m benchmarks.throughput", description=__doc__)
    add = parser.add_argument
    add("data", type=Path)
    add("--recipe", default="invoice-paper-gpu")
    add("--encoder", default=EncoderConfig.name, help="only its config and tokenizer are read")
    add("--steps", type=positive, help="cut each epoch to so many")
    add("--padded", action="store_true", help="then time the tagger with every box padded")
    options = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as work:
        encoder = Path(work, "encoder")
        AutoModelForMaskedLM.from_config(
            AutoConfig.from_pretrained(options.encoder)
        ).save_pretrained(encoder)
        AutoTokenizer.from_pretrained(options.encoder).save_pretrained(encoder)
        overrides = [
            ("model.encoder.name", encoder),
            ("trainer.max_epochs", EPOCHS),
            ("trainer.limit_train_batches", options.steps),
            ("trainer.limit_val_batches", 0),
            ("trainer.callbacks+", "benchmarks.throughput.Clock"),
        ]
        run = Run(options.data, Path(work), test=False, recipe=options.recipe, overrides=overrides)
        train(run)
        if options.padded:
            # One seed, so both runs meet the same documents in the same order.
            padding = "trainer.callbacks+", "benchmarks.padded.PadEveryBox"
            print("With every box padded:", end=" ", flush=True)
            train(replace(run, stages=["tagger"], overrides=[*overrides, padding]))


if __name__ == "__main__":
    run_program(main)
