from dataclasses import replace
from pathlib import Path

import pytest

from fieldwise.document import Box, Document, Page
from fieldwise.labels.dataset import Dataset, Label, Row
from fieldwise.labels.interpret import Problem, infer_schema, interpret
from fieldwise.labels.schema_file import Declared, DeclaredField
from fieldwise.schema import Conventions, FieldSpec, Schema


def column(name: str, cells: list[str], kind=None, **conventions: bool):
    """A one-field data set and its documents, from cells written as "label => page text"."""
    rows, documents = [], []
    for number, cell in enumerate(cells, 2):
        label, _, text = cell.partition(" => ")
        labels = {name: tuple(Label(part) for part in label.split("|") if part)}
        rows.append(Row("a.pdf", Path("a.pdf"), f"labels.csv, row {number}", None, None, labels))
        documents.append(Document((Page(9, 9, (Box(text, (0, 0, 9, 9)),)),)) if text else None)
    declared = Declared({name: DeclaredField(kind)} if kind else {}, Conventions(**conventions))
    return Dataset(Path(), tuple(rows), (name,), declared), rows, documents


def values(kind: str, cells: list[str], **conventions: bool) -> list:
    dataset, rows, documents = column("X", cells, kind, **conventions)
    schema = infer_schema(dataset, rows, documents)
    return [result["X"] for result in interpret(dataset, schema, rows, documents)]


@pytest.mark.parametrize(
    ("name", "cells", "kind"),
    [
        ("X", ["471102 => Invoice 471102, 12.00", "9001 => No. 9001"], "id"),
        ("X", ["5625 => $5,625.00", "290 => 290,00"], "amount"),
        ("TotalNumber", ["5625 => $5,625.00"], "amount"),
        ("TotalDue", ["5625 => 5625"], "amount"),
        ("TaxID", ["123456"], "id"),
        ("X", ["20200302 => 2 March 2020"], "date"),
        ("X", ["20200302 => Invoice 20200302 of 2 March 2020"], "id"),
        ("InvoiceNo", ["2020.001", "2020.002"], "id"),
        ("X", ["INV-1", "RE 20/17", "9001"], "id"),
        ("X", ["12.50", "$3", "1.234,00", "see attached", ""], "amount"),
        ("X", ["12.50", "n/a", "#N/A", "-"], "amount"),
        ("X", ["12", "30", "12.5"], "amount"),
        ("InvoiceDate", ["43892"], "date"),
        ("X", ["3/2/20", "2020-03-02"], "date"),
        ("X", ["Acme 2020", "3M Company", "Beta"], "text"),
        ("X", ["jo85@example.com"], "text"),
        ("DueDate", [""], "date"),
        ("X", ["EUR", "£", "USD"], "currency"),
        ("Country", ["CHE", "RUB", "NOK"], "text"),
        ("Quantity", ["3", "1,5 kg"], "number"),
        ("X", ["3M", "12c", "20K"], "id"),
    ],
)
def test_types_follow_labels_documents_and_names(name: str, cells: list[str], kind: str) -> None:
    assert infer_schema(*column(name, cells)).fields[0].type == kind


def test_a_sign_means_what_the_labels_of_all_documents_with_it_say() -> None:
    def learned(*cells: str) -> str | None:
        return infer_schema(*column("X", list(cells), "currency")).conventions.currency

    assert learned("USD => $5", "EUR => 5 €", "EUR => 6 €") == "USD"
    assert learned("USD => $5", "CAD => $6") is None
    assert values("currency", ["$ => $5 CAD", "Euro"]) == [("CAD",), ("EUR",)]
    assert "names several currencies" in values("currency", ["$ => $5"])[0].message


def test_a_label_in_a_month_of_two_languages_is_reported() -> None:
    assert "2023-10-17 or 2023-11-17" in values("date", ["17-lis-2023"])[0].message


def test_only_the_given_rows_shape_the_schema() -> None:
    dataset, rows, documents = column("X", ["Acme", "1.50", "2.50", "3.50"])
    dataset = replace(dataset, field_names=("X", "OnlyInTest"))
    assert infer_schema(dataset, rows[:1], documents[:1]).fields == (FieldSpec("X", "text"),)


