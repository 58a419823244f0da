"""What follows the items: the sums, the tax by rate, and how to pay."""

from decimal import Decimal

from fieldwise.samples.blocks import Block, panel, row, rule, stack
from fieldwise.samples.fonts import BLACK, PALE
from fieldwise.samples.invoices.content import Invoice, share
from fieldwise.samples.invoices.parties import details
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.typesetting import LEFT, RIGHT, lines


def closing(form: Stationery, invoice: Invoice) -> list[Block]:
    blocks = [_sums(form, invoice)]
    if invoice.taxes and form.layout.has("tax table", 0.25):
        blocks.insert(form.layout.pick("tax table place", [0, 1]), _tax_table(form, invoice))
    blocks += [_terms(form, invoice), _bank(form, invoice)]
    if form.layout.has("signature", 0.25):
        signer = invoice.seller.person or invoice.seller.name
        blocks.append(lines([form.say("regards"), signer], form.body, form.width))
    return [block.moved(down=0.6 * form.gap) for block in blocks if block.height]


def _sum_lines(form: Stationery, invoice: Invoice) -> list[tuple[str, str, Decimal]]:
    """The key, the label and the amount of each line."""
    layout, sums = form.layout, []

    def add(key: str, amount: Decimal, **slots: str) -> None:
        sums.append((key, form.label(f"{key}_label", colon=True, **slots), amount))

    if invoice.adjustments:
        add("subtotal", invoice.subtotal)
    for key, amount in invoice.adjustments.items():
        add(key, amount)
    if invoice.taxes:
        add("net", invoice.net)
    by_rate = layout.has("tax by rate", 0.7)
    if by_rate:
        for rate, (net, tax) in invoice.taxes.items():
            add("rate", tax, rate=form.percent(rate), net=form.money(net))
    if len(invoice.taxes) > 1 or (invoice.taxes and not by_rate):
        add("tax", invoice.tax)
    has_balance = layout.has("balance", 0.18)
    # The total is only called "due" where no prepayment can follow and lessen it.
    wording = "payable" if not has_balance and layout.has("total as due", 0.3) else "total"
    sums.append(("total", form.label(f"{wording}_label"), invoice.total))
    if has_balance:
        deposit = share(invoice.total, layout.pick("deposit", [0, 0, 0, 30, 100]))
        add("paid", deposit or Decimal())
        add("balance", invoice.total - deposit)
    return sums


def _sums(form: Stationery, invoice: Invoice) -> Block:
    layout, sums = form.layout, _sum_lines(form, invoice)
    money = form.money if layout.has("currency in sums", 0.75) else form.figure
    for key, _, amount in sums:
        form.show(key, amount)
    if invoice.taxes:
        form.show("tax", invoice.tax)
    if layout.has("sums in a row", 0.12):
        return _grid(form, [[label for _, label, _ in sums], [money(value) for *_, value in sums]])
    width = layout.pick("sums width", [210, 240, 270, 320, form.width - 8])
    widths, align = [width - 95, 95], layout.pick("sums side", [LEFT, RIGHT])
    blocks = []
    for key, label, amount in sums:
        style = form.body
        if key == "total":
            style = style.strong(layout.has("bold total", 0.8))
            style = style.scaled(layout.pick("total size", [1, 1, 1.1, 1.25]))
        figure = form.money(amount) if key == "total" else money(amount)
        cells = [lines([label], style, widths[0] - 6, align), lines([figure], style, 95, RIGHT)]
        block = row(cells, widths)
        if key == "total" and layout.has("rule above total"):
            block = stack([rule(width, BLACK), block])
        elif key == "total" and layout.has("shaded total"):
            block = panel(block, width, 3, PALE, filled=True)
        blocks.append(block)
    return stack(blocks, layout.between("sums gap", 0, 5)).moved(form.width - width - 4)


def _tax_table(form: Stationery, invoice: Invoice) -> Block:
    titles = [form.say(f"{key}_column") for key in ("rate", "base", "tax")]
    rates = [
        [form.percent(rate), form.figure(net), form.figure(tax)]
        for rate, (net, tax) in invoice.taxes.items()
    ]
    return _grid(form, [titles, *rates], 0.55)


def _grid(form: Stationery, rows: list[list[str]], share_of_width: float = 1) -> Block:
    width = form.width * share_of_width
    widths = [width / len(rows[0])] * len(rows[0])
    styles = [form.caption] + [form.body] * (len(rows) - 1)
    head, *body = (
        row([lines([text], style, widths[0] - 10, RIGHT) for text in texts], widths)
        for texts, style in zip(rows, styles, strict=True)
    )
    return stack([head, rule(width, BLACK, 0.4), *body])


def _terms(form: Stationery, invoice: Invoice) -> Block:
    layout, keys = form.layout, []
    if not invoice.taxes and layout.has("exemption note", 0.7):
        keys.append("exemption")
    if invoice.kind == "credit_note":
        keys.append("refund")
    elif layout.has("payment terms", 0.8):
        keys.append("payment")
    keys += [key for key in ("legal", "thanks") if layout.has(key, 0.4)]
    slots = {
        "total": form.money(invoice.total),
        "due": form.date(invoice.due),
        "saving": form.money(share(invoice.total, 2)),
        "reduced": form.money(invoice.total - share(invoice.total, 2)),
        "seller": invoice.seller.name,
    }
    style = form.small if layout.has("small terms", 0.25) else form.body
    texts = [form.say(key, **slots) for key in keys]
    if any(slots["due"] in text for text in texts):
        form.show("due_date", invoice.due)
    return lines(texts, style, form.width)


def _bank(form: Stationery, invoice: Invoice) -> Block:
    if not form.layout.has("bank block", 0.35):
        return Block()
    texts = details(form, invoice.seller, ["bank", "iban", "bic"])
    if form.layout.has("account holder", 0.4):
        texts.insert(0, f"{form.label('holder_label')} {invoice.seller.name}")
    heading = lines([form.label("bank_label")], form.caption, form.width)
    return stack([heading, lines(texts, form.body, form.width)])
