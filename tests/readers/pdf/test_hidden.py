"""Text that no viewer shows is left out, and all other text stays."""

import zlib

import pytest

from fieldwise.readers import MemoryFile
from fieldwise.readers.pdf.keys import LAYERS, possible_keys
from fieldwise.readers.pdf.pages import HIDDEN


def text(words, x=100, y=700, state=""):
    return f" q {state} BT /F 10 Tf {x} {y} Td ({words}) Tj ET Q "


def image(shade, place):
    return f" q {place} cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID {shade}> EI Q "


def form(content, entries="", bbox="0 0 600 800"):
    return f"/Subtype/Form/BBox[{bbox}]/Resources<</Font<</F 5 0 R>>>>{entries}", content


OLD, NEW, TITLE = text("$1,482.00"), text("$1,284.50"), text("Invoice", y=750)
BOX = "95 695 60 16 re"
WHITE_OUT = f" q 1 g {BOX} f Q "
PAGE_SIZED = "600 0 0 800 0 0"
STATES = "/ExtGState<</Clear<</ca 0>>/Half<</ca 0.4>>/Multiply<</BM/Multiply>>>>"
LAYER = {
    "resources": "/Properties<</Off 6 0 R/On 7 0 R>>/XObject<</X 8 0 R>>",
    "catalog": "/OCProperties<</OCGs[6 0 R 7 0 R]/D<</OFF[6 0 R]>>>>",
}
GROUPS = "<</Type/OCG/Name(Draft)>>", "<</Type/OCG/Name(Final)>>"

WAYS_TO_HIDE = {
    "white box": OLD + WHITE_OUT,
    "box that misses the tops": OLD + "q 1 g 95 699.5 60 6.8 re f Q",
    "black bar": OLD + f"{BOX} f",
    "rounded box": OLD + "q 1 g 95 695 m 160 695 l 170 700 170 706 160 711 c 95 711 l f Q",
    "two boxes": OLD + "q 1 g 95 695 30 16 re f 124 695 30 16 re f Q",
    "one of two boxes": OLD + f"q 1 g 0 0 9 1 re {BOX} f Q",
    "thick line": OLD + "q 1 G 14 w 95 703 m 160 703 l S Q",
    "strokes": OLD + f"q 1 G 2.5 w {''.join(f'95 {y} m 160 {y} l S ' for y in range(696, 711))} Q",
    "blank image over half of the page": OLD + image("FF", "600 0 0 700 0 20"),
    "a clip path for nothing": text("$1,482.00", state="7 Tr"),
    "image": OLD + image("FF", "60 0 0 16 95 695"),
    "fake bold under a box": OLD + text("$1,482.00", 100.3) + WHITE_OUT,
    "white": text("$1,482.00", state="1 g"),
    "nearly white": text("$1,482.00", state="0.99 g"),
    "white in CMYK": text("$1,482.00", state="0 0 0 0 k"),
    "white outline": text("$1,482.00", state="1 G 1 Tr"),
    "black on black": f"{BOX} f" + OLD + WHITE_OUT.replace("95 695", "300 695"),
    "blue on blue": f"q 0.6 0.8 1 rg {BOX} f {OLD} Q",
    "black on a black image": image("00", "60 0 0 16 95 695") + OLD,
    "transparent": text("$1,482.00", state="/Clear gs"),
    "invisible": text("$1,482.00", state="3 Tr"),
    "invisible on a letterhead": image("EE", PAGE_SIZED)
    + text("Invoice", y=750) * 2
    + text("$1,482.00", state="3 Tr"),
    "clipped": text("$1,482.00", state="0 0 50 50 re W n"),
    "clipped to nothing": text("$1,482.00", state="0 0 0 0 re W n"),
    "clipped by a hole": text("$1,482.00", state=f"0 0 600 800 re {BOX} W* n"),
    "clipped by a triangle": text("$1,482.00", state="0 0 m 600 0 l 600 800 l h W n"),
}


@pytest.mark.parametrize("way", WAYS_TO_HIDE)
def test_hidden_text_is_left_out_with_a_warning(read, way):
    reading = read(TITLE + WAYS_TO_HIDE[way], resources=STATES)
    assert [box.text for box in reading.document.boxes] == ["Invoice"]
    assert reading.page_warnings == [(HIDDEN, 0)]


@pytest.mark.parametrize("way", WAYS_TO_HIDE)
def test_text_over_hidden_text_is_read_alone(texts, way):
    new = text("$1,284.50", state="1 0 0 rg")
    assert texts(TITLE + WAYS_TO_HIDE[way] + new, resources=STATES) == ["Invoice", "$1,284.50"]


