"""Glyphs whose place, size or order is not that of their text."""

import pytest


def span(actual, shown):
    return f"/Span<</ActualText{actual}>> BDC {shown} EMC "


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        (span("(Acme Tools Ltd)", "(Acme Tools Ltd) Tj"), ["Acme Tools Ltd"]),
        (span("(Acme Tools Ltd)", "(Acme ) Tj (Tools ) Tj (Ltd) Tj"), ["Acme Tools Ltd"]),
        (span("(Acme Tools)", "(Acme) Tj 0 -12 Td (Tools) Tj"), ["Acme", "Tools"]),
        (span("(1 234,50 EUR)", "(x xxx,xx ) Tj (xxx) Tj") + "( net) Tj", ["1 234,50 EUR net"]),
        ("(o) Tj " + span("(ffi)", "(X) Tj") + "(ce) Tj", ["office"]),
        (span("<FEFF20AC>", "(E) Tj") + "(12) Tj", ["€12"]),
        (span("<FEFF05D005DC05D505DF>", "(abcd) Tj"), ["אלון"]),
        ("($287) Tj " + span("(2)", r"(\262) Tj"), ["$287²"]),
        (span("()", "(Total) Tj"), ["Total"]),
    ],
)
def test_actual_text_keeps_its_order(texts, shown, expected):
    assert texts(f"BT /F 10 Tf 100 700 Td {shown} ET") == expected


@pytest.mark.parametrize(("unit", "size"), [(1, 0.1), (0.01, 10), (0.002, 50)])
@pytest.mark.parametrize("up", [1, -1])
def test_a_type_3_font_has_the_size_that_it_is_drawn_in(read, unit, size, up):
    names = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
    font = (
        f"<</Type/Font/Subtype/Type3/FontBBox[0 0 50 72]/FontMatrix[{unit} 0 0 {up * unit} 0 0]"
        f"/FirstChar 48/LastChar 57/Widths[{'50 ' * 10}]"
        f"/Encoding<</Differences[48/{'/'.join(names)}]>>"
        f"/CharProcs<<{''.join(f'/{name} 7 0 R' for name in names)}>>>>"
    )
    content = f"BT /T {size} Tf 1 0 0 {up} 100 700 Tm [(12) {-300 / size} (345)] TJ ET"
    (page,) = read(
        content, font, ("", "50 0 0 0 50 72 d1 0 0 40 72 re f"), fonts="/T 6 0 R"
    ).document.pages
    (box,) = page.boxes
    assert (box.text, page.angle) == ("12345", 0)
    assert box.bbox == pytest.approx((100, 92, 125.3, 102), abs=0.1)


def test_a_page_is_measured_in_points_whatever_its_unit(read):
    page = "/UserUnit 72/MediaBox[0 0 8 11]"
    (page,) = read("BT /F 0.125 Tf 1 10 Td (Total due) Tj ET", page=page).document.pages
    assert (page.width, page.height) == (576, 792)
    assert [(box.text, box.size, box.bbox[:2]) for box in page.boxes] == [
        ("Total due", 9, (72, 64.8))
    ]


@pytest.fixture
def visually(read):
    """Read glyphs that stand from left to right, each five points wide."""

    def boxes(glyphs, backwards=False):
        codes = {glyph: 65 + number for number, glyph in enumerate(dict.fromkeys(glyphs))}
        pairs = "".join(f"<{n:x}> <{g.encode('utf-16-be').hex()}>\n" for g, n in codes.items())
        cmap = "", f"begincmap {len(codes)} beginbfchar {pairs} endbfchar endcmap"
        widths = f"/FirstChar 65/LastChar 124/Widths[{'500 ' * 60}]"
        font = f"<</Type/Font/Subtype/Type1/BaseFont/Plain/ToUnicode 7 0 R{widths}>>"
        content = f"100 700 Td <{''.join(f'{codes[glyph]:x}' for glyph in glyphs)}> Tj"
        if backwards:
            each = [
                f"1 0 0 1 {100 + 5 * n} 700 Tm <{codes[g]:x}> Tj " for n, g in enumerate(glyphs)
            ]
            content = "".join(reversed(each))
        return read(f"BT /R 10 Tf {content} ET", font, cmap, fonts="/R 6 0 R").document.boxes

    return boxes


def turned(text):
    return text[::-1]


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize(
    ("visual", "logical"),
    [
        (turned("אלון רהיטים"), "אלון רהיטים"),
        ("₪ 1,284.50 " + turned("לתשלום:"), "לתשלום: 1,284.50 ₪"),
        ("INV-20417 " + turned("חשבונית מספר"), "חשבונית מספר INV-20417"),
        (turned("בעמ") + " Acme Tools " + turned("חברת"), "חברת Acme Tools בעמ"),
        ("Supplier: " + turned("אלון") + " Ltd", "Supplier: אלון Ltd"),
        ("To: " + turned("אלון רהיטים"), "To: אלון רהיטים"),
        ("Acme Tools Ltd " + turned("לקוח:"), "לקוח: Acme Tools Ltd"),
        ("(17%) " + turned("מעמ"), "מעמ (17%)"),
        ("(" + turned("ישראל") + ") " + turned("אלון"), "אלון (ישראל)"),
        ("03/02/2020 " + turned("תאריך"), "תאריך 03/02/2020"),
        ("-100 " + turned("הנחה"), "הנחה -100"),
        ("١٢٣٫٥٠ " + turned("المبلغ"), "المبلغ ١٢٣٫٥٠"),
        ("%15 " + turned("الضريبة"), "الضريبة 15%"),
        ("2020-03-02 " + turned("التاريخ"), "التاريخ 2020-03-02"),
        ("02-03-2020 " + turned("التاريخ"), "التاريخ 2020-03-02"),
        (turned("\ufeb3\ufefc\ufee1"), "سلام"),
        (["م", "لا", "س"], "سلام"),
        (["ل", "في"], "فيل"),
    ],
)
def test_right_to_left_text_comes_in_logical_order(visually, visual, logical, backwards):
    assert [box.text for box in visually(visual, backwards)] == [logical]


