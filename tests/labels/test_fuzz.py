"""Mangled label files and values: whatever they hold, only a `FieldwiseError` may escape.

FIELDWISE_FUZZ=N runs N times as many cases. `pytest -s` shows the counts.
"""

import io
import os
import random
import zipfile
from collections import Counter
from datetime import datetime

import openpyxl
import pytest

from fieldwise.document import Document
from fieldwise.errors import FieldwiseError
from fieldwise.labels.dataset import open_dataset
from fieldwise.labels.examples import as_graphs, build_examples, schema_of
from fieldwise.labels.splits import digest
from fieldwise.schema import Conventions
from fieldwise.values import comparable, currency_of, find_values, normalise
from tests.pages import lines

SCALE = int(os.environ.get("FIELDWISE_FUZZ", 1))
DOCUMENT = Document((lines("Acme AG", "No. 00471", "Total 1.234,50 €", "25.04.2020", "Nuts"),))
CSV = (
    "Ledger;;\nfile;split;Name;No;Sum;Date\n"
    'a.pdf;train;"Acme AG";471;1.234,50 €;25.04.2020\nb.pdf;test;;00471;(12,00);03/04/20\n'
)
JSONL = (
    '{"file": "a.pdf", "split": "train", "fields": {"Name": ["Acme AG", "Nuts"], "Sum": 1234.5}}\n'
    '{"file": "b.pdf", "fields": {"No": {"value": 471, "page": 1, "bbox": [0, 0, 99, 99]}}}\n'
)
YAML = "fields:\n  Sum: {type: amount}\n  Name:\n    many: true\n  Date: date\nday_first: yes\n"
TABLE_CSV = "file,Sum,Items.Name,Items.No\na.pdf,12.50,Nuts,471\n,,Acme AG,\nb.pdf,3,,\n"
TABLE_JSONL = '{"file": "a.pdf", "tables": {"Items": [{"Name": "Nuts", "No": 471}, {"No": null}]}}'
TABLE_YAML = "tables:\n  Items: {Name: text, No: number}\nchecks:\n  - sum(Items.No) * 2 = Sum\n"
VALUES = "-$1,234.50|(1 234,50 €)|CHF 1'234.-|1,23,456 CR|1er févr. 20|May 3rd, 2020|1/6/20-1/12/20"
PIECES = [
    *"\"',;|\t\r\n\\/{}[]:#&*!?-+=.()$€%0159eE \0\ufeff\u2028²٣ß\u0301😀",
    *("9" * 400, "9" * 5000, "1e999", "1E+99", "NaN", "null", "true", "\\ud800", "\\u0000", "../"),
    *("[" * 40, "&a ", "*a", "? ", "!!set ", "---\n", "file", "split", "sep=", "sep=\n", "43946"),
    *('t="d"', 't="e"', 't="b"', 'r="A0"', "<f>1</f>", "XFD", "1048576", "&#10;"),
]


def mangled(text, draw):
    for _ in range(draw.randint(1, 3)):
        start = draw.randrange(len(text) + 1)
        end = start + draw.choice([0, 0, 1, 1, 3, 12])
        copied = text[(at := draw.randrange(len(text) + 1)) : at + draw.randrange(20)]
        text = text[:start] + draw.choice(["", copied, *draw.choices(PIECES, k=4)]) + text[end:]
    return text


def mangled_file(text, draw):
    content = bytearray(mangled(text, draw).encode() if isinstance(text, str) else text)
    if content and (draw.random() < 0.1 or isinstance(text, bytes)):
        content[draw.randrange(len(content))] ^= 1 << draw.randrange(8)
    return content[: draw.randrange(len(content) + 1) if draw.random() < 0.05 else None]


def workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["file", "Name", "No", "Sum", "Date"])
    book.active.append(["a.pdf", "Acme AG", 471, 1234.5, datetime(2020, 4, 25)])
    book.active.append(["b.pdf", None, 4.5e20, -12, datetime(2020, 4, 3)])
    book.active.merge_cells("B2:B3")
    book.save(saved)
    with zipfile.ZipFile(saved) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def mangled_workbook(parts, draw):
    """Mostly a sound archive with other cell contents, which gets past the XML parser."""
    name = draw.choice(["xl/worksheets/sheet1.xml"] * 8 + ["xl/styles.xml", "xl/workbook.xml"])
    cuts = parts[name].split(mark := draw.choice(['"', "v>", "t>"]))
    at = draw.randrange(len(cuts))
    cuts[at] = mangled(cuts[at], draw)
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for part, content in (parts | {name: mark.join(cuts)}).items():
            archive.writestr(zipfile.ZipInfo(part), content)
    return mangled_file(saved.getvalue(), draw) if draw.random() < 0.1 else saved.getvalue()


def outcome_of(folder):
    try:
        dataset = open_dataset(folder)
        documents = [DOCUMENT] * len(dataset.rows)
        schema = schema_of(dataset, dataset.rows, documents)
        problems = build_examples(
            dataset, schema, dataset.rows, documents, as_graphs(schema, [])
        ).problems
        digest(dataset.rows)
        " ".join(map(str, schema.fields)).encode()  # They are saved with the model.
    except FieldwiseError as error:
        problems, outcome = [str(error)], "refused"
    else:
        outcome = "read"
    assert all(len(problem.splitlines()) == 1 for problem in problems), problems
    return outcome


@pytest.mark.parametrize(
    ("name", "sound", "cases"),
    [
        ("labels.csv", CSV, 300),
        ("labels.jsonl", JSONL, 600),
        ("schema.yaml", YAML, 300),
        ("labels.xlsx", None, 60),
        ("labels.csv", TABLE_CSV, 150),
        ("labels.jsonl", TABLE_JSONL, 150),
        ("schema.yaml", TABLE_YAML, 150),
    ],
    ids=["csv", "jsonl", "yaml", "xlsx", "table csv", "table jsonl", "table yaml"],
)
def test_a_mangled_file_is_read_or_refused_in_one_line(tmp_path, name, sound, cases):
    for document in "a.pdf", "b.pdf":
        (tmp_path / document).touch()
    if name == "schema.yaml":
        labels = TABLE_CSV if sound == TABLE_YAML else CSV
        (tmp_path / "labels.csv").write_text(labels, encoding="utf-8")
    parts, counts = sound or workbook(), Counter()
    for seed in range(cases * SCALE):
        mangle = mangled_file if sound else mangled_workbook
        (tmp_path / name).write_bytes(mangle(parts, random.Random(seed)))
        counts[outcome_of(tmp_path)] += 1
    print(name, dict(counts))
    assert min(counts["read"], counts["refused"]) > cases / 100


@pytest.mark.parametrize("kind", ["amount", "date"])
def test_a_mangled_value_raises_nothing(kind):
    draw, counts = random.Random(0), Counter()
    for _ in range(3000 * SCALE):
        text = mangled(draw.choice(VALUES.split("|")), draw)
        for start, end in [(0, len(text)), *find_values(text, kind)]:
            currency_of(text, start, end)
            value = normalise(text[start:end], kind, Conventions(False, False))
            if value and len(value) <= 40:  # Its cents can take a longer one past the limit.
                again = normalise(value, kind, Conventions(False, False))
                assert comparable(again, kind) == comparable(value, kind), text
        counts["with a value" if find_values(text, kind) else "without"] += 1
    print(kind, dict(counts))
    assert len(counts) == 2
