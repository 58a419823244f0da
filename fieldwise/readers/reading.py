"""What is known of a file or of some of its pages, as it travels from a worker or is cached."""

import json
import logging
import struct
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
    page_warnings: each a sentence in which `{pages}` stands for the pages that share it, and a
    page. pictures: drawn pages, in Base64.
    """

    document: Document
    length: int
    unread: Sequence[int] = ()
    layered: Sequence[int] = ()
    page_warnings: Sequence[tuple[str, int]] = ()
    pictures: Sequence[str] = ()

    def reported(self, path: Source) -> Document:
        """The document, once its warnings are in the log."""
        for warning in self.document.warnings:
            logger.warning("%s: %s", path, warning)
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
        whole = self.document.outline, self.document.warnings
        head = json.dumps([pages, *whole, texts, [*styles], len(floats), *self[1:]])
        numbers = struct.pack(f"{len(floats)}d{len(integers)}i", *floats, *integers)
        return b"".join([head.encode(), b"\n", numbers])

    @classmethod
    def decode(cls, content: bytes) -> "Reading":
        head, _, body = content.partition(b"\n")
        sizes, outline, warnings, texts, styles, float_count, *rest = json.loads(head)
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
        return cls(Document(tuple(pages), tuple(map(tuple, outline)), tuple(warnings)), *rest)


def warnings_of(parts: Sequence[Reading]) -> tuple[str, ...]:
    """Each warning of a file's parts once, with all the pages that it is about."""
    pages: dict[str, list[int]] = {}
    for part in parts:
        for sentence, index in part.page_warnings:
            pages.setdefault(sentence, []).append(index)
    return (
        *dict.fromkeys(warning for part in parts for warning in part.document.warnings),
        *(text.replace("{pages}", name_pages(sorted({*at}))) for text, at in pages.items()),
    )


def name_pages(indices: Sequence[int]) -> str:
    named = ", ".join(str(index + 1) for index in indices[:_PAGES_NAMED])
    more = f" and {len(indices) - _PAGES_NAMED} more" if len(indices) > _PAGES_NAMED else ""
    return f"page{'s' * (len(indices) > 1)} {named}{more}"
