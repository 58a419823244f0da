import random

import pytest

from fieldwise.labels.locate import Locator
from fieldwise.layout.graph import Graph
from tests.pages import box, graph_of, lines, page


def places(sheet, value, kind, **conventions):
    graph = graph_of(sheet, **conventions)
    return [graph.text_of(span) for span in Locator(graph).places(value, kind)]


@pytest.mark.parametrize(
    ("printed", "value", "kind", "found"),
    [
        ("Total $5,625.00", "5625.00", "amount", "$5,625.00"),
        ("Summe 1.234,50 €", "1234.50", "amount", "1.234,50 €"),
        ("Flight 3/2/20-3/25/20", "2020-03-02", "date", "3/2/20"),
        ("Invoice No.4711 of May", "4711", "id", "4711"),
        ("Bill to: ACME, INC. (Ohio)", "Acme Inc", "text", "ACME, INC"),
        ("Bill to: Acme Inc., Ohio", "Acme Inc.", "text", "Acme Inc."),
        ("Tel: (555) 010-4477", "(555) 010 4477", "text", "(555) 010-4477"),
        ("An: MÜLLER GROSS", "Müller Groß", "text", "MÜLLER GROSS"),
        ("IŞIKLAR YAPI İNŞAAT", "Işıklar Yapı İnşaat", "text", "IŞIKLAR YAPI İNŞAAT"),
        ("No. INV-12A¹", "INV-12A", "id", "INV-12A"),
        ("Total 460 EUR²", "460.00", "amount", "460 EUR"),
        ("2024年3月15日発行", "2024-03-15", "date", "2024年3月15日"),
        ("Weight 1,5 kg", "1.50", "number", "1,5"),
        ("Total 12,00 €", "EUR", "currency", "€"),
    ],
)
def test_a_value_is_found_whatever_its_spelling(printed, value, kind, found):
    assert places(lines(printed), value, kind) == [found]


def test_every_place_is_found():
    assert places(lines("12.00", "Paid $12", "112.00"), "12.00", "amount") == ["12.00", "$12"]


def test_a_part_of_a_number_or_a_word_is_no_place():
    assert places(lines("147110", "Acmes"), "4711", "id") == []
    assert places(lines("147110", "Acmes"), "Acme", "text") == []


@pytest.mark.parametrize(
    ("printed", "value"), [("2.00%", "200%"), ("M1-12", "M11-2"), ("0.5%", "5%")]
)
def test_other_punctuation_between_digits_is_another_value(printed, value):
    assert places(lines(printed), value, "text") == []


def test_a_long_list_is_found_without_comparing_each_value_with_each_span(monkeypatch):
    values = [f"Part {number:04} A" for number in range(300)]
    graph, read = graph_of(lines(*values)), []
    text_of = Graph.text_of
    monkeypatch.setattr(Graph, "text_of", lambda *given: read.append(0) or text_of(*given))
    locator = Locator(graph)
    assert all(len(locator.places(value, "text")) == 1 for value in values)
    assert len(read) == len(values)


def test_the_documents_own_evidence_decides_a_date():
    sheet = lines("03/04/2020", "25/04/2020")
    assert places(sheet, "2020-04-03", "date", day_first=False) == ["03/04/2020"]
    assert places(sheet, "2020-03-04", "date", day_first=False) == []


def test_a_name_over_two_lines_is_found_beside_another_column():
    sheet = page(box("To: Northern", 0, 0), box("No. 7", 300, 0), box("Tools Ltd", 0, 12))
    assert places(sheet, "Northern Tools Ltd", "text") == ["Northern Tools Ltd"]


def test_a_name_that_wraps_inside_a_sentence_is_found():
    sheet = lines("Engineer at Northern", "Tools Ltd, Leeds")
    assert places(sheet, "Northern Tools Ltd", "text") == ["Northern Tools Ltd"]


def test_a_given_place_narrows_the_places():
    graph = graph_of(lines("Acme", "x", "Acme"), lines("Acme"))
    locator = Locator(graph)
    everywhere = locator.places("Acme", "text")
    assert [graph.page_of(span) for span in locator.at(everywhere, 2, None)] == [2]
    (span,) = locator.at(everywhere, 1, (40, 70, 90, 90))
    assert graph.bbox_of(span) == (50, 74, 70, 84)


@pytest.mark.parametrize("seed", range(20))
def test_any_run_of_words_up_to_a_boxs_end_is_found(seed):
    draw = random.Random(seed)
    words = ["".join(draw.choices("abcdé019", k=draw.randrange(4, 9))) for _ in range(16)]
    value = " ".join(words[draw.randrange(8) : draw.choice([8, 12, 16])])
    sheet = lines(*(" ".join(words[start : start + 4]) for start in range(0, 16, 4)))
    assert places(sheet, value.upper(), "text") == [value]
