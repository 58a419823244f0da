"""What `extract --ray` costs beside plain `extract`: its start, and its steady rate on one machine.

python -m benchmarks.cluster MODEL FOLDER [--files N]

Each command runs on one file a core, and then on all. The difference gives the steady rate. No file
comes twice, as the model would remember its text, and none that needs OCR is used.
"""

from argparse import ArgumentParser
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from benchmarks.commands import (
    FIELDWISE,
    Cost,
    absolute,
    measure,
    positive,
    run_program,
    work_folder,
)
from fieldwise.errors import DataError, DocumentError, FieldwiseError
from fieldwise.markdown import table
from fieldwise.readers import find_documents, usable_cores
from fieldwise.readers.reading import Reading
from fieldwise.readers.single import read_file, run_here
from fieldwise.readers.steps import Step

HEADER = (
    "Command",
    "Start, seconds",
    "Start, CPU seconds",
    "Pages a second a core",
    "CPU ms a page",
    "Peak GB",
)


def digital(folder: Path) -> Iterator[tuple[Path, int]]:
    """The files that can be read without OCR, each with its number of pages."""

    def without_ocr(steps: Sequence[Step]) -> Generator[Reading, None, None]:
        if any(step.ocr for step in steps):
            raise DocumentError
        return run_here(steps)

    for path in find_documents(folder):
        with suppress(DocumentError):
            yield path, len(read_file(path, "pdfium", None, without_ocr).document.pages)


def figures(few: Cost, many: Cost, more_pages: int, cores: int) -> list[object]:
    return [
        few.seconds,
        few.cpu_seconds,
        more_pages / (many.seconds - few.seconds) / cores,
        1000 * (many.cpu_seconds - few.cpu_seconds) / more_pages,
        f"{many.gigabytes:.2f}",
    ]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m benchmarks.cluster", description=__doc__)
    parser.add_argument("model", type=absolute)
    parser.add_argument("folder", type=absolute)
    parser.add_argument("--files", type=positive, help="only the first N; default: all")
    options = parser.parse_args(arguments)
    pages, cores = dict(islice(digital(options.folder), options.files)), usable_cores()
    files = list(pages)
    if len(files) < 10 * cores:
        raise DataError(f"{len(files)} files are too few for {cores} cores. Give ten for each.")
    rows, outputs = [], set()
    with work_folder(None) as work:
        for more in [], ["--ray"]:
            few, many = (
                measure(*FIELDWISE, "extract", options.model, *some, *more, folder=work)
                for some in (files[:cores], files)
            )
            more_pages = sum(pages[file] for file in files[cores:])
            rows.append([" ".join(["extract", *more]), *figures(few, many, more_pages, cores)])
            outputs.add(many.output)
    print(f"{len(files)} files, {sum(pages.values())} pages, {cores} cores\n")
    print(table(HEADER, rows))
    if len(outputs) > 1:
        raise FieldwiseError("The two commands gave different results.")


if __name__ == "__main__":
    run_program(main)
