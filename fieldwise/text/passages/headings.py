"""Running heads and feet, which would break up sentences, and the titles of sections."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from fieldwise.document import Box, Document, Page

MARGIN = 0.14  # of the page's height
APART = 0.5  # line heights between a running head and the body
FEWEST_PAGES = 3
PAGE_NUMBER_LENGTH = 9  # characters. Such a box may touch the body, or stand anywhere under it.
_PAGE_NUMBER = re.compile(r"(?<![\w.,])(?:\d+|[ivx]+)(?![\w%]|[.,]\d)", re.IGNORECASE)

FEWEST_ENTRIES = 5  # on a page of contents
_NUMBERING = re.compile(r"^\W*(?:\d+(?:\.\d+)*|[ivx]+\b|[a-z](?=[.)]))", re.IGNORECASE)
_ENTRY = re.compile(r"(.*[^\W\d_][)\w]?)[\s.·…_-]+(\d{1,4})")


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
            is_page_number = len(box.text) < PAGE_NUMBER_LENGTH and _PAGE_NUMBER.search(box.text)
            room = (-APART if is_page_number else APART) * (box.bbox[3] - box.bbox[1])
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
        or (box is page.boxes[-1] and len(box.text) < PAGE_NUMBER_LENGTH)
    )


def _key(box: Box, page: Page) -> tuple[str, bool]:
    return _PAGE_NUMBER.sub("#", box.text), 2 * box.bbox[1] < page.height


def _beside(box: Box, others: dict[int, Box]) -> bool:
    middle = (box.bbox[1] + box.bbox[3]) / 2
    return any(other.bbox[1] <= middle <= other.bbox[3] for other in others.values())


def title_key(text: str) -> str:
    """Equal for a title in the contents and over its section, numbered or not."""
    return "".join(filter(str.isalnum, _NUMBERING.sub("", text).casefold()))


def titles_of(document: Document) -> set[str]:
    """The `title_key`s of the outline and the printed contents, to find headings in plain type."""
    front = document.pages[: 10 + len(document.pages) // 20]
    titles = [title for title, _ in document.outline]
    titles += [title for page in front for title in _entries(page)]
    return set(map(title_key, titles)) - {""}


def _entries(page: Page) -> list[str]:
    """Rows of a title and then a number, if those numbers mostly rise."""
    entries = []
    for _, boxes in groupby(page.boxes, lambda box: round(box.bbox[3] / 4)):
        text = ""
        for box in boxes:
            text = f"{text} {box.text}"[-400:]
            if text[-1].isdigit() and (entry := _ENTRY.fullmatch(text)):
                entries.append(
                    (round(box.bbox[2] / page.width * 4), entry[1].strip(), int(entry[2]))
                )
                text = ""
    entries.sort(key=lambda entry: entry[0])
    rising = sum(before[2] <= after[2] for before, after in pairwise(entries))
    is_contents = len(entries) >= FEWEST_ENTRIES and rising >= 0.7 * len(entries)
    return [title for _, title, _ in entries] if is_contents else []
