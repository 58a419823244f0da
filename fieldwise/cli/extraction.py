"""The `extract` command."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from fieldwise.errors import FieldwiseError
from fieldwise.progress import log, progress
from fieldwise.result import Result

if TYPE_CHECKING:
    from fieldwise.inference.extractor import Extractor


def extract(options: Namespace) -> int:
    from fieldwise.output import check_output, save_results, write_lines

    files = [file for path in options.paths for file in _documents_at(path)]
    if options.output:
        check_output(options.output, files)
    extractor = load_extractor(options)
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


def load_extractor(options: Namespace) -> "Extractor":
    from fieldwise.manifest import kind_of

    kind_of(options.model)  # A wrong path fails before torch is loaded.
    from fieldwise.inference.extractor import Extractor

    return Extractor.load(options.model, options.device)


def _documents_at(path: Path) -> list[Path]:
    from fieldwise.readers import find_documents

    if not path.is_dir():
        return [path]
    if not (found := find_documents(path)):
        raise FieldwiseError(f"{path} holds no PDF or JSON document. Check the path.")
    return found
