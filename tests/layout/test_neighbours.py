import random

import numpy as np
import pytest

from fieldwise.layout.neighbours import DOWN, LEFT, RIGHT, UP, PageLayout
from tests.pages import box, page, random_page


def test_each_box_of_a_grid_finds_its_four_neighbours():
    grid = page(*(box("cell", 100 * x, 30 * y) for y in range(3) for x in range(3)))
    layout = PageLayout.of(grid)
    assert layout.neighbours[:, 4].tolist() == [3, 1, 5, 7]
    assert layout.neighbours[:, 0].tolist() == [-1, -1, 1, 3]
    assert layout.gaps[:, 4].tolist() == [8, 2, 8, 2]


def test_lines_that_touch_are_not_side_by_side():
    layout = PageLayout.of(page(box("upper", 0, 0), box("lower", 100, 9)))
    assert (layout.neighbours == -1).all()


def test_of_two_boxes_on_the_line_above_the_one_that_overlaps_most_wins():
    layout = PageLayout.of(
        page(box("ab", 0, 0.1), box("abcdefgh", 20, 0), box("abcdefghij", 5, 20))
    )
    assert layout.neighbours[UP, 2] == 1


@pytest.mark.parametrize("seed", range(20))
def test_neighbours_are_as_near_as_a_search_of_all_pairs_finds(seed):
    layout = PageLayout.of(random_page(random.Random(seed)))
    left, top, right, bottom = layout.bboxes.T
    share_x = (left[:, None] < right) & (left < right[:, None])
    share_y = top[:, None] == top
    gaps = {
        LEFT: (left[:, None] - right, share_y),
        RIGHT: (left - right[:, None], share_y),
        UP: (top[:, None] - bottom, share_x),
        DOWN: (top - bottom[:, None], share_x),
    }
    for side, (gap, overlap) in gaps.items():
        nearest = np.where(overlap & (gap > 0), gap, np.inf).min(1) / layout.line
        assert layout.gaps[side] == pytest.approx(nearest, abs=0.5)


def test_a_page_of_many_boxes_with_all_different_edges_keeps_its_neighbours():
    rows = 1500
    boxes = [box("a wide box", 100 * x + y / rows, 12 * y) for y in range(rows) for x in range(2)]
    layout = PageLayout.of(page(*boxes))
    assert (layout.neighbours[DOWN, :-2] == np.arange(2, 2 * rows)).all()
    assert (layout.neighbours[RIGHT, ::2] == np.arange(1, 2 * rows, 2)).all()
