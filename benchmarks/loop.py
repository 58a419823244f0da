"""The review loop: are the least certain documents worth more than random ones?

    python -m benchmarks.loop DATA WORK [--seeds 0 1 2] [--documents 10]

It trains on some documents of DATA, adds the known labels of as many others, and trains again.
WORK keeps each model and what it extracted from the test splits. A model that is there is reused.
"""

import json
import shutil
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from fieldwise import Extractor
from fieldwise.cli import main
from fieldwise.labels.dataset import Label, Row
from fieldwise.labels.splits import split_dataset
from fieldwise.output import save_results
from fieldwise.tables import table
from fieldwise.training.evaluation import evaluate


def trained(data: Path, model: Path, seed: int, *options: str) -> Path:
    command = ["train", str(data), f"--output={model}", f"--seed={seed}", *options]
    if not model.exists() and main(command):
        raise SystemExit(1)
    return model


def least_certain(model: Path, rows: list[Row], count: int) -> list[Row]:
    """In the order of `fieldwise review`."""
    with Extractor.load(model) as extractor:
        results = list(extractor.extract_many(row.path for row in rows))
    doubts = [min(map(one.confidence_in, one.fields), default=1.0) for one in results]
    return [rows[at] for at in sorted(range(len(rows)), key=doubts.__getitem__)[:count]]


def write_data(folder: Path, data: Path, labelled: list[Row], documents: list[Path]) -> Path:
    """A data set of these documents of `data`, in which only some have their labels."""
    for path in [*documents, *data.glob("schema.yaml")]:
        copy = folder / path.relative_to(data)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    lines = [
        {"file": row.file, "split": "train", "fields": dict(map(_cell, row.labels.items()))}
        for row in labelled
    ]
    (folder / "labels.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return folder


def _cell(pair: tuple[str, Sequence[Label]]) -> tuple[str, str | list[str] | None]:
    """A list would make its field a `many` field."""
    texts = [one.text for one in pair[1]]
    return pair[0], texts if len(texts) > 1 else next(iter(texts), None)


def f1_of(model: Path, data: Path) -> float:
    with Extractor.load(model) as extractor:
        scores, _, results = evaluate(extractor, data)
        save_results(results, extractor.schema, model.with_suffix(".jsonl"))
    return scores["f1"]


def one_round(data: Path, work: Path, seed: int, count: int) -> list[float]:
    """The F1 at first, with the least certain documents, and with random ones."""
    first = trained(data, work / f"first-{seed}", seed, f"--shots={count}")
    everything, known = split_dataset(data), split_dataset(data, shots=count, seed=seed).train
    files = {row.file for row in known}
    chosen = least_certain(first, [row for row in everything.train if row.file not in files], count)
    reviewed = write_data(work / f"data-{seed}", data, known + chosen, everything.visible)
    models = (
        first,
        trained(reviewed, work / f"doubtful-{seed}", seed),
        # A larger draw holds the smaller one.
        trained(data, work / f"random-{seed}", seed, f"--shots={2 * count}"),
    )
    return [f1_of(model, data) for model in models]


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--documents", type=int, default=10)
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    rounds = {
        f"{seed}": one_round(options.data, options.work, seed, options.documents)
        for seed in options.seeds
    }
    rounds["Mean"] = list(map(mean, zip(*rounds.values(), strict=True)))
    header = "Seed", "At first", "With the least certain", "With random ones"
    print(table(header, [(seed, *scores) for seed, scores in rounds.items()]))
