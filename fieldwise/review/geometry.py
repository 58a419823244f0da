"""A page's text as the script takes it: tokens that can be picked, and where they stand.

The script sees each page the right way up, and in ten-thousandths of its width and height.
"""

from dataclasses import replace
from typing import Any, Literal

from fieldwise.document import BBox, Box, Page
from fieldwise.layout.tokens import TOKEN
from fieldwise.schema import Conventions
from fieldwise.values import find_values, normalise

_UNITS = 10_000

Kind = Literal["amount", "date"]


def page_form(page: Page, kinds: list[Kind], conventions: Conventions) -> dict[str, Any]:
    shown = _turned(page)
    return {
        "size": [page.width, page.height],
        "turns": _turns(page),
        "boxes": [_box_form(box, shown, kinds, conventions) for box in shown.boxes],
    }


def rectangle_on(page: Page, bbox: BBox) -> list[int]:
    shown = _turned(replace(page, boxes=(Box("", bbox),)))
    return _in_units(shown.boxes[0].bbox, shown)


def _turns(page: Page) -> int:
    return round(page.angle / 90) % 4


def _turned(page: Page) -> Page:
    """By whole quarters only, like its picture."""
    return replace(page, angle=90 * _turns(page)).upright()


def _box_form(box: Box, page: Page, kinds: list[Kind], conventions: Conventions) -> list[Any]:
    """Top, bottom, the tokens with any space before them, their left and right edges, and the
    amounts and dates among them: type, first token, last token and value."""
    tokens = list(TOKEN.finditer(box.text))
    texts = [" " * box.text.endswith(" ", 0, token.start()) + token[0] for token in tokens]
    edges = [x for token in tokens for x in _in_units(box.bbox_of(*token.span()), page)[::2]]
    starts = {token.start(): number for number, token in enumerate(tokens)}
    ends = {token.end(): number for number, token in enumerate(tokens)}
    values = [
        [kind, starts[start], ends[end], normalise(box.text[start:end], kind, conventions)]
        for kind in kinds
        for start, end in find_values(box.text, kind)
        if start in starts and end in ends
    ]
    return [*_in_units(box.bbox, page)[1::2], texts, edges, values]


def _in_units(bbox: BBox, page: Page) -> list[int]:
    sides = (page.width or 1, page.height or 1) * 2
    return [round(_UNITS * at / side) for at, side in zip(bbox, sides, strict=True)]
