"""How time and memory grow with a table's rows, on a generated statement.

python -m benchmarks.long_table [--rows 2500 25000]
"""

import json
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.commands import FIELDWISE, measure
from fieldwise.markdown import table

COLUMNS = {"Date": 40, "Text": 130, "Quantity": 380, "Amount": 470}  # with their left edges
WORDS = "Rent Fuel Paper Toner Lunch Train Hotel Cable Water Power Stamps Tools"
PAGE_ROWS = 50


def write_statement(folder: Path, count: int, seed: int) -> None:
    """A document in the JSON form with its labels. Values repeat, as they do in real ledgers."""
    random, pages = Random(seed), []
    rows = [
        {
            "Date": f"2024-{1 + 12 * number // count:02d}-{random.randint(1, 28):02d}",
            "Text": " ".join(random.sample(WORDS.split(), 2)),
            "Quantity": str(random.choice([1, 1, 1, 2, 5])),
            "Amount": f"{random.choice([10, random.randint(1, 99_999) / 100]):.2f}",
        }
        for number in range(count)
    ]
    for start in range(0, count, PAGE_ROWS):
        lines = [{name: name for name in COLUMNS}, *rows[start : start + PAGE_ROWS]]
        boxes: list[Any] = [
            {"text": line[name], "bbox": [left, top, left + 5 * len(line[name]), top + 10]}
            for top, line in zip(range(40, 800, 14), lines, strict=False)
            for name, left in COLUMNS.items()
        ]
        pages.append({"width": 600, "height": 800, "boxes": boxes})
    folder.mkdir()
    (folder / "statement.json").write_text(json.dumps({"pages": pages}))
    labels = {"file": "statement.json", "fields": {}, "tables": {"Lines": rows}}
    (folder / "labels.jsonl").write_text(json.dumps(labels))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[2_500, 25_000])
    with TemporaryDirectory() as name:
        work, lines = Path(name), []
        write_statement(work / "train", 150, seed=0)
        measure(*FIELDWISE, "train", "train", "--output=m", "--trainer.max_epochs=3", folder=work)
        for count in parser.parse_args().rows:
            write_statement(data := work / str(count), count, seed=count)
            for command in ["check"], ["extract", "m"], ["evaluate", "m"]:
                run = measure(*FIELDWISE, *command, data, folder=work)
                lines.append(
                    (command[0], count, run.seconds, run.cpu_seconds, f"{run.gigabytes:.2f}")
                )
            print(run.output)
    print(table(("Command", "Rows", "Seconds", "CPU seconds", "Peak GB"), lines))
