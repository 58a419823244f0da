"""An XLSX workbook's cells as the text that keeps their meaning."""

import re
import warnings
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

from fieldwise.errors import DataError
from fieldwise.values import readings


def read_workbook(path: Path) -> list[Iterator[list[str]]]:
    """The rows of each visible sheet."""
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # About styles, which do not matter here.
            values, formulas = (openpyxl.load_workbook(path, data_only=on) for on in (True, False))
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise.
        raise DataError(
            f"{path.name} cannot be opened as a workbook. Save it again as .xlsx, with no password."
        ) from error
    sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    return [_rows(path.name, sheet, formulas[sheet.title]) for sheet in sheets]


def number_text(number: float) -> str:
    """Spell a number so that it has one reading: 1.234 must not pass for a thousand and more."""
    # Fifteen digits is what spreadsheets show; the rest is the noise of binary arithmetic.
    text = str(number) if isinstance(number, int) else f"{Decimal(f'{number:.15g}'):f}"
    return text + "0" if len(readings(text, "amount")) > 1 else text


def _rows(source: str, sheet: Any, formulas: Any) -> Iterator[list[str]]:
    # A cell merged down a column speaks for each of its rows.
    tops = {
        (row, merged.min_col): sheet.cell(merged.min_row, merged.min_col)
        for merged in sheet.merged_cells.ranges
        for row in range(merged.min_row, merged.max_row + 1)
    }
    for row in sheet.iter_rows():
        cells = [tops.get((cell.row, cell.column), cell) for cell in row]
        for cell in cells:
            # It would otherwise pass for an empty cell, and teach that the field is absent.
            blank = cell.value is None and cell.data_type == "n"
            if blank and formulas.cell(cell.row, cell.column).data_type == "f":
                raise DataError(
                    f"{source}, cell {cell.coordinate}: the formula has no saved result. "
                    "Open the workbook in a spreadsheet program and save it again."
                )
        yield [_cell_text(cell.value, cell.number_format) for cell in cells]


def _cell_text(value: object, number_format: str) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    text = number_text(value)
    if re.fullmatch("0+", number_format):
        return text.zfill(len(number_format))
    return f"{text}.00" if ".00" in number_format and "." not in text else text