WAYS_TO_SHOW = {
    "white on dark": f"{BOX} f" + text("$1,284.50", state="1 g"),
    "white on dark strips": "".join(f"95 {y} 60 1 re f " for y in range(695, 711))
    + text("$1,284.50", state="1 g"),
    "white on an image": image("20", PAGE_SIZED) + text("$1,284.50", state="1 g"),
    "white with an outline": text("$1,284.50", state="1 g 2 Tr"),
    "pale": text("$1,284.50", state="0.93 g"),
    "translucent highlight": NEW + f"/Half gs 1 1 0 rg {BOX} f",
    "multiplied highlight": NEW + f"/Multiply gs 1 1 0 rg {BOX} f",
    "framed": NEW + f"4 w {BOX} S",
    "struck out": NEW + "95 703 m 160 703 l S",
    "half covered": NEW + "1 g 122 695 60 16 re f",
    "half clipped": text("$1,284.50", state="0 0 120 800 re W n"),
    "under the rules of a table": NEW + "0 690 600 1 re 0 712 600 1 re f",
    "on a cell with a border": f"{BOX} f q 1 g 96 696 58 14 re f Q" + NEW,
    "invisible over a scan": image("80", PAGE_SIZED) + text("$1,284.50", state="3 Tr"),
    "transparent over a scan": image("80", PAGE_SIZED) + text("$1,284.50", state="/Clear gs"),
    "under a scan": NEW + image("80", PAGE_SIZED),
    "white under a scan": text("$1,284.50", state="1 g") + image("80", PAGE_SIZED),
    "under a scan in strips": NEW
    + "".join(image("80", f"600 0 0 100 0 {y}") for y in range(0, 800, 100)),
    "drawn again over a box": NEW + WHITE_OUT + NEW,
    "with an invisible copy": text("$1,284.50", state="3 Tr") + NEW,
    "as a clip path": f"q BT 7 Tr /F 10 Tf 100 700 Td ($1,284.50) Tj ET {BOX} f Q",
}


@pytest.mark.parametrize("way", WAYS_TO_SHOW)
def test_text_that_shows_stays_whole_without_a_warning(read, way):
    reading = read(WAYS_TO_SHOW[way], resources=STATES)
    assert [box.text for box in reading.document.boxes] == ["$1,284.50"]
    assert not reading.page_warnings


@pytest.mark.parametrize(
    "page", ["/Rotate 90", "/Rotate 180/CropBox[50 600 300 790]", "/UserUnit 2"]
)
def test_hidden_text_is_found_however_the_page_lies(texts, page):
    assert texts(TITLE + OLD + WHITE_OUT + NEW, page=page) == ["Invoice", "$1,284.50"]


def test_a_covered_word_leaves_its_line(texts):
    line = text("Total due: $1,482.00 net", 53.3)
    cover = "q 1 g 99 695 46.5 16 re f Q"
    assert texts(line + cover) == ["Total due:", "net"]
    assert texts(line + cover + NEW) == ["Total due: $1,284.50 net"]


def test_overwritten_digits_leave_their_word(texts):
    assert texts(OLD + "q 1 g 105.6 695 60 16 re f Q" + text("1,284.50", 105.56)) == ["$1,284.50"]


def test_white_digits_do_not_lengthen_a_number(texts):
    assert texts("BT /F 10 Tf 100 700 Td (100) Tj 1 g (00) Tj ET") == ["100"]


def test_a_line_that_runs_out_of_its_cell_stays_whole_letter_by_letter(texts):
    letters = "".join(f"({letter}) Tj " for letter in "Packing crates of pine")
    line = f"0 0 137 800 re W n BT /F 10 Tf 100 700 Td {letters} 0 -99 Td 99 0 Td (Gone) Tj ET"
    assert texts(line) == ["Packing crates of pine"]


def test_a_clipped_cell_leaves_its_row(texts):
    row = "0 0 200 800 re W n BT /F 10 Tf 100 700 Td [(Total) -20000 (8,016.70)] TJ ET"
    assert texts(row) == ["Total"]


@pytest.mark.parametrize("place", ["", "0.5 0 0 0.5 20 30 cm", "0 1 -1 0 790 0 cm"])
def test_a_form_clips_to_its_bounding_box(texts, place):
    inner = form(text("Shown", y=500) + OLD, "/Matrix[1 0 0 1 5 5]", "0 400 600 600")
    assert texts(f"{place} /X Do", inner, resources="/XObject<</X 6 0 R>>") == ["Shown"]


@pytest.mark.parametrize(
    ("content", "inner"),
    [
        (f"/OC /Off BDC {OLD} EMC /OC /On BDC {NEW} EMC", form("")),
        (f"/OC /Off BDC /P <</MCID 0>> BDC {OLD} EMC EMC {NEW}", form("")),
        (f"/OC /Off BDC /X Do EMC {NEW}", form(OLD)),
        (f"/X Do {NEW}", form(OLD, "/OC 6 0 R")),
        ("/X Do", form(NEW, "/OC 7 0 R")),
        (f"{NEW} /OC /Off BDC {WHITE_OUT} EMC", form("")),
    ],
)
def test_a_layer_that_is_off_neither_shows_nor_covers(texts, content, inner):
    assert texts(content, *GROUPS, inner, **LAYER) == ["$1,284.50"]


