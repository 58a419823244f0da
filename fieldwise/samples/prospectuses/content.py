"""What a prospectus says, in order.

The word lists give the plan. `outline` lists the chapters. A chapter is its title and then its
topics, of which one that ends in `?` may be left out. A topic is its title and then its sentences:
the first is always said, the others mostly, and one that begins with `- ` is a bullet. A row of a
table is its cells with ` = ` between them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from fieldwise.samples.layout import Layout
from fieldwise.samples.prospectuses.fund import Fund, SubFund


class Heading(NamedTuple):
    text: str
    level: int  # 0 for a chapter, 1 for a topic; deeper ones are not in the table of contents
    number: str = ""


class Paragraph(NamedTuple):
    text: str
    bullet: bool = False


class Table(NamedTuple):
    rows: list[list[str]]


class Directory(NamedTuple):
    # Each is a role, and the lines of a name and address.
    entries: list[tuple[str, list[str]]]


Item = Heading | Paragraph | Table | Directory


@dataclass(frozen=True)
class Part:
    """A chapter, or a sub-fund's supplement."""

    items: list[Item]
    # On pages of its own, and across their whole width.
    apart: bool = False


def make_parts(layout: Layout, fund: Fund) -> list[Part]:
    return list(_Author(layout, fund).parts())


