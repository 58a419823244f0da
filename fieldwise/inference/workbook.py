"""Results as an XLSX workbook with typed cells, written a row at a time."""

import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from itertools import chain, count, islice
from pathlib import Path
from typing import BinaryIO

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.format import Format

from fieldwise.errors import FieldwiseError
from fieldwise.inference.columns import Cell
from fieldwise.progress import log

# Excel's limits. It counts characters in UTF-16, and its calendar is wrong before March 1900.
MOST_ROWS, MOST_COLUMNS, MOST_CHARACTERS, MOST_DIGITS = 1 << 20, 1 << 14, 32_767, 15
_FIRST_DAY = date(1900, 3, 1)

_AUTHOR = "fieldwise"
_CREATED = datetime(1980, 1, 1)  # As for the archive's parts, so equal results give equal files.
_TEXT, _DATE, _GENERAL = "@", "yyyy-mm-dd", "General"
_BOOLEAN = '"TRUE";"TRUE";"FALSE"'  # Without it, LibreOffice may show 1 and 0.
_WIDEST = 50  # characters


def write_workbook(
    header: Sequence[Cell], rows: Iterable[Sequence[Cell]], file: BinaryIO, scratch: str
) -> None:
    """scratch: a folder in which the rows wait. Those that a sheet cannot hold go on the next."""
    if len(header) > MOST_COLUMNS:
        raise FieldwiseError(
            f"The results have {len(header):,} columns, and a workbook holds {MOST_COLUMNS:,}. "
            "Name a file that ends in .csv or .jsonl."
        )
    options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
    try:
        with Workbook(file, options) as book:
            book.set_properties({"author": _AUTHOR, "created": _CREATED})
            for number, part in enumerate(_by_sheet(iter(rows)), 1):
                name = "Results" if number == 1 else f"Results {number}"
                if number > 1:
                    log.warning('A sheet holds %d rows, so they go on in "%s".', MOST_ROWS, name)
                _Sheet(book, name).fill(header, part)
    except FileCreateError as error:
        raise error.args[0] from None  # the OSError that it wraps


def is_unedited(path: Path) -> bool:
    """Whether `write_workbook` wrote the file, and no program has saved it since."""
    with suppress(Exception), zipfile.ZipFile(path) as archive:  # Damage raises many kinds.
        properties = archive.read("docProps/core.xml").decode()
        is_ours = f">{_AUTHOR}<" in properties and properties.count(_CREATED.isoformat()) == 2
        # Some versions of openpyxl keep those, but none keeps the list of the sheets' titles.
        is_ours &= b"<TitlesOfParts>" in archive.read("docProps/app.xml")
        # LibreOffice may keep the author and both dates, but it moves the text out of the sheet.
        return is_ours and "xl/sharedStrings.xml" not in archive.namelist()
    return False


def _by_sheet(rows: Iterator[Sequence[Cell]]) -> Iterator[Iterable[Sequence[Cell]]]:
    for number in count():
        if not (first := list(islice(rows, 1))) and number:
            return
        yield chain(first, islice(rows, MOST_ROWS - 2))


class _Sheet:
    def __init__(self, book: Workbook, name: str) -> None:
        self._sheet = book.add_worksheet(name)
        self._bold = book.add_format({"bold": True, "bottom": 1})

        @cache
        def style(code: str, wraps: bool = False) -> Format:
            # Set to the right, a date would run into the text beside it.
            side = {"align": "left"} if code in (_DATE, _BOOLEAN) else {}
            return book.add_format({"num_format": code, "text_wrap": wraps, "valign": "top"} | side)

        self._style = style

    def fill(self, header: Sequence[Cell], rows: Iterable[Sequence[Cell]]) -> None:
        sheet, number = self._sheet, 0
        widths = [len(cell.text) + 2 for cell in header]  # with room for the filter's button
        for column, cell in enumerate(header):
            sheet.write_string(0, column, cell.text, self._bold)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                if cell.text:
                    shown = self._write(number, column, cell, row[0].text, header[column].text)
                    widths[column] = max(widths[column], min(shown, _WIDEST))
        for column, (cell, width) in enumerate(zip(header, widths, strict=True)):
            # An id that is typed into an empty cell then keeps its leading zeros too.
            style = self._style(_TEXT) if cell.kind in ("text", "id") else None
            sheet.set_column(column, column, width + 2, style)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, number, len(header) - 1)
        sheet.ignore_errors({"number_stored_as_text": f"A1:XFD{number + 1}"})

    def _write(self, row: int, column: int, cell: Cell, file: str, heading: str) -> int:
        """Gives the number of characters that the cell shows."""
        sheet, (text, kind) = self._sheet, cell
        if kind == "check":
            sheet.write_boolean(row, column, text == "true", self._style(_BOOLEAN))
        elif kind == "confidence":
            sheet.write_number(row, column, float(text), self._style(_GENERAL))
        elif kind == "date" and (day := _day(text)):
            sheet.write_datetime(row, column, day, self._style(_DATE))
        elif kind in ("amount", "number") and sum(map(str.isdigit, text)) <= MOST_DIGITS:
            whole, point, decimals = text.partition(".")
            code = ("#,##0" if kind == "amount" else "0") + point + "0" * len(decimals)
            sheet.write_number(row, column, Decimal(text), self._style(code))
            return len(text) + len(whole) // 3
        else:
            # A file's name need not be Unicode.
            whole = text.encode(errors="backslashreplace").decode()
            if (text := _shortened(whole)) != whole:
                log.warning(
                    "%s: %s is cut short, as a workbook's cell holds %d characters. A file that "
                    "ends in .csv or .jsonl has all of it.",
                    *(file, heading, MOST_CHARACTERS),
                )
            sheet.write_string(row, column, text, self._style(_TEXT, "\n" in text))
            return max(map(len, text.split("\n")))
        return len(text)


def _day(text: str) -> date | None:
    with suppress(ValueError):
        if (day := date.fromisoformat(text)) >= _FIRST_DAY:
            return day
    return None


def _shortened(text: str) -> str:
    if len(units := text.encode("utf-16-le")) <= 2 * MOST_CHARACTERS:
        return text
    return units[: 2 * MOST_CHARACTERS - 2].decode("utf-16-le", "ignore") + "…"
