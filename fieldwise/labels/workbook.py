"""An XLSX workbook's cells as the text that keeps their meaning."""

import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date
from decimal import Decimal
from functools import cache, partial
from pathlib import Path
from typing import Any

from fieldwise.errors import DataError
from fieldwise.values import readings

_MOST_ROWS = 1 << 20  # of the file format


def read_workbook(path: Path) -> list[Iterator[list[str]]]:
    """The rows of each visible sheet."""
    formulas = cache(partial(_load, path, data_only=False))  # Most workbooks need no second load.
    sheets = _load(path, data_only=True).worksheets
    return [_rows(path.name, sheet, formulas) for sheet in sheets if sheet.sheet_state == "visible"]


def number_text(number: float) -> str:
    """Spell a number so that it has one reading: 1.234 must not pass for a thousand and more."""
    # Fifteen digits is what spreadsheets show; the rest is the noise of binary arithmetic.
    text = str(number) if isinstance(number, int) else f"{Decimal(f'{number:.15g}'):f}"
    return text + "0" if len(readings(text, "amount")) > 1 else text


def _load(path: Path, data_only: bool) -> Any:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # About styles, which do not matter here.
            return openpyxl.load_workbook(path, data_only=data_only, keep_links=False)
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise.
        raise DataError(
            f"{path.name} cannot be opened as a workbook. Save it again as .xlsx, with no password."
        ) from error


def _rows(source: str, sheet: Any, formulas: Callable[[], Any]) -> Iterator[list[str]]:
    # The public iterators make every cell up to the last formatted one, which can be billions.
    cells = dict(sheet._cells)
    # A cell merged down a column speaks for each of its rows.
    for merged in sheet.merged_cells.ranges:
        top = sheet.cell(merged.min_row, merged.min_col)
        cells |= {(row, top.column): top for row in range(merged.min_row, merged.max_row + 1)}
    rows: dict[int, dict[int, Any]] = defaultdict(dict)
    for (row, column), cell in cells.items():
        if cell.value is not None or _lacks_result(cell, formulas):
            rows[row][column] = cell
    if (last := max(rows, default=0)) > _MOST_ROWS:
        raise DataError(f"{source} is damaged: it has a row {last}. Save it again as .xlsx.")
    for number in range(1, last + 1):
        filled = rows.get(number, {})
        texts = [""] * max(filled, default=0)
        for column, cell in filled.items():
            if cell.value is None:
                raise DataError(
                    f"{source}, cell {cell.coordinate}: the formula has no saved result. "
                    "Open the workbook in a spreadsheet program and save it again."
                )
            texts[column - 1] = _cell_text(cell.value, _number_format(cell))
        yield texts


def _lacks_result(cell: Any, formulas: Callable[[], Any]) -> bool:
    """Such a formula would pass for an empty cell, and teach that the field is absent."""
    if cell.data_type != "n" or type(cell).__name__ == "MergedCell":
        return False
    return formulas()[cell.parent.title].cell(cell.row, cell.column).data_type == "f"


def _number_format(cell: Any) -> str:
    try:
        return cell.number_format or ""
    except IndexError:  # It names a style that the workbook lacks.
        return ""


def _cell_text(value: object, number_format: str) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    text = number_text(value)
    if re.fullmatch("0+", number_format):
        return text.zfill(len(number_format))
    return f"{text}.00" if ".00" in number_format and "." not in text else text
