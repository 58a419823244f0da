"""What both readers make of a page."""

import io
import random

import pdfplumber
import pypdfium2
import pytest
from reportlab.pdfbase.pdfdoc import FreeTextAnnotation
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from fieldwise.readers import read_document

WORDS = ["Invoice", "Total", "due", "1.234,50", "Müller", "03/02/20", "office", "#77", "(net)"]


@pytest.fixture
def texts_of(make_pdf, reader):
    return lambda draw: [box.text for box in read_document(make_pdf(draw), reader=reader).boxes]


def in_a_row(pieces, gap, font="Helvetica", size=10):
    """Draw each piece by itself, `gap` font sizes after the last."""

    def draw(canvas):
        canvas.setFont(font, size)
        x = 20
        for piece in pieces:
            canvas.drawString(x, 700, piece)
            x += stringWidth(piece, font, size) + gap * size

    return draw


@pytest.mark.parametrize("size", [4, 10, 36])
@pytest.mark.parametrize(
    ("gap", "expected"), [(0, ["NetTotal"]), (0.3, ["Net Total"]), (1.2, ["Net", "Total"])]
)
def test_gaps_are_judged_by_font_size(texts_of, size, gap, expected):
    assert texts_of(in_a_row(["Net", "Total"], gap, size=size)) == expected


def test_tight_cells_stay_apart_on_a_page_that_draws_its_spaces(texts_of):
    assert texts_of(in_a_row(["Start Date", "End Date"], 0.5)) == ["Start Date", "End Date"]


def test_a_typewriter_space_does_not_end_a_box(texts_of):
    assert texts_of(in_a_row(["80333 Bad", "Tölz"], 0.6, "Courier")) == ["80333 Bad Tölz"]


def test_a_run_of_spaces_sets_a_value_apart(texts_of):
    assert texts_of("Total  due        12.00") == ["Total due", "12.00"]


def test_an_overhanging_letter_does_not_hide_a_space(texts_of):
    assert texts_of(in_a_row(["of", "flight"], 0.25, "Times-Italic")) == ["of flight"]


@pytest.mark.parametrize("spacing", [1, 2, 3, 5])
def test_a_letter_spaced_heading_reads_as_words(texts_of, spacing):
    texts = texts_of(lambda canvas: canvas.drawString(50, 700, "FINAL INVOICE", charSpace=spacing))
    assert " ".join(texts) == "FINAL INVOICE"


def test_typed_spaces_close_up_only_between_all_the_letters(texts_of):
    assert texts_of("I N V O I C E") == ["INVOICE"]
    assert texts_of("J R R Tolkien") == ["J R R Tolkien"]
    assert texts_of("1 2 3 4 5") == ["1 2 3 4 5"]


@pytest.mark.parametrize("pieces", [["Bill 1100 off"], ["Bill ", "1100 ", "off"], "Bill 1100 off"])
def test_fake_bold_reads_once(texts_of, pieces):
    def draw(canvas):
        x = 50
        for piece in pieces:
            canvas.drawString(x, 700, piece)
            canvas.drawString(x + 0.3, 700.2, piece)
            x += stringWidth(piece, "Helvetica", 10)

    assert texts_of(draw) == ["Bill 1100 off"]


def test_a_hidden_copy_reads_once(texts_of):
    def draw(canvas):
        for mode in 0, 3:
            for row in range(8):
                canvas.drawString(50, 700 - 20 * row, f"Row {row}", mode=mode)

    assert texts_of(draw) == [f"Row {row}" for row in range(8)]


def test_overlapping_cells_do_not_interleave(texts_of):
    def draw(canvas):
        canvas.drawString(50, 700, "A description that runs on")
        canvas.drawString(120, 700, "1,250.00")

    assert texts_of(draw) == ["A description that runs on", "1,250.00"]


