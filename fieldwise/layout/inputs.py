"""What the network takes of a graph, as arrays or as tensors."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np

from fieldwise.layout.graph import Graph
from fieldwise.layout.spans import KINDS, SOURCES
from fieldwise.schema import FieldType

Group = TypeVar("Group", bound=tuple[Any, ...])

_OTHERS = [kind for kind in KINDS if kind not in ("amount", "date", "text")]


class Inputs(NamedTuple):
    """The arrays of `Graph` and of its `Spans` under the same names, and these:

    text_starts: (texts), the row of each text's start mark among the encoder's states.
    token_text: (tokens of the distinct texts). amounts, dates, phrases: (3, spans), the first
    token, the last token and the path of each. others: the same as (spans, 3), for each further
    type that has spans of its own.
    """

    shapes: Any
    token_text: Any
    text_starts: Any
    box_text: Any
    box_starts: Any
    fonts: Any
    geometry: Any
    context: Any
    token_box: Any
    token_source: Any
    links: Any
    paths: Any
    amounts: Any
    dates: Any
    phrases: Any
    edges: list[Any]
    others: list[Any]

    @classmethod
    def of(cls, graph: Graph) -> "Inputs":
        spans, counts = graph.spans, graph.text_tokens
        places = np.stack([spans.first, spans.last, spans.path])
        arrays = vars(graph) | vars(spans)
        arrays |= {
            "token_text": np.arange(len(counts)).repeat(counts),
            "text_starts": (counts + 1).cumsum() - counts - 1,
            "amounts": places[:, spans.of_type("amount")],
            "dates": places[:, spans.of_type("date")],
            "phrases": places[:, spans.of_type("text")],
            "others": [places[:, spans.of_type(kind)].T.copy() for kind in _OTHERS],
        }
        return cls(*(arrays[name] for name in cls._fields))

    def spans_of(self, kind: FieldType) -> Any:
        """The spans that a field of this type chooses from."""
        kind = SOURCES.get(kind, "text")
        if kind in _OTHERS:
            return self.others[_OTHERS.index(kind)].T
        return {"amount": self.amounts, "date": self.dates}.get(kind, self.phrases)


def converted(group: Group, convert: Callable[[Any], Any]) -> Group:
    """A named tuple of arrays and of lists of arrays, with each array converted."""
    parts = (
        list(map(convert, part)) if isinstance(part, list) else convert(part) for part in group
    )
    return type(group)(*parts)


def by_name(group: Any) -> dict[str, Any]:
    """Each array of such a tuple, in order, under the name that it has in an exported network."""
    named: dict[str, Any] = {}
    for name, part in group._asdict().items():
        if isinstance(part, list):
            named |= {f"{name}_{number}": array for number, array in enumerate(part)}
        else:
            named[name] = part
    return named


def from_names(like: Group, named: dict[str, Any]) -> Group:
    """The inverse of `by_name`, for a tuple whose lists are as long as those of `like`."""
    names = iter(by_name(like))
    return converted(like, lambda _: named[next(names)])
