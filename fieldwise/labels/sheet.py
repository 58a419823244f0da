"""CSV and XLSX files, as spreadsheet programs save them, as a header and rows of text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

from fieldwise.errors import DataError
from fieldwise.labels.text import name_key, quoted, read_text
from fieldwise.labels.workbook import EMPTY, Cell, Grid, read_workbook
from fieldwise.progress import log

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 50  # The header is looked for this far down.
_DOCUMENT = re.compile(r".*\.(pdf|json|png|jpe?g|tiff?|heic|webp)", re.IGNORECASE)
RESERVED = ("file", "split", "group")


@dataclass(frozen=True, slots=True)
class Sheet:
    """Cells by column name, in rows by the number that a spreadsheet program shows.

    source: the file, and the sheet too unless it is the first with labels. For messages.
    ragged: by row of a CSV file, how many cells it has too many, or if negative too few.
    """

    source: str
    name: str
    columns: tuple[str, ...]
    rows: dict[int, dict[str, Cell]]
    ragged: dict[int, int]

    def where(self, number: int) -> str:
        return f"{self.source}, row {number}"


def read_sheets(
    path: Path, adds_to: Callable[[Sheet, str, Sequence[str]], bool] = lambda *_: False
) -> list[Sheet]:
    """The tables whose header is the first row with a cell named `file`.

    After a workbook's first such sheet, those that share a field with it continue it. So do
    those for which `adds_to` holds, given the first sheet, and their own title and header.
    """
    is_workbook, sheets = path.suffix.lower() == ".xlsx", list[Sheet]()
    for grid in read_workbook(path) if is_workbook else _csv_grids(path):
        rows, header, names_documents = enumerate(grid.rows, 1), [], False
        for _, cells in islice(rows, _TITLE_ROWS):
            texts = [" ".join(cell.split()) for cell in cells]
            if "file" in map(name_key, texts):
                header = texts
                break
            names_documents |= any(map(_DOCUMENT.fullmatch, texts))
        titled = f"{path.name}, sheet {quoted(grid.name)}"
        if not header:
            if is_workbook and names_documents and not grid.hidden:
                warn_once(path, f'{titled} is not read. If it holds labels, name a column "file".')
        elif grid.hidden:
            warn_once(
                path, f"{titled} is hidden, so its labels are not read. Unhide it if need be."
            )
        elif sheets and not (
            _fields(header) & _fields(sheets[0].columns) or adds_to(sheets[0], grid.name, header)
        ):
            warn_once(
                path,
                f"{titled} is not read, as it has no field of sheet {quoted(sheets[0].name)}. "
                "If it holds labels, move its columns there. If it holds a table's rows, name "
                f'its columns as in "{grid.name}.Quantity".',
            )
        else:
            sheets.append(_table(titled if sheets else path.name, grid.name, header, rows))
            if not is_workbook:
                break
    if not sheets:
        raise DataError(
            f'{path.name}: no column is named "file". Add a header row such as '
            '"file,InvoiceNo,Amount", and put each document\'s file name under "file".'
        )
    return sheets


@cache
def warn_once(path: Path, message: str) -> None:
    """Training opens the file at `path` several times."""
    log.warning("%s", message)


def _fields(header: Iterable[str]) -> set[str]:
    return set(map(name_key, header)) - {"", *RESERVED}


def _table(
    source: str, title: str, header: list[str], body: Iterable[tuple[int, list[Cell]]]
) -> Sheet:
    header, body = _without_annotations(header, body)
    columns = tuple(filter(None, header))
    keys = [name_key(name) for name in columns]
    if twice := [name for name in columns if keys.count(name_key(name)) > 1]:
        raise DataError(f'{source}: two columns are named "{twice[0]}". Rename or delete one.')
    rows, lengths = {}, {}
    width = header.index(columns[-1]) + 1
    for number, cells in body:
        length = len(cells)
        cells += [EMPTY] * (len(header) - len(cells))
        named = {name: cell for name, cell in zip(header, cells, strict=False) if name}
        if fault := next((cell.fault for cell in named.values() if cell.fault), None):
            raise DataError(f"{source}, {fault}")
        if not any(cells) or cells == header:
            continue
        if stray := next(filter(None, cells[len(header) :]), None):
            raise DataError(
                f"{source}, row {number}: {quoted(stray)} stands beyond the last "
                "column. Name its column, or put quotes around a value that holds the separator."
            )
        rows[number] = named
        if not title:  # A workbook does not store empty cells.
            lengths[number] = length
    # Some exports end every line but the header with a separator.
    longest = max(len(header), min(lengths.values(), default=0))
    ragged = {
        number: length - (width if length < width else longest)
        for number, length in lengths.items()
        if not width <= length <= longest
    }
    return Sheet(source, title, columns, rows, ragged)


def _without_annotations(
    header: list[str], body: Iterable[tuple[int, list[Cell]]]
) -> tuple[list[str], Iterable[tuple[int, list[Cell]]]]:
    """Of what `extract` wrote, only the values are labels, and a file that failed has none."""
    rated = {name for name in header if f"{name} confidence" in header}
    if not rated or (len(rated) == 1 and {"review", "error", "warnings"}.isdisjoint(header)):
        return header, body
    added = {f"{name} {key}" for name in rated for key in ("currency", "confidence")}
    added |= {"review", "error", "warnings", *(name for name in header if "=" in name)}
    if "error" in header:
        error = header.index("error")
        body = ((number, cells) for number, cells in body if not any(cells[error : error + 1]))
    return ["" if name in added - rated else name for name in header], body


def _csv_grids(path: Path) -> Iterator[Grid]:
    """The file as each separator would split it. Only the right one shows a `file` column."""
    text, delimiters = read_text(path), _DELIMITERS
    if hint := re.match(r'"?sep=([^"\n])"?[,;\t]*\n', text, re.IGNORECASE):
        text, delimiters = text[hint.end() :], hint[1]
    header = re.search(r"(?im)^.*\bfile\b.*$", text)
    for delimiter in sorted(delimiters, key=header[0].count if header else len, reverse=True):
        yield Grid(_csv_rows(path.name, text, delimiter))


def _csv_rows(source: str, text: str, delimiter: str) -> Iterator[list[Cell]]:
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
            yield [Cell(re.sub(r'^="(.*)"$', r"\1", cell).strip()) for cell in row]
            number += 1
    except csv.Error as error:
        raise DataError(
            f'{source}, row {number}: a quote is opened and never closed. Add the closing ".'
        ) from error
