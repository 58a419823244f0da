"""Run a generator, and write its documents, labels and schema as a data set."""

import csv
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import yaml

from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import Page, write_pdf
from fieldwise.samples.splits import Slot

Labels = Mapping[str, str | list[str] | None]


@dataclass(frozen=True)
class Generator:
    """One kind of document. `compose` takes its design from the layout, its content from dice."""

    noun: str
    fields: Mapping[str, Mapping[str, str | bool]]
    compose: Callable[[Layout, Random], tuple[list[Page], Labels]]


def write_dataset(
    generator: Generator,
    slots: Sequence[Slot],
    folder: Path,
    seed: int,
    progress: Callable[[], object] | None,
) -> None:
    folder.mkdir()
    rows = []
    for number, slot in enumerate(slots):
        file = f"{generator.noun}-{number:04d}.pdf"
        pages, labels = generator.compose(Layout(f"{seed}/{slot.group}"), Random(f"{seed}/{file}"))
        write_pdf(pages, folder / file)
        fields = {name: labels[name] for name in generator.fields}
        rows.append({"file": file, **slot._asdict(), "fields": fields})
        if progress:
            progress()
    schema = yaml.safe_dump({"fields": generator.fields}, sort_keys=False, default_flow_style=None)
    (folder / "schema.yaml").write_text(schema, encoding="utf-8", newline="")
    has_lists = any(field.get("many") for field in generator.fields.values())
    (_write_jsonl if has_lists else _write_csv)(rows, folder)


def _write_jsonl(rows: list[dict[str, Any]], folder: Path) -> None:
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    (folder / "labels.jsonl").write_text(lines, encoding="utf-8", newline="")


def _write_csv(rows: list[dict[str, Any]], folder: Path) -> None:
    with (folder / "labels.csv").open("w", encoding="utf-8", newline="") as stream:
        table = csv.writer(stream, lineterminator="\n")
        table.writerow(["file", "split", "group", *rows[0]["fields"]])
        for row in rows:
            table.writerow([row["file"], row["split"], row["group"], *row["fields"].values()])
