"""fieldwise beside LayoutLM, from cold caches: training, then extraction from the test documents.

python -m benchmarks.main_job DATA [--steps N] [--files N] [--baseline FOLDER] [--model MODEL]

By default the baseline trains in full, which takes an hour or more on two cores.
"""

import json
import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

import pypdfium2

from benchmarks.commands import (
    FIELDWISE,
    ROOT,
    Cost,
    absolute,
    measure,
    positive,
    run_program,
    work_folder,
)
from benchmarks.labels import Labelled, f1, read_labelled
from benchmarks.layoutlm import BASE
from benchmarks.layoutlm.extraction import BUILDS
from benchmarks.layoutlm.folder import Card
from fieldwise.errors import DataError
from fieldwise.labels.splits import split_dataset
from fieldwise.markdown import table
from fieldwise.readers import usable_cores

LAYOUTLM = sys.executable, "-m", "benchmarks.layoutlm"
MAKE = "make", "-f", ROOT / "Makefile", f"VENV={sys.prefix}", "READY="
REPEATS = 5  # of a command that takes about a second


class Comparison:
    """Runs the commands, and collects a row for each, the ratios, and what qualifies them."""

    def __init__(self, options: Namespace, folder: Path) -> None:
        self.options, self.folder = options, folder
        self.model = options.model or folder / "model"
        self.baseline = options.baseline or folder / "layoutlm"
        self.rows: list[tuple[object, ...]] = []
        self.ratios: dict[str, float] = {}
        self.notes = [
            f"Usable cores: {usable_cores()}. Seed {options.seed}. The times of fieldwise are of "
            "the whole process, start-up included; LayoutLM's leave out start-up and loading the "
            "model. Memory is the peak of the sum over all processes."
        ]
        splits = split_dataset(options.data)
        if any(row.path.suffix.lower() != ".pdf" for row in splits.train + splits.test):
            raise DataError(f"{options.data} has documents that are not PDFs. Give one with PDFs.")
        known = options.baseline and Card.read(options.baseline).schema
        schema = known or read_labelled(splits, splits.train)[0]
        self.schema, self.test = read_labelled(splits, splits.test, schema)
        if not self.test:
            raise DataError(f"{options.data} has no readable test document. Mark some rows test.")

    def report(self) -> str:
        self.train()
        self.extract()
        self.start_up()
        header = "Job", "Seconds", "Peak GB", "Pages a second", "F1"
        ratios = [(name, f"{ratio:.1f}x") for name, ratio in self.ratios.items()]
        tables = table(header, self.rows), table(("fieldwise is faster", "By"), ratios)
        return "\n\n".join([*tables, *self.notes])

    def train(self) -> None:
        options, ours = self.options, None
        seed = f"--seed={options.seed}"
        settings = seed, "--trainer.accelerator=cpu"  # The baseline uses no GPU either.
        if not options.model:
            ours = self._measure(*FIELDWISE, "train", options.data, "--output=model", *settings)
            self._add("fieldwise train", ours)
        if options.chain:
            targets = "finetune-mlm", "train-invoice"
            variables = f"DATA={options.data}", f"ARGS={' '.join(settings)}"
            chain = self._measure(*MAKE, *targets, *variables)
            _, extracted = self._extract_with(self.folder / "runs/invoice/model", "chain")
            self._add(f"make {' '.join(targets)}", chain, f1(self.schema, self.test, extracted))
        if options.baseline and not options.steps:
            return
        command = [*LAYOUTLM, "train", options.data, seed, f"--base={options.base}"]
        command += [f"--steps={options.steps}"] if options.steps else []
        command += [] if options.baseline else [f"--output={self.baseline}"]
        theirs = _by_own_clock(self._measure(*command))
        timing = json.loads(theirs.output)
        scaled = ", scaled" * (timing["steps"] < timing["planned"])
        self._add(f"LayoutLM, three epochs{scaled}", theirs)
        if scaled:
            self.notes.append(
                f"LayoutLM read every training document, but took only {timing['steps']} of its "
                f"{timing['planned']:,} steps. The time of the others is scaled by their subwords."
            )
        if ours:
            self.ratios[f"Training{scaled}"] = theirs.seconds / ours.seconds

    def extract(self) -> None:
        ours, extracted = self._extract_with(self.model, "fieldwise")
        rate = self._add_extraction("fieldwise extract", ours, self.test, extracted)
        some = spread(self.test, self.options.files or len(self.test), self.options.seed)
        for build in BUILDS:
            output = self.folder / f"{build}.jsonl"
            command = *LAYOUTLM, "extract", self.baseline, f"--build={build}", f"--output={output}"
            theirs = _by_own_clock(self._measure(*command, *(one.path for one in some)))
            their_rate = self._add_extraction(f"LayoutLM {build}", theirs, some, output)
            self.ratios[f"Extraction, against {build}"] = rate / their_rate
        if len(some) < len(self.test):
            self.notes.append(
                f"LayoutLM extracted from {len(some)} of the {len(self.test)} test files. They "
                f"have {_density(some):,.0f} characters a page, against {_density(self.test):,.0f} "
                f"in all, and fieldwise's F1 on them is {f1(self.schema, some, extracted):.1f}."
            )
        if (card := Card.read(self.baseline)).steps < card.planned:
            self.notes.append(
                f"LayoutLM's F1 is that of a model with {card.steps:,} of its {card.planned:,} "
                "training steps, so it understates the method. Its speed is not affected."
            )

    def start_up(self) -> None:
        typical = sorted(self.test, key=_characters)[len(self.test) // 2]
        page = self.folder / "page.pdf"
        with pypdfium2.PdfDocument(typical.path) as pdf, pypdfium2.PdfDocument.new() as first:
            first.import_pages(pdf, [0])
            first.save(page)
        extract = ["extract", self.model, typical.path, "--device=cpu"]
        commands: dict[str, list[object]] = {
            f"extract, one file, {_pages([typical])} pp.": extract,
            "read, one page": ["read", page],
            "--help": ["--help"],
        }
        for name, arguments in commands.items():
            costs = sorted(self._measure(*FIELDWISE, *arguments) for _ in range(REPEATS))
            self._add(f"fieldwise {name}", costs[REPEATS // 2])
        self.notes.append(
            f"The last three rows are each the median of {REPEATS} cold processes. The file is the "
            "test document of median length, and the page is its first."
        )

    def _measure(self, *command: object) -> Cost:
        return measure(*command, folder=self.folder)

    def _extract_with(self, model: Path, name: str) -> tuple[Cost, Path]:
        output, files = self.folder / f"{name}.jsonl", (one.path for one in self.test)
        command = *FIELDWISE, "extract", model, "--device=cpu", f"--output={output}"
        return self._measure(*command, *files), output

    def _add_extraction(
        self, name: str, cost: Cost, documents: Sequence[Labelled], extracted: Path
    ) -> float:
        pages, score = _pages(documents), f1(self.schema, documents, extracted)
        rate = pages / cost.seconds
        self._add(f"{name}, {len(documents)} files, {pages} pp.", cost, score, f"{rate:.2f}")
        return rate

    def _add(self, name: str, cost: Cost, score: float | str = "", rate: str = "") -> None:
        self.rows.append((name, f"{cost.seconds:,.2f}", f"{cost.gigabytes:.2f}", rate, score))


def spread(documents: Sequence[Labelled], count: int, seed: int) -> list[Labelled]:
    """One document from each of `count` bands of text a page, so that even a few are like all."""
    ranked = sorted(documents, key=lambda one: _density([one]))
    count, draw = min(count, len(ranked)), random.Random(seed)
    edges = [len(ranked) * band // count for band in range(count + 1)]
    return [ranked[draw.randrange(edges[band], edges[band + 1])] for band in range(count)]


def _by_own_clock(cost: Cost) -> Cost:
    return cost._replace(seconds=json.loads(cost.output)["seconds"])


def _characters(one: Labelled) -> int:
    return sum(len(box.text) for box in one.document.boxes)


def _pages(documents: Sequence[Labelled]) -> int:
    return sum(len(one.document.pages) for one in documents)


def _density(documents: Sequence[Labelled]) -> float:
    return sum(map(_characters, documents)) / _pages(documents)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m benchmarks.main_job", description=__doc__)
    add = parser.add_argument
    add("data", type=absolute)
    add("--seed", type=int, default=0)
    add("--steps", type=positive, help="time so many of the baseline's steps, and scale")
    add("--files", type=positive, help="give the baseline only so many test files")
    add("--baseline", type=absolute, help="extract with this trained baseline")
    add("--base", default=BASE, help="what the baseline starts from (default: %(default)s)")
    add("--model", type=absolute, help="extract with this model, and do not time its training")
    add("--chain", action="store_true", help="also run `make finetune-mlm train-invoice`")
    add("--keep", type=Path, help="a folder for the models and what they extracted")
    options = parser.parse_args(arguments)
    with work_folder(options.keep) as folder:
        print(Comparison(options, folder).report())


if __name__ == "__main__":
    run_program(main)
