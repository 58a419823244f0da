"""Small documents, and a model whose answers a test lays down."""

import json
import re
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from fieldwise.cli import main
from fieldwise.inference.extractor import Extractor
from fieldwise.result import Field, Result
from fieldwise.schema import Conventions, FieldSpec, Schema
from fieldwise.values import normalise

WIDTH, HEIGHT = 600, 500
SCHEMA = Schema(
    (
        FieldSpec("Seller"),
        FieldSpec("Number", "id"),
        FieldSpec("Total", "amount"),
        FieldSpec("Goods", many=True),
    )
)


def lines_of(number):
    """Text, left and top."""
    return [
        ("Northern Paper", 40, 40),
        (f"Invoice no: INV-{number}", 380, 40),
        ("and Ink Ltd", 40, 54),
        ("Date 25.04.2020", 380, 54),
        ("Pencils", 40, 160),
        ("Red folders", 40, 190),
        ("Glue", 40, 220),
        ("Subtotal 1.000,00 EUR", 380, 280),
        ("Total due 1.190,00 EUR", 380, 310),
    ]


def bbox_of(text, part=None):
    """Where a part of one of those lines stands."""
    line, left, top = next(line for line in lines_of(1) if text in line[0])
    left += stringWidth(line[: line.index(part or text)], "Helvetica", 12)
    return left, top, left + stringWidth(part or text, "Helvetica", 12), top + 12


def write_pdf(path, number=1, pages=1, turned=0, **options):
    size = (HEIGHT, WIDTH) if turned else (WIDTH, HEIGHT)
    canvas = Canvas(str(path), pagesize=size, **options)
    for _ in range(pages):
        if turned:
            canvas.translate(HEIGHT, 0)
            canvas.rotate(90)
        for text, left, top in lines_of(number):
            canvas.drawString(left, HEIGHT - top - 10, text)
        canvas.showPage()
    canvas.save()


def write_json(path, number=1, lines=None):
    boxes = [
        {"text": text, "bbox": [left, top, left + stringWidth(text, "Helvetica", 12), top + 12]}
        for text, left, top in lines or lines_of(number)
    ]
    path.write_text(json.dumps({"pages": [{"width": WIDTH, "height": HEIGHT, "boxes": boxes}]}))


def found(text, confidence=0.99, kind="text", page=1):
    value = normalise(text, kind, Conventions())
    return Field(value, text, page, bbox_of(text), confidence, type=kind)


def answers(**changes):
    """The right ones, but for the changes."""
    right = {
        "Seller": found("Northern Paper", 0.96),
        "Number": found("INV-1", 0.97, "id"),
        "Total": found("1.190,00 EUR", 0.98, "amount"),
        "Goods": [found("Pencils"), found("Glue")],
    }
    return right | changes


class ScriptedModel:
    schema, reader, in_onnx = SCHEMA, "pdfium", False

    def __init__(self, by_stem, absences):
        self._by_stem, self._absences = by_stem, absences

    def result_of(self, file, content):
        stem = Path(file).stem
        return Result(file, None, self._by_stem[stem], self._absences.get(stem, {}))


def review(monkeypatch, *arguments, by_stem, absences=None):
    extractor = Extractor(ScriptedModel(by_stem, absences or {}))
    monkeypatch.setattr("fieldwise.cli.reviewing.load_extractor", lambda options: extractor)
    return main(["review", *map(str, arguments), "--model=scripted"])


def embedded(path):
    """A page's data, by the names of its elements."""
    pattern = r'<script type="application/json" id="(.*?)">(.*?)</script>'
    return {name: json.loads(text) for name, text in re.findall(pattern, path.read_text("utf-8"))}
