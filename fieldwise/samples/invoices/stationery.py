"""What every part of an invoice needs of its layout: language, type, paper and spellings."""

from datetime import date
from decimal import Decimal

from fieldwise.samples.fonts import ACCENTS, BLACK, GREY, OPTICAL_SIZE, Style
from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import A4, LETTER
from fieldwise.samples.typesetting import unbroken
from fieldwise.samples.vocabulary import Vocabulary, vocabulary

_BRITISH = "english", "uk", "invoice-en", "invoice-uk"
_WORD_LISTS = {
    "us": ("english", "us", "invoice-en", "invoice-us"),
    "uk": _BRITISH,
    "eu": (*_BRITISH, "invoice-eu"),
    "in": (*_BRITISH, "invoice-in"),
    "de": ("de", "invoice-de"),
    "fr": ("fr", "invoice-fr"),
    "nl": ("nl", "invoice-nl"),
    "es": ("es", "invoice-es"),
    "it": ("it", "invoice-it"),
}
COUNTRIES = {"us": 18, "uk": 7, "eu": 7, "in": 5, "de": 29, "fr": 16, "nl": 9, "es": 5, "it": 4}
ENGLISH = "us", "uk", "eu", "in"

# A report lists everything in sections, as viewers of electronic invoices do. A statement is a
# dense printout of a booking or billing system. A receipt comes from a till.
_GENRES = {"letter": 32, "form": 34, "report": 16, "statement": 13, "receipt": 5}
_FAMILIES = {"Helvetica": 10, "Vera": 4, "Times": 3, "Courier": 2.5}


def words_of(country: str) -> Vocabulary:
    return vocabulary("invoice", *_WORD_LISTS[country])


class Stationery:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.country = layout.weigh("country", COUNTRIES)
        self.words = words_of(self.country)
        letters = {"de": 45, "fr": 40, "us": 15}.get(self.country, _GENRES["letter"])
        self.genre = layout.weigh("genre", _GENRES | {"letter": letters})
        self.paper = LETTER if self.country == "us" else A4
        self.margin = layout.between("margin", 26, 68)
        self.gap = layout.between("gap", 8, 30)
        size, family = layout.between("size", 7.5, 11), layout.weigh("family", _FAMILIES)
        if self.genre == "statement":
            size, self.gap, self.margin = 0.78 * size, self.gap / 2, 10 + self.margin / 3
            if layout.has("landscape", 0.35):
                self.paper = self.paper[1], self.paper[0]
        elif self.genre == "receipt":
            size, self.gap, self.margin = 0.85 * size, self.gap / 2, 14
            self.paper = layout.between("roll width", 220, 300), self.paper[1]
            family = layout.pick("till type", ["Courier", family])
        self.width = self.paper[0] - 2 * self.margin
        self.in_capitals = layout.has("capitals", 0.35 if family == "Courier" else 0.02)
        self.accent = layout.pick("accent", ACCENTS)
        self.body = Style(family, size * OPTICAL_SIZE[family], layout.between("leading", 1.15, 1.5))
        self.small = self.body.scaled(layout.between("small print", 0.7, 0.9))
        self.caption = (
            self.body.strong(layout.has("bold captions", 0.45))
            .scaled(layout.pick("caption size", [1, 1, 1, 0.9, 0.8]))
            .inked(layout.pick("caption colour", [BLACK, BLACK, GREY, self.accent]))
        )
        self.date_pattern = layout.pick("date pattern", self.words.entries["date_pattern"])

    def spell(self, value: str | date | Decimal) -> str:
        if isinstance(value, Decimal):
            return self.money(value)
        return self.date(value) if isinstance(value, date) else value

    def cased(self, text: str) -> str:
        return text.upper() if self.in_capitals else text

    def say(self, key: str, place: object = "", /, **slots: str) -> str:
        """This layout's wording of something. It may have another in each `place`."""
        return self.cased(self.words.say(self.layout.dice(f"{key}{place}"), key, **slots))

    def label(self, key: str, place: object = "", /, **slots: str) -> str:
        text = self.say(key, place, **slots)
        if self.country not in ENGLISH and not slots and self.layout.has("bilingual", 0.05):
            text += self.cased(f" / {words_of('eu').say(self.layout.dice(key), key)}")
        return text.upper() if self.layout.has("capital labels", 0.12) else text

    def with_colon(self, label: str, topic: str) -> str:
        """The label as it stands before a value, among those of its topic."""
        if not label or not self.layout.has(f"colons in {topic}", 0.55):
            return label
        spaced = self.layout.has("space before colon", 0.85 if self.country == "fr" else 0.08)
        return label + (unbroken(" :") if spaced else ":")

    def joined(self, texts: list[str]) -> str:
        marks = [" · ", " • ", " | ", " - ", " – ", ", ", ", ", " / ", " * "]
        return self.layout.pick("separator", marks).join(texts)

    def date(self, day: date) -> str:
        return unbroken(self.cased(self.words.spell(day, self.date_pattern)))

    def figure(self, value: Decimal, pattern: str = ",.2f") -> str:
        if pattern == ",.2f" and not value % 1 and self.layout.has("no cents", 0.06):
            pattern = ",.0f"
        thousands, point = self.say("one_thousand").removeprefix("1").split("000")
        separators = {ord(","): unbroken(thousands), ord("."): point[0]}
        return format(value, pattern).translate(separators)

    def money(self, value: Decimal) -> str:
        sign = "-" if value < 0 else ""
        return sign + unbroken(self.say("money", figure=self.figure(abs(value))))

    def percent(self, rate: Decimal) -> str:
        figure = self.figure(rate, ".2f" if self.layout.has("long rates", 0.2) else "f")
        return unbroken(self.say("percent", figure=figure))
