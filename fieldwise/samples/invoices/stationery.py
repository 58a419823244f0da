"""What every part of an invoice needs of its layout: language, type, paper and spellings."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from fieldwise.samples.blocks import Block, row, stack
from fieldwise.samples.fonts import ACCENTS, BLACK, GREY, OPTICAL_SIZE, Style
from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import A4, LETTER
from fieldwise.samples.typesetting import LEFT, lines, unbroken
from fieldwise.samples.vocabulary import vocabulary

_WORD_LISTS = {
    "us": ("english", "us", "invoice-en", "invoice-us"),
    "uk": ("english", "uk", "invoice-en", "invoice-uk"),
    "eu": ("english", "uk", "invoice-en", "invoice-uk", "invoice-eu"),
    "de": ("de", "invoice-de"),
    "fr": ("fr", "invoice-fr"),
}


class Stationery:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.country = layout.weigh("country", {"us": 20, "uk": 14, "eu": 8, "de": 37, "fr": 21})
        self.words = vocabulary("invoice", *_WORD_LISTS[self.country])
        self.paper = LETTER if self.country == "us" else A4
        self.margin = layout.between("margin", 34, 68)
        self.width = self.paper[0] - 2 * self.margin
        self.gap = layout.between("gap", 10, 28)
        self.accent = layout.pick("accent", ACCENTS)
        family = layout.weigh("family", {"Helvetica": 10, "Vera": 4, "Times": 4, "Courier": 2})
        size = layout.between("size", 8, 10.5) * OPTICAL_SIZE[family]
        self.body = Style(family, size, layout.between("leading", 1.2, 1.45))
        self.small = self.body.scaled(layout.between("small print", 0.7, 0.85))
        self.caption = self.body.strong(layout.has("bold captions")).inked(
            layout.pick("caption colour", [BLACK, BLACK, GREY, self.accent])
        )
        self.date_pattern = layout.pick("date pattern", self.words.entries["date_pattern"])
        # The labels: whatever prints a value notes it here, so none can be missing from the page.
        self.printed: dict[str, str] = {}

    def show(self, key: str, value: str | date | Decimal) -> str:
        """The value as it is printed. It becomes the document's label for `key`."""
        self.printed[key] = str(value)
        if isinstance(value, Decimal):
            return self.money(value)
        return self.date(value) if isinstance(value, date) else value

    def say(self, key: str, **slots: str) -> str:
        """This layout's wording of something."""
        return self.words.say(self.layout.dice(key), key, **slots)

    def label(self, key: str, *, colon: bool = True, **slots: str) -> str:
        text = self.say(key, **slots)
        if self.layout.has("capital labels", 0.12):
            text = text.upper()
        if colon and self.layout.has("colons", 0.6):
            text += unbroken(" :") if self.country == "fr" else ":"
        return text

    def date(self, day: date) -> str:
        return unbroken(self.words.spell(day, self.date_pattern))

    def figure(self, value: Decimal, pattern: str = ",.2f") -> str:
        thousands, point = self.say("one_thousand").removeprefix("1").split("000")
        separators = {ord(","): unbroken(thousands), ord("."): point[0]}
        return format(value, pattern).translate(separators)

    def money(self, value: Decimal) -> str:
        sign = "-" if value < 0 else ""
        return sign + unbroken(self.say("money", figure=self.figure(abs(value))))

    def percent(self, rate: Decimal) -> str:
        figure = self.figure(rate, ".2f" if self.layout.has("long rates", 0.2) else "f")
        return unbroken(self.say("percent", figure=figure))

    def pairs(
        self,
        pairs: Sequence[tuple[str, str]],
        width: float,
        align: float = LEFT,
        style: Style | None = None,
    ) -> Block:
        """Labels in one column, their values in the next."""
        style = style or self.body
        longest = max((self.caption.width(label) for label, _ in pairs), default=0)
        left = min(longest + self.layout.between("label gap", 12, 40), 0.55 * width)
        return stack(
            row(
                [
                    lines([label], self.caption, left - 6),
                    lines([value], style, width - left, align),
                ],
                [left, width - left],
            )
            for label, value in pairs
        )
