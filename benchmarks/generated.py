"""Seeded PDFs of made-up words, in any number and at any density. Hardly a text recurs."""

import math
import random
import string
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

FONT_SIZE = 8
CELL = 150, 14  # Wide enough that no two phrases join into one box.


def write_page(path: Path, boxes: int, seed: int) -> Path:
    """One page, as large as it has to be, with a grid of `boxes` phrases."""
    draw = random.Random(seed)
    columns = math.ceil(math.sqrt(boxes * CELL[1] / CELL[0]))
    rows = math.ceil(boxes / columns)
    canvas = Canvas(str(path), ((columns + 1) * CELL[0], (rows + 2) * CELL[1]), invariant=True)
    canvas.setFont("Helvetica", FONT_SIZE)
    for box in range(boxes):
        row, column = divmod(box, columns)
        canvas.drawString((column + 0.5) * CELL[0], (rows - row) * CELL[1], _phrase(draw))
    canvas.save()
    return path


def write_files(folder: Path, count: int, boxes: int) -> Path:
    folder.mkdir(exist_ok=True)
    for number in range(count):
        write_page(folder / f"{number:05}.pdf", boxes, seed=number)
    return folder


def _phrase(draw: random.Random) -> str:
    word = "".join(draw.choices(string.ascii_lowercase, k=5)).title()
    date = f"{draw.randint(1, 12)}/{draw.randint(13, 28)}/{draw.randint(10, 29)}"
    amount, number = f"${draw.uniform(1, 9999):,.2f}", str(draw.randrange(10**6))
    return f"{word} {draw.choice([date, amount, number, 'total'])}"
