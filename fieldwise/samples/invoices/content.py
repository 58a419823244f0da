"""The facts of one invoice: who sold what to whom, and sums that add up."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from random import Random

from fieldwise.samples.invoices.people import Party, make_party
from fieldwise.samples.invoices.references import Value, make_references, other_facts
from fieldwise.samples.invoices.stationery import Stationery


@dataclass(frozen=True)
class Item:
    code: str
    description: str
    notes: list[str]
    day: date
    quantity: Decimal
    unit: str
    price: Decimal
    rate: Decimal

    @property
    def amount(self) -> Decimal:
        return self.quantity * self.price


@dataclass(frozen=True)
class Invoice:
    kind: str  # "invoice", "credit_note", "receipt" or "confirmation"
    number: str | None
    issued: date
    due: date
    seller: Party
    purchaser: Party | None
    recipient: Party
    payee: Party
    references: dict[str, Value]
    other_facts: list[tuple[str, str]]
    items: list[Item]
    adjustments: dict[str, Decimal]
    prices_include_tax: bool
    taxes: dict[Decimal, tuple[Decimal, Decimal]]  # by rate: the net sum, and the tax on it
    deposit: Decimal

    @property
    def subtotal(self) -> Decimal:
        return sum((item.amount for item in self.items), Decimal())

    @property
    def tax(self) -> Decimal:
        return sum((tax for _, tax in self.taxes.values()), Decimal())

    @property
    def total(self) -> Decimal:
        priced = sum(self.adjustments.values(), self.subtotal)
        return priced if self.prices_include_tax else priced + self.tax

    @property
    def net(self) -> Decimal:
        return self.total - self.tax


def share(amount: Decimal, percent: Decimal | int) -> Decimal:
    return (amount * percent / 100).quantize(Decimal("0.01"), ROUND_HALF_UP) + 0  # never -0.00


def tax_on(amount: Decimal, rate: Decimal, *, included: bool) -> Decimal:
    return share(amount, 100 * rate / (100 + rate) if included else rate)


def make_invoice(form: Stationery, dice: Random) -> Invoice:
    layout, till = form.layout, form.genre == "receipt"
    orders = 4 if form.genre == "statement" else 0.2
    kind = layout.weigh(
        "kind", {"invoice": 10, "receipt": 20 if till else 0.6, "confirmation": orders}
    )
    if kind == "invoice" and dice.random() < 0.1:
        kind = "credit_note"
    sign = -1 if kind == "credit_note" and layout.has("negative credits") else 1
    issued = _issue_date(form, dice)
    due = issued + timedelta(dice.choice([7, 10, 14, 21, 30, 30, 45, 60]))
    items = _items(form, dice, issued, sign)
    adjustments = _adjustments(form, dice, items, sign)
    purchaser = make_party(form, dice, "purchaser", 0.33)
    recipient = replace(purchaser, role="recipient")
    if dice.random() < 0.7:
        recipient = make_party(form, dice, "recipient", 0.35)
    references = make_references(form, dice, issued, due)
    if kind == "confirmation":
        references.pop("order_no", None)
    elif kind == "credit_note":
        references["original_no"] = _number(form, dice, issued - timedelta(20))
    others = layout.pick("other facts", [0, 0, 0, 1, 1, 2, 3, 5])
    others += 8 * (form.genre == "statement")
    gross = layout.has("prices include tax", 0.8 if till else 0.18) and form.country != "us"
    invoice = Invoice(
        kind,
        _number(form, dice, issued) if dice.random() > 0.02 else None,
        issued,
        due,
        make_party(form, dice, "seller", 0.1),
        purchaser if dice.random() > (0.6 if till else 0.01) else None,
        recipient,
        make_party(form, dice, "payee", 0.1),
        references,
        other_facts(form, dice, issued, "head", others),
        items,
        adjustments,
        gross,
        _taxes(items, sum(adjustments.values(), Decimal()), included=gross),
        Decimal(),
    )
    deposit = share(invoice.total, dice.choice([0, 0, 10, 20, 30, 40, 50, 70, 100, 100]))
    if deposit != invoice.total and dice.random() < 0.5:
        deposit = share(deposit // 10, 1000)
    return replace(invoice, deposit=deposit)


def _number(form: Stationery, dice: Random, day: date) -> str:
    pattern = form.layout.pick("numbering", form.words.entries["numbering"])
    parts = {"yyyy": f"{day:%Y}", "yy": f"{day:%y}", "mm": f"{day:%m}", "dd": f"{day:%d}"}
    return form.cased(form.words.fill(dice, pattern, **parts))


def _issue_date(form: Stationery, dice: Random) -> date:
    # 03/04/2021 is only decidable beside a date whose day cannot be a month. Dates with points
    # need no such witness: they always start with the day.
    ambiguous = re.match(r"\{(dd?|mm?)\}[/-]\{(dd?|mm?)\}", form.date_pattern)
    while True:
        issued = date(2010, 1, 1) + timedelta(dice.randrange(19 * 365))
        if not ambiguous or issued.day > 12:
            return issued


def _items(form: Stationery, dice: Random, issued: date, sign: int) -> list[Item]:
    layout = form.layout

    def say(key: str) -> str:
        return form.cased(form.words.say(dice, key))

    long = dice.random() < {"statement": 0.6, "receipt": 0}.get(form.genre, 0.08)
    count = dice.randint(10, 32) if long else dice.choice([1, 1, 2, 2, 3, 3, 4, 5, 8])
    rates = [Decimal(say("rate"))]
    if layout.has("tax exempt", 0.35 if form.country == "us" else 0.08):
        rates = [Decimal()]
    elif form.country != "us" and dice.random() < 0.3:
        rates.append(Decimal(say("reduced_rate")))
    dearest = dice.uniform(2.6, 3.8 if form.genre == "receipt" else 5.2)
    step = 100 if layout.has("no cents", 0.06) else dice.choice([1, 1, 10, 100])
    trade = dice.choice(["goods", "services"])
    notes = layout.pick("item notes", [[0], [0, 0, 0, 1], [0, 1], [1, 2, 3]])
    return [
        Item(
            say("article_no"),
            say(trade),
            [say("item_note") for _ in range(dice.choice(notes))],
            issued - timedelta(dice.randint(1, 30)),
            Decimal(sign * dice.choice([1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 8, 10, 12, 20, 50])),
            say(f"{trade}_unit"),
            Decimal((int(10 ** dice.uniform(dearest - 1.2, dearest)) // step + 1) * step).scaleb(
                -2
            ),
            dice.choice(rates),
        )
        for _ in range(count)
    ]


def _adjustments(
    form: Stationery, dice: Random, items: list[Item], sign: int
) -> dict[str, Decimal]:
    adjustments = {}
    if form.layout.has("lists zero sums", 0.5 if form.genre == "report" else 0.12):
        adjustments = dict.fromkeys(["discount", "shipping"], Decimal("0.00"))
    if dice.random() < 0.2:
        subtotal = sum((item.amount for item in items), Decimal())
        adjustments["discount"] = -share(subtotal, dice.choice([2, 3, 5, 10, 15]))
    if dice.random() < 0.22:
        adjustments["shipping"] = sign * Decimal(dice.randrange(295, 4000, 5)).scaleb(-2)
    return adjustments


def _taxes(
    items: list[Item], adjustment: Decimal, *, included: bool
) -> dict[Decimal, tuple[Decimal, Decimal]]:
    sums: dict[Decimal, Decimal] = {}
    for item in items:
        sums[item.rate] = sums.get(item.rate, Decimal()) + item.amount
    sums[max(sums, key=lambda rate: abs(sums[rate]))] += adjustment
    taxes = {}
    for rate, amount in sums.items():
        tax = tax_on(amount, rate, included=included)
        if rate:
            taxes[rate] = amount - tax if included else amount, tax
    return taxes
