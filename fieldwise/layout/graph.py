"""A document as a model sees it. Training and extraction both build it here."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from fieldwise.document import BBox, Box, Document, Page
from fieldwise.layout.arrays import Floats, Ints, ranges, runs, starts_of
from fieldwise.layout.edges import EdgeType
from fieldwise.layout.features import context, font_ranks, geometry
from fieldwise.layout.neighbours import PageLayout
from fieldwise.layout.spans import KINDS, SOURCES, Spans, continuations, find_spans, join_spans
from fieldwise.layout.split_amounts import split_amounts, text_of_parts
from fieldwise.layout.tokens import Tokens
from fieldwise.schema import Conventions, FieldType
from fieldwise.values import conventions_of
from fieldwise.values.evidence import codes_like_dates

Piece = tuple[Box, int, int]
"""A range of a box's text."""


@dataclass(frozen=True)
class Graph:
    """The graphs of a document's pages, side by side: no edge joins two pages.

    `texts` holds each distinct text once, since each is encoded once. `box_text` (boxes) points
    into it, and `token_source` (tokens) into the tokens of all `texts`, as do the rows of `shapes`.
    text_tokens: (texts), how many each has. box_starts: (boxes + 1), in tokens.
    offsets: (tokens, 2), in characters of the token's box.
    edges: for each relation (2, edges), source then target.
    split: by token, the pieces of the amount that it is in, where that is set in several boxes.
    The network scores the figure's own span, whose text and bounds are those of the whole.
    """

    pages: list[Page]
    boxes: list[Box]
    conventions: Conventions
    texts: list[str]
    text_tokens: Ints
    shapes: Floats
    box_page: Ints
    box_text: Ints
    box_starts: Ints
    fonts: Ints
    geometry: Floats
    context: Floats
    edges: list[Ints]
    token_box: Ints
    token_source: Ints
    offsets: Ints
    spans: Spans
    split: dict[int, list[Piece]]

    def tokens_in(self, span: int) -> list[range]:
        """A span's tokens, one range for each of its boxes."""
        spans, starts = self.spans, self.box_starts
        first, last = spans.first.item(span), spans.last.item(span)
        if not spans.path[span]:
            return [range(first, last + 1)]
        links = spans.paths[spans.path[span]].tolist()
        *middle, end = [spans.links.item(1, link) for link in links if link]
        return [
            range(first, starts[self.token_box[first] + 1]),
            *(range(starts[box], starts[box + 1]) for box in middle),
            range(starts[end], last + 1),
        ]

    def token_list(self, span: int) -> list[int]:
        return [token for part in self.tokens_in(span) for token in part]

    def text_of(self, span: int) -> str:
        pieces = [box.text[start:end] for box, start, end in self._parts(span)]
        return text_of_parts(pieces) if self._is_split(span) else " ".join(pieces)

    def page_of(self, span: int) -> int:
        return self.box_page.item(self.token_box.item(self.spans.first.item(span)))

    def bbox_of(self, span: int) -> BBox:
        parts = [box.bbox_of(start, end) for box, start, end in self._parts(span)]
        lefts, tops, rights, bottoms = zip(*parts, strict=True)
        edges = min(lefts), min(tops), max(rights), max(bottoms)
        left, top, right, bottom = np.array(edges).round(2).tolist()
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

    def _is_split(self, span: int) -> bool:
        return self.spans.first.item(span) in self.split and self.spans.type_of(span) == "amount"

    def _parts(self, span: int) -> list[Piece]:
        if self._is_split(span):
            return self.split[self.spans.first.item(span)]
        return [
            (
                self.boxes[self.token_box.item(part[0])],
                self.offsets.item(part[0], 0),
                self.offsets.item(part[-1], 1),
            )
            for part in self.tokens_in(span)
        ]


def build_graph(
    document: Document,
    edge_types: Sequence[EdgeType],
    conventions: Conventions,
    types: Collection[FieldType] | None = None,
) -> Graph:
    """The graph of a document with text. `conventions` serve where it gives no evidence itself.

    types: those of the schema's fields. Given these, values of other types are not looked for.
    """
    return next(build_parts(document, edge_types, conventions, len(document.boxes), types))


def build_parts(
    document: Document,
    edge_types: Sequence[EdgeType],
    conventions: Conventions,
    boxes: int,
    types: Collection[FieldType] | None = None,
) -> Iterator[Graph]:
    """The same graph cut between pages, into parts of about that many boxes."""
    conventions = conventions_of(document, conventions, types)
    wanted = KINDS if types is None else [SOURCES.get(kind) for kind in types]
    # Amounts and dates are among the tokens' shapes, whatever the fields.
    kinds = [kind for kind in KINDS[:-1] if kind in ("amount", "date", *wanted)]
    pages = [(number, page) for number, page in enumerate(document.pages, 1) if page.boxes]
    sizes = np.array([len(page.boxes) for _, page in pages])
    fonts = np.split(font_ranks(document.boxes), sizes.cumsum()[:-1])
    outer = pages[0][0], pages[-1][0]
    for run in runs(sizes, boxes):
        ranks = np.concatenate(fonts[run])
        yield _build(dict(pages[run]), outer, ranks, edge_types, conventions, kinds)


