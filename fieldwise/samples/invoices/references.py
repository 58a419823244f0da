"""The numbers, dates and words that stand beside an invoice's own number and date."""

from datetime import date, timedelta
from decimal import Decimal
from random import Random

from fieldwise.samples.invoices.stationery import Stationery

Value = str | date | Decimal

# Each with the share of the layouts that show it.
_WORDS = {
    "customer_no": 0.5,
    "order_no": 0.45,
    "delivery_no": 0.15,
    "reference": 0.2,
    "contact": 0.25,
    "terms": 0.18,
    "currency": 0.15,
}
_EARLIER_DATES = {"delivery_date": 0.35, "order_date": 0.2}
_OTHER_KINDS = {"id": 8, "word": 6, "date": 3, "person": 2, "company": 2, "count": 2, "amount": 1}


def make_references(form: Stationery, dice: Random, issued: date, due: date) -> dict[str, Value]:
    """Those that many invoices have."""
    layout, references = form.layout, dict[str, Value]()
    for key, chance in _WORDS.items():
        if layout.has(f"shows {key}", chance) and dice.random() < 0.9:
            fixed = key == "currency"
            references[key] = form.say(key) if fixed else form.cased(form.words.say(dice, key))
    if layout.has("due date"):
        references["due_date"] = due
    for key, chance in _EARLIER_DATES.items():
        if layout.has(f"shows {key}", chance):
            references[key] = issued - timedelta(dice.choice([0, 1, 2, 3, 6, 9, 15]))
    if layout.has("shows period", 0.7 if form.genre == "statement" else 0.25):
        end = issued + timedelta(dice.choice([-9, -5, -3, -2, -1, -1, 0, 13, 29, 90]))
        references["period_start"] = end - timedelta(dice.choice([2, 6, 6, 13, 27, 29, 30, 90]))
        references["period_end"] = end
    return references


def other_facts(
    form: Stationery, dice: Random, issued: date, topic: str, count: int
) -> list[tuple[str, str]]:
    """The rarer ones, with their labels: a room, a meter, a carrier, a status."""
    facts = {}
    for place in (f"{topic} {number}" for number in range(count)):
        value: Value
        match kind := form.layout.weigh(f"kind of {place}", _OTHER_KINDS):
            case "date":
                value = issued + timedelta(dice.randint(-60, 20))
            case "amount":
                value = Decimal(int(10 ** dice.uniform(2.5, 6))).scaleb(-2)
            case _:
                value = form.cased(form.words.say(dice, f"other_{kind}"))
        blank = form.genre == "statement" and dice.random() < 0.15
        facts[form.label(f"other_{kind}_label", place)] = "" if blank else form.spell(value)
    return list(facts.items())
