"""Writing results as JSON Lines or as a table."""

import csv
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from fieldwise.errors import FieldwiseError
from fieldwise.result import Result
from fieldwise.schema import Schema
from fieldwise.storage import LABEL_FILES, SCHEMA_FILES, replacing

Line = dict[str, Any]
"""A result as `Result.to_json` gives it."""

# Depending on its locale, a spreadsheet also starts a new cell after a semicolon or a tab.
_FORMULA_START = re.compile(r"^(?=\s*[=+\-@]|[\t\r])|(?<=[;\t])(?=[=+\-@])")
_NUMERIC = "amount", "number"
# Of the files that fieldwise reads, only labels end like this.
_OUTPUT_SUFFIXES = ".csv", ".jsonl", ".ndjson", ".html", ".htm"
_LONGEST_LINE = 1 << 26
_PREDICTED_TAGS = re.compile(rb"[^\t]+(\t(O|[BI]-[^\t]+)){2}")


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
    """One row a file: its values, each amount with its currency, the confidences, any faults.

    marked: the lines name the fields to review, which get a column.
    """
    columns = [
        (field, key)
        for field in schema.fields
        for key in (("value", "currency") if field.type == "amount" else ("value",))
    ]
    columns += [(field, "confidence") for field in schema.fields]
    names = [field.name if key == "value" else f"{field.name} {key}" for field, key in columns]
    faults = "error", "warnings"
    _write_row(list(map(as_text, ["file", *names, *["review"] * marked, *faults])), file)
    for line in lines:
        cells = [
            _cell(line["fields"].get(field.name), key, field.type in _NUMERIC)
            for field, key in columns
        ]
        if marked:
            cells.append(as_text(", ".join(line["review"])))
        cells += [as_text(line["error"] or ""), as_text("\n".join(line.get("warnings", ())))]
        _write_row([as_text(line["file"]), *cells], file)


def as_text(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula."""
    return _FORMULA_START.sub("'", cell)


def check_output(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse, before the work, an output that cannot be written or that would destroy an input.

    That is any file that a command could read, whether or not it is among these `inputs`.
    """
    if (real := Path(os.path.realpath(path))).is_symlink():
        raise FieldwiseError(f"{path} is a loop of symbolic links. Name another file.")
    if path.is_dir():
        raise FieldwiseError(f"{path} is a folder. Name a file, such as {path / 'fields.jsonl'}.")
    if path.is_file() and (
        not all(map(_is_replaceable, {path, real})) or str(real) in map(os.path.realpath, inputs)
    ):
        raise FieldwiseError(
            f"Writing to {path} would destroy an input, or a file that holds no earlier results. "
            "Name another file, or delete that one first."
        )
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        raise FieldwiseError(
            f"{path} would not be a workbook. Name {path.with_suffix('.csv')}, which spreadsheet "
            "programs open."
        )


def _is_replaceable(path: Path) -> bool:
    """Documents, texts, settings and models take many names, so only results are known safe."""
    from fieldwise.labels.reviews import is_review  # It would slow every command's start.
    from fieldwise.text.sentences.corpus import conll_files

    if is_review(path) or path.name.lower() in LABEL_FILES + SCHEMA_FILES:
        return False
    if path.suffix.lower() in _OUTPUT_SUFFIXES or not path.stat().st_size:
        return True
    with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
        first = file.readline(_LONGEST_LINE).rstrip()
        if _PREDICTED_TAGS.fullmatch(first):
            return path not in conll_files(path.parent).values()
        line = json.loads(first)
        return isinstance(line, dict) and line.keys() >= {"file", "error", "fields"}
    return False


def is_stream(path: Path) -> bool:
    """A pipe or a device, which can only be written to as it is."""
    return path.exists() and not path.is_file()


def _write_row(cells: list[str], file: TextIO) -> None:
    # LibreOffice can split at semicolons and tabs as well as commas, but not inside quotes.
    splits = any(";" in cell or "\t" in cell for cell in cells)
    csv.writer(file, quoting=csv.QUOTE_ALL if splits else csv.QUOTE_MINIMAL).writerow(cells)


def _cell(found: Line | list[Line] | None, key: str, is_numeric: bool) -> str:
    """Several values take a line each. One with no reading stands as printed."""
    values = [found] if isinstance(found, dict) else found or []
    if key != "value":
        return "\n".join("" if one.get(key) is None else str(one[key]) for one in values)
    cell = "\n".join(one["value"] or one["text"] for one in values)
    is_number = is_numeric and len(values) == 1 and values[0]["value"]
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
