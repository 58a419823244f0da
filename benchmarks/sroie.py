"""Turn SROIE's receipts into a data set of JSON documents.

    python -m benchmarks.sroie SOURCE DATA [--val N]

SOURCE holds train.jsonl and test.jsonl: a receipt a line, with `id`, `image_size`, `entities`, and
`lines` of `text` with a `quad` of eight numbers.
"""

import csv
import json
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from typing import Any

import yaml

FIELDS = "company", "date", "address", "total"


def document_of(receipt: dict[str, Any]) -> dict[str, Any]:
    boxes = []
    for line in receipt["lines"]:
        xs, ys = line["quad"][0::2], line["quad"][1::2]
        boxes.append({"text": line["text"], "bbox": [min(xs), min(ys), max(xs), max(ys)]})
    return {"pages": [{**receipt["image_size"], "boxes": boxes}]}


def convert(source: Path, data: Path, val: int) -> None:
    """val: how many of the training receipts to set aside."""
    data.mkdir(parents=True)
    rows = []
    for split in "train", "test":
        lines = (source / f"{split}.jsonl").read_text(encoding="utf-8").splitlines()
        aside = Random(0).sample(range(len(lines)), val) if split == "train" else []
        for number, receipt in enumerate(map(json.loads, lines)):
            name = f"{receipt['id']}.json"
            (data / name).write_text(json.dumps(document_of(receipt)), encoding="utf-8")
            values = [receipt["entities"].get(field, "") for field in FIELDS]
            rows.append([name, "val" if number in aside else split, *values])
    with (data / "labels.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["file", "split", *FIELDS], *rows])
    schema = {"fields": {field: {"type": "text"} for field in FIELDS}}
    (data / "schema.yaml").write_text(yaml.safe_dump(schema, sort_keys=False), encoding="utf-8")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--val", type=int, default=0)
    convert(**vars(parser.parse_args()))
