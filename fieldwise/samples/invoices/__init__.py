"""Invoices and credit notes in English, German and French."""

from random import Random

from fieldwise.samples.dataset import Generator, Labels
from fieldwise.samples.invoices.content import make_invoice
from fieldwise.samples.invoices.fields import FURTHER, MAIN
from fieldwise.samples.invoices.pages import set_pages
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import Page


def compose(layout: Layout, dice: Random) -> tuple[list[Page], Labels]:
    form = Stationery(layout)
    pages = set_pages(form, make_invoice(form, dice))
    return pages, {name: form.printed.get(key) for name, (_, key) in (MAIN | FURTHER).items()}


GENERATOR = Generator(
    "invoice",
    {name: {"type": kind} for name, (kind, _) in MAIN.items()},
    compose,
    {name: {"type": kind} for name, (kind, _) in FURTHER.items()},
)
