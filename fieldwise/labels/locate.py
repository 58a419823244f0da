"""Finding every place where a value stands, in a graph or in running text.

Both are indexed once, so a list of thousands of values takes little longer than a few.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from fieldwise.document import BBox
from fieldwise.layout.arrays import Ints
from fieldwise.layout.graph import Graph
from fieldwise.layout.tokens import TOKEN, Tokens
from fieldwise.schema import Conventions, FieldType
from fieldwise.values import PARSED, comparable, find_values, normalise, readings, skeleton

Place = TypeVar("Place")
Hashes = NDArray[np.uint64]
TextRange = tuple[int, int, int]
"""The number of a text, and a range of it."""

_BASE = 0x9E3779B97F4A7C15  # It is odd, so it has an inverse among 64-bit numbers.
_MOST_MARKS = 3  # at each end of a value in running text
_EDGE_MARKS = re.compile(r"^[\W_]*|[\W_]*$")
_FIGURE_BEFORE, _FIGURE_AFTER = re.compile(r"\d[.,]\Z"), re.compile(r"[.,]\d")


class Locator:
    """Finds the spans of one document that spell a value, whatever the spelling."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._parsed: dict[FieldType, dict[str, list[int]]] = {}
        self._spelled: dict[tuple[str, FieldType], list[int]] = {}

    def places(self, value: str, kind: FieldType) -> list[int]:
        """One span for each place where the normalised `value` stands."""
        graph = self.graph
        if kind in PARSED:
            if kind not in self._parsed:
                spans = range(len(graph.spans.first))[graph.spans.of_type(kind)]
                texts = ((span, graph.text_of(span)) for span in spans)
                self._parsed[kind] = _by_value(texts, kind, graph.conventions)
            return self._parsed[kind].get(comparable(value, kind), [])
        if (value, kind) not in self._spelled:
            found = self._index.find(skeleton(value)) + graph.spans.of_type(kind).start
            spellings = {
                span: (graph.text_of(span), *self._around(span)) for span in found.tolist()
            }
            self._spelled[value, kind] = graph.apart(_equal_to(value, kind, spellings))
        return self._spelled[value, kind]

    def at(self, places: list[int], page: int | None, bbox: BBox | None) -> list[int]:
        """Those of `places` that are on the page and touch the box that the user gave."""
        return [
            span
            for span in places
            if (page is None or page == self.graph.page_of(span))
            and (bbox is None or _touch(bbox, self.graph.bbox_of(span)))
        ]

    @cached_property
    def _index(self) -> "_Index":
        graph, spans = self.graph, self.graph.spans
        words = [word for text in graph.texts for word in TOKEN.findall(text)]
        letters = _Letters([words[source] for source in graph.token_source.tolist()])
        first, last, path = (
            one[spans.of_type("text")] for one in (spans.first, spans.last, spans.path)
        )
        starts, ends = letters.bounds[first], letters.bounds[last + 1]
        hashes = letters.hashes(starts, ends)
        # A span that leaves its box skips the boxes that do not continue it.
        across, box_bounds = np.flatnonzero(path), letters.bounds[graph.box_starts]
        starts, ends, last_box = starts[across], ends[across], graph.token_box[last[across]]
        lengths = box_bounds[graph.token_box[first[across]] + 1] - starts
        joined = letters.hashes(starts, starts + lengths)
        for link in spans.paths[path[across]].T:
            box = spans.links[1, link]
            start = box_bounds[box]
            end = np.where(link == 0, start, np.where(box == last_box, ends, box_bounds[box + 1]))
            joined += letters.hashes(start, end) * letters.powers[lengths]
            lengths += end - start
        hashes[across] = joined
        return _Index(hashes)

    def _around(self, span: int) -> tuple[str, str]:
        graph = self.graph
        first, last = graph.spans.first.item(span), graph.spans.last.item(span)
        opening, closing = (graph.boxes[graph.token_box.item(at)].text for at in (first, last))
        start, end = graph.offsets.item(first, 0), graph.offsets.item(last, 1)
        return opening[max(start - 2, 0) : start], closing[end : end + 2]


