"""The document's title, which may hold its number and date, and the headings of its sections."""

import re

from fieldwise.samples.blocks import Block, panel, row, rule, stack
from fieldwise.samples.fonts import BLACK, PALE, SILVER
from fieldwise.samples.invoices.content import Invoice
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.typesetting import LEFT, lines, unbroken


def heading(form: Stationery, text: str, width: float, align: float = LEFT) -> Block:
    layout = form.layout
    style = form.caption.strong(form.caption.bold or layout.has("bold headings"))
    style = style.scaled(layout.pick("heading size", [1, 1, 1, 1.1, 1.3, 0.85]))
    block = lines([form.with_colon(text, "headings")], style, width, align)
    match layout.weigh("headings", {"plain": 5, "band": 2, "rule": 1}):
        case "band":
            return panel(block, width, 2, PALE, filled=True)
        case "rule":
            return stack([block, rule(width, SILVER)])
    return block


def title_text(form: Stationery, invoice: Invoice, *, numbered: bool, dated: bool) -> str:
    text = form.say(invoice.kind)
    if form.layout.has("qualified title", 0.5 if form.genre == "report" else 0.2):
        text = form.say("qualified", title=text)
    text = unbroken(text) if len(text) < 24 else text
    if numbered and invoice.number:
        text = form.say("numbered", title=text, number=unbroken(invoice.number))
        if not dated and form.layout.has("title goes on", 0.15):
            text = form.say("continued", title=text)
    if dated:
        text = form.say("dated", title=text, date=form.date(invoice.issued))
    return text


def title(form: Stationery, text: str, width: float, align: float) -> Block:
    layout = form.layout
    largest = 2.8 if len(text) < 14 else 1.8 if len(text) < 32 else 1.45
    style = form.body.scaled(layout.between("title size", 1, largest))
    style = style.strong(layout.has("bold title", 0.8))
    style = style.inked(layout.pick("title ink", [BLACK, form.accent]))
    if layout.has("title in cells", 0.25):
        # A template that has a cell for each value leaves gaps between the words.
        texts = re.split(layout.pick("title cells", [" ", r"(?<![.:°#]) "]), text)
        widths = [style.width(part.replace(unbroken(" "), " ")) + 1 for part in texts]
        gap = style.size * layout.between("title gaps", 0.6, 2.5)
        if (spare := width - sum(widths) - gap * (len(texts) - 1)) > 0:
            cells = [lines([part], style, each) for part, each in zip(texts, widths, strict=True)]
            return row(cells, widths, gap).moved(spare * align)
    return lines([text], style, width, align)
