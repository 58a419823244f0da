"""Flow an invoice over its pages, with running heads, footers and carried-over sums."""

from datetime import timedelta
from decimal import Decimal
from random import Random

from fieldwise.samples.blocks import Block, overlay, paginate, row, stack
from fieldwise.samples.invoices.closing import closing
from fieldwise.samples.invoices.content import Invoice
from fieldwise.samples.invoices.head import Head
from fieldwise.samples.invoices.headings import title_text
from fieldwise.samples.invoices.letterhead import footer
from fieldwise.samples.invoices.remarks import conditions, greeting, remarks
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.invoices.table import Table
from fieldwise.samples.pdf import Page
from fieldwise.samples.typesetting import CENTRE, LEFT, RIGHT, lines

_FOOT_MARGIN = 24


def set_pages(form: Stationery, invoice: Invoice, dice: Random) -> list[Page]:
    layout, table = form.layout, Table(form, invoice)
    head = Head(form, invoice)
    opening = head.rows() + _preamble(form, invoice, dice)
    header, rows = table.header().moved(down=form.gap), table.rows()
    rows[0] = stack([header, rows[0]])
    ending = closing(form, invoice, dice)
    top = layout.between("top margin", 20, 60)
    if form.genre == "receipt":
        roll = stack([*opening, *rows, *ending]).moved(form.margin, top)
        return [Page((form.paper[0], roll.height + _FOOT_MARGIN), roll)]

    runs = [opening]
    breaks = 0.35 if form.genre == "report" else 0.04
    for name, blocks in ("items", rows), ("sums", ending):
        if layout.has(f"new page for {name}", breaks):
            runs.append([])
        runs[-1] = runs[-1] + blocks
    if layout.has("page of conditions", 0.07):
        runs.append(conditions(form, invoice, dice))
    foot = footer(form, invoice.seller, must_name=not head.names_seller)
    stamp, running = _stamp(form, invoice), _running_head(form, invoice)
    repeats = layout.has("repeats head", 0.6 if form.genre == "statement" else 0.2)
    if repeats and opening[0].height < 0.2 * form.paper[1]:
        running = opening[0]
    foot_top = form.paper[1] - _FOOT_MARGIN - foot.height
    folio_top = foot_top - 2 * form.body.size
    # Every page keeps room for the table's header and for a sum brought and a sum carried forward.
    room = folio_top - top - stamp.height - running.height - header.height
    room -= 2 * table.carried(Decimal()).height
    flow = paginate(runs[0], room, -running.height - header.height)
    flow += [page for run in runs[1:] for page in paginate(run, room) if page]

    def carried(done: int) -> Block:
        if not (0 < done < len(rows) and layout.has("carries sums", 0.6)):
            return Block()
        return table.carried(sum((item.amount for item in invoice.items[:done]), Decimal()))

    pages, done, is_row = [], 0, set(map(id, rows))
    for number, blocks in enumerate(flow, 1):
        above = [stamp, running if number > 1 else Block()]
        if 0 < done < len(rows):
            above += [header, carried(done)]
        done += sum(id(block) in is_row for block in blocks)
        content = overlay(
            stack([*above, *blocks, carried(done)]).moved(down=top),
            _folio(form, number, len(flow)).moved(down=folio_top),
            foot.moved(down=foot_top),
        )
        pages.append(Page(form.paper, content.moved(form.margin)))
    return pages


def _preamble(form: Stationery, invoice: Invoice, dice: Random) -> list[Block]:
    blocks = []
    if form.layout.has("greeting", {"letter": 0.5, "form": 0.12}.get(form.genre, 0)):
        blocks.append(greeting(form, invoice))
    if form.layout.has("remarks on top", 0.65 if form.genre == "report" else 0.15):
        blocks.append(remarks(form, invoice, dice, "top"))
    return [block.moved(down=form.gap) for block in blocks]


def _stamp(form: Stationery, invoice: Invoice) -> Block:
    """What the printing program puts above everything."""
    if not form.layout.has("stamp", 0.5 if form.genre == "report" else 0.15):
        return Block()
    side = form.layout.pick("stamp side", [LEFT, LEFT, CENTRE, RIGHT])
    day = form.date(invoice.issued + timedelta(form.layout.pick("printed after", [0, 1, 40])))
    texts = [form.say("stamp"), form.say("print_note", day=day)][
        : form.layout.pick("stamps", [1, 2])
    ]
    return stack([lines(texts, form.small, form.width, side), Block(form.gap)])


def _running_head(form: Stationery, invoice: Invoice) -> Block:
    layout = form.layout
    if not layout.has("running head", 0.6):
        return Block()
    title = title_text(form, invoice, numbered=True, dated=layout.has("date in running head"))
    party = layout.pick("name in running head", [invoice.seller, invoice.purchaser, None, None])
    name, half = party.name if party else "", form.width / 2
    cells = [lines([title], form.caption, half), lines([name], form.caption, half - 12, RIGHT)]
    return row(cells, [half, half - 12], 12)


def _folio(form: Stationery, number: int, count: int) -> Block:
    if count == 1 and not form.layout.has("always numbers pages", 0.4):
        return Block()
    text = form.say("folio", page=str(number), pages=str(count))
    return lines([text], form.small, form.width, form.layout.pick("folio side", [CENTRE, RIGHT]))
