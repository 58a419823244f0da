"""A schema with two tables and a check, and results for it that need no model."""

from fieldwise.result import Field, Result
from fieldwise.schema import FieldSpec, Schema, TableSpec

CHECK = "sum(Items.Price) = Amount"
ITEMS = TableSpec("Items", (FieldSpec("Code", "id"), FieldSpec("Price", "amount")))
TAXES = TableSpec("Taxes", (FieldSpec("Rate", "number"),))
SCHEMA = Schema((FieldSpec("Amount", "amount"),), tables=(ITEMS, TAXES), checks=(CHECK,))


def cell(value, kind="text", confidence=0.99):
    currency = "EUR" if kind == "amount" else None
    return Field(value, value or "1.234", 1, (0, 0, 1, 1), confidence, currency, kind)


FULL = Result(
    "a.pdf",
    fields={"Amount": cell("1100.00", "amount")},
    warnings=[f"The check {CHECK} fails."],
    tables={
        "Items": [
            {"Code": cell("007", "id"), "Price": cell("1200.50", "amount")},
            {"Code": None, "Price": cell("-20.00", "amount", 0.5)},
        ],
        "Taxes": [{"Rate": cell("19", "number")}],
    },
    checks={CHECK: False},
)
BARE = Result(
    "b.pdf",
    fields={"Amount": cell("5.00", "amount")},
    tables={"Items": [], "Taxes": []},
    checks={CHECK: None},
)
FAILED = Result("c.pdf", "Empty.")
RESULTS = FULL, BARE, FAILED
