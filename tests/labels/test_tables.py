import json

import pytest

from fieldwise.document import Document
from fieldwise.errors import DataError
from fieldwise.labels.dataset import open_dataset
from fieldwise.labels.field_types import infer_column_type
from fieldwise.labels.interpret import Problem, infer_schema, interpret
from fieldwise.labels.stored_numbers import Printed
from fieldwise.readers import content_hash
from fieldwise.schema import FieldSpec, Schema, TableSpec
from tests.labels.test_workbook import save
from tests.pages import lines

SCHEMA = "fields: {Amount: amount}\ntables:\n Items: {Text: text, Quantity: number, Net: amount}\n"
HEADER = "file,Amount,Items.Text,Items.Quantity,Items.Net\n"
BARE = HEADER.replace("Items.", "")
BODY = "a.pdf,110.00,Hinge,3,90.00\na.pdf,110.00,Delivery,,20.00\nb.pdf,5.00,,,\n"
EXPECTED = [
    {
        "Amount": ("110.00",),
        "Items.Text": ("Hinge", "Delivery"),
        "Items.Quantity": ("3", ""),
        "Items.Net": ("90.00", "20.00"),
    },
    {"Amount": ("5.00",), "Items.Text": (), "Items.Quantity": (), "Items.Net": ()},
]


def jsonl(*entries):
    return "\n".join(
        json.dumps({"file": f"{a}.pdf", **b}) for a, b in zip("abc", entries, strict=False)
    )


def opened(folder, labels, schema=""):
    for name in "abcdefghijkl":
        (folder / f"{name}.pdf").write_text(name)
    if isinstance(labels, dict):
        save(folder, labels)
    else:
        (folder / ("labels.jsonl" if labels[0] == "{" else "labels.csv")).write_text(labels)
    (folder / "schema.yaml").write_text(schema)
    return open_dataset(folder)


def read(data, *printed, schema=None):
    documents = [Document((lines(*printed),)) if printed else None] * len(data.rows)
    schema = schema or infer_schema(data, data.rows, documents)
    return interpret(data, schema, data.rows, documents)


def grid(text):
    return [[cell or None for cell in line.split(",")] for line in text.splitlines()]


HEADS = grid("file,Amount\na.pdf,110.00\nb.pdf,5.00")
LINES = "\na.pdf,Hinge,3,90.00\n,Delivery,,20.00\nb.pdf"
FORMS = {
    "repeated": HEADER + BODY,
    "bare": BARE + BODY,
    "first row": HEADER + "a.pdf,110.00,Hinge,3,90.00\na.pdf,,Delivery,,20.00\nb.pdf,5.00",
    "grouped": BARE + "a.pdf,110.00,Hinge,3,90.00\n,,Delivery,,20.00\n\nb.pdf,5.00,,,",
    "own row": HEADER + "a.pdf,110.00,,,\n,,Hinge,3,90.00\n,,Delivery,,20.00\nb.pdf,5.00,,,",
    "apart": HEADER + "a.pdf,110.00,Hinge,3,90.00\nb.pdf,5.00,,,\nA,110.0,Delivery,,20.00",
    "workbook": {"Ledger": grid(HEADER + BODY)},
    "two sheets": {"Invoices": HEADS, "Items": grid("file,Text,Quantity,Net" + LINES)},
    "lines first": {"Items": grid("file,Text,Quantity,Net" + LINES), "Invoices": HEADS},
    "prefixed sheet": {"A": HEADS, "B": grid(HEADER.replace("Amount,", "") + LINES)},
    "json": jsonl(
        {
            "fields": {"Amount": "110.00"},
            "tables": {
                "Items": [
                    {"Text": "Hinge", "Quantity": 3, "Net": "90.00"},
                    {"Text": None},
                    {"net": "20.00", "TEXT": {"value": "Delivery", "page": 1}},
                ]
            },
        },
        {"fields": {"Amount": "5.00"}, "tables": {"items": []}},
    ),
}


@pytest.mark.parametrize("schema", [SCHEMA, "", "tables: {Items: }"])
@pytest.mark.parametrize("form", FORMS)
def test_every_way_to_write_a_table_gives_the_same_labels(tmp_path, caplog, form, schema):
    data = opened(tmp_path, FORMS[form], schema)
    assert read(data) == EXPECTED
    assert (data.field_names, data.repeats, caplog.text) == (("Amount",), (), "")


