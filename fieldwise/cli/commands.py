"""One function for each command. Each imports what it needs, as torch takes seconds."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fieldwise.cli.arguments import parse
from fieldwise.errors import DocumentError, FieldwiseError
from fieldwise.progress import log, progress
from fieldwise.result import Result

if TYPE_CHECKING:
    from fieldwise.inference.extractor import Extractor
    from fieldwise.training.runs import Run


def sample(options: Namespace) -> int:
    from fieldwise.samples import write_sample

    with progress(None, "Writing", options.count) as bar:
        sizes = {"count": options.count, "layouts": options.layouts}
        write_sample(options.kind, options.folder, seed=options.seed, progress=bar.update, **sizes)
    log.info("Wrote %d synthetic %s to %s.", options.count, options.kind, options.folder)
    return 0


def read(options: Namespace) -> int:
    from fieldwise.readers import read_document, to_json

    try:
        document = read_document(options.file, reader=options.reader, password=options.password)
    except DocumentError as error:
        raise DocumentError(f"{options.file}: {error}") from error
    print(json.dumps(to_json(document), ensure_ascii=False))
    return 0


def check(options: Namespace) -> int:
    from fieldwise.labels import report

    print(report.check(options.data, options.reader))
    return 0


def train(options: Namespace) -> int:
    from fieldwise.labels.dataset import open_dataset

    open_dataset(options.data)  # A wrong path or label file fails before torch is loaded.
    from fieldwise.training import runs

    output = options.output.resolve()
    runs.train(_run(options, work=output.with_name(f"{output.name}.stages")))
    return 0


def evaluate(options: Namespace) -> int:
    from fieldwise.output import check_output, save_results

    if options.predictions:
        check_output(options.predictions)
    extractor = _load(options)
    from fieldwise.training import evaluation, metrics

    scores, results = evaluation.evaluate(extractor, options.data, options.split, options.password)
    if options.predictions:
        save_results(results, extractor.schema, options.predictions)
    print(json.dumps(scores, indent=2) if options.json else metrics.report_table(scores))
    return 0


def extract(options: Namespace) -> int:
    from fieldwise.output import check_output, save_results, write_lines

    files = [file for path in options.paths for file in _documents_at(path)]
    if options.output:
        check_output(options.output, files)
    extractor = _load(options)
    failures = []

    def reported(results: Iterable[Result]) -> Iterator[Result]:
        for result in results:
            if result.error:
                log.error("%s: %s", result.file, result.error)
                failures.append(result.file)
            yield result

    results = reported(extractor.extract_many(files, options.password))
    # On a terminal the results themselves show the progress.
    if options.output or not sys.stdout.isatty():
        results = iter(progress(results, "Extracting", len(files)))
    if options.output:
        save_results(results, extractor.schema, options.output)
    else:
        write_lines(results, sys.stdout)
    return 1 if failures else 0


def sweep(options: Namespace) -> int:
    from fieldwise.training.sweep_file import read_sweep

    grid = read_sweep(options.sweep, dict(options.overrides))
    folder = options.output or Path("runs/sweeps", grid.name)
    from fieldwise.training.sweeps import run_sweep

    trial = ["trial", f"--work={options.work}", *["--keep"] * options.keep]
    runs = [_trial(parse([*trial, *grid.arguments(point)])) for point in grid.points]
    print(run_sweep(grid, runs, folder))
    return 0


def trial(options: Namespace) -> int:
    from fieldwise.training import runs

    runs.train(_trial(options))
    return 0


def lightning(arguments: list[str]) -> int:
    from fieldwise.training.lightning_cli import StageCLI

    StageCLI(arguments)
    return 0


def _run(options: Namespace, **more: Any) -> "Run":
    from fieldwise.training.runs import Run

    given = vars(options) | more
    return Run(**{field.name: given[field.name] for field in fields(Run) if field.name in given})


def _trial(options: Namespace) -> "Run":
    from fieldwise.training.sweep_file import data_folder

    return _run(options, data=data_folder(options.data))


def _load(options: Namespace) -> "Extractor":
    from fieldwise.manifest import Manifest

    Manifest.read(options.model)  # A wrong path fails before torch is loaded.
    from fieldwise.inference.extractor import Extractor

    return Extractor.load(options.model, options.device)


def _documents_at(path: Path) -> list[Path]:
    from fieldwise.readers import find_documents

    if not path.is_dir():
        return [path]
    if not (found := find_documents(path)):
        raise FieldwiseError(f"{path} holds no PDF or JSON document. Check the path.")
    return found