def join_parts(parts: Sequence[Graph]) -> Graph:
    """The whole of such parts, in which a text is listed once for each part that has it."""
    if len(parts) == 1:
        return parts[0]
    boxes, tokens, texts = (
        starts_of(np.array([len(getattr(part, name)) for part in parts]))
        for name in ("boxes", "token_box", "texts")
    )
    sources = starts_of(np.array([part.text_tokens.sum() for part in parts]))

    def joined(name: str, shifts: Ints | None = None) -> Any:
        arrays = [getattr(part, name) for part in parts]
        return np.concatenate(arrays if shifts is None else list(map(np.add, arrays, shifts)))

    plain = "text_tokens", "shapes", "box_page", "fonts", "geometry", "context", "offsets"
    relations = zip(*(part.edges for part in parts), strict=True)
    sizes = np.concatenate([np.diff(part.box_starts) for part in parts])
    return Graph(
        pages=[page for part in parts for page in part.pages],
        boxes=[box for part in parts for box in part.boxes],
        conventions=parts[0].conventions,
        texts=[text for part in parts for text in part.texts],
        box_text=joined("box_text", texts),
        box_starts=np.append(0, sizes.cumsum()),
        edges=[np.hstack(list(map(np.add, edges, boxes))) for edges in relations],
        token_box=joined("token_box", boxes),
        token_source=joined("token_source", sources),
        spans=join_spans([part.spans for part in parts], boxes, tokens),
        split={
            token + shift: pieces
            for part, shift in zip(parts, tokens.tolist(), strict=True)
            for token, pieces in part.split.items()
        },
        **{name: joined(name) for name in plain},
    )


def _build(
    pages: dict[int, Page],
    outer: tuple[int, int],
    fonts: Ints,
    edge_types: Sequence[EdgeType],
    conventions: Conventions,
    kinds: Sequence[FieldType],
) -> Graph:
    """pages: by number. outer: the numbers of the document's first and last page with text."""
    boxes: list[Box] = []
    edges, following, features, contexts, split = [], [], [], [], []
    for number, page in pages.items():
        layout, start = PageLayout.of(page.upright()), len(boxes)
        edges.append([start + found for edge_type in edge_types for found in edge_type(layout)])
        onward = continuations(layout)
        following.append(np.where(onward >= 0, onward + start, -1))
        features.append(geometry(layout, number == outer[0], number == outer[1]))
        contexts.append(context(layout, fonts[start : start + len(page.boxes)]))
        split += [[(start + box, *rest) for box, *rest in one] for one in split_amounts(layout)]
        boxes += page.boxes

    numbers: dict[str, int] = {}
    box_text = np.array([numbers.setdefault(box.text, len(numbers)) for box in boxes])
    tokens = Tokens(list(numbers))
    sources, counts = starts_of(tokens.counts)[box_text], tokens.counts[box_text]
    token_source, token_box = ranges(sources, counts)
    box_starts = np.append(0, counts.cumsum())

    def in_boxes(values: Ints) -> Ints:
        of_text = np.bincount(tokens.text[values[0]], minlength=len(numbers))
        value, box = ranges(starts_of(of_text)[box_text], of_text[box_text])
        return values[:, value] + (box_starts[:-1] - sources)[box]

    values = {kind: tokens.values(kind) for kind in kinds}
    shapes, offsets = tokens.shapes(values["amount"], values["date"]), tokens.offsets[token_source]
    placed = {kind: in_boxes(found) for kind, found in values.items()}
    if codes := codes_like_dates(boxes):
        placed["date"] = placed["date"][:, ~np.isin(token_box[placed["date"][0]], codes)]
    return Graph(
        pages=list(pages.values()),
        boxes=boxes,
        conventions=conventions,
        texts=list(numbers),
        text_tokens=tokens.counts,
        shapes=shapes,
        box_page=np.repeat(list(pages), [len(page.boxes) for page in pages.values()]),
        box_text=box_text,
        box_starts=box_starts,
        fonts=fonts,
        geometry=np.concatenate(features),
        context=np.concatenate(contexts),
        edges=[np.hstack(each).astype(np.int64) for each in zip(*edges, strict=True)],
        token_box=token_box,
        token_source=token_source,
        offsets=offsets,
        spans=find_spans(
            shapes[token_source],
            placed,
            box_starts,
            np.hstack(following),
        ),
        split={
            token: [(boxes[box], start, end) for box, start, end in parts]
            for parts in split
            for box, start, end in parts
            for token in range(box_starts[box], box_starts[box + 1])
            if start <= offsets[token, 0] < end
        },
    )
