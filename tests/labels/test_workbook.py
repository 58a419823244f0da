import re
import zipfile
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest

from fieldwise.document import Document
from fieldwise.errors import DataError
from fieldwise.labels.dataset import open_dataset
from fieldwise.labels.interpret import interpret
from fieldwise.schema import Conventions, FieldSpec, Schema
from tests.pages import lines

ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
PHONE = "[<=9999999]###\\-####;\\(###\\)\\ ###\\-####"
HEADER = ["file", "Value"]


def save(folder, sheets, code=None, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
        if code:
            sheet["B2"].number_format = code
    book.save(folder / "labels.xlsx")
    for name in "abc":
        (folder / f"{name}.pdf").touch()
    return folder


def one_cell(folder, value, code=None):
    return save(folder, {"Sheet": [HEADER, ["a.pdf", value]]}, code)


def texts(folder):
    return [label.text for label in open_dataset(folder).rows[0].labels["Value"]]


def rewrite(folder, pattern, replacement, added=()):
    """Change the workbook's XML into what another program would have written."""
    with zipfile.ZipFile(folder / "labels.xlsx") as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    changed = {name: re.sub(pattern, replacement, text) for name, text in parts.items()}
    assert changed != parts
    with zipfile.ZipFile(folder / "labels.xlsx", "w") as archive:
        for name, text in (changed | dict(added)).items():
            archive.writestr(name, text)


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.2, "0%", "20%"),
        (0.075, "0.00\\ %", "7.50 %"),
        (19, '0"%"', "19%"),
        (146.9055, "#,##0.00", "146.91"),
        (1.005, "0.00", "1.01"),
        (2.5, "0", "3"),
        (0.5, "#.##", "0.5"),
        (12.5, ".00", "12.50"),
        (3, "0.##", "3"),
        (12, "#,##0.\\-", "12.-"),
        (-29, "#'##0.00", "-29.00"),
        (1229, "#'##0.00", "1'229.00"),
        (1.2344, "0.000", "1.2340"),
        (-0.001, "0.00", "0.00"),
        (471, '"INV-"00000', "INV-00471"),
        (471, "\\I\\N\\V\\-00000", "INV-00471"),
        (1234567, '"R;"000', "R;1234567"),
        (20200471, '0000"/"0000', "2020/0471"),
        (20200471, "0000\\.0000", "2020.0471"),
        (92517, "00-00-00", "09-25-17"),
        (471, '"No. "General', "No. 471"),
        (471, "@", "471"),
        (5551234, PHONE, "555-1234"),
        (2125551234, PHONE, "(212) 555-1234"),
        (123456789012, "General", "123456789012"),
        (123456, "0.00E+00", "123456"),
        (1.5, "# ?/?", "1.5"),
        (1234.5, "#,##0.00\\ [$€-407]", "1234.50 €"),
        (-1234.5, ACCOUNTING, "$(1234.50)"),
        (0, ACCOUNTING, "$0.00"),
        (-12, "$0.00", "-$12.00"),
        (-12, "0.00;0.00\\-", "12.00-"),
        (-12, '0.00;[Red]0.00" CR"', "12.00 CR"),
        (-12, "0.00;[Red]0.00", "-12.00"),
        (0, "0.00;-0.00;;@", None),
        (12, ";;;", "12"),
        (1, '"Yes";;"No"', "Yes"),
        (1_500_000, '$0.0,,"M"', "$1.5M"),
        (1_234_567, "#,##0,", "1235"),
        (-2000, '[>=1000]0,"K";0', "-2000"),
        ("0471", '"INV-"@', "INV-0471"),
        ("Acme", ACCOUNTING, "Acme"),
        ("#N/A", '"INV-"@', "#N/A"),
        (True, "General", "TRUE"),
        (datetime(2020, 3, 4, 9, 30), "m/d/yy h:mm", "2020-03-04"),
        (date(2020, 3, 1), "mmm-yy", "Mar-20"),
        (date(2020, 3, 1), "[$-407]mmmm\\ yyyy;@", "März 2020"),
        (time(14, 5), "h:mm AM/PM", "2:05 PM"),
        (timedelta(hours=37, minutes=5), "[h]:mm", "37:05"),
        ("Acme_x000D_\nLtd_x000D_", "General", "Acme\nLtd"),
    ],
)
def test_a_cell_is_what_it_shows(tmp_path, value, code, shown):
    assert texts(one_cell(tmp_path, value, code)) == ([shown] if shown else [])


