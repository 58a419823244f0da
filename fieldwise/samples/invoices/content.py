"""The facts of one invoice: who sold what to whom, and sums that add up."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from random import Random

from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.vocabulary import slug

# What may stand beside the number and the date, and on what share of the layouts.
_REFERENCES = {
    "customer_no": 0.55,
    "order_no": 0.45,
    "delivery_no": 0.15,
    "reference": 0.2,
    "contact": 0.25,
    "terms": 0.15,
    "vat_id": 0.12,
    "currency": 0.12,
}
_DETAILS = ("phone", "fax", "vat_id", "register", "bank", "iban", "bic", "party_no")


@dataclass(frozen=True)
class Party:
    role: str  # "seller", "purchaser" or "recipient"
    name: str
    address: list[str]
    person: str | None  # whom to ask for at a company; a private customer has none
    details: dict[str, str]


@dataclass(frozen=True)
class Item:
    code: str
    description: str
    note: str
    quantity: Decimal
    unit: str
    price: Decimal
    rate: Decimal

    @property
    def amount(self) -> Decimal:
        return self.quantity * self.price


@dataclass(frozen=True)
class Invoice:
    kind: str  # "invoice" or "credit_note"
    number: str | None
    issued: date | None
    due: date
    seller: Party
    purchaser: Party | None
    recipient: Party
    references: dict[str, str | date]
    items: list[Item]
    adjustments: dict[str, Decimal]
    taxes: dict[Decimal, tuple[Decimal, Decimal]]  # by rate: the net sum, and the tax on it

    @property
    def subtotal(self) -> Decimal:
        return sum((item.amount for item in self.items), Decimal())

    @property
    def net(self) -> Decimal:
        return sum(self.adjustments.values(), self.subtotal)

    @property
    def tax(self) -> Decimal:
        return sum((tax for _, tax in self.taxes.values()), Decimal())

    @property
    def total(self) -> Decimal:
        return self.net + self.tax


def share(amount: Decimal, percent: Decimal | int) -> Decimal:
    return (amount * percent / 100).quantize(Decimal("0.01"), ROUND_HALF_UP)


def make_invoice(form: Stationery, dice: Random) -> Invoice:
    kind = "credit_note" if dice.random() < 0.07 else "invoice"
    sign = -1 if kind == "credit_note" and form.layout.has("negative credits") else 1
    items = _items(form, dice, sign)
    adjustments = {}
    if dice.random() < 0.18:
        subtotal = sum((item.amount for item in items), Decimal())
        adjustments["discount"] = -share(subtotal, dice.choice([2, 3, 5, 10, 15]))
    if dice.random() < 0.22:
        adjustments["shipping"] = sign * Decimal(dice.randrange(295, 4000, 5)).scaleb(-2)
    issued, due = _dates(form, dice)
    purchaser = _party(form, dice, "purchaser", private=dice.random() < 0.3)
    recipient = replace(purchaser, role="recipient")
    if dice.random() < 0.65:
        recipient = _party(form, dice, "recipient", private=dice.random() < 0.4)
    number = form.words.fill(
        dice,
        form.layout.pick("numbering", form.words.entries["numbering"]),
        yyyy=f"{issued:%Y}",
        yy=f"{issued:%y}",
        mm=f"{issued:%m}",
    )
    return Invoice(
        kind,
        number if dice.random() > 0.03 else None,
        issued if dice.random() > 0.03 else None,
        due,
        _party(form, dice, "seller", private=dice.random() < 0.08),
        purchaser if dice.random() > 0.03 else None,
        recipient,
        _references(form, dice, issued, due, kind),
        items,
        adjustments,
        _taxes(items, sum(adjustments.values(), Decimal())),
    )


def _party(form: Stationery, dice: Random, role: str, *, private: bool) -> Party:
    def say(key: str) -> str:
        return form.words.say(dice, key)

    name = say("person" if private else "company")
    if dice.random() < 0.08:
        name = name.upper()
    address = [say("street"), say("postal_line")]
    if dice.random() < 0.15:
        address.insert(dice.randrange(2), say("building"))
    if form.layout.has("countries", 0.3):
        address.append(form.say("country"))
    domain = f"{slug(name)[: dice.randint(7, 14)]}.example"
    details = {key: say(key) for key in _DETAILS}
    details |= {"email": f"{say('mailbox')}@{domain}", "web": f"www.{domain}"}
    details["director"] = say("person")
    return Party(role, name, address, None if private else say("person"), details)


def _items(form: Stationery, dice: Random, sign: int) -> list[Item]:
    count = dice.randint(16, 48) if dice.random() < 0.14 else dice.choice([1, 1, 2, 2, 3, 4, 5, 8])
    rates = [Decimal(form.words.say(dice, "rate"))]
    if form.layout.has("tax exempt", 0.3 if form.country == "us" else 0.07):
        rates = [Decimal()]
    elif form.country != "us" and dice.random() < 0.25:
        rates.append(Decimal(form.words.say(dice, "reduced_rate")))
    dearest, step = dice.uniform(3.2, 5.1), dice.choice([1, 1, 10, 100])
    trade = dice.choice(["goods", "services"])
    return [
        Item(
            form.words.say(dice, "article_no"),
            form.words.say(dice, trade),
            form.words.say(dice, "item_note") if dice.random() < 0.2 else "",
            Decimal(sign * dice.choice([1, 1, 1, 1, 2, 2, 3, 4, 5, 8, 10, 12, 20, 50])),
            form.words.say(dice, f"{trade}_unit"),
            Decimal(int(10 ** dice.uniform(dearest - 1.2, dearest)) // step * step).scaleb(-2),
            dice.choice(rates),
        )
        for _ in range(count)
    ]


def _taxes(items: list[Item], adjustment: Decimal) -> dict[Decimal, tuple[Decimal, Decimal]]:
    nets: dict[Decimal, Decimal] = {}
    for item in items:
        nets[item.rate] = nets.get(item.rate, Decimal()) + item.amount
    nets[max(nets, key=lambda rate: abs(nets[rate]))] += adjustment
    return {rate: (net, share(net, rate)) for rate, net in nets.items() if rate}


def _dates(form: Stationery, dice: Random) -> tuple[date, date]:
    # 03/04/2021 is only decidable beside a date whose day cannot be a month. Dates with points
    # need no such witness: they always start with the day.
    ambiguous = re.match(r"\{(dd?|mm?)\}[/-]\{(dd?|mm?)\}", form.date_pattern)
    while True:
        issued = date(2012, 1, 1) + timedelta(dice.randrange(15 * 365))
        due = issued + timedelta(dice.choice([7, 10, 14, 21, 30, 30, 45, 60]))
        if not ambiguous or issued.day > 12:
            return issued, due


def _references(
    form: Stationery, dice: Random, issued: date, due: date, kind: str
) -> dict[str, str | date]:
    references: dict[str, str | date] = {
        key: form.say(key) if key == "currency" else form.words.say(dice, key)
        for key, chance in _REFERENCES.items()
        if form.layout.has(f"shows {key}", chance) and dice.random() < 0.9
    }
    if form.layout.has("due date"):
        references["due_date"] = due
    for key, chance in {"delivery_date": 0.35, "order_date": 0.18}.items():
        if form.layout.has(f"shows {key}", chance):
            references[key] = issued - timedelta(dice.choice([0, 1, 2, 3, 6, 9, 15]))
    if form.layout.has("shows period", 0.3):
        end = issued + timedelta(dice.choice([-9, -5, -3, -2, -1, -1, 0, 13, 29, 90]))
        references["period_start"] = end - timedelta(dice.choice([2, 6, 6, 13, 27, 29, 30, 90]))
        references["period_end"] = end
    if kind == "credit_note":
        references["original_no"] = form.words.say(dice, "order_no")
    return references
