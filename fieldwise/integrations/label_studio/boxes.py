"""The words of a page that an outline was drawn around."""

import math
import re
from collections.abc import Iterator

from fieldwise.document import BBox, Box, Page
from fieldwise.errors import DataError
from fieldwise.integrations.label_studio.tasks import Polygon, Rectangle, Region
from fieldwise.labels.records import Label

DIGITS = 4  # of a percentage
SHAPE_TOLERANCE = 0.03  # between the proportions of a picture and of its page
# A number stays whole, or a box a little too short would turn 1,234.50 into 1,234.
_PIECE = re.compile(r"\d{4}-\d\d-\d\d|\d+(?:[.,:/'’]\d+)*|(?:[^\W\d_]|[\u0300-\u036f])+|\S")
# Marks of the neighbouring word, and the dash of a range, which a box a little too wide takes in.
_ENDS_OTHER = re.compile(r"(?<=\w)[)\]:]|(?<=\d)[-–](?=\d)")
_OPENS_OTHER = re.compile(r"[(\[](?=\w)|(?<=\d)[-–](?=\d)")

Point = tuple[float, float]


def rectangle_of(bbox: BBox, page: Page) -> Rectangle:
    """As far as it lies on the page."""
    sizes = page.width, page.height, page.width, page.height
    left, top, right, bottom = (
        min(max(100 * edge / size, 0), 100) for edge, size in zip(bbox, sizes, strict=True)
    )
    return Rectangle(*(round(one, DIGITS) for one in (left, top, right - left, bottom - top)))


def label_under(region: Region, page: Page, number: int) -> Label:
    """The words, numbers and marks whose middles are inside. With none, the text is empty."""
    if region.size:
        width, height = region.size
        if not math.isclose(width * page.height, height * page.width, rel_tol=SHAPE_TOLERANCE):
            raise DataError(
                f"its picture, of {width:g} by {height:g}, has other proportions than page "
                f"{number}. Label a picture of the whole page, neither cropped nor turned."
            )
    assert isinstance(region.shape, Rectangle | Polygon)
    outline = _outline(region.shape, page)
    texts, corners = [], []
    for box in page.boxes:
        if place := _range_in(outline, box):
            left, top, right, bottom = box.bbox_of(*place)
            corners += [(left, top), (right, bottom)]
            texts.append(box.text[slice(*place)])
    xs, ys = zip(*corners or outline or [(0, 0)], strict=True)
    left, top, right, bottom = (round(one, 2) for one in (min(xs), min(ys), max(xs), max(ys)))
    return Label(" ".join(texts), number, (left, top, right, bottom))


def is_part(part: str, whole: str) -> bool:
    """Whether its words, numbers and marks are there in order, if not side by side."""
    remaining = iter(_PIECE.findall(whole.casefold()))
    return all(piece in remaining for piece in _PIECE.findall(part.casefold()))


def _range_in(outline: list[Point], box: Box) -> tuple[int, int] | None:
    inside = []
    for piece in _PIECE.finditer(box.text):
        left, top, right, bottom = box.bbox_of(*piece.span())
        if _holds(outline, ((left + right) / 2, (top + bottom) / 2)):
            inside.append(piece)
    if inside and _ENDS_OTHER.match(box.text, inside[0].start()):
        del inside[0]
    if inside and _OPENS_OTHER.match(box.text, inside[-1].start()):
        del inside[-1]
    return (inside[0].start(), inside[-1].end()) if inside else None


def _outline(shape: Rectangle | Polygon, page: Page) -> list[Point]:
    """In the page's unit. Percentages differ between the axes, so turning comes after scaling."""
    across, down = page.width / 100, page.height / 100
    if isinstance(shape, Polygon):
        return [(x * across, y * down) for x, y in shape.points]
    width, height = shape.width * across, shape.height * down
    cos, sin = math.cos(math.radians(shape.rotation)), math.sin(math.radians(shape.rotation))
    return [
        (shape.x * across + x * cos - y * sin, shape.y * down + x * sin + y * cos)
        for x, y in ((0, 0), (width, 0), (width, height), (0, height))
    ]


def _holds(outline: list[Point], point: Point) -> bool:
    return sum(x > point[0] for x in _crossings(outline, point[1])) % 2 == 1


def _crossings(outline: list[Point], y: float) -> Iterator[float]:
    for (x0, y0), (x1, y1) in zip(outline, outline[1:] + outline[:1], strict=True):
        if (y0 > y) != (y1 > y):
            yield x0 + (x1 - x0) * (y - y0) / (y1 - y0)
