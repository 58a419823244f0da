"""What the generators draw, judged by what PDFium reads back."""

import re
from datetime import date
from decimal import Decimal
from itertools import combinations
from random import Random
from typing import NamedTuple

import pypdfium2
import pytest

from fieldwise.samples import invoices, prospectuses, resumes
from fieldwise.samples.dataset import Labels
from fieldwise.samples.invoices.stationery import COUNTRIES, Stationery, words_of
from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import write_pdf
from fieldwise.values import readings


class Printed(NamedTuple):
    layout: Layout
    labels: Labels
    text: str
    pages: list[tuple[tuple[float, float], list[tuple[float, float, float, float]]]]


def print_documents(compose, folder, count=50) -> list[Printed]:
    documents = []
    for number in range(count):
        layout, path = Layout(str(number)), folder / f"{number}.pdf"
        pages, labels = compose(layout, Random(number))
        write_pdf(pages, path)
        texts, geometry = [], []
        with pypdfium2.PdfDocument(path) as pdf:
            for page in pdf:
                # PDFium hands back a hyphen at the end of a line as a noncharacter.
                texts.append(page.get_textpage().get_text_range().replace("\ufffe", "-"))
                inks = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
                geometry.append((page.get_size(), [ink.get_bounds() for ink in inks]))
        documents.append(Printed(layout, labels, " ".join(" ".join(texts).split()), geometry))
    return documents


@pytest.fixture(scope="module")
def printed_invoices(tmp_path_factory):
    return print_documents(invoices.compose, tmp_path_factory.mktemp("invoices"), 70)


@pytest.fixture(scope="module")
def printed_resumes(tmp_path_factory):
    return print_documents(resumes.compose, tmp_path_factory.mktemp("resumes"))


@pytest.fixture(scope="module")
def printed_prospectuses(tmp_path_factory):
    return print_documents(prospectuses.compose, tmp_path_factory.mktemp("prospectuses"), 12)


def test_every_invoice_label_stands_on_the_page(printed_invoices):
    for layout, labels, text, _ in printed_invoices:
        for name in ("SellerName", "PurchaserName", "InvoiceNo"):
            assert (labels[name] or "") in text
        for amount in filter(None, (labels["Amount"], labels["Tax"])):
            whole, cents = f"{abs(Decimal(amount)):,}".split(".")
            grouped, optional = whole.replace(",", "[,.' ]?"), "?" * (cents == "00")
            assert re.search(rf"(?<!\d){grouped}([.,]{cents}){optional}(?!\d)", text)
        spelled = Stationery(layout).date(date.fromisoformat(labels["InvoiceDate"]))
        assert " ".join(spelled.split()) in text
        assert labels["InvoiceDate"] in readings(spelled, "date")
        assert not re.search("[{}]", text)


def test_a_date_with_slashes_has_a_witness_to_its_order(printed_invoices):
    for _, _, text, _ in printed_invoices:
        dates = re.findall(r"\b(\d\d?)/(\d\d?)/\d{2,4}\b", text)
        if dates:
            assert any(int(part) > 12 for parts in dates for part in parts)


def test_every_resume_label_stands_on_the_page(printed_resumes):
    for _, labels, text, _ in printed_resumes:
        for name in resumes.GENERATOR.fields:
            values = labels[name]
            for value in values if isinstance(values, list) else [values or ""]:
                assert value in text


def test_every_prospectus_label_stands_on_the_page(printed_prospectuses):
    for _, labels, text, _ in printed_prospectuses:
        for value in (labels["Custodian"], labels["AssetManager"], *labels["LeverageRatio"]):
            assert re.search(rf"(?<![\w.]){re.escape(value)}", text)
        assert not re.search(r"[<>{}*|]| = ", text)


@pytest.mark.parametrize("kind", ["printed_invoices", "printed_resumes", "printed_prospectuses"])
def test_text_stays_on_the_page_and_clear_of_other_text(kind, request):
    for document in request.getfixturevalue(kind):
        for (width, height), boxes in document.pages:
            for left, bottom, right, top in boxes:
                assert 10 < left <= right < width - 10 and 10 < bottom <= top < height - 10
            for one, other in combinations(boxes, 2):
                across = min(one[2], other[2]) - max(one[0], other[0])
                down = min(one[3], other[3]) - max(one[1], other[1])
                # An italic letter may lean a little over its neighbour.
                assert across < 2 or down < 0.5, document.layout


def test_invoices_vary_in_language_length_and_fields(printed_invoices):
    forms = [Stationery(each.layout) for each in printed_invoices]
    assert {form.country for form in forms} == set(COUNTRIES)
    assert len({form.genre for form in forms}) == 5
    assert {1, 2} <= {len(each.pages) for each in printed_invoices}
    assert {each.labels["Tax"] is None for each in printed_invoices} == {True, False}


@pytest.mark.parametrize("country", COUNTRIES)
def test_every_country_has_every_wording(country):
    def wordings(country):
        return {key for key in words_of(country).entries if key.endswith(("_label", "_column"))}

    assert wordings(country) == wordings("uk")


def test_resumes_vary_in_length_and_rarely_repeat_a_name(printed_resumes):
    assert {1, 2} <= {len(each.pages) for each in printed_resumes} <= {1, 2, 3}
    companies = [name for each in printed_resumes for name in each.labels["Company"]]
    assert len(set(companies)) > 0.95 * len(companies)
