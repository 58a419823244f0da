"""A prospectus layout's type, and how it sets headings, paragraphs and tables."""

from fieldwise.samples.blocks import Block, panel, row, rule, space, stack
from fieldwise.samples.fonts import ACCENTS, GREY, OPTICAL_SIZE, PALE, SILVER, Style
from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import A4, LETTER
from fieldwise.samples.prospectuses.content import Heading, Paragraph, Table
from fieldwise.samples.typesetting import CENTRE, LEFT, Span, lines, paragraph, running_text

_CELL_GAP = 12


class Theme:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.paper = layout.pick("paper", [A4, A4, LETTER])
        self.columns = layout.weigh("columns", {1: 7, 2: 3})
        single = self.columns == 1
        self.margin = (
            layout.between("margin", 58, 88) if single else layout.between("margin", 42, 58)
        )
        self.width = self.paper[0] - 2 * self.margin
        self.accent = layout.pick("accent", ACCENTS)
        family = layout.weigh("family", {"Helvetica": 10, "Times": 8, "Vera": 2})
        size = layout.between("size", 9.2, 10.8) * OPTICAL_SIZE[family] * (1 if single else 0.92)
        self.body = Style(family, size, layout.between("leading", 1.17, 1.42))
        self.bold = self.body.strong()
        self.small = self.body.scaled(0.82).inked(GREY)
        self.gap = size * layout.between("gap", 0.55, 1.2)
        self.justified = layout.has("justified", 0.6)
        self.hyphenated = layout.has("hyphenated", 0.15 if single else 0.55)
        self.bullet = layout.pick("bullet", ["•", "•", "-", "–", "·"])
        self.capitals = layout.weigh("levels in capitals", {0: 4, 1: 5, 2: 1})
        large = layout.pick("chapter size", [1, 1, 1.15, 1.3, 1.6, 1.9])
        self.headings = (
            self.bold.scaled(large).inked(self.accent),
            self.bold.scaled(min(large, layout.pick("topic size", [1, 1, 1.12]))).inked(
                self.accent
            ),
            layout.pick("minor heading", [self.bold, self.bold.slanted(), self.body.slanted()]),
        )
        self.chapter_align = CENTRE if single and layout.has("centred chapters", 0.3) else LEFT
        self.chapter_ground = layout.weigh("chapter ground", {"plain": 6, "ruled": 3, "shaded": 1})
        self.label_share = layout.between("label column", 0.26, 0.4)
        self.ruled_tables = layout.has("ruled tables", 0.4)

    def title(self, heading: Heading) -> str:
        """As it stands above its text, in the table of contents and in the bookmarks."""
        text = heading.text.upper() if heading.level < self.capitals else heading.text
        return f"{heading.number} {text}".strip()

    def spans(self, text: str) -> list[Span]:
        """What stands between asterisks is bold."""
        pieces = enumerate(text.split("*"))
        return [(piece, self.bold if place % 2 else self.body) for place, piece in pieces if piece]

    def heading(self, heading: Heading, width: float) -> Block:
        align = LEFT if heading.level else self.chapter_align
        block = lines([self.title(heading)], self.headings[heading.level], width, align)
        if not heading.level and self.chapter_ground == "ruled":
            block = stack([block, rule(width, self.accent)])
        elif not heading.level and self.chapter_ground == "shaded":
            block = panel(block, width, 3, PALE, filled=True)
        return stack([space(self.gap / 2), block, space(self.gap / (heading.level + 1))])

    def paragraph(self, item: Paragraph, width: float) -> list[Block]:
        hang = 20 if item.bullet else 0
        blocks = running_text(
            self.spans(item.text),
            width - hang,
            justified=self.justified,
            hyphenated=self.hyphenated,
        )
        if item.bullet:
            sign = lines([self.bullet], self.body, hang)
            blocks = [row([sign, blocks[0]], [hang]), *(line.moved(hang) for line in blocks[1:])]
        return [*blocks, space(self.gap / 2 if item.bullet else self.gap)]

    def table(self, table: Table, width: float) -> list[Block]:
        return [self.table_row([[cell] for cell in cells], width) for cells in table.rows]

    def table_row(self, texts: list[list[str]], width: float) -> Block:
        """A label and the cells to its right, each of some paragraphs."""
        left, others = width * self.label_share, len(texts) - 1
        widths = [left, *[(width - left) / others - _CELL_GAP] * others]
        blocks = [
            stack(paragraph(self.spans(text), room) for text in cell)
            for cell, room in zip(texts, widths, strict=True)
        ]
        cells = row(blocks, widths, _CELL_GAP)
        return stack([cells, rule(width, SILVER, 0.4) if self.ruled_tables else space(self.gap)])
