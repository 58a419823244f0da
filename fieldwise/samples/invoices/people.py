"""The firms and persons of an invoice."""

from dataclasses import dataclass
from random import Random

from fieldwise.samples.invoices.stationery import COUNTRIES, Stationery, words_of
from fieldwise.samples.vocabulary import slug

_DETAILS = "phone fax vat_id register bank iban bic party_no global_no tax_no"


@dataclass(frozen=True)
class Party:
    role: str  # "seller", "purchaser", "recipient" or "payee"
    name_lines: list[str]  # as an address block breaks the name
    address: list[str]
    person: str | None  # whom to ask for at a company; a private customer has none
    department: str
    details: dict[str, str]

    @property
    def name(self) -> str:
        return " ".join(self.name_lines)


def make_party(form: Stationery, dice: Random, role: str, private_share: float) -> Party:
    abroad = dice.random() < 0.15
    words = words_of(dice.choice(list(COUNTRIES))) if abroad else form.words

    def say(key: str) -> str:
        return form.cased(words.say(dice, key))

    private = dice.random() < private_share
    if not private and dice.random() < 0.13:
        name = [say("name_head"), say("name_tail")]
    else:
        name = [say("customer" if private else "company")]
        if len(parts := name[0].split()) > 3 and not private and dice.random() < 0.25:
            cut = dice.randint(2, len(parts) - 2)
            name = [" ".join(parts[:cut]), " ".join(parts[cut:])]
    if dice.random() < 0.14:
        name = [line.upper() if dice.random() < 0.85 else form.cased(line.lower()) for line in name]
    address = [say("street"), say("postal_line")]
    if dice.random() < 0.18:
        address.insert(dice.randrange(2), say("building"))
    if abroad or form.layout.has("countries", 0.35):
        address.append(say("country"))
    if dice.random() < 0.08:
        address = [line.upper() for line in address]
    domain = f"{slug(name[0])[: dice.randint(7, 14)]}.example"
    details = {key: say(key) for key in _DETAILS.split()}
    details["email"] = form.cased(f"{say('mailbox')}@{domain}")
    details["web"] = form.cased(f"{dice.choice(['www.', 'www.', 'https://', ''])}{domain}")
    details["director"] = say("person")
    person = None if private else say("person")
    return Party(role, name, address, person, say("department"), details)
