"""An XLSX workbook's cells as the text that they show."""

import math
import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, time, timedelta
from decimal import Decimal
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from fieldwise.errors import DataError
from fieldwise.labels.number_formats import show_moment, show_number, show_text, shows_day
from fieldwise.values import readings

_MOST_ROWS = 1 << 20  # of the file format
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_CALCULATION = re.compile(rb"<(?:\w+:)?calcPr\b[^>]*>")
# How programs that do not calculate ask Excel to, when it opens the file.
_STILL_TO_DO = re.compile(
    rb"""fullCalcOnLoad=["'](1|true)|calcId=["']0["']|calcOnSave=["'](0|false)"""
)


class Cell(str):
    """The text that a cell shows.

    others: what else it may stand for, such as the unrounded number. fault: why it is no label.
    """

    others: tuple[str, ...]
    fault: str

    def __new__(cls, text: str = "", *others: str, fault: str = "") -> Self:
        cell = super().__new__(cls, text)
        cell.others, cell.fault = others, fault
        return cell


EMPTY = Cell()


class Grid(NamedTuple):
    """A sheet's rows, from the first. A CSV file's has no name."""

    rows: Iterator[list[Cell]]
    name: str = ""
    hidden: bool = False


def read_workbook(path: Path) -> list[Grid]:
    formulas = cache(partial(_load, path, data_only=False))  # Most workbooks need no second load.
    book, calculated = _load(path, data_only=True)

    def lacks_result(cell: Any) -> bool:
        """Such a formula would pass for an empty cell or for 0, and teach that."""
        if cell.data_type != "n" or type(cell).__name__ == "MergedCell":
            return False
        if cell.value is not None and (calculated or cell.value != 0):
            return False
        return formulas()[0][cell.parent.title].cell(cell.row, cell.column).data_type == "f"

    return [
        Grid(_rows(path.name, sheet, lacks_result), sheet.title, sheet.sheet_state != "visible")
        for sheet in book.worksheets
    ]


def number_text(number: float) -> str:
    return _with_one_reading(f"{_decimal(number):f}")


def _decimal(number: float) -> Decimal:
    # Fifteen digits is what spreadsheets show; the rest is the noise of binary arithmetic.
    return Decimal(number if isinstance(number, int) else f"{number:.15g}")


def _with_one_reading(text: str) -> str:
    """1.234 must not pass for a thousand and more."""
    return text + "0" if len(readings(text, "amount")) > 1 else text


def _load(path: Path, data_only: bool) -> tuple[Any, bool]:
    """The workbook, and whether a program that calculates formulas saved it."""
    from openpyxl.cell.text import Text
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.xml.constants import SHARED_STRINGS
    from openpyxl.xml.functions import fromstring

    class Reader(ExcelReader):
        def read_strings(self) -> None:
            # openpyxl would undo one escape and leave the others, after which none can be told.
            if part := self.package.find(SHARED_STRINGS):
                items = fromstring(self.archive.read(part.PartName[1:])).findall("{*}si")
                self.shared_strings = [Text.from_tree(item).content for item in items]

        def read_workbook(self) -> None:
            super().read_workbook()
            # openpyxl fills in what these settings leave out.
            settings = _CALCULATION.search(self.archive.read(self.parser.workbook_part_name))
            self.calculated = bool(settings and not _STILL_TO_DO.search(settings[0]))

    try:
        with warnings.catch_warnings(action="ignore"):  # About styles, which do not matter here.
            reader = Reader(path, data_only=data_only, keep_links=False)
            reader.read()
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise.
        raise DataError(
            f"{path.name} cannot be opened as a workbook. Save it again as .xlsx, with no password."
        ) from error
    return reader.wb, reader.calculated


def _rows(source: str, sheet: Any, lacks_result: Callable[[Any], bool]) -> Iterator[list[Cell]]:
    # The public iterators make every cell up to the last formatted one, which can be billions.
    cells = dict(sheet._cells)
    # A cell merged down a column speaks for each of its rows.
    for merged in sheet.merged_cells.ranges:
        top = sheet.cell(merged.min_row, merged.min_col)
        cells |= {(row, top.column): top for row in range(merged.min_row, merged.max_row + 1)}
    rows: dict[int, dict[int, Cell]] = defaultdict(dict)
    for (row, column), cell in cells.items():
        if lacks_result(cell):
            placeholder = "" if cell.value is None else ", only the placeholder 0"
            rows[row][column] = Cell(
                fault=f"cell {cell.coordinate}: the formula has no saved result{placeholder}. Open "
                "the workbook in a spreadsheet program, recalculate it and save it again."
            )
        elif cell.value is not None:
            rows[row][column] = Cell(*dict.fromkeys(_spellings(cell)))
    if (last := max(rows, default=0)) > _MOST_ROWS:
        raise DataError(f"{source} is damaged: it has a row {last}. Save it again as .xlsx.")
    for number in range(1, last + 1):
        filled = rows.get(number, {})
        yield [filled.get(column + 1, EMPTY) for column in range(max(filled, default=0))]


def _spellings(cell: Any) -> list[str]:
    """What the cell shows, and then what else a document may print for it."""
    value, code = cell.value, ""
    with suppress(IndexError):  # It may name a style that the workbook lacks.
        code = cell.number_format or ""
    if isinstance(value, bool):
        return [str(value).upper()]
    if isinstance(value, int | float) and abs(value) < math.inf:
        text, number = show_number(_decimal(value), code)
        certain = _with_one_reading(number)
        shown = text.replace(number.lstrip("-"), certain.lstrip("-"))
        if not readings(shown, "amount") and "%" not in text:
            shown = text  # The digits are part of a code.
        is_share = "%" in re.sub(r'"[^"]*"|\\.', "", code)
        stored = f"{_decimal(value * 100):f}%" if is_share else number_text(value)
        return [shown, text, *filter(None, [certain]), stored, number_text(value)]
    if isinstance(value, date):
        # The order of day and month may be the viewer's, so a whole date is given in ISO form.
        spellings = [f"{value:%Y-%m-%d}", show_moment(value, code)]
        return (
            spellings
            if shows_day(code) or value.day > 1 or "y" not in code.lower()
            else spellings[::-1]
        )
    if isinstance(value, time | timedelta):
        return [show_moment(value, code)]
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), str(value))
    # Two escapes may be the halves of one character.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = re.sub(r"\r\n?", "\n", text).strip()
    return [text] if cell.data_type == "e" or not text else [show_text(text, code).strip(), text]
