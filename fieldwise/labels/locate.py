"""Finding every place where a value stands."""

import re

import numpy as np

from fieldwise.document import BBox
from fieldwise.layout.graph import Graph
from fieldwise.layout.tokens import TOKEN
from fieldwise.schema import FieldType
from fieldwise.values import comparable, normalise, readings

EDGE_MARKS = re.compile(r"^[\W_]*|[\W_]*$")


class Locator:
    """Finds the spans of one document that spell a value, whatever the spelling."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        numbers: dict[str, int] = {}
        tokens = [token for text in graph.texts for token in TOKEN.findall(text)]
        token_numbers = np.array([numbers.setdefault(token, len(numbers)) for token in tokens])
        self._token_keys = [comparable(token, "text") for token in numbers]
        self._token_number = token_numbers[graph.token_source]
        self._typed: dict[FieldType, dict[str, list[int]]] = {}

        # How many letters and digits each span holds: enough to rule out nearly all of them.
        spans = graph.spans
        lengths = np.array([len(key) for key in self._token_keys])[self._token_number]
        before = np.append(0, np.cumsum(lengths))
        skipped = (
            before[graph.box_starts[spans.links[1]]] - before[graph.box_starts[spans.links[0] + 1]]
        )
        skipped[0] = 0
        self._lengths = (
            before[spans.last + 1] - before[spans.first] - skipped[spans.paths].sum(1)[spans.path]
        )

    def places(self, value: str, kind: FieldType) -> list[int]:
        """One span for each place where the normalised `value` stands."""
        if kind in ("amount", "date"):
            return self._by_value(kind).get(comparable(value, kind), [])
        return self._spelling(value, kind)

    def at(self, places: list[int], page: int | None, bbox: BBox | None) -> list[int]:
        """Those of `places` that are on the page and touch the box that the user gave."""
        return [
            span
            for span in places
            if page in (None, self.graph.page_of(span))
            and (bbox is None or _touch(bbox, self.graph.bbox_of(span)))
        ]

    def _by_value(self, kind: FieldType) -> dict[str, list[int]]:
        if kind not in self._typed:
            found = self._typed[kind] = {}
            among = self.graph.spans.of_type(kind)
            for span in range(among.start, among.stop):
                text = self.graph.text_of(span)
                value = normalise(text, kind, self.graph.conventions)
                for reading in [value] if value else readings(text, kind):
                    found.setdefault(comparable(reading, kind), []).append(span)
        return self._typed[kind]

    def _spelling(self, value: str, kind: FieldType) -> list[int]:
        graph, key = self.graph, comparable(value, kind)
        if not key:
            return []
        opens = np.array([key.startswith(token) for token in self._token_keys])[self._token_number]
        closes = np.array([key.endswith(token) for token in self._token_keys])[self._token_number]
        possible = (self._lengths == len(key)) & opens[graph.spans.first] & closes[graph.spans.last]
        possible[: graph.spans.of_type(kind).start] = False
        texts = {span: graph.text_of(span) for span in np.flatnonzero(possible).tolist()}
        # "Acme Inc", "Acme Inc." and ": Acme Inc" all match: keep the one punctuated as the label.
        wanted = _edge_marks(value)

        def misfit(span: int) -> tuple[int, int]:
            marks = zip(_edge_marks(texts[span]), wanted, strict=True)
            return sum(found != mark for found, mark in marks), len(texts[span])

        matches = [span for span, text in texts.items() if comparable(text, kind) == key]
        return graph.apart(sorted(matches, key=misfit))


def _edge_marks(text: str) -> tuple[str, str]:
    marks = EDGE_MARKS.findall("".join(text.split()))
    return marks[0], marks[1]


def _touch(one: BBox, other: BBox) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