class _Author:
    def __init__(self, layout: Layout, fund: Fund) -> None:
        self.layout, self.fund, self.dice = layout, fund, fund.dice
        self.entries = fund.words.entries
        self.numbered = layout.weigh("numbered levels", {0: 5, 1: 2, 2: 3})
        self.chapters = count(1)

    def parts(self) -> Iterator[Part]:
        outline = list(self.entries["outline"])
        if not self.layout.has("definitions", 0.25 if self.fund.domicile == "us" else 0.85):
            outline.remove("definitions")
        if self.layout.has("directory", 0.92):
            outline.insert(self.layout.pick("directory place", [0, 1, 1, 2, 99]), "directory")
        for key in outline:
            match key:
                case "directory":
                    yield self._directory()
                case "definitions":
                    yield self._definitions()
                case "supplements":
                    yield from map(self._supplement, self.fund.sub_funds)
                case _:
                    yield self._chapter(key)

    def _title(self, template: str) -> Heading:
        number = f"{next(self.chapters)}." if self.numbered else ""
        return Heading(self.fund.fill(template), 0, number)

    def _chapter(self, key: str) -> Part:
        template, *topics = self.entries[f"chapter.{key}"]
        title = self._title(template)
        items: list[Item] = [title]
        kept = [topic for topic in topics if not topic.endswith("?") or self.dice.random() < 0.6]
        for place, topic in enumerate(kept, 1):
            number = f"{title.number}{place}" if self.numbered > 1 else ""
            items += self._topic(topic.removesuffix("?"), 1, number=number)
        return Part(items)

    def _topic(
        self, key: str, level: int, sub_fund: SubFund | None = None, number: str = ""
    ) -> list[Item]:
        title, *sentences = self.entries[f"topic.{key}"]
        heading = Heading(self.fund.fill(title, sub_fund), level, number)
        match key:
            case "directors":
                return [heading, *self._lives(sentences)]
            case "risks":
                return [heading, *self._risks(sentences)]
            case "levels":
                return [heading, *self._levels(sentences)]
            case "markets":
                countries = [each for each in self.entries["markets"] if self.dice.random() < 0.5]
                rows = self._table([f"{each} = {{local_bank}}" for each in countries], None)
                return [heading, *self._prose(sentences, None), rows]
            case "proportions":
                rows = self._overview("proportions", self.fund.sub_funds)
                return [heading, *self._prose(sentences, None), rows]
            case "providers":
                return [heading, self._table(sentences, sub_fund)]
        return [heading, *self._prose(sentences, sub_fund)]

    def _prose(self, templates: list[str], sub_fund: SubFund | None) -> list[Item]:
        paragraphs: list[Paragraph] = []
        for place, template in enumerate(templates):
            if place and not template.endswith(":") and self.dice.random() < 0.15:
                continue
            if not (text := self.fund.fill(template, sub_fund)):
                continue
            if text.startswith("- "):
                paragraphs.append(Paragraph(text.removeprefix("- "), bullet=True))
            elif paragraphs and not paragraphs[-1].bullet and self.dice.random() < 0.68:
                paragraphs[-1] = Paragraph(f"{paragraphs[-1].text} {text}")
            else:
                paragraphs.append(Paragraph(text))
        return [*paragraphs]

    def _lives(self, sentences: list[str]) -> Iterator[Item]:
        for _ in range(self.dice.randint(3, 6)):
            self.fund.turn_to_another_person()
            yield from self._prose(sentences, None)

    def _risks(self, opening: list[str]) -> Iterator[Item]:
        yield from self._prose(opening, None)
        risks = [key.removeprefix("topic.") for key in self.entries if key.endswith(".risk")]
        for risk in self.dice.sample(risks, self.dice.randint(len(risks) * 2 // 3, len(risks))):
            yield from self._topic(risk, 2)

    def _levels(self, opening: list[str]) -> Iterator[Item]:
        """The leverage of some sub-funds, which the general part states too."""
        yield from self._prose(opening, None)
        levered = [sub_fund for sub_fund in self.fund.sub_funds if sub_fund.levels]
        if levered and self.layout.has("table of leverage", 0.25):
            yield self._overview("levels", levered)
        for sub_fund in levered[: self.dice.choice([0, 0, 1, 3])]:
            yield Paragraph(self.fund.say("leverage.named", sub_fund))

    def _table(self, templates: list[str], sub_fund: SubFund | None) -> Table:
        kept = (template for template in templates if self.dice.random() < 0.85)
        rows = (self.fund.fill(template, sub_fund) for template in kept)
        return Table([row.split(" = ") for row in rows if row])

    def _overview(self, key: str, sub_funds: list[SubFund]) -> Table:
        """A table with a row for each sub-fund. Its template is a head, ` / ` and a row."""
        head, template = self.layout.pick(key, self.entries[f"overview.{key}"]).split(" / ")
        rows = filter(None, (self.fund.fill(template, sub_fund) for sub_fund in sub_funds))
        titles = [f"*{title}*" for title in self.fund.fill(head).split(" = ")]
        return Table([titles, *(row.split(" = ") for row in rows)])

    def _directory(self) -> Part:
        fund, entries = self.fund, []
        capitals = self.layout.has("names in capitals", 0.15)
        for template in self.entries["directory"]:
            if self.dice.random() < 0.94 and (text := fund.fill(template)):
                role, name, *address = text.replace("*", "").split(" = ")
                entries.append((role, [name.upper() if capitals else name, *address]))
        if self.layout.has("shuffled directory", 0.4):
            self.dice.shuffle(entries)
        return Part([Heading(fund.say("directory.title"), 0), Directory(entries)], apart=True)

    def _definitions(self) -> Part:
        fund, layout = self.fund, self.layout
        title = self._title("{definitions.title}")
        term = layout.pick("defined term", ["“{}”", "“*{}*”", "*{}*", '"{}"', "{}", "*“{}”*"])
        verb = layout.pick("defining verb", ["means ", "means ", "means, ", "shall mean ", "", ""])
        stop = layout.pick("definition's end", [".", ";", ""])
        rows = []
        for name, meaning in sorted(self._table(self.entries["definitions"], None).rows):
            text = verb + meaning if verb else meaning[0].upper() + meaning[1:]
            rows.append([term.format(name), text.removesuffix(stop) + stop])
        items: list[Item] = [title, Paragraph(fund.say("definitions.opening"))]
        if layout.has("definitions in a table", 0.6):
            return Part([*items, Table(rows)])
        joint = " " if verb else layout.pick("definition's joint", [": ", " – ", " "])
        return Part([*items, *(Paragraph(joint.join(row)) for row in rows)])

    def _supplement(self, sub_fund: SubFund) -> Part:
        fund = self.fund
        title = self.layout.pick("supplement title", self.entries["supplement.title"])
        facts = self._table(self.entries["facts"], sub_fund)
        terse = sub_fund.levels and self.dice.random() < self.layout.pick("terse", [0, 0.2, 0.9])
        if terse:
            place = self.dice.randint(0, len(facts.rows))
            facts.rows.insert(place, fund.say("leverage.row", sub_fund).split(" = "))
        items: list[Item] = [Heading(fund.fill(title, sub_fund), 0)]
        for key in self.entries["supplement"]:
            if key == "facts" and self.layout.has("facts in a table", 0.65):
                items.append(facts)
            elif key == "facts":
                items += (Paragraph(f"*{label}:* {value}") for label, value in facts.rows)
            elif key == "exposure" and sub_fund.levels and not terse:
                items += self._topic("leverage", 2, sub_fund)
            else:
                items += self._topic(key, 2, sub_fund)
        return Part(items, apart=self.layout.has("supplements apart", 0.85))
