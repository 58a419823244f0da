from fieldwise.layout.edges import Column, Directed, Nearest, SectionTitle
from fieldwise.layout.neighbours import PageLayout
from tests.pages import box, page


def edges(kind, *boxes):
    return [set(map(tuple, found.T.tolist())) for found in kind()(PageLayout.of(page(*boxes)))]


TOTAL = box("Total", 0, 0), box("12.00", 100, 0), box("a note", 10, 20)


def test_nearest_joins_aligned_neighbours_both_ways():
    assert edges(Nearest, *TOTAL) == [{(0, 1), (1, 0)}]


def test_column_joins_lines_that_are_two_to_six_apart_unless_a_gap_divides_them():
    block = [box(f"line {row}", 0, 12 * row) for row in range(8)]
    above, below = edges(Column, *block, box("far", 0, 140), box("beside", 300, 0))
    assert above == {(top, low) for low in range(8) for top in range(low) if 2 <= low - top <= 6}
    assert below == {(low, top) for top, low in above}


def test_directed_has_one_relation_for_each_side():
    assert edges(Directed, *TOTAL) == [{(0, 1)}, {(0, 2)}, {(1, 0)}, {(2, 0)}]


def test_a_section_title_is_the_nearest_larger_box_above_in_its_own_column():
    boxes = [
        box("Experience", 0, 0, 14),
        box("Skills", 300, 10, 14),
        box("Engineer", 0, 30),
        box("Python", 300, 30),
        box("Education", 0, 60, 14),
        box("BSc", 0, 80),
    ]
    titles = {(0, 2), (1, 3), (4, 5)}
    assert edges(SectionTitle, *boxes) == [titles | {pair[::-1] for pair in titles}]


def test_a_page_in_one_size_has_no_section_titles():
    assert edges(SectionTitle, *TOTAL) == [set()]
