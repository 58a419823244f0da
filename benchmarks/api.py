"""The Python API on a folder of PDFs, once the model is loaded.

python -m benchmarks.api {extract,extract_many} MODEL FOLDER [--workers N]

Prints the time a file. With --workers it also prints the CPU time of the calling process and
of its workers. Their ratio bounds the cores that one batch can keep busy.
"""

import os
import time
from argparse import ArgumentParser
from pathlib import Path

from benchmarks.commands import positive, run_program
from fieldwise import Extractor
from fieldwise.errors import DocumentError


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.api", description=__doc__)
    parser.add_argument("method", choices=("extract", "extract_many"))
    parser.add_argument("model", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--workers", type=positive, help="default: one a core")
    options = parser.parse_args()
    if not (files := sorted(options.folder.rglob("*.pdf"))):
        parser.error(f"{options.folder} has no PDF")
    with Extractor.load(options.model, "cpu", workers=options.workers) as extractor:
        started, own = time.perf_counter(), time.process_time()
        many = options.method == "extract_many"
        for result in extractor.extract_many(files) if many else map(extractor.extract, files):
            if result.error:
                raise DocumentError(f"{result.file}: {result.error}")
        seconds, own = time.perf_counter() - started, time.process_time() - own
    print(f"{1000 * seconds / len(files):.1f} ms a file once loaded")
    if options.workers:
        workers = os.times().children_user + os.times().children_system
        print(f"{own:.2f} CPU seconds in this process, and {workers:.2f} in its workers")


if __name__ == "__main__":
    run_program(main)
