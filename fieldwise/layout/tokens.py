"""Texts as tokens, the unit in which values start and end.

A token is a run of letters, of digits or of raised digits, or one other character. So `No.4711`
can give `4711`, whatever the encoder's own vocabulary.
"""

import re
from collections.abc import Sequence
from itertools import chain

import numpy as np

from fieldwise.layout.arrays import Floats, Ints, ranges, starts_of
from fieldwise.schema import FieldType
from fieldwise.values import PARSED
from fieldwise.values.characters import LETTER, RAISED, cached_when_short

# East Asian text has no spaces, so the day or currency that ends a value is a token of its own.
TOKEN = re.compile(rf"\d+|[日円元일원](?<=\d.)|{LETTER}+|[{RAISED}]+|\S")
SHAPES = 18
# Columns of the shapes.
SPACE_BEFORE, SPACE_AFTER, OPENS, CLOSES, DIGITS, MARK, AFTER_COLON = 0, 1, 2, 3, 4, 8, 11

_AROUND_TOKENS = re.compile(f"({TOKEN.pattern})")
_DIGIT = re.compile(r"\d")


def folded(texts: Sequence[str]) -> list[str]:
    """The same tokens with every digit 0, so that a number is known by its form alone."""
    return list(map(_folded, texts))


@cached_when_short
def _folded(text: str) -> str:
    return _DIGIT.sub("0", text)


class Tokens:
    """The tokens of several texts, found at once in one line that has a space before each text.

    origins, counts: (texts), where each starts in the line, and how many tokens it has.
    starts, ends: (tokens), in the line. text: (tokens), the number of each one's text.
    """

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts
        pieces = _AROUND_TOKENS.split(" " + " ".join(texts))
        self.words: list[str] = pieces[1::2]
        bounds = np.fromiter(map(len, pieces), np.int64, len(pieces)).cumsum()
        self.starts, self.ends = bounds[:-1:2], bounds[1::2]
        self.origins = starts_of(np.fromiter(map(len, texts), np.int64, len(texts)) + 1) + 1
        self.text = self.origins.searchsorted(self.starts, "right") - 1
        self.counts = np.bincount(self.text, minlength=len(texts))

    @property
    def offsets(self) -> Ints:
        """(tokens, 2), in characters of each token's own text."""
        return np.stack([self.starts, self.ends], axis=1) - self.origins[self.text, None]

    def values(self, kind: FieldType) -> Ints:
        """(2, values): the first and the last token of each, text by text."""
        found = list(map(PARSED[kind].find, self.texts))
        offsets = np.fromiter(chain.from_iterable(chain.from_iterable(found)), np.int64)
        starts, ends = offsets.reshape(-1, 2).T + self.origins.repeat(list(map(len, found)))
        tokens = np.stack([self.starts.searchsorted(starts), self.ends.searchsorted(ends)])
        first, last = tokens = tokens.clip(max=len(self.words) - 1)
        return tokens[:, (self.starts[first] == starts) & (self.ends[last] == ends)]

    def shapes(self, amounts: Ints, dates: Ints) -> Floats:
        """(tokens, SHAPES): each one's spacing, case and length, and its part in a value."""
        starts, lengths = self.starts, self.ends - self.starts
        digits, upper, title, lower, alphanumeric, colon = (
            np.frombuffer(bytes(map(test, self.words)), bool)
            for test in (
                str.isdigit,
                str.isupper,
                str.istitle,
                str.islower,
                str.isalnum,
                ":".__eq__,
            )
        )
        spaced = np.concatenate([[True], starts[1:] > self.ends[:-1], [True]])
        opens = np.concatenate([[True], self.text[1:] != self.text[:-1], [True]])
        last_colon = np.maximum.accumulate(np.append(0, starts * colon))[:-1]
        shapes = np.zeros((SHAPES, len(starts)), np.float32)
        shapes[:12] = (
            *(spaced[:-1], spaced[1:], opens[:-1], opens[1:]),
            *(digits, upper, title, lower, ~alphanumeric),
            np.minimum(lengths, 12) / 6,
            digits & (lengths >= 5),
            last_colon >= np.maximum(starts - 40, self.origins[self.text]),
        )
        for column, (first, last) in (12, amounts), (15, dates):
            shapes[column, ranges(first, last + 1 - first)[0]] = 1
            shapes[column + 1, first] = shapes[column + 2, last] = 1
        return shapes.T.copy()
