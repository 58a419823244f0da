"""Section titles, from the outline and from a printed table of contents."""

import re
from itertools import groupby, pairwise

from fieldwise.document import Document, Page

FEWEST_ENTRIES = 5  # on a page of contents
_NUMBERING = re.compile(r"^\W*(?:\d+(?:\.\d+)*|[ivx]+\b|[a-z](?=[.)]))", re.IGNORECASE)
_ENTRY = re.compile(r"(.*[^\W\d_][)\w]?)[\s.·…_-]+(\d{1,4})")


def title_key(text: str) -> str:
    """Equal for a title in the contents and over its section, numbered or not."""
    return "".join(filter(str.isalnum, _NUMBERING.sub("", text).casefold()))


def titles_of(document: Document) -> set[str]:
    """The keys of the titles. They show a heading that its type does not."""
    front = document.pages[: 10 + len(document.pages) // 20]
    titles = [title for title, _ in document.outline]
    return set(map(title_key, titles + [title for page in front for title in _entries(page)])) - {
        ""
    }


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