def test_an_accent_drawn_over_a_letter_joins_it(texts_of):
    as_tex_draws_it = r"BT 50 700 Td [(M) -110 (\250) 443 (uller)] TJ ET"
    assert texts_of(lambda canvas: canvas.addLiteral(as_tex_draws_it)) == ["Müller"]


def test_font_size_and_word_positions(make_pdf, reader):
    registerFont(TTFont("Vera", "Vera.ttf"))

    def draw(canvas):
        canvas.scale(3, 3)
        canvas.setFont("Vera", 4)
        canvas.drawString(10, 200, "ill WWW")

    (box,) = read_document(make_pdf(draw), reader=reader).boxes
    assert (box.font, box.size) == ("BitstreamVeraSans-Roman", 12)
    start, end = (30 + stringWidth(text, "Vera", 12) for text in ("ill ", "ill WWW"))
    assert box.bbox_of(4, 7) == pytest.approx((start, 190.4, end, 202.4), abs=0.1)


@pytest.mark.parametrize(
    ("code", "expected"),
    [("D835DC00", "x𝐀y"), ("FB01", "xfiy"), ("00660066", "xffy"), ("00A0", "x y"), ("2011", "x-y")],
)
def test_characters_are_cleaned(raw_pdf, reader, code, expected):
    cmap = f"begincmap 1 beginbfchar <41> <{code}> endbfchar endcmap"
    font = f"/BaseFont/Plain/ToUnicode 5 0 R/FirstChar 65/LastChar 121/Widths[{'500 ' * 57}]"
    font += "/Encoding<</Differences[65/space]>>" * (code == "00A0")  # A space has no ink.
    path = raw_pdf("BT /F 10 Tf 50 700 Td (xAy) Tj ET", cmap, font=font)
    assert [box.text for box in read_document(path, reader=reader).boxes] == [expected]


def test_a_hyphen_at_the_end_of_a_line_stays(texts_of):
    def draw(canvas):
        canvas.drawString(50, 700, "a well-")
        canvas.drawString(50, 688, "known name")

    assert texts_of(draw) == ["a well-", "known name"]


@pytest.mark.parametrize("degrees", [2, 45, 90, 180, 270])
def test_turned_text_reads_in_its_own_direction(texts_of, degrees):
    def draw(canvas):
        canvas.translate(300, 400)
        canvas.rotate(degrees)
        canvas.drawString(0, 0, "First line")
        canvas.drawString(0, -40, "Second line")

    assert texts_of(draw) == ["First line", "Second line"]


def test_text_over_the_edge_is_whole_and_text_beyond_it_is_reported(make_pdf, reader, caplog):
    def draw(canvas):
        canvas.drawString(580, 700, "over the edge")
        canvas.drawString(50, 900, "beyond")

    (box,) = read_document(make_pdf(draw), reader=reader).boxes
    assert (box.text, box.bbox[2]) == ("over the edge", 600)
    assert "beyond the visible edge of page 1" in caplog.text


def test_an_inverted_media_box_is_set_right(raw_pdf):
    path = raw_pdf("BT /F 10 Tf 50 700 Td (Text) Tj ET", page="/MediaBox[0 800 600 0]")
    assert read_document(path).boxes[0].bbox[:2] == (50, 92)


def test_a_stray_space_under_a_word_does_not_split_it(texts_of):
    drawn = "BT 50 700 Td [(03/2 ) 278 (5/2016)] TJ ET"
    assert texts_of(lambda canvas: canvas.addLiteral(drawn)) == ["03/25/2016"]


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_page_can_be_set_upright(make_pdf, reader, degrees):
    straight, turned = (make_pdf(random_table(0)[1]) for _ in range(2))
    pdf = pypdfium2.PdfDocument(turned.read_bytes())
    pdf[0].set_rotation(degrees)
    pdf.save(turned)
    (expected,), (page,) = (read_document(path, reader=reader).pages for path in (straight, turned))
    assert page.angle % 360 == degrees
    upright = page.upright()
    assert (upright.width, upright.height, upright.angle) == (600, 800, 0)
    for box, wanted in zip(upright.boxes, expected.boxes, strict=True):
        assert box.bbox == pytest.approx(wanted.bbox, abs=0.5)


