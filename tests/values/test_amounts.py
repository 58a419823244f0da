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
        ("€2,000", "2000.00"),
        ("JPY 1.500", "1500.00"),
        ("12.500 Ft", "12500.00"),
        ("KWD 2.125", "2.125"),
        ("2,125 TND", "2.125"),
        ("( $2,140.00 )", "-2140.00"),
        ("<12.00>", "-12.00"),
        ("€ - 1.234,50", "-1234.50"),
        ("1.234,50-€", "-1234.50"),
        ("-R 1 120,00", "-1120.00"),
        ("125,-kr", "125.00"),
        ("- $5", "-5.00"),
        ("$ -5", "-5.00"),
        ("– 5,00 €", "-5.00"),
        ("(-) 12.00", "-12.00"),
        ("(-)₹12.00", "-12.00"),
        ("12.00 (-)", "-12.00"),
        ("▲1,200円", "-1200.00"),
        ("△ 500", "-500.00"),
        ("1,48,250.75 Cr", "-148250.75"),
        ("$12.00cr", "-12.00"),
        ("12.00 (CR)", "-12.00"),
        ("CR $12.00", "-12.00"),
        ("460.00* CR", "-460.00"),
        ("$287⁴⁵", "287.45"),
        ("1.287,⁴⁵ €", "1287.45"),
        ("1,287⁴⁵", "1287.45"),
        ("287€⁴⁵", "287.45"),
        ("460,00² €", "460.00"),
        ("287|45", "287.45"),
        (",75 €", "0.75"),
        ("-,75", "-0.75"),
        ("12€50", "12.50"),
        ("1 212€50", "1212.50"),
        ("125:50 kr", "125.50"),
        ("125:-", "125.00"),
        ("Rs. 500/-", "500.00"),
        ("$***1,200.00", "1200.00"),
        ("$1.5M", "1500000.00"),
        ("£2bn", "2000000000.00"),
        ("$ 3.25 million", "3250000.00"),
        ("($20k)", "-20000.00"),
        ("1,5 Mio. €", "1500000.00"),
        ("2,5 k€", "2500.00"),
        ("350 TEUR", "350000.00"),
        ("TEUR 350", "350000.00"),
        ("4 tys. zł", "4000.00"),
        ("₹2.5 lakh", "250000.00"),
        ("₹1.5 Cr", "15000000.00"),
        ("120万円", "1200000.00"),
        ("1万2000円", "12000.00"),
        ("1億2000万円", "120000000.00"),
        ("3百万円", "3000000.00"),
        ("2億5千万円", "250000000.00"),
        ("3천만원", "30000000.00"),
        ("¥12,000-", "12000.00"),
        ("￥12,000－", "12000.00"),
        ("-¥12,000-", "-12000.00"),
        ("250.75 (Cr.)", "-250.75"),
        ("₹ 250.75 Cr", "-250.75"),
        ("£12·50", "12.50"),
        ("12 zł 50 gr", "12.50"),
        ("1 200 руб. 5 коп", "1200.05"),
        ("5 dollars and 50 cents", "5.50"),
        ("1,5 Tsd. €", "1500.00"),
        ("1,5 mkr", "1500000.00"),
        ("$1.25M", "1250000.00"),
        ("$1.2T", "1200000000000.00"),
        ("$1.2tn", "1200000000000.00"),
        ("EUR,75", "0.75"),
        ("99¢", "0.99"),
        ("50p", "0.50"),
        ("75 cents", "0.75"),
        ("１，２３４．５０", "1234.50"),
        ("١٢٣٫٥٠", "123.50"),
        *((f"CHF 1{mark}234.50", "1234.50") for mark in "’‘ʼ`´′ \u2009\u200a\u2007\u200b"),
    ],
)
def test_an_amount_is_found_whole_and_no_part_of_it(printed: str, value: str) -> None:
    assert found(printed) == [printed]
    assert found(f"Total: {printed} due") == [printed]
    assert normalise(printed, "amount", Conventions()) == value


