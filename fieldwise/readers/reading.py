"""The outcome of reading one file, as it travels from a worker or lies in the cache."""

import json
import logging
from pathlib import Path
from typing import NamedTuple

from fieldwise.document import Box, Document, Page

logger = logging.getLogger("fieldwise")


class Reading(NamedTuple):
    document: Document
    unread_pages: tuple[int, ...] = ()
    """Pages, counted from 1, that show something but give no usable text."""

    def reported(self, path: Path) -> Document:
        """The document, after a warning of the pages that are missing from it."""
        if self.unread_pages:
            logger.warning(
                "%s: %s %s could not be read (a scan, or a font without Unicode), so fields "
                "there will be missed. Run OCR on the file first.",
                path,
                "page" if len(self.unread_pages) == 1 else "pages",
                ", ".join(map(str, self.unread_pages)),
            )
        return self.document

    def encode(self) -> bytes:
        """One line of JSON. Bare lists load several times as fast as the public form."""
        pages = [
            (
                page.width,
                page.height,
                [(b.text, b.bbox, b.font, b.size, b.stops) for b in page.boxes],
            )
            for page in self.document.pages
        ]
        return json.dumps(
            [pages, self.document.outline, self.unread_pages], separators=(",", ":")
        ).encode()

    @classmethod
    def decode(cls, line: bytes) -> "Reading":
        rows, outline, unread_pages = json.loads(line)
        pages = []
        for width, height, boxes in rows:
            boxes = [
                Box(text, tuple(bbox), font, size, tuple(map(tuple, stops)))
                for text, bbox, font, size, stops in boxes
            ]
            pages.append(Page(width, height, tuple(boxes)))
        return cls(Document(tuple(pages), tuple(map(tuple, outline))), tuple(unread_pages))
