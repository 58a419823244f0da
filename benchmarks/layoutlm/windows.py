"""Cutting a page into the windows of subwords that LayoutLM can read at once."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from benchmarks.layoutlm.pages import GRID, Page
from fieldwise.layout.arrays import Ints

WINDOW = 512


class Window(NamedTuple):
    """ids: (1, subwords). boxes: (1, subwords, 4). The page's `units` begin at `positions`."""

    ids: Ints
    boxes: Ints
    units: Ints
    positions: Ints


def windows(page: Page, tokenizer: Tokenizer, size: int = WINDOW) -> Iterator[Window]:
    encoding = tokenizer.encode(page.units, is_pretokenized=True, add_special_tokens=False)
    ids, unit_of = np.array(encoding.ids), np.array(encoding.word_ids)
    begins = np.diff(unit_of, prepend=-1) > 0
    opening, closing = tokenizer.token_to_id("[CLS]"), tokenizer.token_to_id("[SEP]")
    for start in range(0, len(ids), size - 2):
        part = slice(start, start + size - 2)
        yield Window(
            ids=np.array([opening, *ids[part], closing])[None],
            boxes=np.vstack([[0] * 4, page.boxes[unit_of[part]], [GRID] * 4])[None],
            units=unit_of[part][begins[part]],
            positions=np.flatnonzero(begins[part]) + 1,
        )