def test_each_row_knows_its_place_and_equal_rows_are_several(tmp_path):
    (row,) = opened(tmp_path, HEADER + "a.pdf,2,Nut,,1\n\na.pdf,2,Nut,,1").rows
    assert row.sources == {"Items": ("labels.csv, row 2", "labels.csv, row 4")}
    assert [label.text for label in row.labels["Items.Quantity"]] == ["", ""]


def test_a_table_that_is_not_mentioned_is_unknown_and_needs_no_fields(tmp_path):
    labels = jsonl({"tables": {"Jobs": [{"At": "Acme"}]}}, {"tables": {"Studies": [{"At": "MIT"}]}})
    assert read(opened(tmp_path, labels)) == [{"Jobs.At": ("Acme",)}, {"Studies.At": ("MIT",)}]


def test_tables_share_a_sheet_and_names_with_each_other_and_with_fields(tmp_path):
    labels = "file,At,jobs.at,Studies. At\na.pdf,Rome,Acme,MIT\n,,Beta,"
    data = opened(tmp_path, labels, "fields: {At: }\ntables: {Jobs: [At], Studies: {At: }}")
    assert read(data) == [{"At": ("Rome",), "Jobs.At": ("Acme", "Beta"), "Studies.At": ("MIT",)}]


@pytest.mark.parametrize(
    ("labels", "tables"),
    [
        ("file,Inv. No,No.,Inv.Date,Seller.Name,Seller.City\na,1,2,3,4,5\na,1,2,3,4,5", {}),
        ("file,Items.Count\na,1", {}),
        ("file,Items.A,Items.B\na,1,2", {"Items": ("A", "B")}),
        ("file,To.Name,To.City,Job.A,Job.B\na,n,c,x,1\na,n,c,y,1", {"Job": ("A", "B")}),
        ("file,Inv.No,Job.A\na,1,x\na,1,y", {"Job": ("A",)}),
        ("file,No.,Art.No,Net\na,1,x,2\na,1,y,3", {"Items": ("Art.No", "Net")}),
        ("file,No,A,Qty,Net\na,1,x,1,2\na,1,y,1,3\nb,2,z,4,5", {"Items": ("A", "Qty", "Net")}),
        ("file,No,A,Off,Net\na,1,x,5,2\na,1,y,,3", {"Items": ("A", "Off", "Net")}),
        ("file,A,No,Net\na,x,1,2\na,y,,3", {"Items": ("A", "Net")}),
        ("file,A,Vat\na,x,7\na,y,7\nb,x,7\nb,y,7\nc,x,7\nc,y,19", {"Items": ("A", "Vat")}),
    ],
)
def test_without_a_schema_names_and_what_varies_show_the_tables(tmp_path, labels, tables):
    assert opened(tmp_path, labels).tables == tables


SINGLES = "file,No,Net\n" + "".join(f"{name},{name}1,5\n" for name in "abcdefghijkl")


