"""Pages as pdfplumber draws them: many times slower than PDFium, but independent of it."""

import math
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from typing import Any

import pdfplumber
from pdfminer.layout import LTChar, LTContainer
from pdfminer.pdfdocument import PDFPasswordIncorrect
from pdfminer.pdftypes import resolve1
from pdfminer.psexceptions import PSException
from pdfminer.utils import decode_text
from pdfplumber.page import Page
from pdfplumber.utils.exceptions import PdfminerException

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.boxes.glyphs import (
    Drawing,
    Frame,
    Glyph,
    Note,
    Style,
    columns,
    font_name,
    true_size,
)
from fieldwise.readers.boxes.text import UNKNOWN, clean_character
from fieldwise.readers.files import MemoryFile, Source
from fieldwise.readers.pdf import refusals
from fieldwise.readers.pdf.view import View

_HIDDEN = 2 | 32  # The annotation flags Hidden and NoView.
_PASSWORD_FIELD = 1 << 13
_DEEPEST_FIELD = 32


def draw_pages(
    path: Source, password: str | None, indices: range
) -> Generator[Drawing, None, None]:
    try:
        with _open(path, password) as pdf:
            for index in indices:
                with closing(pdf.pages[index]) as page:
                    yield _draw(page)
    except (DocumentError, MemoryError):
        raise
    except Exception:  # On a damaged file, pdfminer raises errors of every built-in kind.
        raise refusals.damaged(path) from None


def _open(path: Source, password: str | None) -> pdfplumber.PDF:
    file = path.open("rb") if isinstance(path, MemoryFile) else path
    # One password serves a whole batch, in which some files open with the empty one.
    for attempt in password or "", "":
        try:
            return pdfplumber.open(file, password=attempt)
        except PdfminerException as error:
            if not isinstance(error.args[0], PDFPasswordIncorrect | UnicodeError):
                raise
    raise refusals.locked(password)


def _draw(page: Page) -> Drawing:
    source = page.page_obj
    media, crop = _rectangle(source.mediabox), _rectangle(source.cropbox)
    left, bottom = max(media[0], crop[0]), max(media[1], crop[1])
    visible = left, bottom, min(media[2], crop[2]), min(media[3], crop[3])
    view = View(visible, source.rotate)

    # pdfminer has turned the page already, and put its origin at a corner of the MediaBox.
    x0, y0, x1, y1 = source.mediabox
    corner = {90: (x1, y0), 180: (x1, y1), 270: (x0, y1)}.get(source.rotate, (x0, y0))
    origin = view.point(*corner)

    characters = [item for item in _items(page.layout) if isinstance(item, LTChar)]
    limits.check(len(characters), limits.MAX_PAGE_CHARACTERS, "characters on one page")
    glyphs = [glyph for character in characters if (glyph := _glyph(character, *origin))]
    unmapped = sum(character.get_text().startswith("(cid:") for character in characters)
    return Drawing(*view.size, *columns(glyphs), unmapped, list(_notes(source.annots, view)))


def _rectangle(corners: Any) -> tuple[float, float, float, float]:
    x0, y0, x1, y1 = (float(resolve1(number)) for number in resolve1(corners))
    return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def _items(container: LTContainer[Any]) -> Iterator[Any]:
    for item in container:
        if isinstance(item, LTContainer):
            yield from _items(item)
        else:
            yield item


def _glyph(character: LTChar, origin_x: float, origin_y: float) -> Glyph | None:
    text = character.get_text()
    text = UNKNOWN if text.startswith("(cid:") else "".join(map(clean_character, text))
    if not text:
        return None
    a, b, c, d, e, f = character.matrix
    nominal = _nominal_size(character)
    along, up = (a, -b), (c * nominal, -d * nominal)
    frame = Frame.of(along, up)
    start, baseline = frame.place(origin_x + e, origin_y - f)
    end = start + abs(character.adv) * math.hypot(a, b)
    style = Style(font_name(str(character.fontname)), true_size(along, up), frame)
    return "".join(text.split()) or " ", start, end, baseline, style


def _nominal_size(character: LTChar) -> float:
    """pdfminer keeps only the bounds of the rectangle, advance by size, that it transformed."""
    a, b, c, d, _, _ = character.matrix
    if abs(d) >= abs(c):
        return (character.height - abs(b * character.adv)) / (abs(d) or 1.0)
    return (character.width - abs(a * character.adv)) / abs(c)


def _notes(annotations: Any, view: View) -> Iterator[Note]:
    for reference in resolve1(annotations) or ():
        # One malformed annotation should not cost the page its text.
        with suppress(AttributeError, KeyError, PSException, TypeError, ValueError):
            annotation = resolve1(reference)
            if text := _note_text(annotation):
                yield Note(text, view.bbox(*_rectangle(annotation["Rect"])))


def _note_text(annotation: dict[str, Any]) -> str:
    if resolve1(annotation.get("F", 0)) & _HIDDEN:
        return ""
    subtype = resolve1(annotation["Subtype"]).name
    value = None
    if subtype == "FreeText":
        value = resolve1(annotation.get("Contents"))
    elif subtype == "Widget" and not (_inherited(annotation, "Ff") or 0) & _PASSWORD_FIELD:
        value = _inherited(annotation, "V")
    return decode_text(value) if isinstance(value, bytes) else ""


def _inherited(field: dict[str, Any], key: str) -> Any:
    for _ in range(_DEEPEST_FIELD):
        if key in field or "Parent" not in field:
            break
        field = resolve1(field["Parent"])
    return resolve1(field.get(key))
