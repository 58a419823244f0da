"""From a label file and real PDFs to places, with label and page spelled independently."""

import csv
import random
from datetime import date, timedelta
from decimal import Decimal

import pytest
from reportlab.pdfgen.canvas import Canvas

from fieldwise.labels.dataset import open_dataset
from fieldwise.labels.examples import as_graphs, build_examples, schema_of
from fieldwise.labels.report import check
from fieldwise.readers import read_document
from fieldwise.values import currency_of

MONTHS = [
    "January February March April May June July August September October November December",
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "Jan. Feb. Mrz. Apr. Mai Jun. Jul. Aug. Sep. Okt. Nov. Dez.",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
]
CURRENCIES = {"{}": None, "${}": "$", "{} €": "EUR", "CHF {}": "CHF", "{} USD": "USD", "£{}": "GBP"}


def spelled_amount(value, draw):
    number = f"{abs(value):,}"
    if draw.random() < 0.15 and len(digits := number.replace(",", "")) > 8:
        lakhs = digits[:-6][::-1]
        number = ",".join(lakhs[at : at + 2] for at in range(0, len(lakhs), 2))[::-1] + number[-7:]
    else:
        group, mark = draw.choice([",.", ".,", " ,", "\u00a0,", "'.", "’.", ("", "."), ("", ",")])
        number = number.translate({ord(","): group, ord("."): mark})
    form, currency = draw.choice(list(CURRENCIES.items()))
    sign = draw.choice(["-{}", "({})", "{}-"]) if value < 0 else "{}"
    return sign.format(form.format(number)), currency


def spelled_date(day, order, draw):
    name = draw.choice(MONTHS).split()[day.month - 1]
    name = draw.choice([name, name.upper()])
    forms = ["%Y-%m-%d", f"{day.day}. {name} %Y", f"%d {name} %y", f"{name} {day.day}, %Y"]
    forms += [f"{order}/%Y", f"{order}/%y".replace("/", "-"), f"{order}/%y".replace("/", ".")]
    return day.strftime(draw.choice(forms))


def write_pdf(path, *lines):
    canvas = Canvas(str(path))
    for number, line in enumerate(lines):
        canvas.drawString(50, 700 - 30 * number, line)
    canvas.save()


@pytest.mark.parametrize("seed", range(4))
def test_a_value_in_any_spelling_is_located_by_a_label_in_any_other(tmp_path, seed):
    draw, rows, expected = random.Random(seed), [("file", "A", "B", "C")], []
    for number in range(50):
        amount = Decimal(draw.randrange(1, 10 ** draw.randint(2, 10)) * draw.choice([1, -1]))
        amount, day = amount.scaleb(-2), date(1970, 1, 1) + timedelta(draw.randrange(36500))
        code, order = f"{draw.randrange(1000, 10**6):07}", draw.choice(["%d/%m", "%m/%d"])
        (money, currency), when = spelled_amount(amount, draw), spelled_date(day, order, draw)
        evidence = date(1969, 1, 31).strftime(f"Since {order}/%Y")
        lines = f"Total: {money} net", f"Due {when}, at noon", f"No.{code}", evidence
        write_pdf(tmp_path / f"{number}.pdf", *lines)
        labels = spelled_amount(amount, draw)[0], spelled_date(day, "%d/%m", draw), int(code)
        rows.append((f"{number}.pdf", *labels))
        printed = [" ".join(money.split()), when, code]
        expected.append(([str(amount), day.isoformat(), code], printed, currency))
    with (tmp_path / "labels.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows(rows)

    dataset = open_dataset(tmp_path)
    documents = [read_document(row.path) for row in dataset.rows]
    schema = schema_of(dataset, dataset.rows, documents)
    examples = build_examples(dataset, schema, dataset.rows, documents, as_graphs(schema, []))
    assert [field.type for field in schema.fields] == ["amount", "date", "id"]
    assert examples.problems == []
    for example, (values, printed, currency) in zip(examples.readable, expected, strict=True):
        assert [example.labels[name][0] for name in "ABC"] == values
        places = [list(map(example.graph.text_of, example.targets[name].spans)) for name in "ABC"]
        assert all(text in found for text, found in zip(printed, places, strict=True)), places
        assert currency_of(printed[0], 0, len(printed[0])) == currency


def test_check_finds_the_labels_of_a_ledger_as_libreoffice_saves_it(tmp_path):
    write_pdf(tmp_path / "a.pdf", "No. 00471", "$1,234.50", "2020-03-02")
    write_pdf(tmp_path / "b.pdf", "No. INV-22", "-$12.00", "11/13/2020")
    (tmp_path / "labels.csv").write_text(
        "Rechnungen 2020, Q1;;;;\n;;;;\n File ;SPLIT;Invoice No;Amount;Invoice Date\n"
        "C:\\Users\\Jo\\a.pdf;train;471;1.234,50 €;2. März 2020\n;;;;\n"
        "b.pdf;train;INV-22;(12,00 €);13 nov. 20\n",
        encoding="utf-8",
    )
    assert check(tmp_path).endswith("No problems.")


def test_check_reports_repeated_rows_and_copied_documents(tmp_path):
    for names, text in ("ab", "12.00"), ("cd", "15.00"):
        write_pdf(tmp_path / f"{names[0]}.pdf", text)
        (tmp_path / f"{names[1]}.pdf").write_bytes((tmp_path / f"{names[0]}.pdf").read_bytes())
    rows = "a,train,12.00", "b,test,12.00", "c,train,15.00", "d,val,", "c,train,15.00"
    (tmp_path / "labels.csv").write_text("\n".join(["file,split,Sum", *rows]))
    assert check(tmp_path).splitlines()[-3:] == [
        "- labels.csv, row 6 repeats an earlier row for c.pdf, and is left out.",
        "- a.pdf is a copy of the test document b.pdf, and is left out.",
        "- labels.csv, row 5: d.pdf (val) is a copy of c.pdf (train), with other labels, so it "
        "counts twice. Delete one of them.",
    ]
