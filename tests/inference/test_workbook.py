import os
import threading
import zipfile
from datetime import datetime

import openpyxl
import pytest

from fieldwise.errors import FieldwiseError
from fieldwise.inference import workbook
from fieldwise.inference.output import check_output, save_results
from fieldwise.labels.sheet import read_sheets
from fieldwise.result import Result
from fieldwise.schema import FieldSpec, Schema
from tests.ledger import CHECK, FULL, RESULTS, SCHEMA, cell


@pytest.fixture
def path(tmp_path):
    return tmp_path / "out.xlsx"


def saved(path, kind, found):
    """The cell that one field's value becomes."""
    save_results([Result("a.pdf", fields={"A": found})], Schema((FieldSpec("A", kind),)), path)
    return openpyxl.load_workbook(path).active["B2"]


@pytest.mark.parametrize(
    ("kind", "value", "stored", "code"),
    [
        ("amount", "-1234.50", -1234.5, "#,##0.00"),
        ("amount", "9999999999999.99", 9999999999999.99, "#,##0.00"),
        ("amount", "99999999999999.99", "99999999999999.99", "@"),
        ("number", "0.1850", 0.185, "0.0000"),
        ("number", "0", 0, "0"),
        ("number", None, "1.234", "@"),
        ("date", "2020-02-29", datetime(2020, 2, 29), "yyyy-mm-dd"),
        ("date", "1899-12-31", "1899-12-31", "@"),
        ("id", "007", "007", "@"),
        ("text", "2020-02-29", "2020-02-29", "@"),
    ],
)
def test_a_cell_has_its_type_unless_that_would_change_it(path, kind, value, stored, code):
    found = saved(path, kind, cell(value, kind))
    assert (found.value, found.number_format) == (stored, code)


def test_several_values_take_a_line_each(path):
    assert saved(path, "amount", [cell("1.50"), cell("2")]).value == "1.50\n2"


@pytest.mark.parametrize(
    "text",
    ["=1+1", "{=A1}", "#N/A", "mailto:a", "a\0\x0b\uffffb", "_x0041_", "<r>a & <b></r>", "Zoë 😀"],
)
def test_any_text_comes_back_as_it_was(path, text):
    assert saved(path, "text", cell(text)).data_type == "s"
    assert read_sheets(path)[0].rows[2]["A"] == text


def test_a_name_that_is_no_unicode_is_escaped(path):
    save_results([Result("a\udcff.pdf", "Empty.")], SCHEMA, path)
    assert openpyxl.load_workbook(path).active["A2"].value == "a\\udcff.pdf"


def test_text_that_no_cell_holds_is_cut_with_a_warning(path, caplog):
    assert saved(path, "text", cell("a" * 32_767)).value == "a" * 32_767
    assert not caplog.text
    assert saved(path, "text", cell("😀" * 20_000)).value == "😀" * 16_383 + "…"
    assert "a.pdf: A is cut short" in caplog.text


@pytest.mark.parametrize(("most", "lengths"), [(6, [6]), (5, [5, 2]), (3, [3, 3, 2])])
def test_rows_that_a_sheet_cannot_hold_go_on_the_next(path, monkeypatch, caplog, most, lengths):
    monkeypatch.setattr(workbook, "MOST_ROWS", most)
    save_results(RESULTS, SCHEMA, path)
    sheets = [list(sheet.values) for sheet in openpyxl.load_workbook(path)]
    assert list(map(len, sheets)) == lengths
    assert [row[0] for rows in sheets for row in rows[1:]] == ["a.pdf"] * 3 + ["b.pdf", "c.pdf"]
    assert ("Results 2" in caplog.text) == (len(lengths) > 1)


def test_the_header_is_frozen_and_columns_fit_their_cells(path):
    save_results(RESULTS, SCHEMA, path)
    sheet = openpyxl.load_workbook(path).active
    first = dict(zip(*list(sheet.values)[:2], strict=True))
    assert (first[CHECK], first["Amount confidence"], sheet.freeze_panes) == (False, 0.99, "B2")
    assert sheet.column_dimensions[sheet[1][-1].column_letter].width > len(FULL.warnings[0])


def test_only_an_unedited_workbook_of_results_is_replaced(path):
    save_results([], SCHEMA, path)
    check_output(path)
    stems = "labels", "edited", "converted", "ledger", "junk"
    labels, edited, converted, ledger, junk = map(path.with_stem, stems)
    converted.write_bytes(path.read_bytes())
    with zipfile.ZipFile(converted, "a") as archive:
        archive.writestr("xl/sharedStrings.xml", "<sst/>")
    labels.write_bytes(path.read_bytes())
    openpyxl.load_workbook(path).save(edited)
    openpyxl.Workbook().save(ledger)
    junk.write_text("no archive")
    for other in labels, edited, converted, ledger, junk:
        with pytest.raises(FieldwiseError, match="destroy an input"):
            check_output(other)


def test_an_interrupted_run_leaves_the_earlier_workbook_and_nothing_else(path):
    def results():
        yield FULL
        raise KeyboardInterrupt

    path.write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        save_results(results(), SCHEMA, path)
    assert [one.read_text() for one in path.parent.iterdir()] == ["earlier"]


def test_a_pipe_gets_a_workbook_too(path):
    os.mkfifo(path)
    copy = path.with_stem("copy")
    reader = threading.Thread(target=lambda: copy.write_bytes(path.read_bytes()), daemon=True)
    reader.start()
    save_results(RESULTS, SCHEMA, path)
    reader.join()
    assert openpyxl.load_workbook(copy).active.max_row == 6
