"""A document as a model sees it. Training and extraction both build it here."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fieldwise.document import BBox, Box, Document
from fieldwise.layout.arrays import Floats, Ints, ranges
from fieldwise.layout.edges import EdgeType
from fieldwise.layout.features import font_ranks, geometry
from fieldwise.layout.neighbours import PageLayout
from fieldwise.layout.spans import Spans, continuations, find_spans
from fieldwise.layout.tokens import tokens_of
from fieldwise.schema import Conventions
from fieldwise.values import conventions_of


@dataclass(frozen=True)
class Graph:
    """The graphs of a document's pages, side by side: no edge joins two pages.

    `texts` holds each distinct text once, since each is encoded once. `box_text` (boxes) points
    into it, and `token_source` (tokens) into the tokens of all `texts`, as do the rows of `shapes`.
    box_starts: (boxes + 1), in tokens. offsets: (tokens, 2), in characters of the token's box.
    edges: for each relation (2, edges), source then target.
    """

    boxes: list[Box]
    conventions: Conventions
    texts: list[str]
    shapes: Floats
    box_page: Ints
    box_text: Ints
    box_starts: Ints
    fonts: Ints
    geometry: Floats
    edges: list[Ints]
    token_box: Ints
    token_source: Ints
    offsets: Ints
    spans: Spans

    def tokens_in(self, span: int) -> list[range]:
        """A span's tokens, one range for each of its boxes."""
        spans, starts = self.spans, self.box_starts
        first, last = spans.first[span], spans.last[span]
        if not spans.path[span]:
            return [range(first, last + 1)]
        links = spans.paths[spans.path[span]]
        *middle, end = spans.links[1, links[links > 0]]
        return [
            range(first, starts[self.token_box[first] + 1]),
            *(range(starts[box], starts[box + 1]) for box in middle),
            range(starts[end], last + 1),
        ]

    def token_list(self, span: int) -> list[int]:
        return [token for part in self.tokens_in(span) for token in part]

    def text_of(self, span: int) -> str:
        return " ".join(box.text[start:end] for box, start, end in self._parts(span))

    def page_of(self, span: int) -> int:
        return int(self.box_page[self.token_box[self.spans.first[span]]])

    def bbox_of(self, span: int) -> BBox:
        parts = np.array([box.bbox_of(start, end) for box, start, end in self._parts(span)])
        left, top = parts[:, :2].min(0).round(2).tolist()
        right, bottom = parts[:, 2:].max(0).round(2).tolist()
        return left, top, right, bottom

    def apart(self, spans: Sequence[int]) -> list[int]:
        """Those of `spans` that share no token with one kept before them."""
        kept: list[int] = []
        taken: set[int] = set()
        for span in spans:
            tokens = self.token_list(span)
            if taken.isdisjoint(tokens):
                kept.append(span)
                taken.update(tokens)
        return kept

    def _parts(self, span: int) -> list[tuple[Box, int, int]]:
        return [
            (
                self.boxes[self.token_box[part[0]]],
                self.offsets[part[0], 0],
                self.offsets[part[-1], 1],
            )
            for part in self.tokens_in(span)
        ]


def build_graph(
    document: Document, edge_types: Sequence[EdgeType], conventions: Conventions
) -> Graph:
    """The graph of a document with text. `conventions` serve where it gives no evidence itself."""
    boxes = document.boxes
    layouts = [PageLayout.of(page) for page in document.pages if page.boxes]
    sizes = [len(page.boxes) for page in document.pages]
    page_starts = np.cumsum([0, *filter(None, sizes)])[:-1]
    edges, following = [], []
    for layout, start in zip(layouts, page_starts, strict=True):
        edges.append([start + found for edge_type in edge_types for found in edge_type(layout)])
        onward = continuations(layout)
        following.append(np.where(onward >= 0, onward + start, -1))

    numbers: dict[str, int] = {}
    box_text = np.array([numbers.setdefault(box.text, len(numbers)) for box in boxes])
    tokens = [tokens_of(text) for text in numbers]
    counts = np.array([len(text.offsets) for text in tokens])
    token_source, token_box = ranges((np.cumsum(counts) - counts)[box_text], counts[box_text])
    box_starts = np.append(0, np.cumsum(counts[box_text]))
    return Graph(
        boxes=boxes,
        conventions=conventions_of(document, conventions),
        texts=list(numbers),
        shapes=np.concatenate([text.shapes for text in tokens]),
        box_page=np.repeat(np.arange(1, len(sizes) + 1), sizes),
        box_text=box_text,
        box_starts=box_starts,
        fonts=font_ranks(boxes),
        geometry=np.concatenate(
            [geometry(layout, layout is layouts[0], layout is layouts[-1]) for layout in layouts]
        ),
        edges=[np.hstack(pages).astype(np.int64) for pages in zip(*edges, strict=True)],
        token_box=token_box,
        token_source=token_source,
        offsets=np.concatenate([text.offsets for text in tokens])[token_source],
        spans=find_spans([tokens[text] for text in box_text], box_starts, np.hstack(following)),
    )
