"""The seller's printed stationery: word mark, contact details, return line and footer."""

from fieldwise.samples.blocks import Block, panel, row, rule, stack
from fieldwise.samples.fonts import BLACK, GREY, SILVER, WHITE
from fieldwise.samples.invoices.parties import detail_lines
from fieldwise.samples.invoices.people import Party
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.typesetting import CENTRE, LEFT, RIGHT, lines


def brand(form: Stationery, seller: Party, width: float, align: float) -> Block:
    """The seller's name or its first word as a word mark, or room for a logo."""
    layout = form.layout
    if _mark(form) == "logo":
        return Block(layout.between("logo room", 10, 70))
    name = seller.name_lines if is_name(form) else seller.name.split()[:1]
    size = 1 if layout.has("plain brand", 0.25) else layout.between("brand size", 1.1, 2.3)
    style = form.body.scaled(size).inked(form.accent)
    style = style.strong(layout.has("bold brand", 0.7)).slanted(layout.has("italic brand", 0.1))
    if layout.has("banner", 0.1):
        block = lines(name, style.inked(WHITE), width, align)
        return panel(block, width, 6, form.accent, filled=True)
    slogan = [form.say("slogan")] if layout.has("slogan", 0.25) else []
    return stack([lines(name, style, width, align), lines(slogan, form.small, width, align)])


def contact(form: Stationery, seller: Party, width: float, align: float) -> Block:
    """The seller's address and numbers, with the name if the word mark does not give it."""
    layout = form.layout
    style = form.small if layout.has("small contact", 0.4) else form.body
    keys = [key for key in ("phone", "fax", "email", "web", "vat_id") if layout.has(key, 0.45)]
    # A bare name and address could as well be the customer's.
    keys = keys or ["phone"]
    keys += [key for key in ("register", "iban") if layout.has(f"{key} on top", 0.12)]
    name = seller.name_lines if not is_name(form) else []
    texts = seller.address
    if layout.has("owner on top", 0.1):
        texts = [seller.details["director"], *texts]
    numbers = detail_lines(form, seller, keys)
    if align == CENTRE and form.genre != "receipt":
        texts, numbers = [form.joined(texts)], [form.joined(numbers)]
    bold = style.strong(layout.has("bold names", 0.45))
    block = stack([lines(name, bold, width, align), lines(texts, style, width, align)])
    gap = layout.pick("gap before numbers", [0, 0, 8])
    return stack([block, lines(numbers, style, width, align)], gap)


def return_line(form: Stationery, seller: Party, width: float) -> Block:
    """The small line that shows above the address in a window envelope."""
    style = form.body.scaled(form.layout.between("return line size", 0.6, 0.9))
    text = form.joined([seller.name, *seller.address])
    if form.layout.has("sender word", 0.12):
        text = f"{form.say('sender')} {text}"
    underline = rule(min(width, style.width(text)), GREY, 0.3)
    return stack(
        [lines([text], style, width), underline if form.layout.has("underline") else Block(5)]
    )


def footer(form: Stationery, seller: Party, *, must_name: bool) -> Block:
    """The small print at the foot of each page."""
    layout, style = form.layout, form.small.inked(form.layout.pick("footer ink", [GREY, BLACK]))
    none = 0 if must_name else 5 if form.genre == "letter" else 14
    kind = layout.weigh("footer", {"columns": 6, "lines": 6, "none": none})
    if kind == "none":
        return Block()
    topics = ["phone email web", "bank iban bic", "director register vat_id", "tax_no vat_id"]
    topics = layout.shuffled("footer order", topics)[: layout.pick("footer groups", [1, 2, 2, 3])]
    groups = [detail_lines(form, seller, topic.split()) for topic in topics]
    if must_name or layout.has("name in footer", 0.7):
        name = seller.name_lines
        if kind == "lines":
            name = [form.say("imprint", seller=" ".join(name))]
        groups.insert(layout.pick("name group", [0, 0, 0, 0, 1]), name + seller.address)
    if kind == "lines":
        side = layout.pick("footer side", [CENTRE, CENTRE, CENTRE, LEFT, LEFT, RIGHT])
        block = lines(map(form.joined, groups), style, form.width, side)
    else:
        widths = [form.width / len(groups)] * len(groups)
        block = row([lines(group, style, widths[0] - 12) for group in groups], widths)
    return stack([rule(form.width, SILVER), block]) if layout.has("footer rule", 0.7) else block


def is_name(form: Stationery) -> bool:
    """Whether the word mark gives the seller's whole name."""
    return _mark(form) == "name"


def _mark(form: Stationery) -> str:
    return form.layout.weigh("word mark", {"name": 6, "word": 1, "logo": 3})
