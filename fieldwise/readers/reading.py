"""What is known of a file or of some of its pages, as it travels from a worker or is cached."""

import json
import logging
from array import array
from collections.abc import Sequence
from itertools import accumulate, chain, islice, pairwise
from operator import itemgetter
from typing import NamedTuple

from fieldwise.document import Box, Document, Page
from fieldwise.readers.files import Source

logger = logging.getLogger("fieldwise")

_PAGES_NAMED = 8


class Reading(NamedTuple):
    """`length` counts the pages of the whole file, and the lists of pages index into those.

    unread: pages that wait for OCR. layered: scans with the text of another engine's OCR.
    cropped: pages with text outside of what a viewer shows. pictures: drawn pages, in Base64.
    """

    document: Document
    length: int
    unread: Sequence[int] = ()
    layered: Sequence[int] = ()
    cropped: Sequence[int] = ()
    pictures: Sequence[str] = ()

    def reported(self, path: Source) -> Document:
        """The document, after a warning of the text that is left out of it."""
        if self.cropped:
            message = "%s: text beyond the visible edge of %s was left out."
            logger.warning(message, path, name_pages(self.cropped))
        return self.document

    def encode(self) -> bytes:
        """A line of JSON, then the boxes' numbers as columns, which load far faster than text."""
        boxes = self.document.boxes
        styles: dict[tuple[str | None, float | None], int] = {}
        stops = list(chain.from_iterable([box.stops for box in boxes]))
        integers = [styles.setdefault((box.font, box.size), len(styles)) for box in boxes]
        integers += [len(box.stops) for box in boxes]
        integers += map(itemgetter(0), stops)
        floats = list(chain.from_iterable([box.bbox for box in boxes]))
        floats += map(itemgetter(1), stops)
        pages = [(p.width, p.height, len(p.boxes), p.angle) for p in self.document.pages]
        texts = [box.text for box in boxes]
        head = json.dumps([pages, self.document.outline, texts, [*styles], len(floats), *self[1:]])
        return b"".join([head.encode(), b"\n", array("d", floats), array("i", integers)])

    @classmethod
    def decode(cls, content: bytes) -> "Reading":
        head, _, body = content.partition(b"\n")
        sizes, outline, texts, styles, float_count, *rest = json.loads(head)
        floats = array("d", body[: 8 * float_count]).tolist()
        integers = array("i", body[8 * float_count :]).tolist()
        count = len(texts)
        stops = tuple(zip(integers[2 * count :], floats[4 * count :], strict=True))
        ends = accumulate(integers[count : 2 * count], initial=0)
        boxes = map(
            Box,
            texts,
            zip(*(floats[side : 4 * count : 4] for side in range(4)), strict=True),
            [styles[style][0] for style in integers[:count]],
            [styles[style][1] for style in integers[:count]],
            [stops[start:end] for start, end in pairwise(ends)],
        )
        pages = [Page(w, h, tuple(islice(boxes, length)), angle) for w, h, length, angle in sizes]
        return cls(Document(tuple(pages), tuple(map(tuple, outline))), *rest)


def name_pages(indices: Sequence[int]) -> str:
    named = ", ".join(str(index + 1) for index in indices[:_PAGES_NAMED])
    more = f" and {len(indices) - _PAGES_NAMED} more" if len(indices) > _PAGES_NAMED else ""
    return f"page{'s' * (len(indices) > 1)} {named}{more}"
