import pytest

from fieldwise.values import currency_of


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
    ],
)
def test_a_currency_is_a_code_only_where_its_spelling_names_one(line, currency):
    start, end = line.index("<"), line.index(">") - 1
    assert currency_of(line.replace("<", "").replace(">", ""), start, end) == currency
