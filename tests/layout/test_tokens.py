import numpy as np

from fieldwise.layout.tokens import Tokens

TEXTS = ["No.4711: $1,200.50", " Due 3/2/20 ", "Zoë", "x:"]


def shapes_of(texts):
    tokens = Tokens(texts)
    return tokens.shapes(tokens.values("amount"), tokens.values("date"))


def test_tokens_are_runs_of_letters_or_digits_with_offsets_into_their_own_text():
    tokens = Tokens(TEXTS)
    found = [TEXTS[at][a:b] for at, (a, b) in zip(tokens.text, tokens.offsets, strict=True)]
    assert "|".join(found) == "No|.|4711|:|$|1|,|200|.|50|Due|3|/|2|/|20|Zoë|x|:"
    assert tokens.counts.tolist() == [10, 6, 1, 2]
    assert tokens.values("date").tolist() == [[11], [15]]


def test_a_texts_shapes_depend_on_no_other_text():
    alone = np.concatenate([shapes_of([text]) for text in TEXTS])
    assert np.array_equal(shapes_of(TEXTS), alone)
    assert alone[:, 11].tolist() == [0] * 4 + [1] * 6 + [0] * 9  # after a colon