@pytest.mark.parametrize("printed", ["348,70 -", "348,70 € -", "348,70 - EUR", "348,70 –"])
def test_a_spaced_dash_that_ends_the_text_is_a_sign(printed: str) -> None:
    assert found(f"Saldo {printed}") == [printed]
    assert normalise(printed, "amount", Conventions()) == "-348.70"


@pytest.mark.parametrize(
    "label",
    ["460 € 00", "$ 460 .00", "460²", "460.00²", "460.00¹²", "$460*", "460,00 €¹⁾", "$460ᵇ"],
)
def test_a_footnote_mark_or_a_stray_space_adds_no_digit(label: str) -> None:
    assert readings(label, "amount") == ("460.00",)


@pytest.mark.parametrize(
    ("printed", "value"),
    [
        ("3", "3"),
        ("1,5 kg", "1.5"),
        ("0.1857", "0.1857"),
        ("2,750.1", "2750.1"),
        ("19 %", "19"),
        ("-7,5%", "-7.5"),
        ("12 m²", "12"),
        ("5M", "5"),
        ("2x", "2"),
        ("1½ hrs", "1.50"),
        ("3 pcs.", "3"),
        ("$4.50", "4.50"),
        ("2 million", "2000000"),
    ],
)
def test_a_number_is_read_without_its_unit(printed: str, value: str) -> None:
    assert normalise(printed, "number", Conventions()) == value
    ((start, end),) = find_values(printed, "number")
    assert normalise(printed[start:end], "number", Conventions()) == value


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
        ("2 150,00", ["2 150,00"]),
        ("Hinge 2 150,00 300,00", ["2", "2 150,00", "150,00", "300,00"]),
        ("€ 2 150,00 300,00", ["€ 2 150,00", "300,00"]),
        ("Pos 2\u202f150.00 3", ["2\u202f150.00", "3"]),
        ("Delivery - 18.00", ["18.00"]),
        ("Delivery – $18.00", ["$18.00"]),
        ("18.00 - Delivery", ["18.00"]),
        ("Total ------ 18.00", ["18.00"]),
        ("Amount :- 500.00", ["500.00"]),
        ("- 2 boxes", ["2"]),
        ("5 € - 10 €", ["5 €", "10 €"]),
        ("$ 5 - $ 10", ["$ 5", "$ 10"]),
        ("10.00 - 12.00", ["10.00", "12.00"]),
        ("$125.00T", ["$125.00"]),
        ("$450.00 M-F", ["$450.00"]),
        ("1,99 B", ["1,99"]),
        ("a $5 bill, 30 min, 10 mile", ["$5", "30", "10"]),
        ("5 mil €", []),
        ("$1.5 mil", []),
        ("120,00 € - 19% MwSt", ["120,00 €", "19"]),
        ("$1,234.50 MN", ["$1,234.50"]),
        ("$234.50 MN", ["$234.50"]),
        ("$460.00b", ["$460.00"]),
        ("$460ᵇ and 460ᶜ", ["$460", "460"]),
        ("€250 m²", ["€250"]),
        ("5 千克", ["5"]),
        ("12 € 50 TTC", ["12 € 50"]),
        ("Total:,75", [",75"]),
        ("5 EUR,75 EUR", ["5 EUR", "75 EUR"]),
        ("$460² and 2024¹", ["$460", "2024"]),
        ("12 € 50", ["12 € 50"]),
        ("$ 5 $ 60", ["$ 5", "$ 60"]),
        ("1, 234.50", ["1, 234.50"]),
        ("$ 1,234 .50", ["$ 1,234 .50"]),
        ("12.00 Dr", ["12.00"]),
        ("12.00 CREDIT CARD", ["12.00"]),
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


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("₹ 750 Cr", ("-750.00", "7500000000.00")),
        ("Rs. 1.25 Cr", ("-1.25", "12500000.00")),
        ("12€5", ("12.05", "12.50")),
        ("USD.45", ("0.45", "45.00")),
    ],
)
def test_no_convention_decides_a_spelling_with_two_meanings(text, values) -> None:
    assert found(f"Total {text}") == [text]
    assert readings(text, "amount") == values
    for way in None, False, True:
        assert normalise(text, "amount", Conventions(decimal_comma=way)) is None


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
