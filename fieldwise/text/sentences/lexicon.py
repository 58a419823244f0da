"""All that a sentence model knows by name: its fields, keywords, words and characters."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from fieldwise.architecture import Units
from fieldwise.layout.arrays import Floats
from fieldwise.readers import ReaderName
from fieldwise.schema import Schema
from fieldwise.text.sentences.keywords import Keywords

_DIGIT = re.compile(r"\d")
SPELLED = 24  # characters. A longer word is spelled by its two ends.
SHAPES = 7


@lru_cache(maxsize=1 << 16)
def word_key(word: str) -> str:
    """Case and digits are left to the character layer."""
    return _DIGIT.sub("0", word.lower())


def spelling(word: str) -> str:
    word = _DIGIT.sub("0", word)
    return word if len(word) <= SPELLED else word[: SPELLED // 2] + word[-SPELLED // 2 :]


def shape_of(word: str) -> int:
    """A number below `SHAPES`."""
    tests = word.isdecimal(), word.islower(), word.istitle(), word.isupper()
    return (*tests, any(map(str.isalpha, word)), any(map(str.isdigit, word)), True).index(True)


class Symbols:
    """Names, each with its row. Row 0 is for all others.

    Training changes only the first `learned` rows after it, since it meets no others.
    """

    def __init__(self, learned: Iterable[str], others: Iterable[str] = ()) -> None:
        first = dict.fromkeys(learned)
        self.learned = len(first)
        self.names = list({"": None} | first | dict.fromkeys(others))

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.names)}

    def rows(self, names: Iterable[str]) -> list[int]:
        find = self._rows.get
        return [find(name, 0) for name in names]


@dataclass(frozen=True)
class Lexicon:
    """`units` are what the model was taught to tag. `reader` read its PDFs.

    untaught: the fields of which training saw no value.
    vectors: (words, width), with which a new model's word vectors start.
    """

    schema: Schema
    keywords: Keywords
    words: Symbols
    characters: Symbols
    units: Units = "sentences"
    reader: ReaderName = "pdfium"
    untaught: tuple[str, ...] = ()
    vectors: Floats | None = field(default=None, compare=False, repr=False)

    @property
    def labels(self) -> list[str]:
        return self.schema.names