@pytest.mark.parametrize(
    ("value", "code", "kind", "printed", "meant"),
    [
        (146.9055, "0.00", "amount", "146,91 €", "146.91"),
        (146.9055, "0.00", "amount", "nothing", "146.91"),
        (1234.56, "#,##0", "amount", "$1,234.56", "1234.56"),
        (-1234.56, "#,##0", "amount", "Credit 1,234.56", "-1234.56"),
        (1_234_567, "#,##0,", "amount", "1,234,567.00", "1234567.00"),
        (-12.5, ACCOUNTING, "amount", "-12.50", "-12.50"),
        (12.499, '0.00" net"', "amount", "12.50", "12.50"),
        (471, '"INV-"00000', "id", "No INV-00471, order 471", "INV-00471"),
        (471, '"INV-"00000', "id", "No 00471", "00471"),
        (471, '"INV-"00000', "id", "No INV 00471", "INV-00471"),
        (4711, "#,##0.00", "id", "No 4711", "4711"),
        (1.234, "General", "id", "Version 1.234", "1.234"),
        (0.2, "0%", "text", "VAT 20 %", "20%"),
        (0.075, "0%", "text", "VAT 7.5%", "7.5%"),
        (date(2020, 3, 1), "mmm-yy", "date", "1 March 2020", "2020-03-01"),
        (date(2020, 3, 4), "d mmmm yyyy", "text", "On 4 March 2020", "4 March 2020"),
    ],
)
def test_the_document_decides_between_what_is_shown_and_what_is_stored(
    tmp_path, value, code, kind, printed, meant
):
    data = open_dataset(one_cell(tmp_path, value, code))
    schema = Schema((FieldSpec("Value", kind),), Conventions())
    assert interpret(data, schema, data.rows, [Document((lines(printed),))]) == [
        {"Value": (meant,)}
    ]


def test_an_escaped_escape_in_a_shared_string_stays_text(tmp_path):
    main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    strings = f'<sst xmlns="{main}"><si><t>a_x005F_x0041__x0009_b_xD83D__xDE00_</t></si></sst>'
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    part = f'<Override PartName="/xl/strings.xml" ContentType="{kind}"/>'
    rewrite(one_cell(tmp_path, "x"), '<c r="B2".*?</c>', '<c r="B2" t="s"><v>0</v></c>')
    rewrite(tmp_path, "(?=<Override[^>]*/xl/workbook.xml)", part, {"xl/strings.xml": strings})
    assert texts(tmp_path) == ["a_x0041_\tb😀"]


@pytest.mark.parametrize(
    ("result", "settings", "is_label"),
    [
        (0, '<calcPr calcId="124519" fullCalcOnLoad="1"/>', False),
        (0, '<calcPr calcId="124519" calcMode="manual" calcOnSave="0"/>', False),
        (0, "", False),
        (0, '<calcPr calcId="191029"/>', True),
        (3, '<calcPr calcId="124519" fullCalcOnLoad="1"/>', True),
    ],
)
def test_a_formulas_0_is_a_label_only_if_it_was_calculated(tmp_path, result, settings, is_label):
    rewrite(one_cell(tmp_path, "=C2+D2"), "<v ?/>|<v></v>", f"<v>{result}</v>")
    rewrite(tmp_path, "<calcPr[^>]*>", f" {settings}")
    if is_label:
        assert texts(tmp_path) == [str(result)]
    else:
        with pytest.raises(DataError, match=r"cell B2: .* only the placeholder 0"):
            open_dataset(tmp_path)


def test_a_typed_0_is_a_label_and_formulas_elsewhere_do_no_harm(tmp_path, caplog):
    assert texts(save(tmp_path, {"Sums": [["=1+2"]], "Labels": [HEADER, ["a.pdf", 0]]})) == ["0"]
    assert not caplog.text


def test_further_sheets_continue_the_first_and_may_be_named_for_their_split(tmp_path):
    more = [["File", "Tax", "value"], ["b.pdf", 2, "y"]]
    data = open_dataset(save(tmp_path, {"2020": [HEADER, ["a.pdf", "x"]], "Test": more}))
    assert [(row.where, row.split, set(row.labels)) for row in data.rows] == [
        ("labels.xlsx, row 2", "train", {"Value"}),
        ('labels.xlsx, sheet "Test", row 2', "test", {"Value", "Tax"}),
    ]


@pytest.mark.parametrize(
    ("rows", "hidden", "warning"),
    [
        ([HEADER, ["b.pdf", "y"]], ["More"], "is hidden"),
        ([["file", "Comment"], ["b.pdf", "y"]], [], "has no field of"),
        ([["b.pdf", "y"]], [], 'name a column "file"'),
        ([HEADER, ["a.pdf", "old"]], [], "gives other labels"),
    ],
)
def test_labels_that_are_not_read_are_told_of_once(tmp_path, caplog, rows, hidden, warning):
    save(tmp_path, {"Labels": [HEADER, ["a.pdf", "x"]], "More": rows}, hidden=hidden)
    assert len(open_dataset(tmp_path).rows) == 1
    assert texts(tmp_path) == ["x"]
    (message,) = caplog.messages
    assert 'sheet "More"' in message
    assert warning in message
