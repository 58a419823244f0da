"""Put pages of blocks into a PDF."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from fieldwise.samples.blocks import Block, Shape, Text

A4, LETTER = (595.28, 841.89), (612.0, 792.0)


class Bookmark(NamedTuple):
    title: str
    level: int  # from 0


class Page(NamedTuple):
    size: tuple[float, float]
    content: Block
    bookmarks: tuple[Bookmark, ...] = ()


def write_pdf(pages: Sequence[Page], path: Path) -> None:
    # `invariant` leaves out the time of writing, so that the bytes depend on the pages alone.
    canvas = Canvas(str(path), invariant=True, pageCompression=False)
    canvas.setSubject("Synthetic sample. All names and figures are made up.")
    for number, page in enumerate(pages):
        canvas.setPageSize(page.size)
        canvas.setLineWidth(0.5)
        marks, height = page.content.marks, page.size[1]
        _draw_shapes(canvas, [mark for mark in marks if isinstance(mark, Shape)], height)
        _draw_texts(canvas, [mark for mark in marks if isinstance(mark, Text)], height)
        for place, (title, level) in enumerate(page.bookmarks):
            canvas.bookmarkPage(key := f"{number}.{place}")
            canvas.addOutlineEntry(title, key, level)
        canvas.showPage()
    canvas.save()


def _draw_shapes(canvas: Canvas, shapes: list[Shape], page_height: float) -> None:
    for x, y, width, height, colour, filled in shapes:
        (canvas.setFillColor if filled else canvas.setStrokeColor)(HexColor(colour))
        canvas.rect(x, page_height - y - height, width, height, stroke=1 - filled, fill=filled)


def _draw_texts(canvas: Canvas, texts: list[Text], page_height: float) -> None:
    pen, current, stretched = canvas.beginText(), None, 0.0
    for x, y, text, style, stretch in texts:
        if stretch != stretched:
            pen.setWordSpace(stretched := stretch)
        if style != current:
            pen.setFont(style.font, style.size)
            pen.setFillColor(HexColor(style.colour))
            current = style
        pen.setTextOrigin(x, page_height - y)
        pen.textOut(text)
    canvas.drawText(pen)