def test_a_page_of_many_thousand_characters_is_whole(texts_of):
    rows = [" ".join(f"r{row}c{column}" for column in range(30)) for row in range(60)]

    def draw(canvas):
        canvas.setFontSize(4)
        for number, row in enumerate(rows):
            canvas.drawString(10, 780 - 10 * number, row)

    assert texts_of(draw) == rows


def test_form_values_and_free_text_are_read(make_pdf, reader):
    def draw(canvas):
        canvas.drawString(50, 705, "Name")
        field = {"x": 100, "width": 200, "height": 20}
        canvas.acroForm.textfield(name="a", value="Acme Ltd", y=700, **field)
        canvas.acroForm.textfield(name="b", value="no", y=650, annotationFlags="hidden", **field)
        canvas.acroForm.textfield(name="c", value="no", y=600, fieldFlags="password", **field)
        canvas.acroForm.checkbox(name="d", checked=True, x=50, y=550)
        canvas._addAnnotation(FreeTextAnnotation((100, 400, 300, 450), "Paid\nin full", "(0 g)"))

    boxes = read_document(make_pdf(draw), reader=reader).boxes
    assert [box.text for box in boxes] == ["Name", "Acme Ltd", "Paid", "in full"]
    assert boxes[1].bbox == (100, 80, 300, 100)


def random_table(seed, rotation=0):
    """The cells in reading order, and a way to draw them shuffled, upright under `rotation`."""
    rng = random.Random(seed)
    cells = [
        (x, y, " ".join(rng.choices(WORDS, k=rng.randint(1, 2))), rng.uniform(7, 11))
        for y in range(200, -200, -40)
        for x in (-200, -70, 60)
    ]

    def draw(canvas):
        canvas.translate(300, 400)
        canvas.rotate(rotation)
        for x, y, text, size in rng.sample(cells, len(cells)):
            canvas.setFont(rng.choice(["Helvetica", "Times-Bold", "Courier"]), size)
            canvas.drawString(x, y, text)

    return [cell[2] for cell in cells], draw


@pytest.mark.parametrize("seed", range(10))
def test_cells_come_whole_and_in_order_however_they_were_drawn(texts_of, seed):
    cells, draw = random_table(seed)
    assert texts_of(draw) == cells


@pytest.mark.parametrize("crop", [None, (30, 70, 580, 690)])
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_words_stand_where_pdfplumber_finds_them(make_pdf, reader, rotation, crop):
    cells, draw = random_table(rotation, rotation)
    path = make_pdf(draw)
    pdf = pypdfium2.PdfDocument(path.read_bytes())
    pdf[0].set_rotation(rotation)
    if crop:
        pdf[0].set_cropbox(*crop)
    size = pdf[0].get_size()
    pdf.save(path)

    (page,) = read_document(path, reader=reader).pages
    assert (page.width, page.height) == size
    assert [box.text for box in page.boxes] == cells

    # pdfplumber measures from the MediaBox. These are the margins that the crop takes off.
    margins = {0: (30, 110), 90: (70, 30), 180: (20, 70), 270: (110, 20)}
    dx, dy = margins[rotation] if crop else (0, 0)
    with pdfplumber.open(io.BytesIO(path.read_bytes())) as oracle:
        words = oracle.pages[0].extract_words(x_tolerance=1)
    assert len(words) == sum(len(cell.split()) for cell in cells)
    found = [
        (box.text[start:end], box.bbox_of(start, end))
        for box in page.boxes
        for (start, _), (end, _) in zip(box.stops[::2], box.stops[1::2], strict=True)
    ]
    for word in words:
        bbox = word["x0"] - dx, word["top"] - dy, word["x1"] - dx, word["bottom"] - dy
        assert (word["text"], pytest.approx(bbox, abs=0.6)) in found
