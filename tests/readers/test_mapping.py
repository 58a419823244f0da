"""Glyphs whose font gives no character for them, or the wrong one."""

import random
import re
import string
from pathlib import Path

import matplotlib
import pypdfium2
import pytest
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from fieldwise.errors import DocumentError
from fieldwise.readers import ocr, read_document
from fieldwise.readers.ocr.mapping import doubted_words

needs_ocr = pytest.mark.skipif(not ocr.has_ocr(), reason="needs the ocr extra")
FONTS = Path(matplotlib.get_data_path(), "fonts", "ttf")
LINES = ["Invoice No: INV-20417", "Total due: $1,284.50", "Quantity 3 of large grey packing crates"]
PROSE = "Please pay within thirty days and quote the number of the invoice"
FACES = "Helvetica", "Times-Roman", "Courier", "Times-BoldItalic"
FAULTS = {
    "point as space": {".": " "},
    "point as digit": {".": "0"},
    "minus as letter": {"-": "x"},
    "digits as control codes": {digit: chr(0x8D + int(digit)) for digit in string.digits},
    "digits as private codes": {digit: chr(0xF730 + int(digit)) for digit in string.digits},
    "digits as other digits": {digit: str((int(digit) + 3) % 10) for digit in string.digits},
    "digits as one digit": dict.fromkeys(string.digits, "0"),
    "one digit unknown": {"4": "\ufffd"},
}


@pytest.fixture
def mapped(raw_pdf):
    """A small page in a standard font, whose ToUnicode table has the given faults."""

    def make(faults, lines=LINES, face="Helvetica", matrix="1 0 0 1 20 100", page=""):
        codes = *range(32, 127), *map(ord, "²³")
        pairs = [f"<{c:02x}> <{ord(faults.get(chr(c), chr(c))):04x}>" for c in codes]
        cmap = f"begincmap {len(pairs)} beginbfchar {' '.join(pairs)} endbfchar endcmap"
        text = f"BT /F 10 Tf 16 TL {matrix} Tm {' '.join(f'({line}) Tj T*' for line in lines)} ET"
        font = f"/BaseFont/{face}/Encoding/WinAnsiEncoding/ToUnicode 5 0 R"
        return raw_pdf(text, cmap, font=font, page=f"/MediaBox[0 0 400 300]{page}")

    return make


@pytest.fixture
def subset(make_pdf):
    """A page of good text with more in an embedded TrueType subset, by default with no mapping."""

    def make(*pieces, file="DejaVuSans.ttf", has_mapping=False):
        registerFont(TTFont(file, FONTS / file, asciiReadable=False))

        def draw(canvas):
            canvas.setPageSize((400, 200))
            canvas.setPageCompression(0)
            for row, piece in enumerate(pieces):
                text = canvas.beginText(20, 170 - 20 * row)
                for number, part in enumerate(piece.split("|")):
                    text.setFont(file if number % 2 else "Helvetica", 10)
                    text.textOut(part)
                canvas.drawText(text)
            canvas.setFont("Helvetica", 10)
            canvas.drawString(20, 20, PROSE)

        path = make_pdf(draw)
        if not has_mapping:
            path.write_bytes(path.read_bytes().replace(b"/ToUnicode", b"/NoUnicode"))
        return path

    return make


def texts(document):
    return [box.text for box in document.boxes]


def doubted(path):
    return [word.claim for word in doubted_words(pypdfium2.PdfDocument(path.read_bytes())[0])]


@needs_ocr
@pytest.mark.parametrize("fault", FAULTS)
def test_a_few_misstated_glyphs_are_read_from_their_looks(mapped, fault):
    wanted = read_document(mapped({}))
    document = read_document(mapped(FAULTS[fault]))
    assert (texts(document), document.warnings) == (LINES, ())
    for box, original in zip(document.boxes, wanted.boxes, strict=True):
        assert box.font == original.font
        assert box.bbox == pytest.approx(original.bbox, abs=1.5)


