from random import Random

import pytest

from fieldwise.labels.examples import Example
from fieldwise.labels.long_tables import in_parts
from fieldwise.layout.table_edges import TableEdges
from fieldwise.schema import FieldSpec, Schema, TableSpec
from tests.grids import ITEMS, LEFTS, aligned, grid, table_graph

BY_UNIT = TableSpec(
    "Rows", (FieldSpec("Unit", "id"), FieldSpec("State"), FieldSpec("Miles", "number"))
)


def places(graph, row):
    """For each cell, the line and the column of each place that it may have."""

    def place(pieces):
        left, top, *_ = graph.bbox_of(pieces[0])
        return (top - 40) // 12, max(at for at, edge in enumerate(LEFTS) if edge <= left)

    return [cell and list(map(place, cell)) for cell in row.cells]


def texts(graph, row):
    return tuple(" ".join(map(graph.text_of, cell[0])) if cell else None for cell in row.cells)


def test_a_common_value_is_found_in_the_column_that_the_other_rows_use():
    graph = table_graph(
        grid(
            ("1", "Hinge", "1", "5.00", "5.00"),
            ("2", "Bolt", "3", "2.00", "6.00"),
            (None, "Total", "1", None, "5.00"),
        )
    )
    hinge, bolt = aligned(graph, [("Hinge", "1", "5.00", "5.00"), ("Bolt", "3", "2", "6")]).rows
    assert places(graph, hinge) == [[(0, 1)], [(0, 2)], [(0, 3)], [(0, 4)]]
    assert places(graph, bolt) == [[(1, 1)], [(1, 2)], [(1, 3)], [(1, 4)]]


def test_places_that_nothing_tells_apart_are_all_kept():
    graph = table_graph(grid((None, "Hinge", "1", "5.00", "5.00")))
    (row,) = aligned(graph, [("Hinge", "1", "5.00", "5.00")]).rows
    assert places(graph, row)[2:] == [[(0, 3), (0, 4)]] * 2


def test_equal_rows_take_a_line_each_and_one_too_many_is_lost():
    graph = table_graph(grid(*[(None, "Hinge", "1", "5.00", "5.00")] * 2))
    target = aligned(graph, [("Hinge", "1", "5.00", "5.00")] * 3)
    assert [row and places(graph, row)[0] for row in target.rows] == [[(0, 1)], [(1, 1)], None]
    assert target.missing == (1, 1, 1, 1, 1)


def test_a_cell_is_not_taken_from_another_row():
    graph = table_graph(
        grid((None, "Hinj", "2", "5.00", "10.00"), (None, "Hinge", "3", "1.00", "3.00"))
    )
    target = aligned(graph, [("Hinge", "2", "5.00", "10.00"), ("Hinge", "3", "1.00", "3.00")])
    assert target.rows[0].cells[0] is None
    assert target.missing == (0, 1, 0, 0, 0)


def test_a_description_may_wrap_for_many_lines_and_cross_a_page():
    words = [f"line {letter * 3}" for letter in "abcdefghi"]
    first = grid((None, words[0], "2", "5.00", "10.00"), *((None, one) for one in words[1:8]))
    second = grid(("No", "Item", "Count", "Price", "Sum"), (None, words[8]))
    graph = table_graph(first, second)
    (row,) = aligned(graph, [(" ".join(words), "2", "5.00", "10.00")]).rows
    assert list(map(graph.text_of, row.cells[0][0])) == words


def units(random, count):
    """Lines with a heading for each unit, and the rows that they hold."""
    lines, rows = [], []
    for unit in random.sample(range(100, 999), count):
        lines.append((f"Unit {unit}",))
        for state in random.sample(["Ohio", "Iowa", "Utah", "New York", "Maine"], 4):
            rows.append((str(unit), state, random.choice(["0", "12.5", f"{unit}.5", "7"])))
            lines.append((str(len(rows) % 9 + 1), state, None, None, rows[-1][2]))
        lines.append((f"Unit {unit} total", None, None, None, "7"))
    return lines, rows


@pytest.mark.parametrize("seed", range(5))
def test_rows_in_any_order_are_found_under_their_headings(seed):
    random = Random(seed)
    lines, rows = units(random, 30)
    graph = table_graph(*(grid(*lines[at : at + 40]) for at in range(0, len(lines), 40)))
    shuffled = random.sample(rows, len(rows))
    target = aligned(graph, shuffled, BY_UNIT)
    assert [texts(graph, row) for row in target.rows] == shuffled
    in_order = sorted(target.rows, key=lambda row: row.anchors[0])
    assert [texts(graph, row) for row in in_order] == rows


def test_the_parts_of_a_long_table_teach_each_row_once():
    lines, rows = units(Random(0), 300)
    graph = table_graph(*(grid(*lines[at : at + 50]) for at in range(0, len(lines), 50)))
    example = Example(graph, {}, {}, "", [TableEdges()], {"Rows": aligned(graph, rows, BY_UNIT)})
    parts = list(in_parts(example, Schema((), tables=(BY_UNIT,))))
    taught = [texts(part.graph, row) for part in parts for row in part.tables["Rows"].rows]
    assert len(parts) > 3
    assert [row[1:] for row in taught] == [row[1:] for row in rows]
    assert all(ours[0] in (None, theirs[0]) for ours, theirs in zip(taught, rows, strict=True))


def test_a_table_without_rows_or_places_aligns_to_nothing():
    graph = table_graph(grid((None, "Hello")))
    assert aligned(graph, []) == ([], (0, 0, 0, 0, 0))
    assert aligned(graph, [("Hinge", None, None, "5.00")], ITEMS) == ([None], (1, 1, 0, 0, 1))


def test_words_that_meet_across_two_lines_do_not_take_another_rows_place():
    table = TableSpec("Rows", (FieldSpec("Text"), FieldSpec("Amount", "amount")))
    lines = [("Tools", "10.00"), ("Paper", "7.00"), ("Tools Paper", "10.00")]
    graph = table_graph(grid(*lines))
    rows = aligned(graph, lines[::-1], table).rows
    assert [places(graph, row)[1] for row in rows] == [[(2, 1)], [(1, 1)], [(0, 1)]]


def test_a_mistyped_value_is_not_found_in_another_column():
    lines = [(str(at), f"Part {chr(64 + at)}", "9", None, f"{at}0.00") for at in range(1, 5)]
    rows = [line[1:] for line in lines]
    rows[2] = ("Part C", "3", None, "30.00")
    target = aligned(table_graph(grid(*lines)), rows)
    assert [row.cells[1] is None for row in target.rows] == [False, False, True, False]
