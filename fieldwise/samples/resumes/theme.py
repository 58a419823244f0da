"""A resume layout's type, colours and spacing."""

from fieldwise.samples.blocks import Block, panel, row, rule, stack
from fieldwise.samples.fonts import ACCENTS, BLACK, GREY, OPTICAL_SIZE, PALE, SILVER, Style
from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import A4, LETTER
from fieldwise.samples.typesetting import CENTRE, LEFT, Span, lines, paragraph


class Theme:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.paper = layout.pick("paper", [LETTER, LETTER, A4])
        self.margin = layout.between("margin", 32, 68)
        self.width = self.paper[0] - 2 * self.margin
        self.gap = layout.between("gap", 3, 11)
        self.accent = layout.pick("accent", ACCENTS)
        family = layout.weigh("family", {"Helvetica": 10, "Times": 7, "Vera": 4, "Courier": 0.5})
        size = layout.between("size", 8.8, 10.8) * OPTICAL_SIZE[family]
        self.body = Style(family, size, layout.between("leading", 1.18, 1.45))
        self.muted = self.body.inked(GREY).scaled(layout.pick("muted size", [0.9, 1]))
        if layout.has("second family", 0.15):
            family = layout.pick("display family", ["Helvetica", "Times", "Vera"])
        self.display = Style(family, size, bold=layout.has("bold display", 0.88))

    def heading(self, title: str, width: float, *, decorated: bool = True) -> Block:
        layout = self.layout
        # Some headings are no larger than the text, so size alone does not give them away.
        size = layout.pick("heading size", [0.95, 1, 1, 1.1, 1.15, 1.2, 1.3, 1.5])
        style = self.display.scaled(size).inked(self.accent)
        if not (title and decorated):
            return lines([title], style, width)
        block = lines(
            [title], style, width, CENTRE if layout.has("centred headings", 0.1) else LEFT
        )
        line = rule(width, layout.pick("rule ink", [self.accent, BLACK, SILVER]))
        match layout.weigh("heading", {"plain": 7, "underlined": 9, "overlined": 1, "shaded": 1.5}):
            case "underlined":
                return stack([block, line])
            case "overlined":
                return stack([line, block])
            case "shaded":
                return panel(block, width, 2, PALE, filled=True)
        return block

    def bullet(self, spans: list[Span], width: float) -> Block:
        layout = self.layout
        sign = layout.weigh("bullet", {"•": 12, "-": 1.5, "–": 1.5, "·": 1, "»": 0.5, "": 1.5})
        indent = layout.pick("bullet indent", [0, 0, 4, 10, 16])
        if not sign or layout.has("bullets in the text", 0.25):
            lead = [(f"{sign} ", self.body)] if sign else []
            return paragraph(lead + spans, width - indent).moved(indent)
        hang = layout.between("bullet hang", 8, 16)
        widths = [hang, width - indent - hang]
        cells = [lines([sign], self.body, hang), paragraph(spans, widths[1])]
        return row(cells, widths).moved(indent)