@needs_ocr
@pytest.mark.parametrize(
    ("matrix", "page"),
    [("0 1 -1 0 50 20", "/Rotate 90"), ("1 0 0 1 40 100", "/Rotate 180/CropBox[30 40 390 200]")],
)
def test_they_are_read_on_a_turned_page_by_either_reader(mapped, reader, matrix, page):
    path = mapped(FAULTS["digits as private codes"], matrix=matrix, page=page)
    assert texts(read_document(path, reader=reader)) == LINES


@pytest.mark.parametrize("fault", FAULTS)
def test_without_ocr_they_are_left_out_with_a_warning(mapped, without_ocr, fault):
    document = read_document(mapped(FAULTS[fault]))
    assert {*" ".join(texts(document)).split()} < {*" ".join(LINES).split()}
    assert LINES[2][-20:] in texts(document)[-1]
    (warning,) = document.warnings
    assert warning.startswith("Words on page 1 were left out")
    assert "fieldwise[ocr]" in warning


@pytest.mark.parametrize("face", FACES)
def test_a_shuffled_alphabet_is_doubted_and_a_true_one_is_not(mapped, face):
    assert not doubted(mapped({}, [*LINES, string.ascii_letters, "!?&*+/:;<=>@[]^_{|}~'"], face))
    for seed in range(10):
        rng, faults = random.Random(seed), {}
        for letters in string.ascii_lowercase, string.ascii_uppercase:
            faults |= zip(letters, rng.sample(letters, 26), strict=True)
        assert len(doubted(mapped(faults, face=face))) == len(" ".join(LINES).split())


@pytest.mark.parametrize("face", FACES)
def test_digits_that_are_shifted_among_themselves_are_doubted(mapped, face):
    for shift in range(1, 10):
        faults = {digit: str((int(digit) + shift) % 10) for digit in string.digits}
        assert len(doubted(mapped(faults, [*LINES, "Order 9635"], face))) == 4


@needs_ocr
def test_a_page_whose_whole_table_is_wrong_is_read_as_a_scan(mapped, small_pictures):
    faults = {chr(code): chr(33 + (code - 33 + 47) % 94) for code in range(33, 127)}
    assert texts(read_document(mapped(faults))) == LINES


@pytest.mark.parametrize(
    ("glyphs", "shift"), [(string.ascii_letters, 3), (string.digits, 16), (string.digits, 0x4E00)]
)
def test_without_ocr_such_a_page_is_an_error(mapped, without_ocr, glyphs, shift):
    with pytest.raises(DocumentError, match="page 1 without OCR"):
        read_document(mapped({glyph: chr(ord(glyph) + shift) for glyph in glyphs}))


@needs_ocr
@pytest.mark.parametrize("file", ["DejaVuSans-Bold.ttf", "DejaVuSerif.ttf", "DejaVuSansMono.ttf"])
def test_a_subset_without_a_mapping_is_read_from_its_looks(subset, file):
    pieces = "No: |INV-20417", "Total: 1,284|.|50 |€", "Quantity |7", "Credit |-|12.00"
    document = read_document(subset(*pieces, file=file))
    assert texts(document) == [*(piece.replace("|", "") for piece in pieces), PROSE]
    assert not document.warnings


@needs_ocr
def test_unmapped_words_in_a_script_that_ocr_lacks_are_reported(subset):
    document = read_document(subset("Seller: |Южный Поставщик"))
    assert texts(document) == ["Seller:", PROSE]
    assert "OCR cannot tell" in document.warnings[0]


@pytest.mark.parametrize("bullet", "•■✓➤☎")
def test_an_unmapped_bullet_needs_no_ocr_and_is_no_text(subset, without_ocr, bullet):
    document = read_document(subset(f"|{bullet}| 10 crates", f"|{bullet}|Delivery"))
    assert (texts(document), document.warnings) == (["10 crates", "Delivery", PROSE], ())


@pytest.mark.parametrize(
    "file", ["DejaVuSerif-Italic.ttf", "STIXGeneral.ttf", "DejaVuSansMono.ttf"]
)
def test_sound_fonts_are_not_doubted(subset, file):
    pieces = "|Größe façade Żółć ﬁnal – “12,50 €” ½ m²", "|Счёт Σύνολο 0123456789 (a_b) 5°"
    assert not doubted(subset(*pieces, file=file, has_mapping=True))


