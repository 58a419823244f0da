"""The table of items, and the labels of its rows."""

from datetime import timedelta
from decimal import Decimal

from fieldwise.samples.blocks import Block, Shape, overlay, row, stack
from fieldwise.samples.dataset import Row
from fieldwise.samples.fonts import BLACK, PALE, SILVER, WHITE, Style
from fieldwise.samples.invoices.content import Invoice, Item, tax_on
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
    "day description amount",
    "day description quantity price amount",
    "description span quantity price amount",
    "description quantity price tax gross",
    "position description quantity price amount rate tax gross",
    "position code description price quantity unit rate rebate amount",
    "code description quantity unit price rebate amount rate",
)
_DENSE_COLUMNS = (
    "position code day description time quantity price amount",
    "position span description time unit quantity price rebate amount",
    "day time code description unit quantity price tax gross",
    "position day code description span quantity price amount",
)
_TILL_COLUMNS = "description amount", "quantity description amount"
_TEXTUAL = {"position", "code", "description", "unit", "day", "span", "time"}
_INSET = 4


def item_labels(form: Stationery, invoice: Invoice) -> list[Row]:
    """What the table prints of each item. The notes under a description are no part of it."""
    columns, with_tax = _columns(form), invoice.prices_include_tax
    return [
        {
            "Description": item.description,
            "Quantity": str(item.quantity) if "quantity" in columns else None,
            "UnitPrice": str(item.price) if "price" in columns else None,
            "LineAmount": str(
                item.amount if "amount" in columns else _gross(item, with_tax=with_tax)
            ),
        }
        for item in invoice.items
    ]


def _columns(form: Stationery) -> list[str]:
    choices = {"statement": _DENSE_COLUMNS, "receipt": _TILL_COLUMNS}.get(form.genre, _COLUMNS)
    return form.layout.pick("columns", choices).split()


def _gross(item: Item, *, with_tax: bool) -> Decimal:
    return item.amount if with_tax else item.amount + tax_on(item.amount, item.rate, included=False)


class Table:
    def __init__(self, form: Stationery, invoice: Invoice) -> None:
        self.form = form
        self.ruling = form.layout.pick("ruling", ["none", "head", "head", "rows", "grid", "zebra"])
        self.padding = form.layout.between("row padding", 1, 5)
        self.style = form.body.scaled(form.layout.pick("table size", [1, 1, 1, 0.9, 0.8]))
        self.columns = _columns(form)
        self.titles = [form.label(f"{column}_column") for column in self.columns]
        self.cells = [
            self._cells(number, item, with_tax=invoice.prices_include_tax)
            for number, item in enumerate(invoice.items, 1)
        ]
        self.widths = self._widths()
        self.invoice = invoice

    def header(self) -> Block:
        form = self.form
        ground = form.layout.pick("header ground", [None, None, PALE, form.accent])
        style = self.style.strong(form.layout.has("bold header", 0.8))
        style = style.inked(WHITE if ground == form.accent else BLACK)
        return self._row(self.titles, style, ground, underlined=self.ruling != "none")

    def rows(self) -> list[Block]:
        """A block for each item. The last may have the columns' sums under it."""
        rows = [
            self._row(
                cells,
                self.style,
                PALE if self.ruling == "zebra" and number % 2 else None,
                underlined=self.ruling == "rows",
            )
            for number, cells in enumerate(self.cells)
        ]
        if self.form.layout.has("column sums", 0.5 if self.form.genre == "statement" else 0.1):
            rows[-1] = stack([rows[-1], self._column_sums()])
        return rows

    def carried(self, amount: Decimal) -> Block:
        """The running sum at a page break."""
        form = self.form
        text = f"{form.label('carried_label')}   {form.money(amount)}"
        return lines([text], form.body.strong(), form.width - _INSET, RIGHT).moved(down=4)

    def _column_sums(self) -> Block:
        form, items = self.form, self.invoice.items
        texts = {
            "description": form.say("sum_word"),
            "quantity": form.figure(sum((item.quantity for item in items), Decimal()), "f"),
            "amount": form.figure(self.invoice.subtotal),
        }
        cells = [texts.get(column, "") for column in self.columns]
        return self._row(cells, self.style.strong(), None, underlined=False)

    def _cells(self, number: int, item: Item, *, with_tax: bool) -> list[str]:
        form = self.form
        tax = tax_on(item.amount, item.rate, included=with_tax)
        start = form.date(item.day - timedelta(6))
        money = form.money if form.layout.has("currency in table") else form.figure
        texts = {
            "position": str(number),
            "code": item.code,
            "description": "\n".join([item.description, *item.notes]),
            "day": form.date(item.day),
            "span": f"{start} - {form.date(item.day)}",
            "time": f"{item.day.day % 24:02d}:{item.day.toordinal() % 12 * 5:02d}",
            "rebate": form.percent(Decimal()),
            "tax": money(tax),
            "gross": money(_gross(item, with_tax=with_tax)),
            "quantity": form.figure(item.quantity, form.layout.pick("counts", ["f", "f", ".2f"])),
            "unit": item.unit,
            "price": money(item.price),
            "rate": form.percent(item.rate),
            "amount": money(item.amount),
        }
        return [texts[column] for column in self.columns]

    def _widths(self) -> list[float]:
        bold, slack = self.style.strong(), self.form.layout.between("column slack", 6, 18)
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
