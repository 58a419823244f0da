"""The `extract` command."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fieldwise.cli.loading import input_files, load_extractor
from fieldwise.errors import FieldwiseError
from fieldwise.inference.columns import Line
from fieldwise.inference.output import check_output, completed, is_stream, save_lines, write_lines
from fieldwise.progress import log, progress


class _Batch:
    """Extracts with the command's options, reports each failure, and remembers if there was one."""

    def __init__(self, options: Namespace) -> None:
        from fieldwise.model_io.manifest import schema_in

        self.options, self.failed = options, False
        self._extractor = None if options.ray else load_extractor(options)
        self._schema = self._extractor.schema if self._extractor else schema_in(options.model)

    @contextmanager
    def lines(self, files: list[Path]) -> Iterator[Iterator[Line]]:
        """The work ends with the block, however far it has come."""
        with closing(self._extracted(files)) as lines:
            yield self._reported(lines, len(files))

    def _extracted(self, files: list[Path]) -> Generator[Line, None, None]:
        options = self.options
        if self._extractor:
            for result in self._extractor.extract_many(files, options.password):
                yield result.to_json(options.min_confidence)
        else:
            from fieldwise.integrations.ray.client import extract_on_ray

            settings = options.device, options.backend, options.password, options.min_confidence
            yield from extract_on_ray(options.ray, options.model, files, *settings)

    def _reported(self, lines: Iterable[Line], count: int) -> Iterator[Line]:
        # On a terminal the results themselves show the progress.
        if count > 1 and (self.options.output or not sys.stdout.isatty()):
            lines = progress(lines, "Extracting", count)
        for line in lines:
            if line["error"]:
                log.error("%s: %s", line["file"], line["error"])
                self.failed = True
            yield completed(line, self._schema)

    def write(self, lines: Iterable[Line]) -> None:
        threshold = self.options.min_confidence
        marked = threshold is not None
        if marked:
            lines = _counted(lines, threshold)
        if self.options.output:
            save_lines(lines, self._schema, self.options.output, marked)
        else:
            write_lines(lines, sys.stdout)


def extract(options: Namespace) -> int:
    output = options.output
    if options.ray is not None:
        from fieldwise.integrations.ray.cluster import check_address

        check_address(options.ray)
    files = input_files(options)
    if output:
        check_output(output, files)
    if output and not is_stream(output):
        return _extract_to_file(options, files)
    if options.resume:
        raise FieldwiseError("--resume needs the file of the interrupted run. Add --output FILE.")
    batch = _Batch(options)
    with batch.lines(files) as lines:
        batch.write(lines)
    return int(batch.failed)


def _extract_to_file(options: Namespace, files: list[Path]) -> int:
    from fieldwise.cli.journal import journal_path, open_journal

    output, partial = options.output, journal_path(options.output)
    interrupted = partial.exists()
    shaping = options.device, options.backend, options.min_confidence
    try:
        with open_journal(output, options.model, files, options.resume, shaping) as journal:
            if options.resume and interrupted:
                log.info("Resuming: %d of %d files are done.", len(journal), len(files))
            elif options.resume:
                log.info("No run to %s was interrupted: starting from the first file.", output)
            elif interrupted:
                log.info("Starting again. --resume would go on from an interrupted run.")
            batch = _Batch(options)
            with batch.lines(journal.remaining()) as lines:
                journal.record(lines)
            batch.write(journal.lines())
    except KeyboardInterrupt:
        if partial.exists():
            log.info("Stopped. To go on, run the same command with --resume.")
        raise
    except OSError as error:
        raise FieldwiseError(
            f"Cannot finish {output}: {error}. Put that right, and run the same command"
            f"{' with --resume' if partial.exists() else ''}."
        ) from error
    return int(batch.failed)


def _counted(lines: Iterable[Line], min_confidence: float) -> Iterator[Line]:
    """`lines`, and after the last, a line of the log on how much there is to review."""
    marked, total = Counter[str](), Counter[str]()
    for line in lines:
        tables, review = line.get("tables", {}), line["review"]
        rows = (row for table in tables.values() for row in table)
        marks = {
            "fields": [name in review for name in line["fields"]],
            "tables": [name in review for name in tables],
            "cells": [cell["review"] for row in rows for cell in row.values() if cell],
            "checks": [check in review for check in line.get("checks", ())],
            "files": [bool(review)],
        }
        marked.update({kind: sum(some) for kind, some in marks.items()})
        total.update({kind: len(some) for kind, some in marks.items()})
        yield line
    kinds = [kind for kind in +total if kind != "files"] or ["fields"]
    *counts, files = (f"{marked[kind]} of {total[kind]} {kind}" for kind in (*kinds, "files"))
    log.info("To review at confidence %s: %s, in %s.", min_confidence, ", ".join(counts), files)
