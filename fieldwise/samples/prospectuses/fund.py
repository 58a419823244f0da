"""A made-up fund: its firms, its sub-funds, and the sentences that can be said of them."""

import re
from itertools import groupby
from random import Random
from typing import NamedTuple

from fieldwise.samples.layout import Layout
from fieldwise.samples.vocabulary import vocabulary

_DOMICILES = {"lu": 8, "ie": 5, "uk": 3, "us": 4}
_LISTS = ("names", "roles", "prose", "supplement")
# Said once, and then the same throughout a document. Each may use those before it.
_TERMS = ("Company", "Fund", "Shares", "Board", "Custodian", "regulator", "house", "bank_house")
_FIRMS = (
    *("manager", "custodian", "umbrella", "delegate"),
    *("administrator", "registrar", "distributor", "auditor", "counsel"),
)
# A labelled value stands in angle brackets until it is printed.
_LABELLED = re.compile("<([^>]*)>")
_LEVELS = ("low", "usual", "high")
_ATTEMPTS = 4


class SubFund(NamedTuple):
    name: str
    # Its levels of leverage, in the order of `_LEVELS`, where it states any.
    levels: tuple[str, ...]


class Fund:
    def __init__(self, layout: Layout, dice: Random) -> None:
        self.dice = dice
        self.domicile = layout.weigh("domicile", _DOMICILES)
        lists = (f"prospectus-{name}" for name in (*_LISTS, self.domicile))
        self.words = vocabulary("english", "resume-names", *lists)
        self._bold_names = layout.has("bold names", 0.2)
        self._doubled_stops = layout.has("doubled full stops", 0.2)
        self._apostrophe = layout.pick("apostrophe", "'’’")
        self._slots: dict[str, str] = {}
        for term in _TERMS:
            self._slots[term] = self.words.say(dice, term, **self._slots)
        roles = self.words.say(dice, "Manager/Delegate").split("/")
        self._slots |= zip(("Manager", "Delegate"), roles, strict=True)
        self._slots["lowered_Manager"] = roles[0] if roles[0].isupper() else roles[0].lower()
        self._name_firms()
        self.turn_to_another_person()
        self.custodian, self.manager = self._slots["custodian"], self._slots["manager"]
        self._slots |= {"custodian": f"<{self.custodian}>", "manager": f"<{self.manager}>"}
        self.sub_funds = self._sub_funds()
        self.stated_leverage: list[str] = []
        self._levels = {level for sub_fund in self.sub_funds for level in sub_fund.levels}
        values = "|".join(map(re.escape, (self.custodian, self.manager, *self._levels)))
        self._any_value = re.compile(rf"(?<![\w.])(?:{values})")

    def say(self, key: str, sub_fund: SubFund | None = None) -> str:
        return self.fill(self.dice.choice(self.words.entries[key]), sub_fund)

    def fill(self, template: str, sub_fund: SubFund | None = None) -> str:
        """Text that is going to be printed, with `*` around what is bold.

        Labels are values, not places, so a value must not occur in another sense, as a limit of
        100% beside a leverage of 100%. If the template cannot avoid that, the text is empty.
        """
        slots = self._slots
        if sub_fund:
            levels = zip(_LEVELS, (f"<{level}>" for level in sub_fund.levels), strict=False)
            slots = {**slots, **dict(levels), "sub": sub_fund.name}
        for _ in range(_ATTEMPTS):
            text = self.words.fill(self.dice, template, **slots).replace("'", self._apostrophe)
            if not self._any_value.search(_LABELLED.sub("", text)):
                return self._printed(text)
        return ""

    def turn_to_another_person(self) -> None:
        """Choose the pronouns of the sentences that follow."""
        pronouns = self.dice.choice([("he", "He", "his"), ("she", "She", "her")])
        self._slots |= zip(("he", "He", "his"), pronouns, strict=True)

    def _printed(self, text: str) -> str:
        def unmark(match: re.Match[str]) -> str:
            value = match[1]
            if value not in self._levels:
                return f"*{value}*" if self._bold_names else value
            if value not in self.stated_leverage:
                self.stated_leverage.append(value)
            return value

        text = _LABELLED.sub(unmark, text)
        return text if self._doubled_stops else text.replace("..", ".").replace(".*.", ".*")

    def _name_firms(self) -> None:
        """No name contains another, though firms of one group begin alike."""
        names: list[str] = []
        while len(names) < len(_FIRMS):
            name = self.words.say(self.dice, _FIRMS[len(names)], **self._slots)
            name = " ".join(word for word, _ in groupby(name.split())).replace(
                "'", self._apostrophe
            )
            if not any(name in other or other in name for other in names):
                names.append(name)
        self._slots |= zip(_FIRMS, names, strict=True)

    def _sub_funds(self) -> list[SubFund]:
        dice = self.dice
        silent = dice.random() < (0.7 if self.domicile == "us" else 0.12)
        share = 0 if silent else dice.uniform(0.35, 1)
        sign = dice.choices(["%", " %", " per cent"], [20, 1, 1])[0]
        commas = dice.choice([",", ""])
        names = [self.words.say(dice, "sub", **self._slots) for _ in range(dice.randint(4, 13))]
        sub_funds = []
        for name in dict.fromkeys(names):
            high = int(self.words.say(dice, "level"))
            low = dice.choice([0, 0, high // 2, high // 2, high // 4, high * 2 // 3]) // 25 * 25
            usual = max(high * 6 // 250 * 25, 25)
            levels = tuple(f"{level:{commas}}{sign}" for level in (low, usual, high))
            sub_funds.append(SubFund(name, levels if dice.random() < share else ()))
        return sub_funds
