"""A page's text as the script takes it: tokens that can be picked, and where they stand.

The script sees each page the right way up, and in ten-thousandths of its width and height.
"""

from dataclasses import replace
from typing import Any

from fieldwise.document import BBox, Box, Page
from fieldwise.layout.neighbours import PageLayout
from fieldwise.layout.spans import SOURCES
from fieldwise.layout.split_amounts import split_amounts, text_of_parts
from fieldwise.layout.tokens import TOKEN
from fieldwise.schema import Conventions, FieldType
from fieldwise.values import find_values, normalise

_UNITS = 10_000

Whole = tuple[range, str]
"""A part of a box's text, and the amount in several boxes that it belongs to."""


def page_form(page: Page, kinds: list[FieldType], conventions: Conventions) -> dict[str, Any]:
    shown = _turned(page)
    split: list[list[Whole]] = [[] for _ in page.boxes]
    if page.boxes and "amount" in map(SOURCES.get, kinds):
        for parts in split_amounts(PageLayout.of(page.upright())):
            text = text_of_parts([page.boxes[box].text[start:end] for box, start, end in parts])
            for box, start, end in parts:
                split[box].append((range(start, end), text))
    return {
        "size": [page.width, page.height],
        "turns": _turns(page),
        "boxes": [
            _box_form(box, shown, kinds, conventions, wholes)
            for box, wholes in zip(shown.boxes, split, strict=True)
        ],
    }


def rectangle_on(page: Page, bbox: BBox) -> list[int]:
    shown = _turned(replace(page, boxes=(Box("", bbox),)))
    return _in_units(shown.boxes[0].bbox, shown)


def _turns(page: Page) -> int:
    return round(page.angle / 90) % 4


def _turned(page: Page) -> Page:
    """By whole quarters only, like its picture."""
    return replace(page, angle=90 * _turns(page)).upright()


def _box_form(
    box: Box, page: Page, kinds: list[FieldType], conventions: Conventions, wholes: list[Whole]
) -> list[Any]:
    """Top, bottom, the tokens with any space before them, their left and right edges, and the
    parsed values among them: type, first and last token, value, and the text if it goes beyond."""
    tokens = list(TOKEN.finditer(box.text))
    texts = [" " * box.text.endswith(" ", 0, token.start()) + token[0] for token in tokens]
    edges = [x for token in tokens for x in _in_units(box.bbox_of(*token.span()), page)[::2]]
    starts = {token.start(): number for number, token in enumerate(tokens)}
    ends = {token.end(): number for number, token in enumerate(tokens)}

    def value(kind: FieldType, start: int, end: int) -> list[Any]:
        whole = [text for part, text in wholes if start in part and SOURCES[kind] == "amount"][:1]
        reading = normalise(whole[0] if whole else box.text[start:end], kind, conventions)
        return [kind, starts[start], ends[end], reading, *whole]

    values = [
        value(kind, start, end)
        for kind in kinds
        for start, end in find_values(box.text, kind)
        if start in starts and end in ends
    ]
    return [*_in_units(box.bbox, page)[1::2], texts, edges, values]


def _in_units(bbox: BBox, page: Page) -> list[int]:
    sides = (page.width or 1, page.height or 1) * 2
    return [round(_UNITS * at / side) for at, side in zip(bbox, sides, strict=True)]
