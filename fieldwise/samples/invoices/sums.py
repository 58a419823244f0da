"""The sums: net, tax and total, and what is then paid, withheld, converted or still owed."""

from decimal import Decimal
from typing import NamedTuple

from fieldwise.samples.blocks import Block, panel, row, rule, stack
from fieldwise.samples.fonts import BLACK, PALE, SILVER
from fieldwise.samples.invoices.content import Invoice, share
from fieldwise.samples.invoices.headings import heading
from fieldwise.samples.invoices.pairs import Pair, arranged, grid, inline
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.typesetting import LEFT, RIGHT, lines, unbroken


class _Sum(NamedTuple):
    key: str
    label: str
    amount: Decimal
    remark: str = ""  # in a column between the label and the amount


def sums(form: Stationery, invoice: Invoice) -> Block:
    layout, entries = form.layout, _up_to_total(form, invoice) + _after_total(form, invoice)
    kinds = {"listed": 16, "grid": {"receipt": 0, "statement": 8}.get(form.genre, 2), "inline": 1}
    kind = layout.weigh("sums", kinds)
    if kind != "listed":
        pairs = [Pair(f"{each.label} {each.remark}".strip(), _text(form, each)) for each in entries]
        if kind == "grid":
            return grid(form, "sums", pairs, form.width)
        return inline(form, "sums", pairs, form.width, layout.pick("sums side", [LEFT, RIGHT]))
    width = min(layout.pick("sums width", [200, 230, 260, 300, 340, 480, 800]), form.width - 8)
    rows = [_row(form, entry, width) for entry in entries]
    block = stack(rows, layout.pick("sums gap", [0, 0, 1, 2, 3, 5, 8, 14]))
    if layout.has("heading over sums", 0.6 if form.genre == "report" else 0.08):
        block = stack([heading(form, form.label("sums_label"), width), block], 4)
    if layout.has("sums on the left", 0.1):
        return block
    spare = form.width - width - 4
    if spare > 200 and invoice.taxes and tax_table_beside(form):
        return row([tax_table(form, invoice, spare - 20), block], [spare, width])
    return block.moved(spare)


def summary(form: Stationery, invoice: Invoice, width: float, align: float) -> Block:
    """A box in the head that gives the total, perhaps after the account's last movements."""
    layout, pairs = form.layout, []
    if layout.has("account summary", 0.4):
        last = share(invoice.total, 83) + 7
        pairs.append(Pair(form.label("previous_label"), form.money(last)))
        pairs.append(Pair(form.label("paid_label", "summary"), form.money(-last)))
    style = form.body.strong().scaled(layout.between("summary size", 1, 1.6))
    pairs.append(Pair(_total_label(form, "summary"), form.money(invoice.total), style))
    if layout.has("due date in summary"):
        pairs.append(Pair(form.label("due_date_label"), form.date(invoice.due)))
    return panel(arranged(form, "summary", pairs, width, align), width, 4, SILVER, filled=False)


def tax_table(form: Stationery, invoice: Invoice, width: float) -> Block:
    count = form.layout.pick("tax table columns", [3, 3, 4])
    rows = [[form.say(f"{key}_column") for key in ("rate", "base", "tax", "gross")]]
    amounts = {form.percent(rate): parts for rate, parts in invoice.taxes.items()}
    if form.layout.has("tax table total", 0.4):
        amounts[form.say("sum_word")] = invoice.net, invoice.tax
    for name, (net, tax) in amounts.items():
        rows.append([name, *map(form.figure, (net, tax, net + tax))])
    widths = [width / count] * count
    styles = [form.caption] + [form.body] * len(amounts)
    head, *body = (
        row([lines([text], style, widths[0] - 10, RIGHT) for text in texts[:count]], widths)
        for texts, style in zip(rows, styles, strict=True)
    )
    return stack([head, rule(width, BLACK, 0.4), *body])


def tax_table_beside(form: Stationery) -> bool:
    return form.layout.has("tax table beside sums", 0.2)


def is_final(form: Stationery) -> bool:
    """Whether the total is what has to be paid."""
    return _sequel(form) in ("none", "tender", "foreign")


def _sequel(form: Stationery) -> str:
    """What follows the total."""
    sequels = {"none": 12, "deposit": 5, "tender": 1, "withheld": 1.5, "arrears": 0.6, "foreign": 1}
    likelier = {"report": {"deposit": 24}, "statement": {"withheld": 14}, "receipt": {"tender": 30}}
    return form.layout.weigh("after total", sequels | likelier.get(form.genre, {}))


def _total_label(form: Stationery, place: str = "") -> str:
    # The total is only called "due" where nothing can follow and change it.
    due = is_final(form) and form.layout.has(f"total as due{place}", 0.3)
    if _sequel(form) == "withheld":
        return form.label("gross_label")
    return form.label("payable_label" if due else "total_label", place)


