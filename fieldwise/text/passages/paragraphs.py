"""A page's boxes into lines, and its lines into paragraphs. Distances are in line heights."""

import re
from dataclasses import dataclass, replace

from fieldwise.document import BBox, Box, Page
from fieldwise.layout.neighbours import DOWN, LEFT, RIGHT, UP, PageLayout

WORD_GAP, WIDEST_GAP = 0.7, 4.0
LINE_GAP = 0.8
SIZE_STEP = 1.08  # Sizes closer than this are the same size.
MARKER = re.compile(
    r"(?:[^\w\s(\"“'‘$€£]|\(?(?:[a-z]|[ivx]+|\d+)\)|\d{1,2}(?:\.\d{1,2})*\.)(?= |$)"
)


@dataclass(eq=False)
class Paragraph:
    """lines: each as one box. boxes: as they were read. is_open: its last line is full."""

    lines: list[Box]
    boxes: list[Box]
    is_open: bool = False
    above: "Paragraph | None" = None
    left: "Paragraph | None" = None

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def bbox(self) -> BBox:
        return _bounds(self.lines)


def height_of(line: Box) -> float:
    return line.size or max(line.bbox[3] - line.bbox[1], 0.01)


def same_size(one: Box, other: Box) -> bool:
    slack = SIZE_STEP if one.size and other.size else 1.4  # OCR's boxes follow the ink.
    return 1 / slack < height_of(one) / height_of(other) < slack


def paragraphs_of(page: Page) -> list[Paragraph]:
    """From the top down, each with its neighbours above and, if level with it, on the left."""
    if not page.boxes:
        return []
    parts = _lines(page)
    lines = list(map(_as_one, parts))
    layout = PageLayout.of(replace(page, boxes=tuple(lines)))
    neighbours, gaps = layout.neighbours.tolist(), (layout.gaps * layout.line).tolist()
    follows = {
        at: below
        for at, below in enumerate(neighbours[DOWN])
        if below >= 0
        and neighbours[UP][below] == at
        and gaps[DOWN][at] < LINE_GAP * height_of(lines[at])
        and same_size(lines[at], lines[below])
    }
    owners: dict[int, Paragraph] = {}
    firsts: dict[int, Paragraph] = {}
    for stack in _chains(len(lines), follows):
        edge = max(lines[at].bbox[2] for at in stack)
        is_full = {at: edge - lines[at].bbox[2] < 5 * height_of(lines[at]) for at in stack}
        is_prose = sum(is_full[at] and len(lines[at].text) > 40 for at in stack) >= 3
        for before, at in zip([-1, *stack], stack, strict=False):
            if before < 0 or not _runs_on(lines[before], lines[at], edge, is_prose):
                paragraph = firsts[at] = Paragraph([], [])
            paragraph.lines.append(lines[at])
            paragraph.boxes += parts[at]
            paragraph.is_open = is_full[at]
            owners[at] = paragraph
    for at, paragraph in firsts.items():
        paragraph.above = owners.get(neighbours[UP][at])
        left = firsts.get(neighbours[LEFT][at])
        # Half a page away stands another column of text, unless this is a table's figure.
        reach = page.width * (0.4 if lines[at].text.count(" ") > 3 else 1)
        paragraph.left = left if left and lines[at].bbox[0] - left.bbox[0] < reach else None
    return [firsts[at] for at in sorted(firsts)]


def _lines(page: Page) -> list[list[Box]]:
    """Join what wide spaces have parted. A gap that the next line bridges is no gutter."""
    layout, boxes = PageLayout.of(page), page.boxes
    neighbours, gaps = layout.neighbours.tolist(), (layout.gaps * layout.line).tolist()

    def is_bridged(at: int, after: int) -> bool:
        return any(
            gaps[side][at] < LINE_GAP * height_of(boxes[at])
            and neighbours[side][at] == neighbours[side][after]
            for side in (UP, DOWN)
        )

    follows = {
        at: after
        for at, after in enumerate(neighbours[RIGHT])
        if after >= 0
        and neighbours[LEFT][after] == at
        and (gap := gaps[RIGHT][at] / height_of(boxes[after])) < WIDEST_GAP
        and (gap < WORD_GAP or MARKER.fullmatch(boxes[at].text) or is_bridged(at, after))
    }
    return [[boxes[at] for at in chain] for chain in _chains(len(boxes), follows)]


def _chains(count: int, follows: dict[int, int]) -> list[list[int]]:
    """Neighbours lie strictly further along the page, so no chain is a ring."""
    chains = [[at] for at in sorted(set(range(count)) - set(follows.values()))]
    for chain in chains:
        while chain[-1] in follows:
            chain.append(follows[chain[-1]])
    return chains


def _runs_on(line: Box, after: Box, edge: float, is_prose: bool) -> bool:
    """Whether `after` goes on with `line`: its first word would not have fitted there."""
    if after.text[0].islower() and not MARKER.match(after.text):
        return True
    # In a list of short lines the longest fills the width by chance, so its type must tell.
    is_title = not is_prose and line.font != after.font and line.text.count(" ") < 6
    if is_title or MARKER.match(after.text):
        return False
    word = (after.bbox[2] - after.bbox[0]) * len(after.text.partition(" ")[0]) / len(after.text)
    return line.bbox[2] + 1.3 * word + height_of(line) > edge


def _as_one(boxes: list[Box]) -> Box:
    if len(boxes) == 1:
        return boxes[0]
    longest = max(boxes, key=lambda box: len(box.text))
    return Box(" ".join(box.text for box in boxes), _bounds(boxes), longest.font, longest.size)


def _bounds(boxes: list[Box]) -> BBox:
    lefts, tops, rights, bottoms = zip(*(box.bbox for box in boxes), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
