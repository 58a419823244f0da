import re
from random import Random

import pypdfium2
import pytest

from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import write_pdf
from fieldwise.samples.prospectuses import compose
from fieldwise.samples.prospectuses.content import Paragraph, Table, make_parts
from fieldwise.samples.prospectuses.fund import Fund, SubFund

# Not after an initial or a short abbreviation.
SENTENCE_END = re.compile(r"(?<=[a-z]{4}\.) (?=[A-Z])")


def written(seed: int) -> tuple[Fund, list[str]]:
    """A fund, and the sentences and table rows of its prospectus."""
    layout = Layout(str(seed))
    fund, texts = Fund(layout, Random(seed)), []
    for part in make_parts(layout, fund):
        for item in part.items:
            if isinstance(item, Paragraph):
                texts += [item.text] if item.text.startswith("*") else SENTENCE_END.split(item.text)
            elif isinstance(item, Table):
                texts += map(" ".join, item.rows)
    return fund, texts


@pytest.fixture(scope="module")
def funds():
    return [written(seed) for seed in range(40)]


def test_a_leverage_value_occurs_only_as_leverage(funds):
    for fund, texts in funds:
        for value in fund.stated_leverage:
            pattern = re.compile(rf"(?<![\w.]){value}")
            mentions = [text for text in texts if value in text and pattern.search(text)]
            assert mentions
            assert all(
                re.search("(?i)leverage|(absolute|relative) VaR [0-9]", text) for text in mentions
            ), mentions


def test_funds_vary_in_domicile_names_and_leverage(funds):
    assert {fund.domicile for fund, _ in funds} == {"lu", "ie", "uk", "us"}
    assert len({name for fund, _ in funds for name in (fund.custodian, fund.manager)}) == 80
    assert {bool(fund.stated_leverage) for fund, _ in funds} == {True, False}


def test_every_template_can_be_filled_in_every_domicile():
    sub_fund = SubFund("Bond Fund", ("1%", "2%", "3%"))
    funds = (Fund(Layout(str(seed)), Random(0)) for seed in range(40))
    for fund in {fund.domicile: fund for fund in funds}.values():
        for key, templates in fund.words.entries.items():
            if key.startswith(("topic.", "leverage.")) or key.endswith((".appointed", ".former")):
                for template in templates:
                    assert not re.search(r"[{}]| [,.;] |%[a-z]", fund.fill(template, sub_fund))


def test_the_contents_and_the_bookmarks_lead_to_their_headings(tmp_path):
    seed = next(
        seed
        for seed in map(str, range(99))
        if Layout(seed).has("bookmarks")
        and Layout(seed).has("contents", 0.9)
        and not Layout(seed).has("front matter uncounted", 0.3)
    )
    write_pdf(compose(Layout(seed), Random(0))[0], tmp_path / "fund.pdf")
    with pypdfium2.PdfDocument(tmp_path / "fund.pdf") as pdf:
        pages = [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
        marks = [
            (mark.get_title(), mark.get_dest().get_index(), mark.level) for mark in pdf.get_toc()
        ]
    assert len(marks) > 20
    for title, index, level in marks:
        assert title in pages[index]
        if not level:
            assert re.search(rf"{re.escape(title)}[ .]*{index + 1}\b", " ".join(pages[1:4]))