def test_glyph_numbers_of_a_font_that_the_file_lacks_are_reported(raw_pdf):
    font = (
        "/BaseFont/Helvetica>>/G<</Type/Font/Subtype/Type0/BaseFont/Gone/Encoding/Identity-H"
        "/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/Gone/DW 600/CIDSystemInfo"
        "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>]"
    )
    text = f"BT /F 10 Tf 50 700 Td ({PROSE}) Tj /G 10 Tf 0 -20 Td <003100380033> Tj ET"
    document = read_document(raw_pdf(text, font=font))
    assert texts(document) == [PROSE]
    assert document.warnings[0].startswith("Words on page 1 were left out")


def test_glyphs_that_an_actual_text_spells_need_no_ocr(raw_pdf, without_ocr):
    cmap = "begincmap 1 beginbfchar <34> <E004> endbfchar endcmap"
    text = "BT /F 10 Tf 50 700 Td (No 20) Tj /Span<</ActualText(4)>>BDC (4) Tj EMC (17) Tj ET"
    document = read_document(raw_pdf(text, cmap, font="/BaseFont/Helvetica/ToUnicode 5 0 R"))
    assert (texts(document), document.warnings) == (["No 20417"], ())


@needs_ocr
def test_a_misstated_word_under_a_white_box_is_not_read(raw_pdf):
    cmap = "begincmap 1 beginbfchar <34> <E004> endbfchar endcmap"
    text = f"BT /F 10 Tf 50 600 Td ({PROSE}) Tj 0 100 Td (404.00) Tj ET 1 g 45 695 60 15 re f 0 g"
    text += " BT /F 10 Tf 50 700 Td (350.00) Tj ET"
    document = read_document(raw_pdf(text, cmap, font="/BaseFont/Helvetica/ToUnicode 5 0 R"))
    assert texts(document) == ["350.00", PROSE]


def test_small_capitals_with_an_actual_text_leave_their_font_undoubted(raw_pdf):
    small = "".join(f"/Span<</ActualText({c})>> BDC ({c.upper()}) Tj EMC " for c in "mall")
    content = f"BT /F 10 Tf 20 100 Td ({PROSE}) Tj 0 -20 Td (S) Tj /F 7 Tf {small} ET"
    path = raw_pdf(f"0.75 0 0 0.75 0 90 cm {content}", "", font="/BaseFont/Helvetica")
    assert not doubted(path)
    assert texts(read_document(path)) == [PROSE, "Small"]


def test_a_wide_letter_of_a_doubted_font_is_no_ornament(mapped):
    path = mapped({"e": "b", "b": "e"}, [PROSE, "Block W"])
    words = doubted_words(pypdfium2.PdfDocument(path.read_bytes())[0])
    assert [word.ornament for word in words if word.claim == "W"] == [False]


def test_a_superscript_glyph_that_claims_to_be_a_digit_is_a_superscript(mapped):
    document = read_document(mapped({"²": "2", "³": "3"}, [PROSE, r"Price $287\262\263"]))
    assert (texts(document), document.warnings) == ([PROSE, "Price $287²³"], ())


@needs_ocr
def test_a_minus_that_claims_to_be_a_second_space_is_read(mapped):
    lines = [PROSE, "Invoice INV-20417", "Credit: -348.70"]
    assert texts(read_document(mapped({"-": " "}, lines))) == lines


@pytest.mark.parametrize("file", ["DejaVuSans.ttf", "DejaVuSansMono.ttf", "DejaVuSerif.ttf"])
def test_swapped_digits_of_one_size_are_told_by_their_holes(subset, file):
    path = subset("Total |3,865.00", file=file, has_mapping=True)
    assert not doubted(path)
    swapped = {b"<0033>": b"<0038>", b"<0038>": b"<0033>"}
    path.write_bytes(re.sub(b"|".join(swapped), lambda code: swapped[code[0]], path.read_bytes()))
    assert doubted(path) == ["8,365.00"]
