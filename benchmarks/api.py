"""The Python API on a folder of PDFs. Prints the time a file, once the model is loaded.

python -m benchmarks.api {extract,extract_many} MODEL FOLDER
"""

import time
from argparse import ArgumentParser
from pathlib import Path

from benchmarks.commands import run_program
from fieldwise import Extractor
from fieldwise.errors import DocumentError


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.api", description=__doc__)
    parser.add_argument("method", choices=("extract", "extract_many"))
    parser.add_argument("model", type=Path)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    if not (files := sorted(options.folder.rglob("*.pdf"))):
        parser.error(f"{options.folder} has no PDF")
    extractor = Extractor.load(options.model, "cpu")
    started = time.perf_counter()
    many = options.method == "extract_many"
    for result in extractor.extract_many(files) if many else map(extractor.extract, files):
        if result.error:
            raise DocumentError(f"{result.file}: {result.error}")
    print(f"{1000 * (time.perf_counter() - started) / len(files):.1f} ms a file once loaded")


if __name__ == "__main__":
    run_program(main)
