"""Writing results as JSON Lines or as a table."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from fieldwise.errors import FieldwiseError
from fieldwise.readers.files import is_image
from fieldwise.result import Result
from fieldwise.schema import Schema
from fieldwise.storage import LABEL_FILES, SCHEMA_FILES, replacing

Line = dict[str, Any]
"""A result as `Result.to_json` gives it."""

# Depending on its locale, a spreadsheet also starts a new cell after a semicolon or a tab.
_FORMULA_START = re.compile(r"^(?=\s*[=+\-@]|[\t\r])|(?<=[;\t])(?=[=+\-@])")


def save_results(results: Iterable[Result], schema: Schema, path: Path) -> None:
    save_lines(map(Result.to_json, results), schema, path)


def save_lines(lines: Iterable[Line], schema: Schema, path: Path, marked: bool = False) -> None:
    """A table if `path` ends in .csv, else JSON Lines. An earlier file stands until it is whole."""
    is_table = path.suffix.lower() == ".csv"
    # Excel needs the byte order mark to read UTF-8.
    with _writing(path, "utf-8-sig" if is_table else "utf-8") as file:
        if is_table:
            write_table(lines, schema, file, marked)
        else:
            write_lines(lines, file)


def write_lines(lines: Iterable[Line], file: TextIO) -> None:
    for line in lines:
        print(json.dumps(line, ensure_ascii=False), file=file, flush=True)


def write_table(lines: Iterable[Line], schema: Schema, file: TextIO, marked: bool = False) -> None:
    """One row a file: its values, each amount with its currency, then the confidences.

    marked: the lines name the fields to review, which get a column.
    """
    columns = [
        (field, key)
        for field in schema.fields
        for key in (("value", "currency") if field.type == "amount" else ("value",))
    ]
    columns += [(field, "confidence") for field in schema.fields]
    names = [field.name if key == "value" else f"{field.name} {key}" for field, key in columns]
    _write_row(list(map(as_text, ["file", *names, *["review"] * marked, "error"])), file)
    for line in lines:
        cells = [
            _cell(line["fields"].get(field.name), key, field.type == "amount")
            for field, key in columns
        ]
        if marked:
            cells.append(as_text(", ".join(line["review"])))
        _write_row([as_text(line["file"]), *cells, as_text(line["error"] or "")], file)


def as_text(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula."""
    return _FORMULA_START.sub("'", cell)


def check_output(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse, before the work, an output that cannot be written or that would destroy an input."""
    from fieldwise.labels.reviews import is_review  # It would slow every command's start.

    if path.is_dir():
        raise FieldwiseError(f"{path} is a folder. Name a file, such as {path / 'fields.jsonl'}.")
    is_document = path.suffix.lower() == ".pdf" or is_image(path)
    is_data = is_document or is_review(path) or path.name.lower() in LABEL_FILES + SCHEMA_FILES
    if path.exists() and (is_data or path.resolve() in map(Path.resolve, inputs)):
        raise FieldwiseError(f"Writing to {path} would destroy an input. Name another file.")
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise FieldwiseError(
            f"{path} would not be a workbook. Name {path.with_suffix('.csv')}, which spreadsheet "
            "programs open."
        )


def is_stream(path: Path) -> bool:
    """A pipe or a device, which can only be written to as it is."""
    return path.exists() and not path.is_file()


def _write_row(cells: list[str], file: TextIO) -> None:
    # LibreOffice can split at semicolons and tabs as well as commas, but not inside quotes.
    splits = any(";" in cell or "\t" in cell for cell in cells)
    csv.writer(file, quoting=csv.QUOTE_ALL if splits else csv.QUOTE_MINIMAL).writerow(cells)


def _cell(found: Line | list[Line] | None, key: str, is_amount: bool) -> str:
    """Several values take a line each. One with no reading stands as printed."""
    values = [found] if isinstance(found, dict) else found or []
    if key != "value":
        return "\n".join("" if one.get(key) is None else str(one[key]) for one in values)
    cell = "\n".join(one["value"] or one["text"] for one in values)
    is_number = is_amount and len(values) == 1 and values[0]["value"]
    return cell if is_number else as_text(cell)


@contextmanager
def _writing(path: Path, encoding: str) -> Iterator[TextIO]:
    def opened(target: Path) -> TextIO:
        return target.open("w", encoding=encoding, errors="backslashreplace", newline="")

    if is_stream(path):
        with opened(path) as file:
            yield file
    else:
        with replacing(path) as draft, opened(draft) as file:
            yield file
