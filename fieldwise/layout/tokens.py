"""A box's text as tokens, the unit in which values start and end.

A token is a run of letters, a run of digits, or one other character. So `No.4711` can give
`4711`, whatever the encoder's own vocabulary.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from fieldwise.layout.arrays import Floats, Ints
from fieldwise.values import find_values

TOKEN = re.compile(r"[^\W\d_]+|\d+|\S")
SHAPES = 18
SPACE_BEFORE, SPACE_AFTER, MARK = 0, 1, 8  # columns of the shapes


@dataclass(frozen=True, slots=True)
class Tokens:
    """offsets: (tokens, 2) in characters. shapes: (tokens, SHAPES).

    amounts, dates: (values, 2), the first and last token of each.
    """

    offsets: Ints
    shapes: Floats
    amounts: Ints
    dates: Ints


@lru_cache(maxsize=1 << 15)
def tokens_of(text: str) -> Tokens:
    offsets = [match.span() for match in TOKEN.finditer(text)]
    padded = f" {text} "
    shapes = np.zeros((len(offsets), SHAPES), np.float32)
    shapes[:, :12] = [
        (
            padded[start].isspace(),
            padded[end + 1].isspace(),
            index == 0,
            index == len(offsets) - 1,
            (token := text[start:end]).isdigit(),
            token.isupper(),
            token.istitle(),
            token.islower(),
            not token.isalnum(),
            min(end - start, 12) / 6,
            token.isdigit() and end - start >= 5,
            ":" in text[max(start - 40, 0) : start],
        )
        for index, (start, end) in enumerate(offsets)
    ]
    starts = {start: index for index, (start, _) in enumerate(offsets)}
    ends = {end: index for index, (_, end) in enumerate(offsets)}
    values = []
    for column, found in (12, find_values(text, "amount")), (15, find_values(text, "date")):
        spans = [
            (starts[start], ends[end]) for start, end in found if start in starts and end in ends
        ]
        for first, last in spans:
            shapes[first : last + 1, column] = shapes[first, column + 1] = 1
            shapes[last, column + 2] = 1
        values.append(np.array(spans, np.int64).reshape(-1, 2))
    return Tokens(np.array(offsets, np.int64), shapes, *values)
