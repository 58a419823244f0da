"""Fund prospectuses with the three datapoints of the DEXTER paper."""

from random import Random

from fieldwise.samples.dataset import Generator, Labels
from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import Page
from fieldwise.samples.prospectuses.content import make_parts
from fieldwise.samples.prospectuses.fund import Fund
from fieldwise.samples.prospectuses.pages import set_pages
from fieldwise.samples.prospectuses.theme import Theme


def compose(layout: Layout, dice: Random) -> tuple[list[Page], Labels]:
    fund = Fund(layout, dice)
    pages = set_pages(Theme(layout), fund, make_parts(layout, fund))
    return pages, {
        "Custodian": fund.custodian,
        "AssetManager": fund.manager,
        "LeverageRatio": fund.stated_leverage,
    }


GENERATOR = Generator(
    "prospectus",
    {
        "Custodian": {"type": "text"},
        "AssetManager": {"type": "text"},
        "LeverageRatio": {"type": "text", "many": True},
    },
    compose,
)
