"""Pages with a table, written out row by row."""

from fieldwise.document import Document
from fieldwise.labels.locate import Locator
from fieldwise.layout.graph import build_graph
from fieldwise.layout.table_edges import TableEdges
from fieldwise.schema import Conventions, FieldSpec, TableSpec
from fieldwise.tables.alignment import align
from tests.pages import box, page

ITEMS = TableSpec(
    "Items",
    (
        FieldSpec("Description"),
        FieldSpec("Quantity", "number"),
        FieldSpec("Price", "amount"),
        FieldSpec("Amount", "amount"),
    ),
)
LEFTS = 20, 60, 300, 380, 460  # A line's number comes first.


def grid(*rows):
    """A page. Each row is a line's texts, one for each of `LEFTS`, with None for a gap."""
    cells = (
        (text, left, 40 + 12 * at)
        for at, row in enumerate(rows)
        for text, left in zip(row, LEFTS, strict=False)
    )
    return page(*(box(*cell) for cell in cells if cell[0]))


def table_graph(*pages):
    return build_graph(Document(pages), [TableEdges()], Conventions(False, False))


def aligned(graph, rows, table=ITEMS):
    return align(graph, table, rows, Locator(graph).places)
