"""Form fields and annotations give what they display."""

import pytest

from fieldwise.readers.pdf.pages import HIDDEN

PAGE = "BT /F 10 Tf 100 700 Td ($1,482.00) Tj ET"
ELSEWHERE = "BT /F 10 Tf 100 750 Td (Invoice) Tj ET"
RECT = "/Rect[95 695 195 711]"
FORM = "/AcroForm<</Fields[6 0 R]/DA(/F 10 Tf 0 g)/DR<</Font<</F 5 0 R>>>>%s>>"


def appearance(content):
    return "/Subtype/Form/BBox[0 0 100 16]/Resources<</Font<</F 5 0 R>>>>", content


def showing(words, ground=""):
    return appearance(f"{ground} BT 0 g /F 10 Tf 5 5 Td ({words}) Tj ET")


@pytest.fixture
def annotated(texts):
    def read(entries, *more, content=ELSEWHERE, page="", **options):
        annotation = f"<</Type/Annot/F 4{RECT}{entries}{'/AP<</N 7 0 R>>' * bool(more)}>>"
        found = texts(content, annotation, *more, page=f"/Annots[6 0 R]{page}", **options)
        return [text for text in found if text != "Invoice"]

    return read


def script(call):
    return f"/AA<</F<</S/JavaScript/JS({call};)>>>>"


CHOICE = "/FT/Ch/Ff 131072/Opt[[(1)(Acme Inc)][(2)(Birch Bank)]]/V(2)"
DOLLARS = "/FT/Tx/V(1146.905)" + script('AFNumber_Format(2, 0, 0, 0, "$", true)')
COMB = "".join(f"({digit}) Tj 20 0 Td " for digit in "20417")


@pytest.mark.parametrize(
    ("entries", "more", "expected"),
    [
        (CHOICE, [showing("Birch Bank")], "Birch Bank"),
        (CHOICE, [], "Birch Bank"),
        (DOLLARS, [showing("$1,146.91")], "$1,146.91"),
        (DOLLARS, [], "$1,146.91"),
        (
            "/FT/Tx/V(-1234.5)" + script(r'AFNumber_Format(2,2,0,0," \\u20ac",false)'),
            [],
            "-1.234,50 €",
        ),
        ("/FT/Tx/V(0.19)" + script("AFPercent_Format(1, 0)"), [], "19.0%"),
        ("/FT/Tx/V(1482)", [showing("1284")], "1284"),
        ("/FT/Tx", [showing("1284")], "1284"),
        (
            "/FT/Tx/V(20417)/Ff 16777216/MaxLen 5",
            [appearance(f"BT /F 10 Tf 5 5 Td {COMB} ET")],
            "20417",
        ),
        ("/FT/Tx/V<FEFF0141006F0064007A>", [showing("?odz")], "Łodz"),
    ],
)
def test_a_field_gives_what_it_displays(annotated, entries, more, expected):
    assert annotated(f"/Subtype/Widget/T(a){entries}", *more, catalog=FORM % "") == [expected]


def test_a_form_that_asks_for_new_appearances_gives_its_values(annotated):
    entries, catalog = f"/Subtype/Widget/T(a){DOLLARS}", FORM % "/NeedAppearances true"
    assert annotated(entries, showing("$5.00"), catalog=catalog) == ["$1,146.91"]


@pytest.mark.parametrize("content", ["", "/Tx BMC EMC", "0.9 g 0 0 100 16 re f"])
def test_a_blank_field_gives_its_value_only_if_the_form_asks_for_new_appearances(read, content):
    field = f"<</Type/Annot/F 4{RECT}/Subtype/Widget/T(a)/FT/Tx/V(Acme)/AP<</N 7 0 R>>>>"
    blank, renewed = (
        read(ELSEWHERE, field, appearance(content), page="/Annots[6 0 R]", catalog=FORM % entry)
        for entry in ("", "/NeedAppearances true")
    )
    assert [box.text for box in blank.document.boxes] == ["Invoice"]
    assert blank.page_warnings == [(HIDDEN, 0)]
    assert [box.text for box in renewed.document.boxes] == ["Invoice", "Acme"]