class TextLocator:
    """Finds the ranges of running texts that spell a value, by the same rules."""

    def __init__(self, texts: Sequence[str], conventions: Conventions) -> None:
        self.texts, self.conventions = texts, conventions
        self._parsed: dict[FieldType, dict[str, list[TextRange]]] = {}
        self._by_length: dict[int, tuple[Ints, Ints, _Index]] = {}

    def places(self, value: str, kind: FieldType) -> list[TextRange]:
        """One range for each place where the normalised `value` stands, in reading order."""
        if kind not in PARSED:
            places = (_equal_to(value, kind, one)[:1] for one in self._spellings(skeleton(value)))
            return _apart(place for best in places for place in best)
        if kind not in self._parsed:
            texts = (
                ((number, start, end), text[start:end])
                for number, text in enumerate(self.texts)
                for start, end in find_values(text, kind)
            )
            self._parsed[kind] = _by_value(texts, kind, self.conventions)
        return _apart(self._parsed[kind].get(comparable(value, kind), []))

    @cached_property
    def _tokens(self) -> tuple[Tokens, Ints, "_Letters"]:
        tokens = Tokens(self.texts)
        return tokens, tokens.offsets, _Letters(tokens.words)

    def _spellings(self, key: str) -> Iterator[dict[TextRange, tuple[str, str, str]]]:
        """For each run of tokens with these letters and digits: it, with more or fewer marks."""
        tokens, offsets, letters = self._tokens
        if len(key) not in self._by_length:
            first = np.flatnonzero(np.diff(letters.bounds))
            ends = letters.bounds[first] + len(key)
            last = (letters.bounds.searchsorted(ends) - 1).clip(0, len(tokens.words) - 1)
            fits = (letters.bounds[last + 1] == ends) & (tokens.text[first] == tokens.text[last])
            hashes = letters.hashes(letters.bounds[first[fits]], ends[fits])
            self._by_length[len(key)] = first[fits], last[fits], _Index(hashes)
        first, last, index = self._by_length[len(key)]
        for run in index.find(key).tolist():
            number = tokens.text.item(first[run])
            text, start, end = (
                self.texts[number],
                offsets.item(first[run], 0),
                offsets.item(last[run], 1),
            )
            before = _EDGE_MARKS.findall(f"x{text[max(start - _MOST_MARKS, 0) : start]}")[1]
            after = _EDGE_MARKS.findall(f"{text[end : end + _MOST_MARKS]}x")[0]
            ranges = product(
                range(start - len(before), start + 1), range(end, end + len(after) + 1)
            )
            yield {
                (number, one, other): (
                    text[one:other],
                    text[max(one - 2, 0) : one],
                    text[other : other + 2],
                )
                for one, other in ranges
            }


class _Letters:
    """The skeletons of tokens in one row, with a rolling hash for any stretch of it.

    bounds: (tokens + 1), where each token starts in the row.
    """

    def __init__(self, words: Sequence[str]) -> None:
        keys = list(map({word: skeleton(word) for word in set(words)}.__getitem__, words))
        self.bounds = np.append(0, np.fromiter(map(len, keys), np.int64, len(keys)).cumsum())
        codes = _codes("".join(keys))
        self.powers = _powers(_BASE, len(codes) + 1)
        self._inverses = _powers(pow(_BASE, -1, 1 << 64), len(codes) + 1)
        self._sums = np.append(np.uint64(0), (codes * self.powers[:-1]).cumsum())

    def hashes(self, starts: Ints, ends: Ints) -> Hashes:
        return (self._sums[ends] - self._sums[starts]) * self._inverses[starts]


class _Index:
    def __init__(self, hashes: Hashes) -> None:
        self._order = hashes.argsort()
        self._sorted = hashes[self._order]

    def find(self, key: str) -> Ints:
        """The positions of the skeleton's hash, in order."""
        if not key:
            return self._order[:0]
        wanted = (_codes(key) * _powers(_BASE, len(key))).sum()
        start, end = self._sorted.searchsorted(wanted), self._sorted.searchsorted(wanted, "right")
        return np.sort(self._order[start:end])


def _codes(text: str) -> Hashes:
    return np.frombuffer(text.encode("utf-32-le"), "<u4").astype(np.uint64)


def _powers(base: int, count: int) -> Hashes:
    return np.append(np.uint64(1), np.full(count - 1, base, np.uint64)).cumprod()


def _by_value(
    texts: Iterable[tuple[Place, str]], kind: FieldType, conventions: Conventions
) -> dict[str, list[Place]]:
    """A text that the conventions leave open is a place of each of its readings."""
    found: dict[str, list[Place]] = {}
    for place, text in texts:
        value = normalise(text, kind, conventions)
        for reading in [value] if value else readings(text, kind):
            found.setdefault(comparable(reading, kind), []).append(place)
    return found


def _equal_to(
    value: str, kind: FieldType, spellings: dict[Place, tuple[str, str, str]]
) -> list[Place]:
    """spellings: each place's text, and the two characters before and after it.

    "Acme Inc", "Acme Inc." and ": Acme Inc" all match, so those punctuated as the label come first.
    """
    key, wanted = comparable(value, kind), _edge_marks(value)
    is_figure = kind == "text" and not any(map(str.isalpha, value))

    def is_equal(text: str, before: str, after: str) -> bool:
        opening, closing = _edge_marks(text)
        is_cut = _FIGURE_BEFORE.search(before + opening) or _FIGURE_AFTER.match(closing + after)
        return not (is_figure and is_cut) and comparable(text, kind) == key  # "5%" in "0.5%"

    def misfit(place: Place) -> tuple[int, int]:
        text = spellings[place][0]
        return sum(map(str.__ne__, _edge_marks(text), wanted)), len(text)

    return sorted((place for place, one in spellings.items() if is_equal(*one)), key=misfit)


def _apart(places: Iterable[TextRange]) -> list[TextRange]:
    """Of ranges that overlap, the first and longest."""
    kept: list[TextRange] = []
    for place in sorted(places, key=lambda place: (*place[:2], -place[2])):
        if not kept or place[:2] >= (kept[-1][0], kept[-1][2]):
            kept.append(place)
    return kept


def _edge_marks(text: str) -> tuple[str, str]:
    marks = _EDGE_MARKS.findall("".join(text.split()))
    return marks[0], marks[1]


def _touch(one: BBox, other: BBox) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
