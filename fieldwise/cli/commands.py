"""One function for each command. Each imports what it needs, as torch takes seconds."""

import json
import os
from argparse import Namespace
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fieldwise.cli.arguments import parse, without_password
from fieldwise.cli.evaluating import evaluate as evaluate
from fieldwise.cli.extraction import extract as extract
from fieldwise.cli.label_studio import export_tasks as export_tasks
from fieldwise.cli.label_studio import import_labels as import_labels
from fieldwise.cli.reviewing import review as review
from fieldwise.errors import ConfigError, DocumentError
from fieldwise.progress import log, progress

if TYPE_CHECKING:
    from fieldwise.training.runs import Run

_SERVE_WORKERS = 8  # the most by default, as each holds the model
_SERVE_EXTRA = "fastapi", "python_multipart", "uvicorn"


def sample(options: Namespace) -> int:
    from fieldwise.samples import DEFAULT_COUNTS, write_sample

    count = DEFAULT_COUNTS[options.kind] if options.count is None else options.count
    with progress(None, "Writing", count) as bar:
        sizes = {"count": count, "layouts": options.layouts, "tables": not options.no_tables}
        write_sample(options.kind, options.folder, seed=options.seed, progress=bar.update, **sizes)
    log.info("Wrote %d synthetic %s to %s.", count, options.kind, options.folder)
    return 0


def read(options: Namespace) -> int:
    from fieldwise.readers import ReaderPool, to_json

    try:
        with ReaderPool() as pool:
            document = pool.read(options.file, reader=options.reader, password=options.password)
    except DocumentError as error:
        raise DocumentError(f"{options.file}: {error}") from error
    print(json.dumps(to_json(document), ensure_ascii=False))
    return 0


def check(options: Namespace) -> int:
    from fieldwise.labels import report
    from fieldwise.text.sentences import corpus

    data = options.data
    print(
        corpus.check(data)
        if corpus.is_conll(data)
        else report.check(data, options.reader, options.password)
    )
    return 0


def keywords(options: Namespace) -> int:
    from fieldwise.text.passages.keywords import suggested_for

    print(suggested_for(options.data, options.reader, options.password).to_yaml(), end="")
    return 0


def cache(options: Namespace) -> int:
    from fieldwise.readers.cache import cache_usage, clear_cache

    folder, documents, size, limit = clear_cache() if options.clear else cache_usage()
    held = f"{documents:,} document{'s' * (documents != 1)}, {size / 1e6:,.1f} MB"
    if options.clear:
        print(f"Deleted the text of {held}, from {folder}")
    else:
        print(f"{folder}: {held} of at most {limit / 1e6:,.0f} MB")
    return 0


def serve(options: Namespace) -> int:
    if missing := [name for name in _SERVE_EXTRA if not find_spec(name)]:
        raise ConfigError(
            f"The server needs {', '.join(missing)}. "
            'Install the extra with: pip install "fieldwise[serve]"'
        )
    from fieldwise.model_io.manifest import kind_of
    from fieldwise.readers import usable_cores
    from fieldwise.serve.settings import TOKEN_VARIABLE, Settings
    from fieldwise.workers.process import forbid_core_dumps

    given: dict[str, Any] = vars(options) | {"token": os.environ.get(TOKEN_VARIABLE)}
    if options.workers is None:
        given["workers"] = min(usable_cores(), _SERVE_WORKERS)
    settings = Settings(**{field.name: given[field.name] for field in fields(Settings)})
    kind_of(settings.model)  # A wrong path fails before FastAPI is loaded.
    from fieldwise.serve.server import Server, listen

    with listen(settings) as listener:
        forbid_core_dumps()  # This process holds the uploads.
        Server(settings).run_on(listener)
    return 0


def train(options: Namespace) -> int:
    from fieldwise.labels.dataset import open_dataset
    from fieldwise.text.sentences.corpus import is_conll, open_corpus

    # A wrong path or label file fails before torch is loaded.
    (open_corpus if is_conll(options.data) else open_dataset)(options.data)
    from fieldwise.training import runs

    output = options.output.resolve()
    runs.train(_run(options, work=output.with_name(f"{output.name}.stages")))
    return 0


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

    StageCLI(*without_password(arguments))
    return 0


def _run(options: Namespace, **more: Any) -> "Run":
    from fieldwise.training.runs import Run

    given = vars(options) | more
    return Run(**{field.name: given[field.name] for field in fields(Run) if field.name in given})


def _trial(options: Namespace) -> "Run":
    from fieldwise.training.sweep_file import data_folder

    return _run(options, data=data_folder(options.data))
