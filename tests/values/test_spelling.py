import random

import pytest

from fieldwise.schema import Conventions
from fieldwise.values import comparable, find_values, normalise, readings, skeleton

PIECES = [*"0123456789.,-/ ()$€'x:é²٣\u00a0", "12", "000", "2020", "May", "EUR", "CR", "er", "st"]
PIECES += ["⁴⁵", "M", "¢", "|", "▲", "万", "(-)", "Cr", "年", "月", "½", "kr", "X", "<", "十"]


def test_text_and_ids_stay_as_printed() -> None:
    assert normalise(" Acme\n Inc. ", "text", Conventions()) == "Acme Inc."
    assert normalise("00471", "id", Conventions()) == "00471"
    assert normalise(" ", "text", Conventions()) is None


def test_words_compare_by_their_letters_and_digits() -> None:
    assert comparable("Ofﬁce-Straße №１", "text") == "officestrasseno1"
    assert comparable("MÜLLER", "text") == comparable("Mu\u0308ller", "text")
    assert comparable("O´Brien", "text") == comparable("O'Brien", "text")
    assert comparable("007", "id") != comparable("7", "id")


EQUAL = [
    ("Acme Inc.", "ACME INC"),
    ("DE89 3704 0044 0532", "DE89370400440532"),
    ("(555) 010-4477", "555.010.4477"),
    ("12-3456789", "123456789"),
    ("09-25-17", "09 25 17"),
    ("INV-22", "inv 22"),
    ("2020/001", "2020-001"),
    ("7,838.80", "7838.80"),
    ("Unit 2,40000 Town", "Unit 2, 40000 Town"),
    ("IŞIKLAR İNŞAAT", "Işıklar inşaat"),
    ("ΑΘΗΝΑ", "Αθήνα"),
    ("19 %", "19%"),
    ("+49 30 1234-5678", "+49 (30) 12345678"),
    ("030/123456-78", "030 12345678"),
    ("123.456.789-09", "12345678909"),
    ("1½", "1 1/2"),
    ("Road 21/39,47400 Town", "Road 21/39, 47400 Town"),
    ("€100", "100 €"),
    ("$8.20", "8.20"),
]
DIFFERENT = [
    ("2.00%", "200%"),
    ("M1-12", "M11-2"),
    ("M1-12", "M112"),
    ("1.5%", "1-5%"),
    ("-5%", "5%"),
    ("5%", "5"),
    ("C++", "C#"),
    ("INV-2024-11-234", "INV-2024-112-34"),
    ("20240115-1", "2024011-51"),
    ("Rate -5%", "Rate 5%"),
    ("1 1/2", "11/2"),
    ("<5", ">5"),
    ("$100", "€100"),
    ("192.168.11.12", "192.168.111.2"),
    ("1234567.89", "12345678.9"),
]


@pytest.mark.parametrize("kind", ["text", "id"])
def test_punctuation_counts_only_where_it_changes_the_meaning(kind) -> None:
    for one, other in EQUAL + DIFFERENT:
        assert (comparable(one, kind) == comparable(other, kind)) == ((one, other) in EQUAL), one
    assert all(skeleton(one) == skeleton(other) for one, other in EQUAL)


def test_a_footnote_mark_is_no_part_of_an_id() -> None:
    assert normalise("INV-20417¹", "id", Conventions()) == "INV-20417"
    assert comparable("20417¹", "text") != comparable("204171", "text")


def test_amounts_compare_by_number_and_sign() -> None:
    assert comparable("12.500", "amount") == comparable("12.5", "amount")
    assert comparable("-0.00", "amount") == comparable("0", "amount")
    assert len({comparable(value, "amount") for value in ("12.00", "-12.00", "120.00")}) == 3


def test_a_skeleton_is_those_of_its_pieces() -> None:
    rng = random.Random(0)
    for _ in range(500):
        text = "".join(rng.choices("aΣςßİé e\u0301ﬁ½-7ｶﾞ한", k=8))
        cut = rng.randint(0, 8)
        pieces = skeleton(text[:cut]) + skeleton(text[cut:])
        assert pieces == skeleton(text)


@pytest.mark.parametrize("kind", ["amount", "date", "number", "currency"])
def test_every_range_is_a_value_and_cuts_no_word_or_number(kind) -> None:
    rng = random.Random(0)
    for _ in range(4_000):
        text = "".join(rng.choices(PIECES, k=rng.randint(1, 12)))
        for start, end in find_values(text, kind):
            assert readings(text[start:end], kind), text
            for cut in {start, end} - {0, len(text)}:
                pair = text[cut - 1 : cut + 1]
                assert not (
                    pair.isascii() and pair.isalnum() and pair.isalpha() != pair.isdecimal()
                )


@pytest.mark.parametrize("piece", ["1", "111 ", "1.", "1,1 ", "1/1/20 ", "May 1", "$-(", "a1"])
def test_ranges_grow_in_step_with_a_long_text(piece: str) -> None:
    for kind in ("amount", "date"):
        short, long = (len(find_values(piece * times, kind)) for times in (2_000, 4_000))
        assert long <= 2.1 * short
