"""Writing results as JSON Lines, CSV or a workbook, and what they may replace."""

import csv
import json
import os
import re
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TextIO

from fieldwise.errors import FieldwiseError
from fieldwise.inference.columns import Cell, Columns, Line
from fieldwise.result import Result
from fieldwise.schema import Schema
from fieldwise.storage import LABEL_FILES, SCHEMA_FILES, replacing

# Depending on its locale, a spreadsheet also starts a new cell after a semicolon or a tab.
_FORMULA_START = re.compile(r"^(?=\s*[=+\-@]|[\t\r])|(?<=[;\t])(?=[=+\-@])")
_NUMERIC = "amount", "number"
WORKBOOK = ".xlsx"
# Of the files that fieldwise reads, only labels end like this.
_OUTPUT_SUFFIXES = ".csv", ".jsonl", ".ndjson", ".html", ".htm"
_LONGEST_LINE = 1 << 26
_PREDICTED_TAGS = re.compile(rb"[^\t]+(\t(O|[BI]-[^\t]+)){2}")


def save_results(results: Iterable[Result], schema: Schema, path: Path) -> None:
    save_lines((completed(result.to_json(), schema) for result in results), schema, path)


def completed(line: Line, schema: Schema) -> Line:
    """A file that failed gets the keys that this model's other lines have.

    They are empty, as its `fields` are: a table without rows would say that the file has none.
    """
    keys = ["tables"] * bool(schema.tables) + ["checks"] * bool(schema.tables or schema.checks)
    return line | {key: {} for key in keys if key not in line}


def save_lines(lines: Iterable[Line], schema: Schema, path: Path, marked: bool = False) -> None:
    """In the format that the suffix names, else JSON Lines. An earlier file stands until the end.

    marked: the lines say what to review.
    """
    suffix, in_place = path.suffix.lower(), is_stream(path)
    with nullcontext(path) if in_place else replacing(path) as draft:
        if suffix == WORKBOOK:
            from fieldwise.inference.workbook import write_workbook

            # Beside the draft it is as private, and is cleared up with it after a kill.
            scratch = TemporaryDirectory(prefix=draft.name, dir=None if in_place else draft.parent)
            with scratch as folder, draft.open("wb") as archive:
                columns = Columns(schema, marked)
                write_workbook(columns.header, columns.rows(lines), archive, folder)
            return
        # Excel needs the byte order mark to read UTF-8.
        encoding = "utf-8-sig" if suffix == ".csv" else "utf-8"
        with draft.open("w", encoding=encoding, errors="backslashreplace", newline="") as file:
            if suffix == ".csv":
                write_table(lines, schema, file, marked)
            else:
                write_lines(lines, file)


def write_lines(lines: Iterable[Line], file: TextIO) -> None:
    for line in lines:
        print(json.dumps(line, ensure_ascii=False), file=file, flush=True)


def write_table(lines: Iterable[Line], schema: Schema, file: TextIO, marked: bool = False) -> None:
    """As CSV."""
    columns = Columns(schema, marked)
    _write_row([as_text(cell.text) for cell in columns.header], file)
    for row in columns.rows(lines):
        _write_row(list(map(_csv_text, row)), file)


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
    if path.suffix.lower() in (".xls", ".xlsb", ".xlsm", ".ods"):
        raise FieldwiseError(
            f"{path} names a format that is not written. Name {path.with_suffix(WORKBOOK)} or "
            f"{path.with_suffix('.csv')}, which spreadsheet programs open."
        )


def _is_replaceable(path: Path) -> bool:
    """Documents, texts, settings and models take many names, so only results are known safe."""
    from fieldwise.labels.reviews import is_review  # It would slow every command's start.
    from fieldwise.text.sentences.corpus import conll_files

    if is_review(path) or path.name.lower() in LABEL_FILES + SCHEMA_FILES:
        return False
    if path.suffix.lower() in _OUTPUT_SUFFIXES or not path.stat().st_size:
        return True
    if path.suffix.lower() == WORKBOOK:
        from fieldwise.inference.workbook import is_unedited

        return is_unedited(path)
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


def _csv_text(cell: Cell) -> str:
    return cell.text if cell.kind in _NUMERIC or not cell.text else as_text(cell.text)
