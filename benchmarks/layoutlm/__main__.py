"""LayoutLM-base as it is usually fine-tuned. Each command prints its time as JSON.

python -m benchmarks.layoutlm train DATA [--output FOLDER] [--steps N]
python -m benchmarks.layoutlm extract FOLDER PDF... --build plain|tuned --output FILE
"""

import json
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from benchmarks.commands import positive, run_program
from benchmarks.layoutlm import BASE
from benchmarks.layoutlm.extraction import BUILDS, Baseline


def train(options: Namespace) -> dict[str, float]:
    from benchmarks.layoutlm import training

    settings = options.base, options.epochs, options.steps, options.seed
    return training.train(options.data, options.output, *settings)._asdict()


def extract(options: Namespace) -> dict[str, float]:
    baseline = Baseline(options.model, options.build)
    started = time.perf_counter()
    with options.output.open("w", encoding="utf-8") as output:
        for path in options.files:
            line = {"file": str(path), "fields": baseline.extract(path)}
            print(json.dumps(line, default=asdict), file=output)
    return {"seconds": time.perf_counter() - started}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m benchmarks.layoutlm", description=__doc__)
    commands = parser.add_subparsers(required=True)

    command = commands.add_parser("train")
    command.set_defaults(job=train)
    command.add_argument("data", type=Path)
    command.add_argument("--output", type=Path, help="without it, the training is only timed")
    command.add_argument("--base", default=BASE, help="default: %(default)s")
    command.add_argument("--epochs", type=positive, default=3)
    command.add_argument("--steps", type=positive, help="take only so many, and scale their time")
    command.add_argument("--seed", type=int, default=0)

    command = commands.add_parser("extract")
    command.set_defaults(job=extract)
    command.add_argument("model", type=Path)
    command.add_argument("files", type=Path, nargs="+")
    command.add_argument("--build", choices=BUILDS, default="plain")
    command.add_argument("--output", type=Path, required=True)

    options = parser.parse_args(arguments)
    print(json.dumps(options.job(options)))


if __name__ == "__main__":
    run_program(main)
