import pytest

from fieldwise.values import currency_of, find_values, readings


@pytest.mark.parametrize(
    ("line", "currency"),
    [
        ("Total <1.234,50 €>", "EUR"),
        ("Total <1.234,50> Euro", "EUR"),
        ("Total in EUR: <12>", "EUR"),
        ("<12,- €>", "EUR"),
        ("<(£12.00)>", "GBP"),
        ("<12.00- CHF>", "CHF"),
        ("<US$ 5>", "USD"),
        ("<$5.00 CAD>", "CAD"),
        ("<RMB 5>", "CNY"),
        ("<-$.50>", "$"),
        ("<¥500>", "¥"),
        ("<kr. 12>", "kr."),
        ("2 <$5.00>", "$"),
        ("100,00 <USD 92,00 EUR>", "EUR"),
        ("<USD 100.00 EUR> 92.00", "USD"),
        ("5,00 € <3>", None),
        ("<3> $5.00", None),
        ("<12> EUROPE", None),
        ("EUR account <12>", None),
        ("<none>", None),
        ("<12€50>", "EUR"),
        ("<1,5 Mio. €>", "EUR"),
        ("<287⁴⁵> zł", "PLN"),
        ("<1,200円>", "JPY"),
    ],
)
def test_a_currency_is_a_code_only_where_its_spelling_names_one(line, currency):
    start, end = line.index("<"), line.index(">") - 1
    assert currency_of(line.replace("<", "").replace(">", ""), start, end) == currency


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Total (EUR): 12 €, twelve Euro", [("EUR", "EUR"), ("€", "EUR"), ("Euro", "EUR")]),
        ("in Canadian Dollars", [("Canadian Dollars", "CAD")]),
        ("Schweizer Franken", [("Schweizer Franken", "CHF")]),
        ("100,00 TL", [("TL", "TRY")]),
        ("PEN 12.00", [("PEN", "PEN")]),
        ("ALL PRICES, 1 PEN, Ft Worth, Mo-Fr 9, EUROPE", []),
    ],
)
def test_a_currency_is_found_by_its_sign_code_or_name(text, found):
    spellings = [text[start:end] for start, end in find_values(text, "currency")]
    assert [(one, *readings(one, "currency")) for one in spellings] == found
