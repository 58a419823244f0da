"""Made-up text, composed from the word lists in `words/`.

An entry of a list is its options with ` | ` between them. Within an option, `{key}` stands for
a slot or another entry, `{a|b}` for a or b, `{###}` for digits and `{??}` for capital letters.
"""

import re
import string
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from random import Random

import yaml

_INNERMOST_BRACES = re.compile(r"\{([^{}]*)\}")
_WILDCARDS = {"#": string.digits, "?": string.ascii_uppercase}


@dataclass(frozen=True)
class Vocabulary:
    entries: Mapping[str, list[str]]

    def say(self, dice: Random, key: str, /, **slots: str) -> str:
        """One of the entry's options, filled in."""
        return self.fill(dice, dice.choice(self.entries[key]), **slots)

    def fill(self, dice: Random, template: str, /, **slots: str) -> str:
        def expand(match: re.Match[str]) -> str:
            inner = match[1]
            if inner in slots:
                return slots[inner]
            if "|" in inner:
                return dice.choice(inner.split("|"))
            if inner[0] in _WILDCARDS:
                return "".join(dice.choice(_WILDCARDS[wildcard]) for wildcard in inner)
            return self.say(dice, inner, **slots)

        while _INNERMOST_BRACES.search(template):
            template = _INNERMOST_BRACES.sub(expand, template)
        return " ".join(word for word in template.split(" ") if word)

    def spell(self, day: date, pattern: str) -> str:
        """A date by a pattern such as `{d}. {month} {yyyy}`, whatever the machine's locale."""
        return pattern.format(
            d=day.day,
            dd=f"{day:%d}",
            m=day.month,
            mm=f"{day:%m}",
            yy=f"{day:%y}",
            yyyy=day.year,
            month=self.entries["month"][day.month - 1],
            mon=self.entries["mon"][day.month - 1],
        )


@cache
def vocabulary(*names: str) -> Vocabulary:
    """The named word lists together. A later list overrides an earlier one's entries."""
    return Vocabulary({key: options for name in names for key, options in _read(name).items()})


def slug(text: str) -> str:
    """The text as it would stand in an email or web address."""
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", text.casefold()))


@cache
def _read(name: str) -> dict[str, list[str]]:
    text = (files("fieldwise.samples") / "words" / f"{name}.yaml").read_text(encoding="utf-8")
    # The base loader keeps "No" and "2020" as text.
    entries = yaml.load(text, yaml.BaseLoader)
    return {key: options.split(" | ") for key, options in entries.items()}
