"""Flow an invoice over its pages, with running heads, footers and carried-over sums."""

from decimal import Decimal

from fieldwise.samples.blocks import Block, overlay, paginate, row, stack
from fieldwise.samples.invoices.closing import closing
from fieldwise.samples.invoices.content import Invoice
from fieldwise.samples.invoices.head import Head
from fieldwise.samples.invoices.parties import footer
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.invoices.table import Table
from fieldwise.samples.pdf import Page
from fieldwise.samples.typesetting import CENTRE, RIGHT, lines

_FOOT_MARGIN = 24


def set_pages(form: Stationery, invoice: Invoice) -> list[Page]:
    layout, head, table = form.layout, Head(form, invoice), Table(form, invoice)
    top = layout.between("top margin", 28, 60)
    foot = footer(form, invoice.seller, must_name=not head.names_seller)
    foot_top = form.paper[1] - _FOOT_MARGIN - foot.height
    folio_top = foot_top - 2 * form.body.size
    first = stack([head.block(), _greeting(form, invoice)], form.gap)
    running = _running_head(form, invoice)
    header, rows = table.header().moved(down=form.gap), table.rows()
    # Every page keeps room for the table's header and for a sum brought and a sum carried forward.
    room = folio_top - top - running.height - header.height - 2 * table.carried(Decimal()).height
    flow = paginate(rows + closing(form, invoice), room, first.height - running.height)

    def carried(done: int) -> Block:
        if not (0 < done < len(rows) and layout.has("carries sums", 0.7)):
            return Block()
        return table.carried(sum((item.amount for item in invoice.items[:done]), Decimal()))

    pages, done = [], 0
    for number, blocks in enumerate(flow, 1):
        opening = [first if number == 1 else running]
        if blocks and done < len(rows):
            opening += [header, carried(done)]
        done += len(blocks)
        content = overlay(
            stack([*opening, *blocks, carried(done)]).moved(down=top),
            _folio(form, number, len(flow)).moved(down=folio_top),
            foot.moved(down=foot_top),
        )
        pages.append(Page(form.paper, content.moved(form.margin)))
    return pages


def _greeting(form: Stationery, invoice: Invoice) -> Block:
    if not form.layout.has("greeting", 0.55 if form.country == "de" else 0.2):
        return Block()
    texts = [form.say("greeting"), form.say("introduction")]
    if invoice.number and invoice.kind == "invoice" and form.layout.has("cites number", 0.2):
        texts[1] = form.say("citation", number=invoice.number)
    return lines(texts, form.body, form.width)


def _running_head(form: Stationery, invoice: Invoice) -> Block:
    title = form.say(invoice.kind)
    if invoice.number:
        title = form.say("numbered", title=title, number=invoice.number)
    if invoice.issued and form.layout.has("date in running head"):
        title = form.say("dated", title=title, date=form.date(invoice.issued))
    name = invoice.seller.name if form.layout.has("name in running head") else ""
    half = form.width / 2
    cells = [lines([title], form.caption, half), lines([name], form.caption, half - 12, RIGHT)]
    return row(cells, [half, half - 12], 12)


def _folio(form: Stationery, number: int, count: int) -> Block:
    if count == 1 and not form.layout.has("always numbers pages", 0.4):
        return Block()
    text = form.say("folio", page=str(number), pages=str(count))
    return lines([text], form.small, form.width, form.layout.pick("folio side", [CENTRE, RIGHT]))