def test_right_to_left_words_keep_their_places(visually):
    (box,) = visually("120.50 " + turned("סך הכל"))
    assert box.text == "סך הכל 120.50"
    places = [box.bbox_of(*part)[::2] for part in [(0, 2), (3, 6), (0, 6), (7, 13), (0, 1)]]
    assert places == [(155, 165), (135, 150), (135, 165), (100, 130), (160, 165)]


def at(x, y, size, words):
    return f"BT /F {size} Tf {x} {y} Td ({words}) Tj ET "


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (at(100, 700, 10, "$287") + at(122.24, 703, 6, "45"), ["$287⁴⁵"]),
        (at(100, 700, 10, "$287") + at(125, 703, 6, "45"), ["$287⁴⁵"]),
        (at(100, 700, 10, "$287 ") + at(125, 703, 6, "45"), ["$287⁴⁵"]),
        (at(100, 700, 30, "$287") + at(167, 713, 12, "45"), ["$287⁴⁵"]),
        (at(122.24, 703, 6, "45") + at(9, 9, 10, "A") + at(100, 700, 10, "$287"), ["$287⁴⁵", "A"]),
        (
            "BT /F 10 Tf 9 9 Td (460.00) Tj /F 7 Tf 4 Ts (2) Tj /F 10 Tf 0 Ts ( net) Tj ET",
            ["460.00² net"],
        ),
        ("BT /F 10 Tf 9 9 Td (INV-20A) Tj /F 7 Tf 4 Ts (1,2) Tj ET", ["INV-20A¹,²"]),
        ("BT /F 7 Tf 4 Ts 9 9 Td (1) Tj /F 10 Tf 0 Ts (460.00) Tj ET", ["¹460.00"]),
        (at(100, 700, 10, "$287") + at(122.24, 700, 6, ".45"), ["$287.45"]),
        (at(100, 700, 10, "$287") + at(125, 703, 6, "45/100"), ["$287 45/100"]),
        (at(100, 700, 10, "$287") + at(125, 703, 6, "30 days"), ["$287", "30 days"]),
        (at(100, 700, 10, "$287") + at(140, 703, 6, "45"), ["$287", "45"]),
        (at(100, 700, 20, "$287") + at(144.5, 700, 10, "45"), ["$287⁴⁵"]),
        (at(100, 700, 20, "$287.") + at(150.1, 700, 10, "45"), ["$287.45"]),
        (at(100, 700, 10, "$287") + at(122.24, 703.3, 10, "45"), ["$287⁴⁵"]),
        (at(100, 700, 10, "$287") + at(122.24, 700.8, 10, "45"), ["$28745"]),
        (at(100, 700, 10, "$460") + at(122.24, 703, 9, "2"), ["$460²"]),
        (at(100, 700, 10, "$460") + at(122.24, 704, 6, "b"), ["$460ᵇ"]),
        (at(100, 700, 10, "$460") + at(122.24, 704, 6, "b,c"), ["$460ᵇ,ᶜ"]),
        (at(100, 700, 10, "14") + at(111.12, 704, 6, "th"), ["14th"]),
    ],
)
def test_small_raised_digits_become_superscripts(texts, content, expected):
    assert texts(content) == expected


@pytest.mark.parametrize("code", ["INV-20417", "1100-1.1/ll", "WAVY-0011"])
@pytest.mark.parametrize("spacing", [-0.5, -1, -1.5])
def test_tight_spacing_does_not_cut_a_code(texts, code, spacing):
    assert texts(f"BT /F 10 Tf {spacing} Tc 100 700 Td ({code}) Tj ET") == [code]


@pytest.mark.parametrize("back", [150, 300, 450, 550])
@pytest.mark.parametrize("cut", [3, 4, 6])
@pytest.mark.parametrize("joint", ["{}", "] TJ [{}"])
def test_kerning_does_not_cut_a_code(texts, back, cut, joint):
    pieces = f"[({'INV-20417'[:cut]}) {joint.format(back)} ({'INV-20417'[cut:]})] TJ"
    assert texts(f"BT /F 10 Tf 100 700 Td {pieces} ET") == ["INV-20417"]


def test_pieces_that_overlap_a_little_join_in_any_order(texts):
    content = at(117.5, 700, 10, "20417") + at(9, 9, 10, "A") + at(100, 700, 10, "INV-")
    assert texts(content) == ["INV-20417", "A"]


@pytest.mark.parametrize("figure", ["$1,284.50", "INV-20417", "14/03/2024", "$12", "1.284,50"])
@pytest.mark.parametrize("spacing", [1.5, 3, 5])
def test_a_letter_spaced_figure_stays_whole(texts, figure, spacing):
    content = at(9, 9, 10, "a b cd") + f"{spacing} Tc " + at(100, 700, 10, figure)
    assert texts(content)[0] == figure


def test_plain_digits_close_up_only_if_no_table_is_that_narrow(texts):
    assert texts("1.5 Tc " + at(100, 700, 10, "20417")) == ["20417"]
    assert texts("3 Tc " + at(100, 700, 10, "1101")) == ["1 1 0 1"]
    assert texts("3 Tc " + at(100, 700, 10, "-11-1--")) == ["- 1 1 - 1 - -"]