@pytest.mark.parametrize(
    ("labels", "schema", "message"),
    [
        (HEADER + "a.pdf,110.00,Delivery,20.00", "", "row 2 has 1 cell fewer .* Keep the sep"),
        (HEADER + "a.pdf,9,Nut, M4,1,9", "", 'row 2: "9" stands beyond the last column'),
        (HEADER + BODY + "a,111,Nut,1,1", "", 'row 5: Amount is "111", but "110.00" in row 2'),
        (BARE + BODY + "a,111,Nut,1,1", SCHEMA, 'name the column "Items.Amount"'),
        ("file,No,A\na,1,x\na,1,y\nb,2,x\nb,2,y\nc,3,x\nc,8,y", "", 'row 7: No is "8", but "3"'),
        ("file,split,Items.A,Items.B\na,val,1,2\na,test,1,2", "", 'row 3: split is "test"'),
        ("file,No,Net\na,1,5\na,1,6", "", "row 3: .* Keep one row for each document"),
        (SINGLES + "a,m1,6", "", "row 14: .* Keep one row for each document"),
        (SINGLES + ",m1,6", "", "row 14: file is empty"),
        (HEADER + ",1,Nut,1,1", "", "row 2: file is empty"),
        (HEADER.replace("Net", "Nett") + BODY, SCHEMA, '"Nett" is not a column of Items'),
        ("file,Amount,Items.Text\n", SCHEMA, 'declares the column "Items.Quantity"'),
        ("file,Amount\n", SCHEMA, 'declares the table "Items"'),
        ("file,A\n", "tables: {X: [A], Y: [A]}", 'Name it as in "X.A"'),
        (jsonl({"tables": {"X": [{}, {"B": 1}]}}), "tables: {X: [A]}", 'line 1, row 2 of X: "B"'),
        (jsonl({"tables": {"X": [["Nut", 1]]}}), "", "row 1 of X does not name each cell's"),
        (jsonl({"tables": {"X": {"A": [1, 2]}}}), "", "X is not a list of rows"),
        (jsonl({"tables": [{"A": 1}]}), "", "a table has no name"),
        (jsonl({"tables": {"X": [{"A": [1, 2]}]}}), "", r"row 1 of X: A is \[1, 2\]"),
        (jsonl({"fields": {"X.A": 1}, "tables": {"X": [{"A": 1}]}}), "", "both a field and a"),
        (HEADER + BODY, SCHEMA + "checks:\n - sum(Items.Net) = Total", 'line 5: .* names "Total"'),
        (HEADER, "checks: [{a: b}]", "is not a check"),
        (HEADER, "tables: {Items: {Text: {many: true}}}", "column Text: a cell holds one value"),
        (HEADER, "tables: {Items: text}", "is not a mapping of columns"),
    ],
)
def test_a_mistake_is_one_line_with_its_place_and_fix(tmp_path, labels, schema, message):
    with pytest.raises(DataError, match=message) as error:
        read(opened(tmp_path, labels, schema))
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    ("text", "checks"), [("", None), ("checks: []", ()), ("checks: Amount = 1", ("Amount = 1",))]
)
def test_no_checks_differs_from_no_word_of_them(tmp_path, text, checks):
    data = opened(tmp_path, HEADER + BODY, SCHEMA + text)
    assert data.declared.checks == checks
    assert infer_schema(data, data.rows, [None, None]).checks == (checks or ())


def test_a_cell_that_is_not_of_its_type_stays_and_is_reported(tmp_path):
    (cells,) = read(opened(tmp_path, HEADER + "a,1,Nut,,1\na,1,Bolt,some,0", SCHEMA))
    assert cells["Items.Quantity"] == ("", "some")
    (problem,) = (cells[key] for key in cells.keys() - EXPECTED[0].keys())
    assert isinstance(problem, Problem)
    assert problem.message.startswith('labels.csv, row 3: Items.Quantity is "some", which is not')


def test_cells_show_conventions_and_match_a_models_names(tmp_path):
    data = opened(tmp_path, "file,items.due date,items.no\na,2020-04-03,471\na,13/04/2020,")
    documents = [Document((lines("03/04/2020"),))]
    assert infer_schema(data, data.rows, documents).conventions.day_first is True
    columns = FieldSpec("DueDate", "date"), FieldSpec("No", "id"), FieldSpec("Other")
    model = Schema((), tables=(TableSpec("Items", columns), TableSpec("Fees", columns)))
    assert read(data, "00471", schema=model) == [
        {
            "Items.DueDate": ("2020-04-03", "2020-04-13"),
            "Items.No": ("00471", ""),
            "Items.Other": ("", ""),
        }
    ]


@pytest.mark.parametrize(
    ("name", "cells", "kind"),
    [
        ("Spots", "1|2|3", "number"),
        ("Line No", "1|2|3", "number"),
        ("Total hours", "1.50|2.00", "number"),
        ("Tax rate", "19%|7 %", "number"),
        ("Miles", "2750.1|0|60.4", "number"),
        ("Size", "1,5 kg|2 kg", "number"),
        ("Rate", "550.00|20.00", "amount"),
        ("Price", "1|2|3", "amount"),
        ("Article", "100234|100871", "id"),
        ("Article", "001|002", "id"),
        ("Code", "200|310", "id"),
        ("Day", "2020-02-19", "date"),
        ("Text", "Hinge|3 nuts", "text"),
    ],
)
def test_a_columns_type_is_inferred(name, cells, kind):
    printed = Printed(Document((lines("1.00", "2.00", "3.00"),)))
    assert infer_column_type(name, [(text, printed) for text in cells.split("|")]) == kind


def test_a_review_of_fields_leaves_the_rows(tmp_path):
    opened(tmp_path, HEADER + BODY)
    review = {"sha256": content_hash(tmp_path / "a.pdf"), "review": "r", "saved": "2020"}
    (tmp_path / "reviewed.jsonl").write_text(jsonl({"fields": {"Amount": "1.00"}, **review}))
    assert read(open_dataset(tmp_path))[0] == EXPECTED[0] | {"Amount": ("1.00",)}
