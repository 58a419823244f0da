import random

import pytest

from fieldwise.errors import DataError
from fieldwise.schema import FieldSpec, Schema, TableSpec
from fieldwise.tables.checks import numbers_in, parse_check, proposed_checks


def amounts(*names):
    return tuple(FieldSpec(name, "amount") for name in names)


ITEMS = TableSpec("Items", (FieldSpec("Quantity", "number"), *amounts("Price", "Net", "Total")))
SCHEMA = Schema(
    (*amounts("Total", "Tax", "Sum", "Net (EUR)", "Gebühr-Maß"), FieldSpec("Name")),
    tables=(ITEMS, TableSpec("Fees", amounts("Net"))),
)
LABELS = {
    "Total": ["110.00"],
    "Sum": ["100.00"],
    "Net (EUR)": ["100.01"],
    "Gebühr-Maß": ["10"],
    "Items.Quantity": ["3", ""],
    "Items.Price": ["30.00", "20.00"],
    "Items.Net": ["90.00", "20.00"],
    "Items.Total": ["", "see above"],
    "Fees.Net": ["-10.00", ""],
}


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("sum(Items.Net) = Total", True),
        ("SUM (items.net) + sum(Fees.Net) == sum", True),
        ("sum(Items.Net) = Sum", False),
        ("Items.Quantity × Items.Price = Items.Net", True),
        ("quantity * price = Items.Total", None),
        ("Items.Price = Items.Net", False),
        ("net(EUR) = Sum", True),
        ("Net (EUR) + 0.01 = Sum", False),
        ("Total − Gebühr-Maß = -(-Sum)", True),
        ("Sum * 1.1 = To_tal", True),
        ("Sum + Tax = Total", None),
        ("Total / (Sum - 100) = 1", None),
        ("sum(Items.Total) = Total", None),
        ("sum(Items.Quantity * Items.Price) = Total", None),
    ],
)
def test_a_check_holds_fails_or_lacks_a_value(text, holds):
    assert parse_check(text, SCHEMA).holds(numbers_in(LABELS, SCHEMA)) is holds


def test_a_check_of_rows_has_a_gap_for_each_and_says_nothing_of_no_rows():
    check = parse_check("price * 3 = Items.Net", SCHEMA)
    assert (check.names, check.table) == (("Items.Price", "Items.Net"), "Items")
    assert check.gaps(numbers_in(LABELS, SCHEMA)).tolist() == [0, 40]
    assert check.holds(numbers_in({}, SCHEMA)) is None
    assert parse_check("sum(Items.Net) = Total", SCHEMA).table is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sum(Items.Nett) = Total", 'names "Items.Nett", which is no field .* Items.Net,'),
        ("sum(Net) = Total", 'names "Net"'),
        ("Total = _0", 'names "_0"'),
        ("max(Items.Net) = Total", 'names "max"'),
        ("Name = Total", r"names Name \(text\)"),
        ("Total = " + "1 + " * 99, "longer than"),
        *(
            (text, "is not understood")
            for text in (
                *("", "1 = 1", "Total", "Total = Sum = Tax", "Total >= Sum", "Total = Sum ** 2"),
                *("Total = Sum # 1", "Total = 1e9", "Total = Sum(2)", "Total = Tax(Items.Net)"),
                *("Items.Net = Fees.Net", "sum(Total) = Sum", "sum(sum(Items.Net)) = Sum"),
            )
        ),
    ],
)
def test_anything_but_arithmetic_on_numbers_is_refused(text, message):
    with pytest.raises(DataError, match=message):
        parse_check(text, SCHEMA)


def invoices(count, most=5, wrong=0):
    draw = random.Random(0)
    for number in range(count):
        lines = [(draw.randint(1, most), draw.randint(2, 900)) for _ in range(draw.randint(1, 4))]
        net, tax = sum(one * other for one, other in lines), draw.randint(1, 50)
        yield {
            "Sum": [str(net + (number < wrong))],
            "Tax": [str(tax)],
            "Total": [str(net + (number < wrong) + tax)],
            "Items.Quantity": [str(one) for one, _ in lines],
            "Items.Price": [str(one) for _, one in lines],
            "Items.Net": [str(one * other) for one, other in lines],
            "Items.Total": [""] * len(lines),
        }


def test_the_checks_that_nearly_all_labels_satisfy_are_proposed():
    others = {"Tax + Sum = Total", "Items.Quantity * Items.Price = Items.Net"}
    assert {*proposed_checks(SCHEMA, invoices(20, wrong=2))} == {"sum(Items.Net) = Sum", *others}
    assert {*proposed_checks(SCHEMA, invoices(20, wrong=3))} == others


def test_too_few_labels_and_factors_of_one_show_nothing():
    assert proposed_checks(SCHEMA, []) == proposed_checks(SCHEMA, invoices(1)) == []
    assert not any("*" in text for text in proposed_checks(SCHEMA, invoices(20, most=1)))
