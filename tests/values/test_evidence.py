import pytest

from fieldwise.document import Box, Document, Page
from fieldwise.schema import Conventions
from fieldwise.values import conventions_of, normalise
from fieldwise.values.evidence import codes_like_dates
from tests.pages import box, page


def document(*texts: str) -> Document:
    return Document((Page(612, 792, tuple(Box(text, (0, 0, 9, 9)) for text in texts)),))


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["03/04/20", "03/29/20", "$1,200.00"], Conventions(False, False)),
        (["25/04/20", "26/04/20", "04/27/20"], Conventions(True, None)),
        (["25/04/20", "04/27/20"], Conventions(None, None)),
        (["03.04.2020"], Conventions(True, None)),
        (["03.04.2020", "$5.00"], Conventions(None, False)),
        (["03/04/2020", "12,50 €"], Conventions(True, True, "EUR")),
        (["Mo.-Fr. 8.30 bis 12.30", "12,50 €"], Conventions(True, True, "EUR")),
        (["2020-03-25", "25 March 2020", "1.234", "section 1.5"], Conventions(None, None)),
    ],
)
def test_unambiguous_values_vote(texts: list[str], expected: Conventions) -> None:
    assert conventions_of(document(*texts), Conventions()) == expected


@pytest.mark.parametrize(
    "code",
    [
        "Sort code 09-25-17",
        "09-25-17",
        "09-25-20",
        "1.25.10",
        "AB/09/25/20",
        "09/25/51",
        "Part no. 10-22-1999",
        "Order No 11/25/2020",
    ],
)
def test_a_code_is_no_evidence_of_the_order(code: str) -> None:
    assert conventions_of(document("03/04/2020", code), Conventions(day_first=True)).day_first


@pytest.mark.parametrize("place", [(200, 80), (50, 92)])
@pytest.mark.parametrize(("caption", "is_code"), [("Sort code", True), ("Due", False)])
def test_a_caption_counts_from_a_box_beside_or_above(caption, is_code, place) -> None:
    sheet = page(box("03-04-20", 50, 50), box(caption, 50, 80), box("09-25-20", *place))
    assert conventions_of(Document((sheet,)), Conventions(True)).day_first is is_code
    assert codes_like_dates(sheet.boxes) == [2] * is_code


def test_a_date_of_the_same_shape_and_time_is_evidence() -> None:
    assert conventions_of(document("03-04-20", "09-25-20"), Conventions(True)).day_first is False
    assert conventions_of(document("03-04-20", "09-25-87"), Conventions(True)).day_first is True


@pytest.mark.parametrize(
    ("texts", "trained_on_commas", "value"),
    [
        (["2.000 €"], False, "2000.00"),
        (["2.000", "€"], False, "2000.00"),
        (["2.000", "Betrag (EUR)"], False, "2000.00"),
        (["2.000 €", "10.30 Uhr"], False, "2000.00"),
        (["2.000 €", "8.00 - 17.00 Uhr"], False, "2000.00"),
        (["2.000", "EUR", "01.03. - 31.03."], False, "2000.00"),
        (["2.000 €", "ab 8.00", "Pos. 1.10"], False, "2000.00"),
        (["€1.859", "45.20", "12.50"], True, "1.859"),
        (["€2,000"], True, "2000.00"),
        (["2,000", "Amount in USD"], True, "2000.00"),
        (["2.000", "Amount (KWD)"], True, "2.000"),
        (["$3.499"], False, "3.499"),
        (["1,859 €"], True, "1.859"),
        (["€1.859", "€45.20"], True, "1.859"),
    ],
)
def test_a_documents_currency_outranks_the_training_set(texts, trained_on_commas, value) -> None:
    conventions = conventions_of(document(*texts), Conventions(decimal_comma=trained_on_commas))
    assert normalise(texts[0], "amount", conventions) == value


@pytest.mark.parametrize(
    ("texts", "code"),
    [
        (["$", "All amounts in CAD"], "CAD"),
        (["$", "Payable in Australian dollars", "Austin, TX 78701"], "AUD"),
        (["$", "Austin, TX 78701"], "USD"),
        (["$", "Auckland, New Zealand"], "NZD"),
        (["$", "Austin, TX 78701", "Toronto, Canada"], None),
        (["$", "We also take EUR"], None),
        (["kr", "Oslo, Norge"], "NOK"),
    ],
)
def test_a_document_can_settle_what_its_sign_means(texts, code) -> None:
    assert normalise(texts[0], "currency", conventions_of(document(*texts), Conventions())) == code


@pytest.mark.parametrize(
    ("words", "value"),
    [("Sprzedawca: Spółka Łąka", "2023-11-17"), ("Račun, dospijeće, količina", "2023-10-17")],
)
def test_a_documents_letters_settle_a_months_language(words: str, value: str) -> None:
    conventions = conventions_of(document("17 lis 2023", words), Conventions())
    assert normalise("17 lis 2023", "date", conventions) == value


def test_the_fallback_fills_only_what_the_document_leaves_open() -> None:
    assert conventions_of(document("03/29/20"), Conventions(True, True)) == Conventions(False, True)
