"""The review loop: are the least certain documents worth more than random ones?

    python -m benchmarks.loop DATA WORK [--seeds 0 1 2] [--documents 10]

It trains on some documents of DATA, adds the known labels of as many others, and trains again.
WORK keeps each model and what it extracted from the test splits. A model that is there is reused.
"""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from benchmarks.accuracy import arguments, by_seed, scores_of, trained
from fieldwise import Extractor
from fieldwise.labels.dataset import Label, Row
from fieldwise.labels.splits import split_dataset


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


def one_round(data: Path, work: Path, seed: int, count: int) -> tuple[float, ...]:
    """The F1 at first, with the least certain documents, and with random ones."""
    first = trained(data, work / f"seed-{seed}", seed, f"--shots={count}")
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
    return tuple(scores_of(model, data).strict for model in models)


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--documents", type=int, default=10)
    options = parser.parse_args()
    rounds = {
        seed: one_round(options.data, options.work, seed, options.documents)
        for seed in options.seeds
    }
    print(by_seed(("At first", "With the least certain", "With random ones"), rounds))
