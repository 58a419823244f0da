"""The main job from cold caches: time, memory and F1 of training, and the speed of extraction.

python -m benchmarks.main_job DATA [--seed N] [--keep FOLDER]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from fieldwise.document import Document
from fieldwise.labels.splits import split_dataset
from fieldwise.readers import read_documents
from fieldwise.tables import table

FIELDWISE = sys.executable, "-m", "fieldwise"
MAKE = "make", "-f", Path(__file__).parents[1] / "Makefile", f"VENV={sys.prefix}", "READY="


class Cost(NamedTuple):
    seconds: float
    gigabytes: float


def measure(*command: object, folder: Path) -> Cost:
    """Wall time, and the peak of the summed resident memory of all the command's processes."""
    with tempfile.TemporaryDirectory() as cache:
        started, peak = time.perf_counter(), 0
        process = psutil.Popen(
            list(map(str, command)),
            cwd=folder,
            stdout=sys.stderr,
            env=os.environ | {"FIELDWISE_CACHE": cache},
        )
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.1)
        if process.returncode:
            raise SystemExit(f"{' '.join(map(str, command[:5]))} ... failed.")
        return Cost(time.perf_counter() - started, peak / 1e9)


def f1_of(model: Path, data: Path) -> float:
    predictions = model.with_suffix(".jsonl")
    command = *FIELDWISE, "evaluate", model, data, "--json", "--predictions", predictions
    return json.loads(subprocess.check_output(command))["f1"]


def report(data: Path, seed: int, folder: Path) -> str:
    files = [row.path for row in split_dataset(data).test]
    pages = sum(len(read.pages) for read in read_documents(files) if isinstance(read, Document))
    train = measure(*FIELDWISE, "train", data, "--output=model", f"--seed={seed}", folder=folder)
    targets = "finetune-mlm", "train-invoice", f"DATA={data}", f"ARGS=--seed={seed}"
    chain = measure(*MAKE, *targets, folder=folder)
    extract = *FIELDWISE, "extract", "model", "--output=extracted.jsonl"
    one, many = measure(*extract, files[0], folder=folder), measure(*extract, *files, folder=folder)
    rows = [
        ("fieldwise train", *train, f"F1 {f1_of(folder / 'model', data):.1f}"),
        (
            "make finetune-mlm train-invoice",
            *chain,
            f"F1 {f1_of(folder / 'runs/invoice/model', data):.1f}",
        ),
        (
            f"fieldwise extract, {len(files)} files",
            *many,
            f"{1000 * many.seconds / pages:.0f} ms a page",
        ),
        ("fieldwise extract, 1 file", *one, ""),
    ]
    return table(("Command", "Seconds", "Peak GB", "Result"), rows)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder for the models and their predictions")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        print(report(options.data.resolve(), options.seed, folder))


if __name__ == "__main__":
    main()
