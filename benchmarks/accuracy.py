"""F1 and calibration on the test splits, over several seeds.

    python -m benchmarks.accuracy DATA WORK [--seeds 0 1 2] [--train FOLDER] [options of train]

WORK keeps each model and what it extracted. A model that is there is reused.
"""

from argparse import ArgumentParser
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.labels import read_labelled
from fieldwise import Extractor
from fieldwise.cli import main
from fieldwise.evaluation.reliability import calibration_error, passing
from fieldwise.inference.output import save_results
from fieldwise.labels.splits import split_dataset
from fieldwise.markdown import table
from fieldwise.result import Found, as_list
from fieldwise.schema import FieldType
from fieldwise.values import comparable


class Scores(NamedTuple):
    """All from 0 to 100. passing: at 99% precision by the tolerant rule."""

    strict: float
    tolerant: float
    exact: float
    calibration_error: float
    passing: float


def trained(data: Path, model: Path, seed: int, *options: str) -> Path:
    command = ["train", str(data), f"--output={model}", f"--seed={seed}", *options]
    if not model.exists() and main(command):
        raise SystemExit(1)
    return model


def matches(found: Found, labels: tuple[str, ...], kind: FieldType) -> tuple[bool, bool, bool]:
    """Strict, as `evaluate`; tolerant of a text that lacks or adds an ending; and exact."""
    key, wanted = comparable(found.value or "", kind), [comparable(one, kind) for one in labels]
    pairs = (sorted((key, one), key=len) for one in wanted if kind == "text")
    is_near = any(whole.startswith(part) and 2 * len(part) >= len(whole) for part, whole in pairs)
    return key in wanted, key in wanted or is_near, found.value in labels


def scores_of(model: Path, data: Path) -> Scores:
    splits = split_dataset(data)
    with Extractor.load(model) as extractor:
        schema, tested = read_labelled(splits, splits.test, extractor.schema)
        results = [extractor.extract_document(one.path, one.document) for one in tested]
    save_results(results, schema, model.with_suffix(".jsonl"))
    judged = [
        (found.confidence, *matches(found, one.values[field.name], field.type))
        for one, result in zip(tested, results, strict=True)
        for field in schema.fields
        if field.name in one.values
        for found in as_list(result.fields[field.name])
    ]
    values = len(judged) + sum(len(labels) for one in tested for labels in one.values.values())
    sure, *rules = zip(*judged, strict=True)
    strict, tolerant, exact = (200 * sum(right) / values for right in rules)
    error, share = calibration_error(sure, rules[0]), passing(sure, rules[1], 0.99).share
    return Scores(strict, tolerant, exact, 100 * error, 100 * share)


def by_seed(header: tuple[str, ...], rows: dict[int, tuple[float, ...]]) -> str:
    means = map(mean, zip(*rows.values(), strict=True))
    return table(
        ("Seed", *header), [*((seed, *row) for seed, row in rows.items()), ("Mean", *means)]
    )


def arguments(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description, allow_abbrev=False)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    return parser


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--train", type=Path, help="another data set to train on")
    options, rest = parser.parse_known_args()
    models = {
        seed: trained(options.train or options.data, options.work / f"seed-{seed}", seed, *rest)
        for seed in options.seeds
    }
    header = "Strict F1", "Tolerant F1", "Exact F1", "Calibration error, %", "Passing, %"
    print(by_seed(header, {seed: scores_of(one, options.data) for seed, one in models.items()}))
