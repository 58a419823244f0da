"""The table of items."""

from decimal import Decimal

from fieldwise.samples.blocks import Block, Shape, overlay, row
from fieldwise.samples.fonts import BLACK, PALE, SILVER, WHITE, Style
from fieldwise.samples.invoices.content import Invoice, Item
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.typesetting import LEFT, RIGHT, lines

_COLUMNS = (
    "description quantity price amount",
    "quantity description price amount",
    "position description quantity price amount",
    "position description quantity unit price amount",
    "position quantity unit description price amount",
    "position code description quantity price amount",
    "code description quantity price rate amount",
    "description quantity price rate amount",
    "position description price quantity rate amount",
    "description amount",
)
_TEXTUAL = {"position", "code", "description", "unit"}
_INSET = 4


class Table:
    def __init__(self, form: Stationery, invoice: Invoice) -> None:
        self.form = form
        self.ruling = form.layout.pick("ruling", ["none", "head", "head", "rows", "grid", "zebra"])
        self.padding = form.layout.between("row padding", 1, 5)
        self.columns = form.layout.pick("columns", _COLUMNS).split()
        self.titles = [form.label(f"{column}_column", colon=False) for column in self.columns]
        self.cells = [self._cells(number, item) for number, item in enumerate(invoice.items, 1)]
        self.widths = self._widths()

    def header(self) -> Block:
        form = self.form
        ground = form.layout.pick("header ground", [None, None, PALE, form.accent])
        style = form.body.strong(form.layout.has("bold header", 0.8))
        style = style.inked(WHITE if ground == form.accent else BLACK)
        return self._row(self.titles, style, ground, underlined=self.ruling != "none")

    def rows(self) -> list[Block]:
        return [
            self._row(
                cells,
                self.form.body,
                PALE if self.ruling == "zebra" and number % 2 else None,
                underlined=self.ruling == "rows",
            )
            for number, cells in enumerate(self.cells)
        ]

    def carried(self, amount: Decimal) -> Block:
        """The running sum at a page break."""
        form = self.form
        text = f"{form.label('carried_label')}   {form.money(amount)}"
        return lines([text], form.body.strong(), form.width - _INSET, RIGHT).moved(down=4)

    def _cells(self, number: int, item: Item) -> list[str]:
        form = self.form
        money = form.money if form.layout.has("currency in table") else form.figure
        texts = {
            "position": str(number),
            "code": item.code,
            "description": f"{item.description}\n{item.note}",
            "quantity": form.figure(item.quantity, form.layout.pick("counts", ["f", "f", ".2f"])),
            "unit": item.unit,
            "price": money(item.price),
            "rate": form.percent(item.rate),
            "amount": money(item.amount),
        }
        return [texts[column] for column in self.columns]

    def _widths(self) -> list[float]:
        bold, slack = self.form.body.strong(), self.form.layout.between("column slack", 6, 18)
        widths = [
            max(bold.width(text) for text in [*title.split(), *texts]) + 2 * _INSET + slack
            for title, *texts in zip(self.titles, *self.cells, strict=True)
        ]
        description = self.columns.index("description")
        widths[description] = 0
        squeeze = min(1, 0.72 * self.form.width / sum(widths))
        widths = [width * squeeze for width in widths]
        widths[description] = self.form.width - sum(widths)
        return widths

    def _row(
        self, texts: list[str], style: Style, ground: str | None, *, underlined: bool
    ) -> Block:
        cells = [
            lines(text.split("\n"), style, width - 2 * _INSET, LEFT if name in _TEXTUAL else RIGHT)
            for name, text, width in zip(self.columns, texts, self.widths, strict=True)
        ]
        block = row(cells, self.widths).moved(_INSET, self.padding)
        height = block.height + self.padding
        shapes = [Shape(0, 0, self.form.width, height, ground)] if ground else []
        if self.ruling == "grid":
            shapes += [
                Shape(sum(self.widths[:number]), 0, width, height, SILVER, filled=False)
                for number, width in enumerate(self.widths)
            ]
        elif underlined:
            shapes.append(Shape(0, height - 0.5, self.form.width, 0.5, SILVER))
        return overlay(Block(height, tuple(shapes)), block)