def test_white_text_whose_ground_is_in_a_layer_that_is_off_is_hidden(texts):
    content = f"/OC /Off BDC {BOX} f EMC" + text("Old", state="1 g") + TITLE
    assert texts(content, *GROUPS, form(""), **LAYER) == ["Invoice"]


def test_a_box_over_a_scan_hides_its_ocr_layer_there(texts):
    layer = text("Invoice", y=750, state="3 Tr") + text("$1,482.00", state="3 Tr")
    assert texts(image("80", PAGE_SIZED) + layer + WHITE_OUT + NEW) == ["Invoice", "$1,284.50"]


def test_text_in_a_font_that_cannot_be_drawn_is_not_taken_for_hidden(texts):
    font = (
        "<</Type/Font/Subtype/Type0/BaseFont/Missing/Encoding/Identity-H/ToUnicode 7 0 R"
        "/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/BaseFont/Missing"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>]>>"
    )
    cmap = "", "begincmap 1 beginbfchar <2002> <5408> endbfchar endcmap"
    content = f"{BOX} f 1 g BT /C 10 Tf 100 700 Td <20022002> Tj ET"
    assert texts(content, font, cmap, fonts="/C 6 0 R") == ["合合"]


def test_a_key_is_found_in_an_object_stream():
    def file(dictionary):
        packed = zlib.compress(b"1 0 " + dictionary)
        return MemoryFile("a.pdf", b"<</Type/ObjStm>>\nstream\n" + packed + b"\nendstream")

    assert possible_keys(file(b"<</OCProperties 2 0 R>>" * 9), LAYERS) == {LAYERS}
    assert possible_keys(file(b"<</Pages 2 0 R>>"), LAYERS) == set()


@pytest.mark.parametrize("shift", [0, 0.4, 1])
@pytest.mark.parametrize("way", ["white box", "image", "white", "transparent", "clipped"])
def test_text_that_repeats_its_hidden_copy_is_read(read, way, shift):
    again = text("$1,482.00", 100 + shift, 700 - shift)
    reading = read(TITLE + WAYS_TO_HIDE[way] + again, resources=STATES)
    assert [box.text for box in reading.document.boxes] == ["Invoice", "$1,482.00"]
    assert not reading.page_warnings


def test_a_label_that_is_typed_again_with_its_new_value_is_read(texts):
    label, cover = text("Total", 40), "q 1 g 30 695 200 16 re f Q"
    assert texts(label + OLD + cover + label + NEW) == ["Total", "$1,284.50"]


def test_a_line_that_is_drawn_again_over_a_covered_word_is_read_once(texts):
    line = text("Total due: $1,482.00 net", 53.3)
    assert texts(line + "q 1 g 99 695 46.5 16 re f Q" + line) == ["Total due: $1,482.00 net"]


def test_a_digit_that_is_overwritten_with_itself_stays(texts):
    assert texts(OLD + "q 1 g 113.9 695 16.7 16 re f Q" + text("284", 113.9)) == ["$1,284.00"]


@pytest.mark.parametrize(
    ("line", "start", "width", "expected"),
    [
        ("-1,482.00", 99, 4.3, "1,482.00"),
        ("11,482.00", 99, 6.5, "1,482.00"),
        ("1,482.00-", 138.9, 9, "1,482.00"),
        ("Total:$1,482.00", 125, 60, "Total:"),
        ("Total....1,482.00", 133.3, 60, "Total...."),
        ("1,482.00", 125, 60, "1,482.00"),
        ("Packing", 99, 7.6, "Packing"),
    ],
)
def test_a_cover_amends_a_figure_but_cuts_no_word_short(texts, line, start, width, expected):
    assert texts(text(line) + f"1 g {start} 695 {width} 16 re f") == [expected]


def test_text_under_a_scan_stays_beside_a_stamp_if_the_scan_has_ink_there(texts):
    stripes = f"q 600 0 0 800 0 0 cm BI /W 200 /H 1 /BPC 1 /CS /G /F /AHx ID {'AA' * 25}> EI Q"
    assert texts(NEW + stripes + TITLE) == ["Invoice", "$1,284.50"]


@pytest.mark.parametrize(
    "rules", ["90 703 m 200 703 l", "90 699.5 m 200 699.5 l 120 690 m 120 712 l"]
)
def test_white_text_does_not_show_by_the_rules_that_it_crosses(texts, rules):
    assert texts(f"{TITLE} 0.5 w {rules} S" + text("$1,482.00", state="1 g")) == ["Invoice"]


def test_small_white_text_on_a_narrow_band_shows_beside_large_titles(texts):
    titles = "0 400 600 200 re f 1 g BT /F 60 Tf 50 520 Td (Big) Tj 0 -80 Td (Bigger) Tj ET"
    small = "95 698.5 60 7 re f q 1 g BT /F 6 Tf 100 700 Td (Total) Tj ET Q "
    assert texts(small + titles) == ["Total", "Big", "Bigger"]
