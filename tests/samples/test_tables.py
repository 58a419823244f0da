"""The labels of tables, judged by what `read_document` finds on the page."""

import re
from decimal import Decimal
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from fieldwise.document import Box, Document
from fieldwise.readers import read_document
from fieldwise.samples import invoices, resumes
from fieldwise.samples.dataset import Labels, Row
from fieldwise.samples.layout import Layout
from fieldwise.samples.pdf import write_pdf

Line = list[Box]


def lines_of(document: Document) -> list[Line]:
    """The boxes that stand side by side, from the top of the first page down."""
    lines: list[Line] = []
    for page in document.pages:
        floor = 0.0
        for box in sorted(page.boxes, key=lambda box: box.bbox[1] + box.bbox[3]):
            if (box.bbox[1] + box.bbox[3]) / 2 > floor:
                lines.append([])
                floor = box.bbox[3]
            lines[-1].append(box)
    return [sorted(line, key=lambda box: box.bbox[0]) for line in lines]


def read_back(compose, folder: Path, count: int) -> list[tuple[Labels, list[Line]]]:
    documents = []
    for number in range(count):
        pages, labels = compose(Layout(str(number)), Random(number))
        write_pdf(pages, path := folder / f"{number}.pdf")
        documents.append((labels, lines_of(read_document(path))))
    return documents


@pytest.fixture(scope="module")
def read_invoices(tmp_path_factory):
    return read_back(invoices.compose, tmp_path_factory.mktemp("invoices"), 60)


@pytest.fixture(scope="module")
def read_resumes(tmp_path_factory):
    return read_back(resumes.compose, tmp_path_factory.mktemp("resumes"), 30)


def starts_on(text: str, lines: list[Line]) -> bool:
    """Whether the text is on the first line, or starts there and wraps onto the next ones."""
    words = text.split()
    for count in range(len(words), 0, -1):
        start, rest = " ".join(words[:count]), " ".join(words[count:])
        # The next line may be that of another column, which lies between two of this one's.
        if (
            lines
            and start in " ".join(box.text for box in lines[0])
            and (not rest or starts_on(rest, lines[1:]) or starts_on(rest, lines[2:]))
        ):
            return True
    return False


def has_numbers(row: Row, line: Line) -> bool:
    """Whether each of the row's numbers stands on the line, by itself and with its sign."""
    text = " | ".join(box.text for box in line)
    for cell in filter(None, (row["LineAmount"], row["UnitPrice"], row["Quantity"])):
        whole, cents = f"{abs(Decimal(cell)):,.2f}".split(".")
        sign = r"-[^\d|]{0,4}" if cell.startswith("-") else r"(?<![-\d.,])"
        digits = whole.replace(",", "[,.' ]?") + f"([.,]{cents})" + "?" * (cents == "00")
        text, found = re.subn(rf"{sign}{digits}(?![.,]?\d)", "", text, count=1)
        if not found:
            return False
    return True


def test_each_item_stands_on_a_line_below_the_item_before(read_invoices):
    for labels, lines in read_invoices:
        remaining = iter(range(len(lines)))
        for row in labels["Items"]:
            assert any(
                has_numbers(row, lines[n]) and starts_on(row["Description"], lines[n:])
                for n in remaining
            ), row


def test_items_vary_in_their_cells_and_signs(read_invoices):
    rows = [row for labels, _ in read_invoices for row in labels["Items"]]
    assert all(row["Description"] and row["LineAmount"] for row in rows)
    for column in ("Quantity", "UnitPrice"):
        assert {row[column] is None for row in rows} == {True, False}
    assert any(row["LineAmount"].startswith("-") for row in rows)
    added = [
        Decimal(row["LineAmount"]) / (Decimal(row["Quantity"]) * Decimal(row["UnitPrice"])) - 1
        for row in rows
        if row["UnitPrice"]
    ]
    # A few layouts print a line's total only with its tax.
    assert min(added) == 0 < max(added) < 0.3


@pytest.mark.parametrize("table", ["Jobs", "Studies"])
def test_each_entry_stands_together_below_the_entry_before(table, read_resumes):
    for labels, lines in read_resumes:
        remaining = iter(range(len(lines)))
        for before, row in pairwise([{}, *labels[table]]):
            what, where, when = row.values()
            # A name may be printed once, above several entries.
            beside = [when] if where in before.values() else [when, where]
            assert any(
                starts_on(what, lines[n:])
                and all(
                    any(starts_on(cell, lines[m:]) for m in range(max(n - 8, 0), n + 9))
                    for cell in filter(None, beside)
                )
                for n in remaining
            ), row


def test_a_resumes_tables_hold_the_values_of_its_lists(read_resumes):
    lists = {
        "Jobs": {"Title": "Position", "Company": "Company", "Dates": "CompanyDuration"},
        "Studies": {"Degree": "Degree", "School": "School", "Dates": "SchoolDuration"},
    }
    for labels, _ in read_resumes:
        for table, fields in lists.items():
            for column, field in fields.items():
                assert {row[column] for row in labels[table]} - {None} == set(labels[field])
