"""What scanning costs a model: F1 on test PDFs as they are, and on pictures of the same files.

python -m benchmarks.scans MODEL DATA [--files N] [--dpi N] [--skew DEGREES] [--keep FOLDER]

It needs the `ocr` extra, and several seconds of one core for each page.
"""

import json
import os
import random
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pypdfium2
from PIL import Image

from benchmarks.commands import FIELDWISE, absolute, measure, positive, run_program, work_folder
from benchmarks.labels import f1, read_labelled
from fieldwise import Extractor
from fieldwise.errors import DataError, DocumentError
from fieldwise.labels.splits import split_dataset
from fieldwise.markdown import table
from fieldwise.progress import progress
from fieldwise.readers import read_documents, to_json
from fieldwise.storage import replacing

JPEG_QUALITY = 75


def rasterise(source: Path, target: Path, dpi: int, skew: float, seed: int) -> None:
    """Write a PDF of grey JPEGs, as a scanner would: each page turned by up to `skew` degrees."""
    rng = random.Random(f"{seed} {source.name}")
    with closing(pypdfium2.PdfDocument(source)) as pdf:
        pdf.init_forms()
        first, *rest = (
            page.render(dpi / 72, grayscale=True)
            .to_pil()
            .rotate(rng.uniform(-skew, skew), Image.Resampling.BICUBIC, fillcolor=255)
            for page in pdf
        )
    with replacing(target) as draft:
        options = {"resolution": dpi, "quality": JPEG_QUALITY}
        first.save(draft, "PDF", save_all=True, append_images=rest, **options)


def recognise(scans: Sequence[Path]) -> None:
    """Keep each scan's reading beside it as JSON, so that another model needs no new OCR."""
    missing = [scan for scan in scans if not scan.with_suffix(".json").exists()]
    outcomes = progress(read_documents(missing), "OCR", len(missing))
    for scan, outcome in zip(missing, outcomes, strict=True):
        if isinstance(outcome, DocumentError):
            raise DocumentError(f"{scan}: {outcome}")
        with replacing(scan.with_suffix(".json")) as draft:
            draft.write_text(json.dumps(to_json(outcome)))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("model", type=absolute)
    parser.add_argument("data", type=absolute)
    parser.add_argument("--files", type=positive, help="draw so many test files; default: all")
    parser.add_argument("--dpi", type=positive, default=200)
    parser.add_argument("--skew", type=float, default=1.0, help="the most that a page is turned")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=absolute, help="keep scans and readings here, to use again")
    options = parser.parse_args(arguments)

    schema = Extractor.load(options.model).schema
    splits = split_dataset(options.data)
    rows = [row for row in splits.test if row.path.suffix.lower() == ".pdf"]
    random.Random(options.seed).shuffle(rows)
    _, digital = read_labelled(splits, rows[: options.files], schema)
    if not digital:
        raise DataError(f"{options.data} has no PDF in a test split. Mark some rows as test.")

    with work_folder(options.keep) as folder:
        place = folder / f"dpi {options.dpi}, skew {options.skew:g}, seed {options.seed}"
        scans = [place / splits.hashes[one.path][:16] / one.path.name for one in digital]
        for one, scan in zip(digital, scans, strict=True):
            if not scan.exists():
                rasterise(one.path, scan, options.dpi, options.skew, options.seed)
        before = os.times()
        recognise(scans)
        spent = sum(os.times()[:4]) - sum(before[:4])
        readings = [scan.with_suffix(".json") for scan in scans]
        scanned = [replace(one, path=path) for one, path in zip(digital, readings, strict=True)]

        pages = sum(len(one.document.pages) for one in digital)
        results = []
        for name, documents in ("digital", digital), ("scanned", scanned):
            output, paths = folder / f"{name}.jsonl", [one.path for one in documents]
            output.unlink(missing_ok=True)
            measure(*FIELDWISE, "extract", options.model, *paths, "--output", output, folder=folder)
            results.append((name, len(documents), pages, f"{f1(schema, documents, output):.1f}"))
    print(table(("Input", "Files", "Pages", "F1"), results))
    print(f"Scans: {place.name}. OCR of those not yet read took {spent:.0f} CPU seconds.")


if __name__ == "__main__":
    run_program(main)
