"""Every command but the main job, and the Python API: small and large, from cold caches.

python -m benchmarks.jobs [JOB...] [--size small|large] [--data DATA] [--model MODEL] [--conll DATA]
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

import yaml

from benchmarks.commands import FIELDWISE, Cost, absolute, measure, run_program, work_folder
from benchmarks.generated import write_files, write_page
from fieldwise.errors import FieldwiseError
from fieldwise.labels.splits import split_dataset
from fieldwise.markdown import table
from fieldwise.samples import write_sample

SIZES = "small", "large"
SAMPLE_COUNTS = 20, 200
BOXES_A_FILE = 20
TWO_PASSES = "--trainer.max_epochs=2", "--data.shortest_epoch=0"
ONE_STEP = {"trainer.max_epochs": 1, "trainer.limit_train_batches": 1}


class Task(NamedTuple):
    """A command that deals with `size` of `unit`. If `quoted`, it prints its own rate."""

    command: Sequence[object]
    size: int
    unit: str
    quoted: bool = False


class Inputs:
    """What the jobs work on. Each thing is made on first use, outside any job's time."""

    def __init__(self, options: Namespace, folder: Path) -> None:
        self.options, self.folder = options, folder

    def data(self, large: bool) -> Path:
        if large and self.options.data:
            return self.options.data
        if not (folder := self.folder / f"invoices-{SIZES[large]}").exists():
            write_sample("invoices", folder, count=SAMPLE_COUNTS[large], tables=False)
        return folder

    @cached_property
    def model(self) -> Path:
        return self.options.model or self._trained(self.data(large=False), "model")

    @cached_property
    def sentence_model(self) -> Path:
        options = "--recipe=dexter", *TWO_PASSES
        return self._trained(self.sentences(large=False)[0], "sentence-model", *options)

    def sentences(self, large: bool) -> tuple[Path, int]:
        """The CoNLL file, or its first tenth, and the number of its sentences."""
        text = self.options.conll.read_text(encoding="utf-8")
        blocks = [block for block in text.split("\n\n") if block.strip()]
        blocks = [block for block in blocks if not block.startswith("-DOCSTART-")]
        blocks = blocks if large else blocks[: len(blocks) // 10 + 1]
        path = self.folder / f"{SIZES[large]}.conll"
        path.write_text("\n\n".join(blocks) + "\n", encoding="utf-8")
        return path, len(blocks)

    def _trained(self, data: Path, name: str, *options: str) -> Path:
        if not (model := self.folder / name).exists():
            measure(*FIELDWISE, "train", data, f"--output={model}", *options, folder=self.folder)
        return model


def sample(inputs: Inputs, large: bool) -> Task:
    count = SAMPLE_COUNTS[large]
    return Task([*FIELDWISE, "sample", "invoices", "sample", f"--count={count}"], count, "files")


def check(inputs: Inputs, large: bool) -> Task:
    data = inputs.data(large)
    return Task([*FIELDWISE, "check", data], len(split_dataset(data).dataset.rows), "files")


def evaluate(inputs: Inputs, large: bool) -> Task:
    data = inputs.data(large)
    return Task(
        [*FIELDWISE, "evaluate", inputs.model, data], len(split_dataset(data).test), "files"
    )


def encoder_stage(stage: str, inputs: Inputs, large: bool) -> Task:
    data = inputs.data(large)
    command = [*FIELDWISE, "train", data, f"--stages={stage}", "--output=encoder"]
    return Task(command, len(split_dataset(data).visible), "files")


def paper(inputs: Inputs, large: bool) -> Task:
    steps = (1, 2)[large]
    command = [sys.executable, "-m", "benchmarks.throughput", inputs.data(large)]
    command += ["--recipe=invoice-paper", f"--steps={steps}"]
    return Task(command, 3 * steps, "steps", quoted=True)


def sweep(inputs: Inputs, large: bool) -> Task:
    """Each run trains for one step, so all of its time is overhead."""
    runs = (2, 10)[large]
    parameters = {name: {"value": value} for name, value in ONE_STEP.items()}
    grid = {
        "program": "fieldwise",
        "method": "grid",
        "metric": {"name": "test/f1", "goal": "maximize"},
        "command": ["${env}", "${program}", "trial", "${args}"],
        "parameters": parameters | {"seed": {"values": list(range(runs))}},
    }
    (file := inputs.folder / "sweep.yaml").write_text(yaml.safe_dump(grid), encoding="utf-8")
    command = [*FIELDWISE, "sweep", file, f"--data={inputs.data(large=False)}"]
    return Task(command, runs, "one-step runs")


def api(method: str, inputs: Inputs, large: bool) -> Task:
    data = inputs.data(large)
    command = [sys.executable, "-m", "benchmarks.api", method, inputs.model, data]
    return Task(command, len(list(data.rglob("*.pdf"))), "files", quoted=True)


def dense_page(inputs: Inputs, large: bool) -> Task:
    boxes = (2_669, 25_000)[large]  # The first is the densest page of the FCC invoices.
    page = write_page(inputs.folder / f"page-{boxes}.pdf", boxes, seed=0)
    return Task([*FIELDWISE, "extract", inputs.model, page], boxes, "boxes")


def many_files(inputs: Inputs, large: bool) -> Task:
    count = (1_000, 10_000)[large]
    files = write_files(inputs.folder / f"files-{count}", count, BOXES_A_FILE)
    return Task([*FIELDWISE, "extract", inputs.model, files, "--output=all.jsonl"], count, "files")


def crf_training(inputs: Inputs, large: bool) -> Task:
    file, count = inputs.sentences(large)
    command = [*FIELDWISE, "train", file, "--recipe=dexter", "--output=model"]
    return Task([*command, *TWO_PASSES], count, "sentences, two epochs")


def crf_decoding(inputs: Inputs, large: bool) -> Task:
    file, count = inputs.sentences(large)
    return Task([*FIELDWISE, "evaluate", inputs.sentence_model, file], count, "sentences")


Job = Callable[[Inputs, bool], Task]
SENTENCE_JOBS: dict[str, Job] = {"crf-train": crf_training, "crf-decode": crf_decoding}
JOBS: dict[str, Job] = {
    "sample": sample,
    "check": check,
    "evaluate": evaluate,
    "mlm": partial(encoder_stage, "mlm"),
    "sprc": partial(encoder_stage, "sprc"),
    "paper": paper,
    "sweep": sweep,
    "api-extract": partial(api, "extract"),
    "api-extract-many": partial(api, "extract_many"),
    "dense-page": dense_page,
    "many-files": many_files,
    **SENTENCE_JOBS,
}


def rows(inputs: Inputs, names: Sequence[str], sizes: Sequence[str]) -> Iterator[Sequence[str]]:
    """A job that fails gets a row that says so, and the others go on."""
    for name in names:
        for size in sizes:
            print(f"Job {name}, {size}.", file=sys.stderr)
            try:
                task = JOBS[name](inputs, size == "large")
                with work_folder(None) as empty:  # Nothing of an earlier run can be reused.
                    cost = measure(*task.command, folder=empty)
            except FieldwiseError as error:
                print(f"error: {error}", file=sys.stderr)
                yield name, size, "", "", "", "failed"
            else:
                yield name, f"{task.size:,} {task.unit}", *_figures(task, cost)


def _figures(task: Task, cost: Cost) -> list[str]:
    rate = f"{task.size / cost.seconds:,.2f} a second"
    figures = (f"{figure:.2f}" for figure in (cost.seconds, cost.cpu_seconds, cost.gigabytes))
    return [*figures, cost.output.splitlines()[-1] if task.quoted else rate]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m benchmarks.jobs", description=__doc__)
    add = parser.add_argument
    add("jobs", nargs="*", metavar="JOB", help=f"{', '.join(JOBS)} (default: all)")
    add("--size", choices=SIZES, help="default: both")
    add("--data", type=absolute, help="the large data set (default: a sample of 200 invoices)")
    add("--model", type=absolute, help="default: one trained on the small sample")
    add("--conll", type=absolute, help=f"a CoNLL file, for {' and '.join(SENTENCE_JOBS)}")
    add("--keep", type=Path, help="a folder that keeps the samples and models for the next run")
    options = parser.parse_args(arguments)
    names = options.jobs or [name for name in JOBS if options.conll or name not in SENTENCE_JOBS]
    if unknown := [name for name in names if name not in JOBS]:
        parser.error(f"there is no job {unknown[0]}. Choose from {', '.join(JOBS)}")
    if SENTENCE_JOBS.keys() & names and not (options.conll and options.conll.is_file()):
        parser.error(f"{' and '.join(SENTENCE_JOBS)} need --conll with a CoNLL file")
    with work_folder(options.keep) as folder:
        results = list(
            rows(Inputs(options, folder), names, [options.size] if options.size else SIZES)
        )
    header = "Job", "Size", "Seconds", "CPU seconds", "Peak GB", "Rate"
    print(table(header, results, left=2))
    if any(row[-1] == "failed" for row in results):
        raise SystemExit(1)


if __name__ == "__main__":
    run_program(main)
