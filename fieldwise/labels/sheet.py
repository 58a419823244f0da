"""CSV and XLSX files, as spreadsheet programs save them, as a header and rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from fieldwise.errors import DataError
from fieldwise.labels.text import name_key, quoted, read_text
from fieldwise.labels.workbook import read_workbook

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 50  # The header is looked for this far down.


@dataclass(frozen=True, slots=True)
class Sheet:
    """Cells by column name, in rows by the number that a spreadsheet program shows."""

    columns: tuple[str, ...]
    rows: dict[int, dict[str, str]]


def read_sheet(path: Path) -> Sheet:
    """Read the table whose header is the first row with a cell named `file`."""
    for grid in read_workbook(path) if path.suffix.lower() == ".xlsx" else _csv_grids(path):
        rows = enumerate(([cell.strip() for cell in row] for row in grid), 1)
        for _, cells in islice(rows, _TITLE_ROWS):
            if "file" in map(name_key, cells):
                return _table(path.name, [" ".join(cell.split()) for cell in cells], rows)
    raise DataError(
        f'{path.name}: no column is named "file". Add a header row such as '
        '"file,InvoiceNo,Amount", and put each document\'s file name under "file".'
    )


def _table(source: str, header: list[str], body: Iterable[tuple[int, list[str]]]) -> Sheet:
    columns = tuple(filter(None, header))
    keys = [name_key(name) for name in columns]
    if twice := [name for name in columns if keys.count(name_key(name)) > 1]:
        raise DataError(f'{source}: two columns are named "{twice[0]}". Rename or delete one.')
    rows = {}
    for number, cells in body:
        cells += [""] * (len(header) - len(cells))
        if not any(cells) or cells == header:
            continue
        if stray := next(filter(None, cells[len(header) :]), None):
            raise DataError(
                f"{source}, row {number}: {quoted(stray)} stands beyond the last "
                "column. Name its column, or put quotes around a value that holds the separator."
            )
        rows[number] = {name: cell for name, cell in zip(header, cells, strict=False) if name}
    return Sheet(columns, rows)


def _csv_grids(path: Path) -> Iterator[Iterator[list[str]]]:
    """The file as each separator would split it. Only the right one shows a `file` column."""
    text, delimiters = read_text(path), _DELIMITERS
    if hint := re.match(r'"?sep=([^"\n])"?[,;\t]*\n', text, re.IGNORECASE):
        text, delimiters = text[hint.end() :], hint[1]
    header = re.search(r"(?im)^.*\bfile\b.*$", text)
    for delimiter in sorted(delimiters, key=header[0].count if header else len, reverse=True):
        yield _csv_rows(path.name, text, delimiter)


def _csv_rows(source: str, text: str, delimiter: str) -> Iterator[list[str]]:
    ended = False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from io.StringIO(text)
        ended = True

    number = 1
    try:
        for row in csv.reader(lines(), delimiter=delimiter, skipinitialspace=True):
            if ended:  # The reader ran off the end in search of a closing quote.
                raise csv.Error
            # ="007" is how an export keeps a spreadsheet from dropping leading zeros.
            yield [re.sub(r'^="(.*)"$', r"\1", cell) for cell in row]
            number += 1
    except csv.Error as error:
        raise DataError(
            f'{source}, row {number}: a quote is opened and never closed. Add the closing ".'
        ) from error
