"""Writing results as JSON Lines or as a table."""

import csv
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from fieldwise.errors import FieldwiseError
from fieldwise.labels.dataset import LABEL_FILES, SCHEMA_FILES
from fieldwise.result import Result, as_list
from fieldwise.schema import Schema
from fieldwise.storage import replacing

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def save_results(results: Iterable[Result], schema: Schema, path: Path) -> None:
    """A table if `path` ends in .csv, else JSON Lines. An earlier file stands until it is whole."""
    is_table = path.suffix.lower() == ".csv"
    # Excel needs the byte order mark to read UTF-8.
    with _writing(path, "utf-8-sig" if is_table else "utf-8") as file:
        if is_table:
            write_table(results, schema, file)
        else:
            write_lines(results, file)


def write_lines(results: Iterable[Result], file: TextIO) -> None:
    for result in results:
        print(json.dumps(result.to_json(), ensure_ascii=False), file=file, flush=True)


def write_table(results: Iterable[Result], schema: Schema, file: TextIO) -> None:
    """One row a file: its values, then their confidences. Several values take a line each."""
    writer = csv.writer(file)
    names = [field.name for field in schema.fields]
    writer.writerow(
        map(as_text, ["file", *names, *(f"{name} confidence" for name in names), "error"])
    )
    for result in results:
        values, confidences = [], []
        for field in schema.fields:
            found = as_list(result.fields.get(field.name))
            cell = "\n".join(one.value or one.text for one in found)
            is_number = field.type == "amount" and len(found) == 1 and found[0].value
            values.append(cell if is_number else as_text(cell))
            confidences.append("\n".join(str(one.confidence) for one in found))
        writer.writerow([as_text(result.file), *values, *confidences, as_text(result.error or "")])


def as_text(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula."""
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell


def check_output(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse, before the work, an output that cannot be written or that would destroy an input."""
    if path.is_dir():
        raise FieldwiseError(f"{path} is a folder. Name a file, such as {path / 'fields.jsonl'}.")
    is_data = path.suffix.lower() == ".pdf" or path.name.lower() in LABEL_FILES + SCHEMA_FILES
    if path.exists() and (is_data or path.resolve() in map(Path.resolve, inputs)):
        raise FieldwiseError(f"Writing to {path} would destroy an input. Name another file.")


@contextmanager
def _writing(path: Path, encoding: str) -> Iterator[TextIO]:
    def opened(target: Path) -> TextIO:
        return target.open("w", encoding=encoding, errors="backslashreplace", newline="")

    if path.exists() and not path.is_file():  # a pipe or a device
        with opened(path) as file:
            yield file
    else:
        with replacing(path) as draft, opened(draft) as file:
            yield file
