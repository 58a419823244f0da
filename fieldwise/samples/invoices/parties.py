"""Address blocks: the seller, the purchaser, the recipient of the goods and a payee."""

from collections.abc import Iterable

from fieldwise.samples.blocks import Block, panel, row, stack
from fieldwise.samples.fonts import PALE, SILVER, Style
from fieldwise.samples.invoices.headings import heading
from fieldwise.samples.invoices.pairs import Pair, arranged, listed
from fieldwise.samples.invoices.people import Party
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.typesetting import LEFT, lines, paragraph, unbroken


def details(form: Stationery, party: Party, keys: Iterable[str]) -> list[Pair]:
    def value(key: str) -> str:
        text = party.details[key]
        return text if key in ("bank", "director", "register") else unbroken(text)

    return [Pair(form.say(f"{key}_label"), value(key)) for key in keys]


def detail_lines(form: Stationery, party: Party, keys: Iterable[str]) -> list[str]:
    """Each detail as one text. Those that speak for themselves often have no label."""
    texts = []
    for key in keys:
        ((label, value, _),) = details(form, party, [key])
        bare = key in ("email", "web", "bank") and form.layout.has(f"bare {key}")
        texts.append(value if bare else f"{form.with_colon(label, 'details')} {value}")
    return texts


def addressee(form: Stationery, party: Party, width: float) -> Block:
    """The name and address without a caption, as on an envelope."""
    style, before = form.body.scaled(form.layout.pick("window size", [1, 1, 1, 1.1, 1.25])), []
    if form.layout.has("salutation", 0.3):
        before.append(form.say("to_company" if party.person else "to_person"))
    blocks = [lines(before, style, width), _postal(form, party, style, width, LEFT)]
    if form.layout.has("numbers in window", 0.15):
        numbers = detail_lines(form, party, _keys(form, party, "vat_id global_no"))
        blocks.append(lines(numbers, style, width))
    return stack(blocks)


def captioned(form: Stationery, party: Party, width: float, align: float = LEFT) -> Block:
    layout, report = form.layout, form.genre == "report"
    caption = form.label(f"{party.role}_label")
    kinds = {"below": 10, "beside": 2.5, "itemised": 14 if report else 1.5, "run on": 1}
    kind = layout.weigh("addresses", kinds)
    after = _keys(form, party, "phone email vat_id tax_no global_no")
    if kind == "itemised":
        block = stack([heading(form, caption, width), _itemised(form, party, after, width)], 3)
    elif kind == "run on":
        name = paragraph([(f"{caption}: ", form.caption), (party.name, form.body)], width)
        texts = [", ".join(party.address), *detail_lines(form, party, after)]
        block = stack([name, lines(texts, form.body, width)])
    else:
        indent = 0.0
        if kind == "beside":
            caption, align = form.with_colon(caption, "addresses"), LEFT
            indent = min(
                form.caption.width(caption) + layout.between("indent", 12, 60), 0.4 * width
            )
        elif not layout.has("addresses flush", 0.3):
            align = LEFT
        inner = width - indent
        first = _leading_keys(form, party, 0.3 if report else 0.06)
        numbers = detail_lines(form, party, [key for key in after if key not in first])
        blocks = [
            arranged(form, "facts", details(form, party, first), inner)
            if report
            else lines(detail_lines(form, party, first), form.body, inner, align),
            _postal(form, party, form.body, inner, align),
        ]
        gap = layout.pick("gap before numbers", [0, 0, 8])
        block = stack([stack(blocks), lines(numbers, form.body, inner, align)], gap)
        if indent:
            block = row([lines([caption], form.caption, indent - 8), block], [indent, inner])
        else:
            block = block.moved(layout.pick("address indent", [0, 0, 0, 0, 6]) * (align == LEFT))
            gap = layout.pick("gap below captions", [0, 1, 2, 4, 8, 12])
            block = stack([heading(form, caption, width, align), block], gap)
    if not report and layout.has("address panels", 0.25):
        filled = layout.has("shaded addresses")
        return panel(block, width, 4, PALE if filled else SILVER, filled=filled)
    return block


def _keys(form: Stationery, party: Party, keys: str) -> list[str]:
    chance = {"seller": 0.4, "purchaser": 0.25}.get(party.role, 0.08)
    return [key for key in keys.split() if form.layout.has(f"{party.role} {key}", chance)]


def _leading_keys(form: Stationery, party: Party, chance: float) -> list[str]:
    """The numbers that stand above the name."""
    keys = "party_no", "global_no"
    return [key for key in keys if form.layout.has(f"{party.role} {key} first", chance)]


def _postal(form: Stationery, party: Party, style: Style, width: float, align: float) -> Block:
    layout, role = form.layout, party.role
    before: list[str] = []
    after: list[str] = []
    person = None if role == "seller" else party.person
    if person and layout.has(f"{role} attention", 0.35):
        who = form.say("attention", who=person)
        (before if layout.has("person above firm", 0.08) else after).append(who)
    if person and layout.has(f"{role} department", 0.15):
        after.insert(0, party.department)
    address = party.address
    if layout.has("address on one line", 0.08):
        address = [", ".join(address)]
    name_style = style.strong(layout.has("bold names", 0.45))
    name_style = name_style.scaled(layout.pick("name size", [1, 1, 1, 1, 1.15]))
    name = [lines(before, style, width, align), lines(party.name_lines, name_style, width, align)]
    gap = layout.pick("gap below names", [0, 0, 0, 0, 0, 3, 9])
    return stack([stack(name), lines(after + address, style, width, align)], gap)


def _itemised(form: Stationery, party: Party, keys: list[str], width: float) -> Block:
    """A row for the name, the address and each number."""
    layout, role = form.layout, party.role
    numbers = _leading_keys(form, party, 0.45)
    style = form.body.strong(layout.has("bold names", 0.45))
    pairs = details(form, party, numbers)
    pairs.append(Pair(form.label("name_label"), "\n".join(party.name_lines), style))
    if party.person and layout.has(f"{role} attention", 0.35):
        pairs.append(Pair(form.label("contact_label"), party.person))
    pairs.append(Pair(form.label("address_label"), "\n".join(party.address)))
    pairs += details(form, party, [key for key in keys if key not in numbers])
    return listed(form, "facts", pairs, width)