def test_a_json_list_makes_a_field_many() -> None:
    dataset, (row,), documents = column("X", ["Acme"])
    assert infer_schema(dataset, [replace(row, listed=frozenset("X"))], documents).fields[0].many


def test_certain_labels_show_how_documents_print() -> None:
    assert infer_schema(*column("X", ["2020-04-03 => 03/04/2020"])).conventions.day_first is True
    assert infer_schema(*column("X", ["5625 => 5,625"])).conventions.decimal_comma is False


def test_declared_conventions_win_and_mixed_documents_give_none() -> None:
    cells = ["2020-04-25 => 25/04/20", "2020-04-26 => 04/26/20"]
    assert infer_schema(*column("X", cells)).conventions.day_first is None
    assert infer_schema(*column("X", cells[:1], day_first=False)).conventions.day_first is False


def test_each_cell_follows_its_own_document() -> None:
    cells = ["03/04/2020 => 3 April 2020", "03/04/2020 => March 4, 2020", "25/04/2020"]
    assert values("date", cells) == [("2020-04-03",), ("2020-03-04",), ("2020-04-25",)]
    assert values("amount", ["1.234 => $1,234.00", "9.50"]) == [("1234.00",), ("9.50",)]


def test_then_its_column_and_then_the_data_set() -> None:
    assert values("date", ["03/04/2020", "25/04/2020"], day_first=False)[0] == ("2020-04-03",)
    assert values("date", ["03/04/2020"], day_first=False) == [("2020-03-04",)]


@pytest.mark.parametrize("others", [[], ["25/04/2020", "04/25/2020"]])
def test_without_evidence_nothing_is_guessed(others: list[str]) -> None:
    problem = values("date", ["03/04/2020 => 03/04/2020", *others])[0]
    assert 'could be 2020-03-04 or 2020-04-03. Put "day_first: false"' in problem.message


def test_a_bad_cell_is_a_problem_and_an_empty_one_is_absent() -> None:
    message = (
        'labels.csv, row 2: X is "see attached", which is not an amount. '
        "Correct the cell, or leave it empty if the document has no amount."
    )
    assert values("amount", ["see attached", ""]) == [Problem(message), ()]
    assert "many: true" in values("text", ["A|B"])[0].message


def test_damage_by_a_spreadsheet_is_repaired_or_reported() -> None:
    padded, shortened, error = values("id", ["471 => No. 00471, 471.00", "1.23457E+11", "#N/A"])
    assert padded == ("00471",)
    assert "a spreadsheet has shortened" in shortened.message
    assert "is not an id" in error.message
    assert "Format the column as dates" in values("date", ["43892"])[0].message


def test_a_model_s_fields_are_matched_by_name_and_unknown_ones_left_out() -> None:
    dataset, rows, documents = column("invoice no", ["7"])
    schema = Schema((FieldSpec("InvoiceNo", "id"), FieldSpec("Tax", "amount")))
    assert interpret(dataset, schema, rows, documents) == [{"InvoiceNo": ("7",)}]


@pytest.mark.parametrize(
    ("cell", "kind", "value"),
    [
        ("43892 => 2 March 2020", "date", "2020-03-02"),
        ("1.2345E+03 => $1,234.50", "amount", "1234.50"),
        ("471.0 => No. 00471", "id", "00471"),
        ("471.0 => Version 471.0", "amount", "471.00"),
    ],
)
def test_a_label_stored_as_a_number_is_restored_from_its_document(cell, kind, value) -> None:
    dataset, rows, documents = column("X", [cell])
    assert infer_schema(dataset, rows, documents).fields[0].type == kind
    assert values(kind, [cell]) == [(value,)]


def test_a_stored_number_that_the_document_does_not_show_is_reported() -> None:
    assert "count of days" in values("date", ["43892 => 3 March 2020"])[0].message
    assert "shortened" in values("amount", ["1.23E+03 => $1,234.50"])[0].message
