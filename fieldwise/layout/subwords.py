"""Texts as an encoder takes them, in rows of subwords, and the way back from those to tokens."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from fieldwise.layout.arrays import Bools, Ints, ranges, starts_of
from fieldwise.layout.tokens import Tokens

if TYPE_CHECKING:
    from tokenizers import Tokenizer

_WORTH_THREADS = 256  # texts. For fewer, waking the tokenizer's threads costs more than it saves.


class Rows(NamedTuple):
    """Rows of subwords, each between a start and an end mark, one after the other.

    ids: (positions). wanted: (positions), those whose final state is used. lengths: (rows).
    """

    ids: Ints
    wanted: Bools
    lengths: Ints


class Bags(NamedTuple):
    """For each text a bag with its start mark, then one with the subwords of each of its tokens.

    members: wanted positions by number, bag after bag. sizes: (bags). counts: (texts), of bags.
    """

    members: Ints
    sizes: Ints
    counts: Ints


class Subwords:
    """A tokenizer as documents need it: it neither cuts nor pads, and `<mask>` stays text."""

    def __init__(self, tokenizer: "Tokenizer") -> None:
        tokenizer.no_truncation()
        tokenizer.no_padding()
        tokenizer.encode_special_tokens = True
        self.tokenizer = tokenizer
        self.marks: list[int] = tokenizer.encode("").ids

    def split(self, texts: Iterable[str]) -> list[Any]:
        """Each text's subwords, with offsets counted from a space put before it.

        The space makes a box's first word the same subwords as that word inside a sentence.
        """
        spaced = [f" {text}" for text in texts]
        if len(spaced) < _WORTH_THREADS:
            return [self.tokenizer.encode(text, add_special_tokens=False) for text in spaced]
        return self.tokenizer.encode_batch(spaced, add_special_tokens=False)

    def _rows(self, ids: Ints, counts: Ints, starts: bool) -> Rows:
        """Rows of `counts` of these subwords. `starts`: whether the start marks are wanted too."""
        lengths = counts + 2
        first = starts_of(lengths)
        last = first + lengths - 1
        wanted = np.ones(lengths.sum(), bool)
        wanted[first] = wanted[last] = False
        marked = np.zeros(len(wanted), np.int64)
        marked[wanted] = ids
        marked[first], marked[last] = self.marks
        wanted[first] = starts
        return Rows(marked, wanted, lengths)

    def arrange(self, texts: Sequence[str], longest: int, starts: bool) -> tuple[Rows, Bags]:
        """Each text in rows of at most `longest`. Without `starts` its first bag is empty."""
        tokens, encodings, size = Tokens(texts), self.split(texts), longest - 2
        counts = np.fromiter(map(len, encodings), np.int64, len(texts))
        ids = np.fromiter(chain.from_iterable([one.ids for one in encodings]), np.int64)
        heights = np.maximum(-(-counts // size), 1)
        line, text = ranges(np.zeros_like(heights), heights)
        rows = self._rows(ids, np.minimum(counts[text] - line * size, size), starts)

        pairs = chain.from_iterable([one.offsets for one in encodings])
        begins, ends = np.fromiter(chain.from_iterable(pairs), np.int64).reshape(-1, 2).T
        shift = (tokens.origins - 1).repeat(counts)
        first = (ends + shift).searchsorted(tokens.starts, "right")
        overlaps = np.maximum((begins + shift).searchsorted(tokens.ends) - first, 0)
        members, token = ranges(first, overlaps)
        first_tokens = starts_of(tokens.counts)
        if starts:
            # Each row's start mark is numbered before its subwords.
            members += np.arange(1, len(line) + 1).repeat(rows.lengths - 2)[members]
            marks = starts_of(counts) + starts_of(heights)
            members = np.insert(members, token.searchsorted(first_tokens), marks)
        return rows, Bags(members, np.insert(overlaps, first_tokens, starts), tokens.counts + 1)
