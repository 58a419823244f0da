"""What a box looks like, apart from its words: its font, its place, and its context."""

import re
from collections import Counter
from itertools import chain
from statistics import median

import numpy as np

from fieldwise.document import Box
from fieldwise.layout.arrays import Floats, Ints
from fieldwise.layout.neighbours import SIDES, PageLayout
from fieldwise.values.characters import cached_when_short

FONT_RANKS = 16  # Rarer fonts share the last rank.
GEOMETRY, CONTEXT = 22, 10
PLACE, LOOK, GAPS = slice(0, 4), slice(4, 8), slice(10, GEOMETRY)  # columns of the geometry

_WORD = re.compile(r"[^\W\d_]{3,}")


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


@cached_when_short
def _words_of_box(text: str) -> tuple[str, ...]:
    return tuple(words_in(text))


def font_ranks(boxes: list[Box]) -> Ints:
    """Number each font, a name with a size, by how common it is (Wei et al. 2020, 3.3.1)."""
    fonts = [(box.font, box.size) for box in boxes]
    rounded = {font: (font[0], round(font[1] or 0, 1)) for font in set(fonts)}
    alike = list(map(rounded.__getitem__, fonts))
    ranks = {font: rank for rank, (font, _) in enumerate(Counter(alike).most_common())}
    return np.minimum(np.fromiter(map(ranks.__getitem__, alike), np.int64), FONT_RANKS - 1)


def geometry(layout: PageLayout, first_page: bool, last_page: bool) -> Floats:
    """(boxes, GEOMETRY): place, size, weight, page, and each neighbour's gap and alignment."""
    page, sizes = layout.page, layout.sizes
    place = (layout.bboxes / ([page.width, page.height] * 2)).clip(0, 1)
    alone = np.isinf(layout.gaps)
    columns = [
        *(4 * place.T - 2),
        4 * (place[:, 2] - place[:, 0]),
        2 * np.log(sizes / median(sizes.tolist())).clip(-1.5, 1.5),
        sizes == sizes.max(),
        ["bold" in (box.font or "").lower() for box in page.boxes],
        np.full(len(sizes), first_page),
        np.full(len(sizes), last_page),
        *(np.log1p(layout.gaps.clip(0, 50)) / 2),
        *alone,
        *(layout.aligned(side) for side in SIDES),
    ]
    return np.array(columns, np.float32).T.copy()


def context(layout: PageLayout, fonts: Ints) -> Floats:
    """(boxes, CONTEXT): how early a box comes, how often its words recur, and its neighbours' type.

    A seller's name comes first and is repeated in the footer; a name's second line has its font.
    """
    words = [_words_of_box(box.text) for box in layout.page.boxes]
    counts = Counter(chain.from_iterable(words))
    rarest = [min(map(counts.__getitem__, some)) if some else 1 for some in words]
    sizes, neighbours = np.log(layout.sizes), layout.neighbours
    columns = [
        np.log1p(np.arange(len(words))) - 2.5,
        1.5 * np.log(rarest).clip(max=1.5),
        *(np.where(fonts[neighbours] == fonts, 1, -1) * (neighbours >= 0)),
        *((4 * (sizes[neighbours] - sizes)).clip(-1.5, 1.5) * (neighbours >= 0)),
    ]
    return np.array(columns, np.float32).T.copy()