def test_a_field_of_a_lost_form_gives_what_it_displays(annotated):
    assert annotated(f"/Subtype/Widget/T(a){DOLLARS}", showing("$1,146.91")) == ["$1,146.91"]


@pytest.mark.parametrize(
    ("entries", "more"),
    [
        ("/Name/Draft", [showing("CANCELLED")]),
        ("", [appearance("0.9 0.2 -0.2 0.9 0 0 cm BT /F 10 Tf 5 1 Td (CANCELLED) Tj ET")]),
        ("/Name/SBCancelled", [appearance("5 5 80 8 re f")]),
        ("/Name/Cancelled", []),
        ("/Contents(CANCELLED)", []),
    ],
)
def test_a_stamp_is_read(annotated, entries, more):
    assert annotated(f"/Subtype/Stamp{entries}", *more) == ["CANCELLED"]


@pytest.mark.parametrize("page", ["", "/Rotate 90", "/CropBox[50 600 300 790]", "/UserUnit 2"])
@pytest.mark.parametrize(
    ("entries", "more", "expected"),
    [
        ("/Subtype/Square/IC[1 1 1]/C[1 1 1]", [], []),
        ("/Subtype/Square", [appearance("1 g 0 0 100 16 re f")], []),
        ("/Subtype/FreeText", [showing("$1,284.50", "1 g 0 0 100 16 re f")], ["$1,284.50"]),
        ("/Subtype/FreeText/C[1 1 1]/Contents($1,284.50)", [], ["$1,284.50"]),
        ("/Subtype/Square/C[1 0 0]", [], ["$1,482.00"]),
        (
            "/Subtype/Highlight/C[1 1 0]/QuadPoints[95 711 195 711 95 695 195 695]",
            [],
            ["$1,482.00"],
        ),
        ("/Subtype/Square/F 32", [appearance("1 g 0 0 100 16 re f")], ["$1,482.00"]),
        ("/Subtype/Text/Contents(A comment)", [], ["$1,482.00"]),
    ],
)
def test_an_opaque_annotation_hides_the_text_under_it(annotated, entries, more, expected, page):
    assert annotated(entries, *more, content=PAGE, page=page) == expected


@pytest.mark.parametrize(("state", "expected"), [("ON", ["PAID"]), ("OFF", [])])
def test_an_annotation_follows_its_layer(annotated, state, expected):
    catalog = f"/OCProperties<</OCGs[8 0 R]/D<</{state}[8 0 R]>>>>"
    more = showing("PAID"), "<</Type/OCG/Name(Marks)>>"
    assert annotated("/Subtype/Stamp/OC 8 0 R", *more, catalog=catalog) == expected


@pytest.mark.parametrize(("policy", "expected"), [("AnyOn", []), ("AllOff", ["PAID"])])
def test_an_annotation_follows_a_rule_over_layers(annotated, policy, expected):
    catalog = "/OCProperties<</OCGs[8 0 R]/D<</BaseState/OFF>>>>"
    more = showing("PAID"), "<</Type/OCG/Name(Marks)>>"
    entries = f"/Subtype/Stamp/OC<</Type/OCMD/OCGs 8 0 R/P/{policy}>>"
    assert annotated(entries, *more, catalog=catalog) == expected


def test_a_covered_field_is_left_out(texts):
    field = f"<</Type/Annot/Subtype/Widget/FT/Tx/T(a)/V(1482){RECT}/AP<</N 7 0 R>>>>"
    cover = f"<</Type/Annot/Subtype/Square/IC[1 1 1]/C[1 1 1]{RECT}>>"
    options = {"page": "/Annots[6 0 R 8 0 R]", "catalog": FORM % ""}
    assert texts(ELSEWHERE, field, showing("1482"), cover, **options) == ["Invoice"]
