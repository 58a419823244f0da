import random
from collections import Counter

import pytest

from fieldwise.document import Document
from fieldwise.text.passages.rebuilding import passages_of, text_passages
from fieldwise.text.passages.retrieval import retrieve
from fieldwise.text.sentences.keywords import Keywords
from tests.pages import box, page, random_page


def column(left, top, *texts):
    return [box(text, left, top + 12 * row) for row, text in enumerate(texts)]


def document(*pages, outline=()):
    ordered = (sorted(boxes, key=lambda one: one.bbox[1::-1]) for boxes in pages)
    return Document(tuple(page(*boxes) for boxes in ordered), outline)


def texts(passages):
    return [passage.text for passage in passages]


def test_a_sentence_runs_across_lines_columns_and_pages_without_running_heads():
    def margins(number):
        return [box("Harbour Funds prospectus", 50, 20), box(f"Page {number}", 280, 770)]

    first = column(
        50,
        120,
        "Fees are paid monthly. The Fund has ap-",
        "pointed as its one and only depositary the",
    )
    second = column(
        320,
        120,
        "Birch Bank S.A. of Luxembourg, which is to",
        "keep all the assets that belong to the Sub-",
    )
    third = column(50, 120, "Funds in custody. It may delegate.")
    pages = first + second + margins(1), third + margins(2), margins(3)
    passages = passages_of(document(*pages))
    assert texts(passages[:3]) == [
        "Fees are paid monthly.",
        "The Fund has appointed as its one and only depositary the Birch Bank S.A. of Luxembourg, "
        "which is to keep all the assets that belong to the Sub-Funds in custody.",
        "It may delegate.",
    ]
    assert texts(passages[3:]) == ["Harbour Funds prospectus", "Page 1", "Page 2", "Page 3"]
    flow = passages[1].flow
    bank, custody = flow.text.index("Birch"), flow.text.index("custody")
    assert flow.place(bank, bank + 10) == (1, (320, 120, 370, 130))
    assert flow.place(custody, custody + 7) == (2, (95, 120, 130, 130))


def test_a_directorys_cells_and_a_tables_rows_know_their_roles():
    boxes = [
        *(
            box(role, left, 120, font="Bold")
            for role, left in [("Depositary", 50), ("Auditor", 320)]
        ),
        *column(50, 132, "Birch Bank S.A.", "2 Long Quay of the Harbour Road"),
        *column(320, 132, "Cobalt LLP", "9 Short Street by the Old Market"),
        box("Expected leverage", 50, 300),
        box("200%", 250, 300),
    ]
    by_text = {passage.text: passage for passage in passages_of(document(boxes))}
    assert by_text["Birch Bank S.A."].heading.title == "Depositary"
    assert by_text["Cobalt LLP"].heading.title == "Auditor"
    assert by_text["200%"].label == "Expected leverage"


@pytest.mark.parametrize("source", ["contents", "outline", None])
def test_a_section_is_retrieved_by_its_title_in_the_contents_or_the_outline(source):
    titles = ["Summary", "Risks", "Fees", "The depositary", "Taxes", "Notices"]
    contents = column(50, 120, *(f"{title} ..... {at + 2}" for at, title in enumerate(titles)))
    body = [
        box(text, 50, 120 + 30 * row)
        for row, text in enumerate(
            [
                "4. The depositary",
                "It is a bank.",
                "It is called Birch.",
                "5. Taxes",
                "None are due.",
            ]
        )
    ]
    outline = (("The depositary", 2), ("Taxes", 2)) if source == "outline" else ()
    passages = passages_of(
        document(contents if source == "contents" else [], body, outline=outline)
    )
    found = retrieve(passages, ["Custodian"], Keywords({"Custodian": ["Depositary"]}), "candidates")
    kept = texts(candidate.passage for candidate in found)
    assert ("It is called Birch." in kept) == bool(source)
    assert "None are due." not in kept


def test_no_text_of_a_page_is_lost_or_doubled():
    chance = random.Random(0)
    for _ in range(30):
        one = Document((random_page(chance),))
        found = " ".join(texts(passages_of(one))).split()
        assert Counter(found) == Counter(word for box in one.boxes for word in box.text.split())


@pytest.mark.parametrize(
    "sentences",
    [
        [
            "J.P. Birch Bank S.A. Luxembourg Branch acts for Acme Inc. under No. 5.",
            "It is paid 0.5%.",
        ],
        ["The depositary is Birch S.A.", "The fee is low (e.g. 1%).", "“Fund” means it!"],
        ["1.2. Scope of work.", "Mr. Shaw signs."],
    ],
)
def test_abbreviations_and_numbers_end_no_sentence(sentences):
    assert texts(text_passages(" ".join(sentences))) == sentences


def test_any_text_is_parted_into_short_passages_that_keep_all_its_ink():
    chance = random.Random(0)
    pieces = ["a", "Bc", ".", " ", " ", "\n", "\r\n\r\n", "😀", "x" * 900, " " * 1500, "; ", "S.A."]
    for _ in range(200):
        text = "".join(chance.choices(pieces, k=chance.randrange(40)))
        found = texts(text_passages(text))
        assert "".join("".join(found).split()) == "".join(text.split())
        assert all(0 < len(one.strip()) <= 2000 for one in found)


def test_apostrophes_loose_accents_and_soft_hyphens_part_no_word():
    passages = text_passages("O'Brien's Socie\u0301te\u0301 in Frank\xadfurt")
    (candidate,) = retrieve(passages, ["A"], Keywords({}), "sentences")
    assert candidate.sentence.words == ("O'Brien", "'s", "Société", "in", "Frankfurt")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_blank_lines_part_paragraphs_with_any_line_end(end):
    _, second = text_passages(f"Depositary{end}{end}It is{end}Birch.")
    assert (second.heading.title, second.text.split()) == ("Depositary", ["It", "is", "Birch."])