def _sum(form: Stationery, key: str, amount: Decimal, wording: str = "") -> _Sum:
    return _Sum(key, form.label(f"{wording or key}_label"), amount)


def _up_to_total(form: Stationery, invoice: Invoice) -> list[_Sum]:
    layout = form.layout
    before = [_sum(form, key, amount) for key, amount in invoice.adjustments.items()]
    if before or (not invoice.taxes and layout.has("idle subtotal", 0.4)):
        before.insert(0, _sum(form, "subtotal", invoice.subtotal))
    total = _Sum("total", _total_label(form), invoice.total)
    if not invoice.taxes:
        return [*before, total]
    taxes, included = [], invoice.prices_include_tax and layout.has("tax after total", 0.7)
    if layout.has("tax by rate", 0.65):
        for rate, (net, tax) in invoice.taxes.items():
            if layout.has("rates in a column", 0.2):
                remark = form.percent(rate) if layout.has("rate as remark") else form.figure(net)
                taxes.append(_Sum("rate", form.label("tax_label", "rate"), tax, remark))
            else:
                wording = "included_label" if included else "rate_label"
                label = form.label(wording, rate=form.percent(rate), net=form.money(net))
                taxes.append(_Sum("rate", label, tax))
    if len(taxes) != 1:
        taxes.append(_sum(form, "tax", invoice.tax))
    if layout.has("net sum", 0.6 if included else 0.92):
        taxes.insert(0, _sum(form, "net", invoice.net))
    return [*before, total, *taxes] if included else [*before, *taxes, total]


def _after_total(form: Stationery, invoice: Invoice) -> list[_Sum]:
    total, layout = invoice.total, form.layout
    sign = -1 if layout.has("deductions negative", 0.4) else 1
    match _sequel(form):
        case "deposit":
            paid = _sum(form, "paid", sign * invoice.deposit + 0)
            wording = layout.pick("balance wording", ["balance", "payable"])
            balance = _sum(form, "balance", total - invoice.deposit, wording)
            idle = not invoice.deposit and layout.has("hides no deposit")
            return [balance] if idle else [paid, balance]
        case "tender" if total > 0:
            given = share(total // 10 + 1, 1000) if layout.has("cash") else total
            return [_sum(form, "tender", given), _sum(form, "change", given - total)]
        case "withheld":
            cut = share(invoice.net, layout.pick("withheld share", [5, 10, 15, 15, 20]))
            return [_sum(form, "withheld", sign * cut), _sum(form, "balance", total - cut, "rest")]
        case "arrears":
            arrears = share(total, 61) + 3
            return [_sum(form, "previous", arrears), _sum(form, "balance", total + arrears)]
        case "foreign":
            converted = share(total, layout.pick("exchange rate", [86, 92, 108, 117, 745]))
            return [
                _Sum("foreign", form.label("foreign_label", code=form.say("foreign")), converted)
            ]
    return []


def _text(form: Stationery, entry: _Sum) -> str:
    if entry.key == "foreign":
        return unbroken(f"{form.figure(entry.amount)} {form.say('foreign')}")
    everywhere = form.layout.has("currency in sums", 0.6)
    priced = everywhere or (entry.key == "total" and form.layout.has("currency in total"))
    return form.money(entry.amount) if priced else form.figure(entry.amount)


def _row(form: Stationery, entry: _Sum, width: float) -> Block:
    layout, style, text, remark = form.layout, form.body, _text(form, entry), entry.remark
    stressed = entry.key in ("total", "balance", "net") and layout.has(
        f"stressed {entry.key}", {"total": 0.75, "balance": 0.7, "net": 0.2}[entry.key]
    )
    if stressed:
        style = style.strong().scaled(layout.pick("total size", [1, 1, 1, 1.1, 1.25]))
    sign = ""
    if entry.key != "foreign" and layout.has("currency column", 0.15):
        text, sign = form.figure(entry.amount), form.say("currency_sign")
    label = form.with_colon(entry.label, "sums")
    cells = [(remark, 0.2 * width)] if remark else []
    cells += [(text, min(layout.between("figure width", 70, 120), 0.38 * width))]
    if sign:
        cells.insert(len(cells) - layout.has("sign first"), (sign, 3.2 * form.body.size))
    widths = [width - sum(each for _, each in cells), *(each for _, each in cells)]
    blocks = [lines([label], style, widths[0] - 6, layout.pick("sums side", [LEFT, RIGHT]))]
    blocks += [lines([cell], style, each - 4, RIGHT).moved(4) for cell, each in cells]
    block = row(blocks, widths)
    if stressed and layout.has("rule above total"):
        return stack([rule(width, BLACK), block])
    return panel(block, width, 3, PALE, filled=True) if stressed and layout.has("shaded") else block
