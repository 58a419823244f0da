import numpy as np
import pytest

from fieldwise.layout.neighbours import PageLayout

TABLE = "".join(
    f"BT /F 10 Tf {x} {y} Td (Cell {x} {y}) Tj ET "
    for x in (50, 250, 450)
    for y in range(300, 600, 30)
)


def mark(size, x, y, turn="0.8 0.6 -0.6 0.8"):
    return f"q 0.8 g BT /F {size} Tf {turn} {x} {y} Tm (INTERNAL COPY) Tj ET Q "


def tiles(**options):
    places = [(x, y) for x in range(30, 700, 140) for y in range(24, 900, 55)]
    return "".join(mark(13, *place, **options) for place in places)


@pytest.mark.parametrize(
    "watermark",
    [mark(60, 100, 280), mark(60, 60, 400, "1 0 0 1"), tiles(), mark(14, 130, 400)],
    ids=["diagonal", "level", "tiled", "small"],
)
def test_a_watermark_is_read_last_and_changes_no_neighbours(read, watermark):
    (plain,), reading = read(TABLE).document.pages, read(watermark + TABLE)
    (page,) = reading.document.pages
    assert (page.boxes[:-1], page.boxes[-1].text, page.angle) == (plain.boxes, "INTERNAL COPY", 0)
    assert not reading.page_warnings
    expected, layout = PageLayout.of(plain), PageLayout.of(page)
    assert np.array_equal(layout.neighbours[:, :-1], expected.neighbours)
    assert (layout.neighbours[:, -1] == -1).all() and layout.sizes.max() == 10


def test_level_tiles_are_read_once(texts):
    assert sorted(texts(tiles(turn="1 0 0 1") + TABLE)) == sorted([*texts(TABLE), "INTERNAL COPY"])


def test_a_column_may_repeat_itself_in_a_font_of_its_own(texts):
    column = "".join(f"BT /F 8 Tf 150 {y} Td (each) Tj ET " for y in range(300, 600, 30))
    assert texts(TABLE + column).count("each") == 10
