"""What follows the items: the sums, the tax by rate, how to pay, and a slip to send back."""

from random import Random

from fieldwise.samples.blocks import Block, row, rule, stack
from fieldwise.samples.fonts import SILVER
from fieldwise.samples.invoices.content import Invoice
from fieldwise.samples.invoices.headings import heading
from fieldwise.samples.invoices.pairs import Pair, arranged
from fieldwise.samples.invoices.parties import addressee, details
from fieldwise.samples.invoices.references import other_facts
from fieldwise.samples.invoices.remarks import payment_terms, remarks
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.invoices.sums import is_final, sums, tax_table, tax_table_beside
from fieldwise.samples.typesetting import LEFT, RIGHT, lines, unbroken


def closing(form: Stationery, invoice: Invoice, dice: Random) -> list[Block]:
    layout, till = form.layout, form.genre == "receipt"
    blocks = [sums(form, invoice)]
    tabled = layout.has("tax table", 0.7 if form.genre == "report" else 0.2)
    if invoice.taxes and tabled and not tax_table_beside(form):
        table = tax_table(
            form, invoice, form.width * (1 if till else layout.pick("tax width", [0.55, 1]))
        )
        blocks.insert(layout.pick("tax table place", [0, 1]), table)
    after = [payment_terms(form, invoice)]
    if not till and layout.has("bank block", 0.35):
        after.append(_bank(form, invoice))
    if layout.has("facts at the end", 0.7 if till else 0.15):
        facts = [Pair(*fact) for fact in other_facts(form, dice, invoice.issued, "end", 4)]
        after.append(arranged(form, "end", facts, form.width))
    if layout.has("remarks at the end", 0.2):
        after.append(remarks(form, invoice, dice, "end"))
    blocks += layout.shuffled("closing order", after)
    if not till and layout.has("signature", 0.22):
        blocks.append(_signature(form, invoice))
    if not till and invoice.kind == "invoice" and is_final(form) and layout.has("slip", 0.12):
        blocks.append(_slip(form, invoice))
    return [block.moved(down=0.7 * form.gap) for block in blocks if block.height]


def _bank(form: Stationery, invoice: Invoice) -> Block:
    pairs = details(form, invoice.seller, ["bank", "iban", "bic"])
    if form.layout.has("account holder", 0.4):
        holder = invoice.payee if form.layout.has("factoring", 0.25) else invoice.seller
        pairs.insert(0, Pair(form.label("holder_label"), holder.name))
    if invoice.number and form.layout.has("payment reference", 0.25):
        pairs.append(Pair(form.label("purpose_label"), unbroken(invoice.number)))
    title = heading(form, form.label("payment_label"), form.width)
    return stack([title, arranged(form, "bank", pairs, form.width)], 2)


def _signature(form: Stationery, invoice: Invoice) -> Block:
    seller, texts = invoice.seller, [form.say("regards")]
    if seller.person and form.layout.has("signed by a person", 0.7):
        texts.append(seller.person)
    if len(texts) == 1 or form.layout.has("signed by the firm", 0.4):
        texts += seller.name_lines
    return lines(texts, form.body, form.width, form.layout.pick("signed at", [LEFT, LEFT, RIGHT]))


def _slip(form: Stationery, invoice: Invoice) -> Block:
    half = form.width / 2 - 10
    pairs = [Pair(form.label("due_date_label"), form.date(invoice.due))]
    if invoice.number:
        pairs.insert(0, Pair(form.label("invoice_no_label"), unbroken(invoice.number)))
    pairs.append(Pair(form.label("payable_label", "slip"), form.money(invoice.total)))
    seller = [*invoice.seller.name_lines, *invoice.seller.address]
    addresses = [
        addressee(form, invoice.purchaser, half) if invoice.purchaser else Block(),
        lines([form.label("remit_label"), *seller], form.body, half),
    ]
    top = [lines([form.say("slip")], form.small, half), arranged(form, "slip", pairs, half, RIGHT)]
    rows = [row(cells, [half, half], 20) for cells in (top, addresses)]
    return stack([rule(form.width, SILVER), *rows], 8)
