"""The sentences of an invoice. They cite other numbers, dates, sums and firms."""

from datetime import timedelta
from random import Random

from fieldwise.samples.blocks import Block, stack
from fieldwise.samples.invoices.content import Invoice, share
from fieldwise.samples.invoices.headings import heading
from fieldwise.samples.invoices.pairs import Pair, listed
from fieldwise.samples.invoices.parties import detail_lines
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.typesetting import lines


def greeting(form: Stationery, invoice: Invoice) -> Block:
    texts = [form.say("greeting"), form.say("introduction")]
    if invoice.number and invoice.kind == "invoice" and form.layout.has("cites number", 0.25):
        texts[1] = form.say("citation", number=invoice.number)
    return lines(texts, form.body, form.width)


def payment_terms(form: Stationery, invoice: Invoice) -> Block:
    layout, keys = form.layout, []
    if not invoice.taxes and layout.has("exemption note", 0.7):
        keys.append("exemption")
    if invoice.kind == "credit_note":
        keys.append("refund")
    elif invoice.kind == "invoice" and layout.has("payment terms", 0.7):
        keys.append("payment")
    keys += [key for key in ("legal", "thanks") if layout.has(key, 0.4)]
    slots = _slots(form, invoice)
    texts = [form.say(key, **slots) for key in keys]
    return lines(texts, form.small if layout.has("small terms", 0.25) else form.body, form.width)


def remarks(form: Stationery, invoice: Invoice, dice: Random, place: str) -> Block:
    """Free text, and in some layouts the seller's legal notice among it."""
    layout, seller, slots = form.layout, invoice.seller, _slots(form, invoice)
    texts = [form.cased(form.words.say(dice, "remark", **slots)) for _ in range(dice.randint(1, 3))]
    if form.genre == "report" and layout.has(f"notice in {place} remarks", 0.4):
        numbers = detail_lines(form, seller, ["director", "register"])
        texts.append("\n".join([*seller.name_lines, *seller.address, *numbers]))
    if layout.has("labelled remarks", 0.4):
        pairs = [Pair(form.label("remark_label", n), text) for n, text in enumerate(texts)]
        return listed(form, "facts", pairs, form.width)
    style = form.small if layout.has("small remarks", 0.3) else form.body
    block = stack((lines(text.split("\n"), style, form.width) for text in texts), 4)
    if layout.has("heading over remarks"):
        return stack([heading(form, form.label("remark_label"), form.width), block], 3)
    return block


def conditions(form: Stationery, invoice: Invoice, dice: Random) -> list[Block]:
    """A page of small print."""
    slots = _slots(form, invoice)
    clauses = [
        f"{number}. " + " ".join(form.words.say(dice, key, **slots) for key in ("legal", "remark"))
        for number in range(1, dice.randint(5, 10))
    ]
    blocks = [lines([form.cased(text)], form.small, form.width).moved(down=4) for text in clauses]
    return [heading(form, form.say("conditions"), form.width).moved(down=form.gap), *blocks]


def _slots(form: Stationery, invoice: Invoice) -> dict[str, str]:
    return {
        "total": form.money(invoice.total),
        "due": form.date(invoice.due),
        "earlier": form.date(invoice.issued - timedelta(17)),
        "saving": form.money(share(invoice.total, 2)),
        "reduced": form.money(invoice.total - share(invoice.total, 2)),
        "fee": form.money(share(abs(invoice.total), 37) + 5),
        "seller": invoice.seller.name,
    }
