import random

import pytest

from fieldwise.schema import Conventions
from fieldwise.values import comparable, find_values, normalise, readings

PIECES = [*"0123456789.,-/ ()$€'x:é²٣\u00a0", "12", "000", "2020", "May", "EUR", "CR", "er", "st"]


def test_text_and_ids_stay_as_printed() -> None:
    assert normalise(" Acme\n Inc. ", "text", Conventions()) == "Acme Inc."
    assert normalise("00471", "id", Conventions()) == "00471"
    assert normalise(" ", "text", Conventions()) is None


def test_words_compare_by_their_letters_and_digits() -> None:
    assert comparable("Ofﬁce-Straße №１", "text") == "officestrasseno1"
    assert comparable("MÜLLER", "text") == comparable("Mu\u0308ller", "text")
    assert comparable("O´Brien", "text") == comparable("O'Brien", "text")
    assert comparable("007", "id") != comparable("7", "id")


def test_amounts_compare_by_number_and_sign() -> None:
    assert comparable("12.500", "amount") == comparable("12.5", "amount")
    assert comparable("-0.00", "amount") == comparable("0", "amount")
    assert len({comparable(value, "amount") for value in ("12.00", "-12.00", "120.00")}) == 3


def test_a_key_is_the_keys_of_its_pieces() -> None:
    rng = random.Random(0)
    for _ in range(500):
        text = "".join(rng.choices("aΣςßİé e\u0301ﬁ½-7ｶﾞ한", k=8))
        cut = rng.randint(0, 8)
        pieces = comparable(text[:cut], "text") + comparable(text[cut:], "text")
        assert pieces == comparable(text, "text")


@pytest.mark.parametrize("kind", ["amount", "date"])
def test_every_range_is_a_value_and_cuts_no_word_or_number(kind) -> None:
    rng = random.Random(0)
    for _ in range(10_000):
        text = "".join(rng.choices(PIECES, k=rng.randint(1, 12)))
        for start, end in find_values(text, kind):
            assert readings(text[start:end], kind), text
            for cut in {start, end} - {0, len(text)}:
                pair = text[cut - 1 : cut + 1]
                assert not pair.isalpha() and not pair.isdecimal(), text


@pytest.mark.parametrize("piece", ["1", "111 ", "1.", "1,1 ", "1/1/20 ", "May 1", "$-(", "a1"])
def test_ranges_grow_in_step_with_a_long_text(piece: str) -> None:
    for kind in ("amount", "date"):
        short, long = (len(find_values(piece * times, kind)) for times in (2_000, 4_000))
        assert long <= 2.1 * short
