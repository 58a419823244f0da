"""The places where the seller, the purchaser and the recipient of the goods are named."""

from collections.abc import Iterable

from fieldwise.samples.blocks import Block, panel, row, rule, stack
from fieldwise.samples.fonts import BLACK, GREY, PALE, SILVER, WHITE
from fieldwise.samples.invoices.content import Party
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.typesetting import CENTRE, LEFT, lines


def brand(form: Stationery, seller: Party, width: float, align: float) -> Block:
    """The seller's name as a word mark, perhaps with a slogan."""
    layout = form.layout
    form.show("seller name", seller.name)
    style = form.body.scaled(layout.between("brand size", 1.1, 2.3)).inked(form.accent)
    style = style.strong(layout.has("bold brand", 0.8)).slanted(layout.has("italic brand", 0.1))
    if layout.has("banner", 0.15):
        name = lines([seller.name], style.inked(WHITE), width, align)
        return panel(name, width, 6, form.accent, filled=True)
    slogan = [form.say("slogan")] if layout.has("slogan", 0.25) else []
    return stack(
        [lines([seller.name], style, width, align), lines(slogan, form.small, width, align)]
    )


def contact(form: Stationery, seller: Party, width: float, align: float) -> Block:
    """The seller's address and numbers, without the name."""
    keys = [key for key in ("phone", "fax", "email", "web", "vat_id") if form.layout.has(key)]
    texts = _postal(form, seller) + details(form, seller, keys)
    if align == CENTRE:
        texts = [_joined(form, texts)]
    return lines(texts, form.small if form.layout.has("small contact") else form.body, width, align)


def details(form: Stationery, party: Party, keys: Iterable[str]) -> list[str]:
    values = {key: form.show(f"{party.role} {key}", party.details[key]) for key in keys}
    return [f"{form.say(f'{key}_caption')} {value}".strip() for key, value in values.items()]


def _postal(form: Stationery, party: Party) -> list[str]:
    form.show(f"{party.role} address", "\n".join(party.address))
    return list(party.address)


def return_line(form: Stationery, seller: Party, width: float) -> Block:
    """The small line that shows above the address in a window envelope."""
    style = form.body.scaled(0.7)
    text = _joined(form, [form.show("seller name", seller.name), *_postal(form, seller)])
    underline = rule(min(width, style.width(text)), GREY, 0.3)
    return stack(
        [lines([text], style, width), underline if form.layout.has("underline") else Block(5)]
    )


def address(form: Stationery, party: Party, width: float, *, captioned: bool) -> Block:
    layout, role = form.layout, party.role
    form.show(f"{role} name", party.name)
    caption = form.label(f"{role}_label")
    before, after = [], _postal(form, party)
    if captioned and layout.has("itemised addresses", 0.12):
        pairs = [
            (form.label("name_label"), party.name),
            (form.label("address_label"), party.address[0]),
            *(("", line) for line in party.address[1:]),
        ]
        if layout.has("party numbers"):
            pairs.insert(0, (form.label("party_no_label"), party.details["party_no"]))
        return stack([lines([caption], form.caption.strong(), width), form.pairs(pairs, width)], 2)
    if party.person and layout.has(f"{role} attention", 0.35):
        after.insert(0, form.say("attention", who=form.show(f"{role} person", party.person)))
    if role == "purchaser" and not captioned and layout.has("salutation", 0.3):
        before.append(form.say("to_company" if party.person else "to_person"))
    if captioned and role != "recipient":
        keys = [key for key in ("phone", "email", "vat_id") if layout.has(f"{role} {key}", 0.3)]
        after += details(form, party, keys)
    indent = 0.0
    if captioned and layout.has("captions beside addresses", 0.2):
        indent = min(form.caption.width(caption) + 14, 0.4 * width)
    inner = width - indent
    name_style = form.body.strong(layout.has("bold names", 0.45))
    name_width = min(inner, layout.between("name width", 130, 300))
    block = stack(
        [
            lines(before, form.body, inner),
            lines([party.name], name_style, name_width),
            lines(after, form.body, inner),
        ]
    )
    if indent:
        block = row([lines([caption], form.caption, indent - 6), block], [indent, inner])
    elif captioned:
        block = stack([lines([caption], form.caption, width), block], 2)
    if captioned and layout.has("address panels", 0.25):
        filled = layout.has("shaded addresses")
        return panel(block, width, 4, PALE if filled else SILVER, filled=filled)
    return block


def footer(form: Stationery, seller: Party, *, must_name: bool) -> Block:
    """The small print at the foot of each page."""
    layout, style = form.layout, form.small.inked(form.layout.pick("footer ink", [GREY, BLACK]))
    kind = layout.weigh("footer", {"columns": 5, "centred": 4, "none": 0 if must_name else 3})
    if kind == "none":
        return Block()
    named = must_name or layout.has("name in footer", 0.7)
    name = [form.show("seller name", seller.name)] if named else []
    topics = ["phone email web", "bank iban bic", "director register vat_id"]
    topics = layout.shuffled("footer order", topics)[: layout.pick("footer groups", [1, 2, 2, 3])]
    groups = [name + _postal(form, seller)]
    groups += [details(form, seller, topic.split()) for topic in topics]
    if kind == "centred":
        texts = [_joined(form, group) for group in groups]
        block = lines(texts, style, form.width, layout.pick("footer side", [CENTRE, CENTRE, LEFT]))
    else:
        widths = [form.width / len(groups)] * len(groups)
        block = row([lines(group, style, widths[0] - 12) for group in groups], widths)
    return stack([rule(form.width, SILVER), block]) if layout.has("footer rule", 0.7) else block


def _joined(form: Stationery, texts: Iterable[str]) -> str:
    return form.layout.pick("separator", [" · ", " • ", " | ", " - ", " – ", ", "]).join(texts)
