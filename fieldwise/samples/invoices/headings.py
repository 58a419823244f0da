"""The headings of address blocks and sections."""

from fieldwise.samples.blocks import Block, panel, rule, stack
from fieldwise.samples.fonts import PALE, SILVER
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.typesetting import LEFT, lines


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
