"""Run a generator, and write its documents, labels and schema as a data set."""

import csv
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import yaml

from fieldwise.samples.layout import Layout, Slot
from fieldwise.samples.pdf import Page, write_pdf

Row = dict[str, str | None]
# By the name of a field or a table.
Labels = Mapping[str, str | list[str] | list[Row] | None]


@dataclass(frozen=True)
class Generator:
    """One kind of document. `compose` takes its design from the layout, its content from dice."""

    noun: str
    fields: Mapping[str, Mapping[str, str | bool]]
    compose: Callable[[Layout, Random], tuple[list[Page], Labels]]
    tables: Mapping[str, Mapping[str, Mapping[str, str]]] = field(default_factory=dict)


def write_dataset(
    generator: Generator,
    slots: Sequence[Slot],
    folder: Path,
    seed: int,
    progress: Callable[[], object] | None,
) -> None:
    folder.mkdir()
    parts = {"fields": generator.fields, "tables": generator.tables}
    schema = {part: specs for part, specs in parts.items() if specs}
    records = []
    for number, slot in enumerate(slots):
        file = f"{generator.noun}-{number:04d}.pdf"
        pages, labels = generator.compose(Layout(f"{seed}/{slot.group}"), Random(f"{seed}/{file}"))
        write_pdf(pages, folder / file)
        values = {part: {name: labels[name] for name in specs} for part, specs in schema.items()}
        records.append({"file": file, **slot._asdict(), **values})
        if progress:
            progress()
    text = yaml.safe_dump(schema, sort_keys=False, default_flow_style=None)
    (folder / "schema.yaml").write_text(text, encoding="utf-8", newline="")
    has_lists = any(spec.get("many") for spec in generator.fields.values())
    (_write_jsonl if has_lists else _write_csv)(records, folder)


def _write_jsonl(records: list[dict[str, Any]], folder: Path) -> None:
    lines = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    (folder / "labels.jsonl").write_text(lines, encoding="utf-8", newline="")


def _write_csv(records: list[dict[str, Any]], folder: Path) -> None:
    """A row for each row of a document's table, with its fields repeated, as ledgers export."""
    rows = []
    for record in records:
        head = {key: record[key] for key in ("file", "split", "group")} | record["fields"]
        items = [
            {f"{name}.{column}": cell for column, cell in row.items()}
            for name, table in record.get("tables", {}).items()
            for row in table
        ]
        rows += [head | item for item in items] or [head]
    with (folder / "labels.csv").open("w", encoding="utf-8", newline="") as stream:
        sheet = csv.DictWriter(stream, list(rows[0]), lineterminator="\n")
        sheet.writeheader()
        sheet.writerows(rows)
