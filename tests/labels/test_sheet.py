from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from fieldwise.errors import DataError
from fieldwise.labels.sheet import Sheet, read_sheets


def read_sheet(path: Path) -> Sheet:
    (sheet,) = read_sheets(path)
    return sheet


def csv_file(folder: Path, content: str | bytes) -> Path:
    path = folder / "labels.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.mark.parametrize(
    "content",
    [
        'file,Name,No\na.pdf,"Müller, AG",007\n',
        '\ufefffile,Name,No\r\na.pdf,"Müller, AG",007',
        "file;Name;No\ra.pdf;Müller, AG;007\r",
        "file\tName\tNo\na.pdf\tMüller, AG\t007\n",
        "sep=;\nfile;Name;No\na.pdf;Müller, AG;007\n",
        "Export of one file, May;;\n\nfile;Name;No\na.pdf;Müller, AG;007\n",
        ',file,,Name,No,\n,,,,,\n,a.pdf,,"Müller, AG",007,,\n\n',
        'file , Name , No\na.pdf , "Müller, AG" , ="007"\n',
    ],
)
def test_every_way_to_save_a_table_gives_the_same_cells(tmp_path: Path, content: str) -> None:
    rows = read_sheet(csv_file(tmp_path, content)).rows
    assert list(rows.values()) == [{"file": "a.pdf", "Name": "Müller, AG", "No": "007"}]


def test_rows_are_numbered_as_a_spreadsheet_shows_them(tmp_path: Path) -> None:
    sheet = read_sheet(csv_file(tmp_path, 'Title\nfile,Name\na.pdf,"two\nlines"\n\nb.pdf,x\n'))
    assert list(sheet.rows) == [3, 5]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("file,Name\na.pdf,Müller\n".encode("cp1252"), 'Save it again as "CSV UTF-8"'),
        ("file,Name\n".encode("utf-16-le"), "is not UTF-8"),
        ("", 'no column is named "file"'),
        ("document,Name\na.pdf,x\n", 'no column is named "file"'),
        ("file,Name,name\n", 'two columns are named "Name"'),
        ("file,Amount\na.pdf,1,200.00\n", 'row 2: "200.00" stands beyond the last column'),
        ('file,Name\na.pdf,"Acme\nb.pdf,Beta\n', "row 2: a quote is opened and never closed"),
    ],
)
def test_a_broken_table_names_the_cause(tmp_path: Path, content: str | bytes, message: str) -> None:
    with pytest.raises(DataError, match=message):
        read_sheet(csv_file(tmp_path, content))


def test_workbook_cells_keep_their_meaning(tmp_path: Path) -> None:
    book = openpyxl.Workbook()
    book.active.append(["Notes come first"])
    sheet = book.create_sheet()
    sheet.append(["file", "Date", "No", "Rate", "Sum", "Total"])
    sheet.append(["a.pdf", datetime(2020, 3, 4), 471, 1.234, 0.1 + 0.2, 5625])
    sheet["C2"].number_format, sheet["F2"].number_format = "00000", "#,##0.00"
    book.save(tmp_path / "labels.xlsx")
    cells = read_sheet(tmp_path / "labels.xlsx").rows[2]
    assert list(cells.values()) == ["a.pdf", "2020-03-04", "00471", "1.2340", "0.3", "5625.00"]


def test_a_file_that_is_no_workbook_is_refused(tmp_path: Path) -> None:
    (tmp_path / "labels.xlsx").write_text("file,Name\n")
    with pytest.raises(DataError, match="cannot be opened as a workbook"):
        read_sheet(tmp_path / "labels.xlsx")


def test_a_merged_cell_holds_for_each_of_its_rows(tmp_path: Path) -> None:
    book = openpyxl.Workbook()
    for row in (["file", "Seller"], ["a.pdf", "Acme"], ["b.pdf"]):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save(tmp_path / "labels.xlsx")
    assert read_sheet(tmp_path / "labels.xlsx").rows[3] == {"file": "b.pdf", "Seller": "Acme"}


def test_a_formula_without_a_result_is_not_an_empty_cell(tmp_path: Path) -> None:
    book = openpyxl.Workbook()
    for row in (["file", "Amount"], ["a.pdf", "=1+2"]):
        book.active.append(row)
    book.save(tmp_path / "labels.xlsx")
    with pytest.raises(DataError, match="cell B2: the formula has no saved result"):
        read_sheet(tmp_path / "labels.xlsx")


def test_formatting_in_a_sheets_far_corner_costs_nothing(tmp_path: Path) -> None:
    book = openpyxl.Workbook()
    for row in (["file", "Seller"], [], ["a.pdf", "Acme"]):
        book.active.append(row)
    book.active["XFD1048576"].number_format = "0.00"
    book.save(tmp_path / "labels.xlsx")
    assert read_sheet(tmp_path / "labels.xlsx").rows == {3: {"file": "a.pdf", "Seller": "Acme"}}


def test_of_a_result_file_only_the_values_are_labels(tmp_path: Path) -> None:
    content = (
        "file,Amount,Amount currency,Amount confidence,error,warnings\n"
        "a.pdf,5.00,EUR,0.9,,\nb.pdf,,,,It is damaged.,\n"
    )
    rows = read_sheet(csv_file(tmp_path, content)).rows
    assert list(rows.values()) == [{"file": "a.pdf", "Amount": "5.00"}]
    trimmed = "file,A,A confidence,B,B confidence\na.pdf,1,0.9,2,0.8\n"
    assert read_sheet(csv_file(tmp_path, trimmed)).columns == ("file", "A", "B")


def test_a_row_with_a_split_cell_is_ragged_even_if_it_ends_in_an_empty_one(tmp_path: Path) -> None:
    content = "file,Amount,Rate\na.pdf,1,000.00,\nb.pdf,5.00,\nc.pdf,5.00\n"
    assert read_sheet(csv_file(tmp_path, content)).ragged == {2: 1, 4: -1}
    assert not read_sheet(csv_file(tmp_path, "file,Amount\na.pdf,1,\nb.pdf,2,\n")).ragged
