"""Edge types: the rules that join a page's boxes into a graph."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import numpy as np

from fieldwise.layout.arrays import Bools, Ints
from fieldwise.layout.neighbours import DOWN, LEFT, SIDES, UP, PageLayout
from fieldwise.registry import Part, find_part


class EdgeType(ABC):
    """A rule for edges. Each of its `relations` gets its own weights in every graph layer.

    `captions` are those of them whose source may be what its target is called.
    """

    relations = 1
    captions: tuple[int, ...] = ()

    @abstractmethod
    def __call__(self, layout: PageLayout) -> list[Ints]:
        """For each relation an array (2, edges) of the page's boxes, source then target."""


class Nearest(EdgeType):
    """Undirected edges to the closest neighbours that are aligned (Wei et al. 2020, 4.1.3)."""

    def __call__(self, layout: PageLayout) -> list[Ints]:
        edges = [_into(layout.neighbours[side], layout.aligned(side)) for side in SIDES]
        return [undirected(np.concatenate(edges, axis=1))]


class Directed(EdgeType):
    """An edge from the nearest box on the left, above, on the right and below."""

    relations = 4
    captions = LEFT, UP

    def __call__(self, layout: PageLayout) -> list[Ints]:
        return [_into(neighbours, neighbours >= 0) for neighbours in layout.neighbours]


class Column(EdgeType):
    """Edges from the lines further above and below, up to the next wide gap.

    A block's heading and its phone number say whose name it holds, from several lines away.
    """

    relations = 2
    LINES, WIDEST_GAP = 6, 2.0  # line heights

    def __call__(self, layout: PageLayout) -> list[Ints]:
        return [self._towards(side, layout) for side in (UP, DOWN)]

    def _towards(self, side: int, layout: PageLayout) -> Ints:
        step = at = np.where(layout.gaps[side] < self.WIDEST_GAP, layout.neighbours[side], -1)
        edges = []
        for _ in range(self.LINES - 1):
            at = np.where(at >= 0, step[at], -1)
            edges.append(_into(at, at >= 0))
        return np.concatenate(edges, axis=1)


class SectionTitle(EdgeType):
    """Undirected edges to the nearest box above with a larger font (Wei et al. 2020, 4.3.2)."""

    SIZE_STEP = 1.05  # Sizes closer than this are the same size.
    LOOK_BACK = 32  # larger boxes, so that the work stays linear

    def __call__(self, layout: PageLayout) -> list[Ints]:
        left, top, right, bottom = layout.bboxes.T
        sizes = layout.sizes
        steps = np.round(np.log(sizes / np.median(sizes)) / np.log(self.SIZE_STEP))
        middle = (top + bottom) / 2
        downwards = np.argsort(middle, kind="stable")
        titles = np.full(len(sizes), -1)
        for step in np.unique(steps)[:-1]:
            boxes = np.flatnonzero(steps == step)[:, None]
            larger = downwards[steps[downwards] > step]
            above = np.searchsorted(middle[larger], top[boxes]) - 1 - np.arange(self.LOOK_BACK)
            rivals = larger[above.clip(0)]  # (boxes, look back)
            aside = np.maximum(left[rivals] - right[boxes], left[boxes] - right[rivals]).clip(0)
            distance = np.hypot(aside, top[boxes] - middle[rivals]) / layout.line
            nearest = np.take_along_axis(rivals, distance.round(4).argmin(1, keepdims=True), 1)
            titles[boxes] = np.where(above[:, :1] >= 0, nearest, -1)
        return [undirected(_into(titles, titles >= 0))]


EDGE_TYPES: dict[str, type[EdgeType]] = {
    "nearest": Nearest,
    "directed": Directed,
    "column": Column,
    "section_title": SectionTitle,
}


def find_edge_types(parts: Iterable[Part]) -> list[EdgeType]:
    return [find_part(part, "edge type", EDGE_TYPES, EdgeType)() for part in parts]


def described(edge_types: Iterable[EdgeType]) -> list[tuple[type, str]]:
    """Equal for two lists of edge types that draw the same edges."""
    return [(type(kind), repr(vars(kind))) for kind in edge_types]


def caption_relations(edge_types: Iterable[EdgeType]) -> list[int]:
    """Their numbers among the relations of all these types."""
    flags = [at in kind.captions for kind in edge_types for at in range(kind.relations)]
    return np.flatnonzero(flags).tolist()


def undirected(edges: Ints) -> Ints:
    """Every edge in both directions, once."""
    return np.unique(np.concatenate([edges, edges[::-1]], axis=1), axis=1)


def _into(sources: Ints, wanted: Bools) -> Ints:
    targets = np.flatnonzero(wanted)
    return np.stack([sources[targets], targets])
