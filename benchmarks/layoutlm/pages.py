"""A PDF as LayoutLM takes it: units of text with their boxes, in windows of subwords."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2
from pypdfium2.raw import FPDFText_GetUnicode
from tokenizers import Tokenizer

from fieldwise.document import BBox
from fieldwise.layout.arrays import Ints
from fieldwise.readers.pdf.view import View

GRID = 1000  # LayoutLM's coordinates run from 0 to this, across and down the page.

# A number or a date in figures is one unit. Other punctuation stands alone, so that a value can
# be tagged without what is attached to it, as in "No.:123" and either end of "3/1/20-3/9/20".
_UNIT = re.compile(r"[$€£]?\d+(?:[.,/]\d+)+|\w+|\S")
_SURROGATES = range(0xD800, 0xE000)

WINDOW = 512


@dataclass(frozen=True)
class Page:
    """Unit `n` is `text[starts[n]:ends[n]]`, and has the box of its word: (units, 4)."""

    text: str
    starts: list[int]
    ends: list[int]
    boxes: Ints

    @classmethod
    def of(cls, words: Iterable[tuple[str, BBox]], width: float, height: float) -> "Page":
        texts, places, starts, ends, offset = [], [], [], [], 0
        for text, bbox in words:
            for unit in _UNIT.finditer(text):
                starts.append(offset + unit.start())
                ends.append(offset + unit.end())
                places.append(bbox)
            texts.append(text)
            offset += len(text) + 1
        boxes = np.reshape(places, (-1, 4)) * GRID / [width, height, width, height]
        return cls(" ".join(texts), starts, ends, boxes.clip(0, GRID).astype(np.int64))

    @property
    def units(self) -> list[str]:
        return [self.text[start:end] for start, end in zip(self.starts, self.ends, strict=True)]

    def text_of(self, units: range) -> str:
        return self.text[self.starts[units[0]] : self.ends[units[-1]]]


def pdfplumber_pages(path: Path) -> Iterator[Page]:
    import pdfplumber

    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            words = (
                (word["text"], (word["x0"], word["top"], word["x1"], word["bottom"]))
                for word in page.extract_words(use_text_flow=True)
            )
            yield Page.of(words, page.width, page.height)
            page.close()


def pdfium_pages(path: Path) -> Iterator[Page]:
    with pypdfium2.PdfDocument(path) as pdf:
        for page in pdf:
            view = View(page.get_bbox(), page.get_rotation())
            yield Page.of(_words(page.get_textpage(), view), *view.size)
            page.close()


def _words(layer: pypdfium2.PdfTextPage, view: View) -> Iterator[tuple[str, BBox]]:
    # One call a character, as the indices of the page's whole text can drift from those of boxes.
    codes = (FPDFText_GetUnicode(layer.raw, index) for index in range(layer.count_chars()))
    text = "".join("\ufffd" if code in _SURROGATES else chr(code) for code in codes)
    for word in re.finditer(r"\S+", text):
        first = layer.get_charbox(word.start(), loose=True)
        last = layer.get_charbox(word.end() - 1, loose=True)
        yield word[0], view.bbox(*map(min, first[:2], last[:2]), *map(max, first[2:], last[2:]))


class Window(NamedTuple):
    """ids: (1, subwords). boxes: (1, subwords, 4). The page's `units` begin at `positions`."""

    ids: Ints
    boxes: Ints
    units: Ints
    positions: Ints


def windows(page: Page, tokenizer: Tokenizer, size: int = WINDOW) -> Iterator[Window]:
    encoding = tokenizer.encode(page.units, is_pretokenized=True, add_special_tokens=False)
    ids, unit_of = np.array(encoding.ids), np.array(encoding.word_ids)
    begins = np.diff(unit_of, prepend=-1) > 0
    opening, closing = tokenizer.token_to_id("[CLS]"), tokenizer.token_to_id("[SEP]")
    for start in range(0, len(ids), size - 2):
        part = slice(start, start + size - 2)
        yield Window(
            ids=np.array([opening, *ids[part], closing])[None],
            boxes=np.vstack([[0] * 4, page.boxes[unit_of[part]], [GRID] * 4])[None],
            units=unit_of[part][begins[part]],
            positions=np.flatnonzero(begins[part]) + 1,
        )
