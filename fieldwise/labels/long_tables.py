"""A long document's table as several examples, so that it gives many short training steps."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from fieldwise.document import Document
from fieldwise.labels.examples import Example
from fieldwise.layout.graph import Graph, build_parts
from fieldwise.layout.spans import KINDS
from fieldwise.schema import Schema
from fieldwise.tables.alignment import AlignedRow, TableTarget
from fieldwise.tables.pieces import Pieces

LONG, PART = 4000, 1000  # boxes


def in_parts(example: Example, schema: Schema) -> Iterator[Example]:
    """Runs of pages that teach the tables, and the whole, which teaches the fields."""
    whole = example.graph
    if not example.tables or len(whole.boxes) <= LONG:
        yield example
        return
    if example.targets:
        yield replace(example, tables={})
    document, edges, start = Document(tuple(whole.pages)), example.edge_types or (), 0
    for graph in build_parts(document, edges, whole.conventions, PART, schema.types):
        part = _Part(whole, graph, start)
        tables = {name: part.target(target) for name, target in example.tables.items()}
        yield replace(example, graph=graph, labels={}, targets={}, tables=tables)
        start += len(graph.boxes)


class _Part:
    """Renumbers the boxes of a graph, and its spans within one box, for a run of its pages."""

    def __init__(self, whole: Graph, graph: Graph, start: int) -> None:
        self.whole, self.boxes = whole, range(start, start + len(graph.boxes))
        self.shifts = {}
        for kind in KINDS:
            among = whole.spans.of_type(kind)
            before = (whole.spans.first[among] < whole.box_starts[start]) & (
                whole.spans.path[among] == 0
            )
            self.shifts[kind] = graph.spans.of_type(kind).start - among.start - int(before.sum())

    def target(self, target: TableTarget) -> TableTarget:
        """A cell that is here while its row is not counts as missing, and so is left untaught."""
        rows, strays = [], np.zeros(len(target.missing), np.int64)
        for row in filter(None, target.rows):
            if row.anchors[0] in self.boxes:
                anchors = tuple(box - self.boxes.start for box in row.anchors if box in self.boxes)
                cells = (
                    one and (tuple(filter(None, map(self._moved, one))) or None)
                    for one in row.cells
                )
                rows.append(AlignedRow(anchors, tuple(cells)))
            elif (
                min(abs(row.anchors[0] - end) for end in (self.boxes[0], self.boxes[-1]))
                < PART / 20
            ):
                strays[1:] += [bool(one and any(map(self._holds, one[0]))) for one in row.cells]
        return TableTarget([*rows], tuple((strays + target.missing).tolist()))

    def _holds(self, span: int) -> bool:
        return self.whole.token_box.item(self.whole.spans.first.item(span)) in self.boxes

    def _moved(self, pieces: Pieces) -> Pieces:
        """Empty if the cell starts elsewhere."""
        if not self._holds(pieces[0]):
            return ()
        shift = self.shifts[self.whole.spans.type_of(pieces[0])]
        return tuple(span + shift for span in pieces if self._holds(span))
