"""Invoices, credit notes, receipts and order confirmations in six languages."""

from random import Random

from fieldwise.samples.dataset import Generator, Labels
from fieldwise.samples.invoices.content import make_invoice
from fieldwise.samples.invoices.pages import set_pages
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.invoices.table import item_labels
from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import Page


def compose(layout: Layout, dice: Random) -> tuple[list[Page], Labels]:
    form = Stationery(layout)
    invoice = make_invoice(form, dice)
    return set_pages(form, invoice, dice), {
        "SellerName": invoice.seller.name,
        "PurchaserName": invoice.purchaser.name if invoice.purchaser else None,
        "InvoiceNo": invoice.number,
        "Amount": str(invoice.total),
        "InvoiceDate": invoice.issued.isoformat(),
        "Tax": str(invoice.tax) if invoice.taxes else None,
        "Items": item_labels(form, invoice),
    }


GENERATOR = Generator(
    "invoice",
    {
        "SellerName": {"type": "text"},
        "PurchaserName": {"type": "text"},
        "InvoiceNo": {"type": "id"},
        "Amount": {"type": "amount"},
        "InvoiceDate": {"type": "date"},
        "Tax": {"type": "amount"},
    },
    compose,
    {
        "Items": {
            "Description": {"type": "text"},
            "Quantity": {"type": "number"},
            "UnitPrice": {"type": "amount"},
            "LineAmount": {"type": "amount"},
        }
    },
)
