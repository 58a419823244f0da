import random
from decimal import Decimal

import pytest

from fieldwise.schema import Conventions
from fieldwise.values import find_values, normalise, readings


def found(text: str) -> list[str]:
    return [text[start:end] for start, end in find_values(text, "amount")]


@pytest.mark.parametrize(
    ("printed", "value"),
    [
        ("$5,625.00", "5625.00"),
        ("5625", "5625.00"),
        ("1.234,50 €", "1234.50"),
        ("EUR 12", "12.00"),
        ("1 234,50", "1234.50"),
        ("1\u202f234\u00a0567,5\u00a0€", "1234567.50"),
        ("CHF 1'234.50", "1234.50"),
        ("1,23,456.00", "123456.00"),
        ("RM9.00", "9.00"),
        ("US$ 5.00 USD", "5.00"),
        ("$.50", "0.50"),
        ("0,125", "0.125"),
        ("1234.567", "1234.567"),
        ("1.234.567", "1234567.00"),
        ("12,- €", "12.00"),
        ("Fr. 12.–", "12.00"),
        ("(12.00)", "-12.00"),
        ("($12.00)", "-12.00"),
        ("$ (12.00)", "-12.00"),
        ("12.00-", "-12.00"),
        ("12,00- EUR", "-12.00"),
        ("12,00 €-", "-12.00"),
        ("12.00 CR", "-12.00"),
        ("−$12", "-12.00"),
        ("$-12", "-12.00"),
        ("-0.00", "0.00"),
        ("$5,625", "5625.00"),
        ("1.234 €", "1234.00"),
    ],
)
def test_an_amount_is_found_whole_and_read(printed: str, value: str) -> None:
    assert printed in found(printed)
    assert printed in found(f"Total: {printed} due")
    assert normalise(printed, "amount", Conventions()) == value


@pytest.mark.parametrize(
    "text", ["", "see attached", "1,2,3", "12.34.56", "(12", "1/2/20", "12-13", "5%", "1e5", "NaN"]
)
def test_other_text_is_no_amount(text: str) -> None:
    assert readings(text, "amount") == ()


@pytest.mark.parametrize(
    ("text", "with_point", "with_comma"),
    [("1.234", "1.234", "1234.00"), ("5,625", "5625.00", "5.625"), ("$3.499", "3.499", "3499.00")],
)
def test_three_digits_after_one_mark_need_a_convention(
    text: str, with_point: str, with_comma: str
) -> None:
    assert readings(text, "amount") == (with_point, with_comma)
    assert normalise(text, "amount", Conventions()) is None
    assert normalise(text, "amount", Conventions(decimal_comma=False)) == with_point
    assert normalise(text, "amount", Conventions(decimal_comma=True)) == with_comma


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("2 150,00", ["2", "2 150,00", "150,00"]),
        ("$5.00 $6.00", ["$5.00", "$6.00"]),
        ("950658-1", ["950658", "1"]),
        ("$5-$6", ["$5", "$6"]),
        ("Total-12.00", ["12.00"]),
        ("Total......12.00", ["12.00"]),
        ("FORM 12 EUROPE", ["12"]),
        ("Paid 3/2/20 $7.00.", ["$7.00"]),
        ("13 March 2020", []),
        ("5 May 20.00", ["5", "20.00"]),
    ],
)
def test_neighbours_stay_out_of_an_amount(text: str, amounts: list[str]) -> None:
    assert found(text) == amounts


def test_any_amount_survives_printing_and_reading() -> None:
    rng = random.Random(0)
    for _ in range(2000):
        value = Decimal(rng.randrange(1, 10 ** rng.randint(1, 11))).scaleb(-2)
        group, mark = rng.choice([",.", ".,", " ,", "'.", "\u00a0,", ("", "."), ("", ",")])
        number = f"{value:,}".translate({ord(","): group, ord("."): mark})
        money = rng.choice(["{}", "${}", "{} €", "{}€", "EUR {}", "{} CHF", "£ {}"]).format(number)
        sign = rng.choice(["{}", "{}", "-{}", "({})"])
        printed = sign.format(money)
        line = rng.choice(["", "Total ", "01.02.2020 Summe: "]) + printed + rng.choice(["", " net"])
        assert printed in found(line), line
        assert normalise(printed, "amount", Conventions()) == str(value if sign == "{}" else -value)
