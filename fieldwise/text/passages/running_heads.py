"""Running heads and feet, which would else land in the middle of a sentence."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from fieldwise.document import Box, Page

MARGIN = 0.14  # of the page's height
APART = 0.5  # line heights between a running head and the body
FEWEST_PAGES = 3
FOLIO = 9  # characters. A page number may touch the body, and stand anywhere under it.
_PAGE_NUMBER = re.compile(r"(?<![\w.,])(?:\d+|[ivx]+)(?![\w%]|[.,]\d)", re.IGNORECASE)


def without_running_heads(pages: Sequence[Page]) -> tuple[list[Page], list[tuple[int, Box]]]:
    """The pages' bodies, and each running head once, with its page."""
    seen: dict[tuple[str, bool], set[int]] = defaultdict(set)
    for number, page in enumerate(pages, 1):
        for box in _in_margins(page):
            seen[_key(box, page)].add(number)
    # Fact sheets repeat their wording too, but not on page after page.
    fewest = max(min(FEWEST_PAGES, len(pages)), 2)
    running = {
        key
        for key, numbers in seen.items()
        if sum(number + 1 in numbers or number + 2 in numbers for number in numbers) + 1 >= fewest
    }
    bodies = []
    heads: dict[str, tuple[int, Box]] = {}
    for number, page in enumerate(pages, 1):
        repeated = {id(box): box for box in _in_margins(page) if _key(box, page) in running}
        body = [box for box in page.boxes if id(box) not in repeated]
        top = min((box.bbox[1] for box in body if not _beside(box, repeated)), default=page.height)
        bottom = max((box.bbox[3] for box in body if not _beside(box, repeated)), default=0.0)
        for mark, box in list(repeated.items()):
            is_folio = len(box.text) < FOLIO and _PAGE_NUMBER.search(box.text)
            room = (-APART if is_folio else APART) * (box.bbox[3] - box.bbox[1])
            if box.bbox[3] + room > top and box.bbox[1] - room < bottom:
                del repeated[mark]
        # A chapter's name on the same row is part of the running head, though it changes.
        kept = [box for box in page.boxes if not _beside(box, repeated)]
        for box in page.boxes if repeated else ():
            if _beside(box, repeated):
                heads.setdefault(box.text, (number, box))
        bodies.append(Page(page.width, page.height, tuple(kept)))
    return bodies, list(heads.values())


def _in_margins(page: Page) -> Iterator[Box]:
    low, high = MARGIN * page.height, (1 - MARGIN) * page.height
    return (
        box
        for box in page.boxes
        if box.bbox[3] < low
        or box.bbox[1] > high
        or (box is page.boxes[-1] and len(box.text) < FOLIO)
    )


def _key(box: Box, page: Page) -> tuple[str, bool]:
    return _PAGE_NUMBER.sub("#", box.text), 2 * box.bbox[1] < page.height


def _beside(box: Box, others: dict[int, Box]) -> bool:
    middle = (box.bbox[1] + box.bbox[3]) / 2
    return any(other.bbox[1] <= middle <= other.bbox[3] for other in others.values())
