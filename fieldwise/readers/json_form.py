"""A document as JSON: what `fieldwise read` prints, and how users bring their own OCR."""

import json
import reprlib
from typing import Any

from fieldwise.document import Box, Document, Page
from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.boxes.order import in_reading_order
from fieldwise.readers.boxes.text import clean

_LARGEST_NUMBER = 1e12


def to_json(document: Document) -> dict[str, Any]:
    """The document as plain dicts and lists. Saved as a `.json` file, it reads back equal."""
    form: dict[str, Any] = {"pages": [_page_to_json(page) for page in document.pages]}
    if document.outline:
        form["outline"] = [{"title": title, "page": page} for title, page in document.outline]
    if document.warnings:
        form["warnings"] = list(document.warnings)
    return form


def parse_json(content: bytes) -> Document:
    try:
        form = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise DocumentError(
            f"The file is not valid JSON ({error}). Correct it, and save it as UTF-8."
        ) from None
    pages = form.get("pages") if isinstance(form, dict) else None
    if not isinstance(pages, list):
        raise DocumentError(
            'The JSON has no list of "pages". Give it the form that `fieldwise read` prints.'
        )
    limits.check(len(pages), limits.MAX_PAGES, "pages")
    document = Document(
        tuple(_page(page, f"Page {n}") for n, page in enumerate(pages, 1)),
        _outline(form.get("outline"), len(pages)),
        _warnings(form.get("warnings")),
    )
    limits.check(sum(len(page.boxes) for page in document.pages), limits.MAX_BOXES, "boxes")
    return document


def _page_to_json(page: Page) -> dict[str, Any]:
    form: dict[str, Any] = {"width": page.width, "height": page.height}
    if page.angle:
        form["angle"] = page.angle
    if in_reading_order(page) != page:
        form["ordered"] = True
    return form | {"boxes": [_box_to_json(box) for box in page.boxes]}


def _box_to_json(box: Box) -> dict[str, Any]:
    optional = {"font": box.font, "size": box.size, "stops": [*map(list, box.stops)] or None}
    given = {key: value for key, value in optional.items() if value is not None}
    return {"text": box.text, "bbox": list(box.bbox), **given}


def _outline(form: Any, pages: int) -> tuple[tuple[str, int], ...]:
    if not isinstance(form, list | None):
        raise _wrong('"outline"', form, "a list, or leave it out")
    limits.check(len(form or ()), limits.MAX_BOOKMARKS, "bookmarks")
    outline = []
    for number, entry in enumerate(form or (), 1):
        match entry:
            case {"title": str(title), "page": page} if _is_whole(page) and 1 <= page <= pages:
                outline.append((clean(title), int(page)))
            case _:
                wanted = f'an object with a "title" and a "page" from 1 to {pages}'
                raise _wrong(f"Bookmark {number}", entry, wanted)
    return tuple(entry for entry in outline if entry[0])


def _warnings(form: Any) -> tuple[str, ...]:
    """Another tool may use the key for something else, and its file is read all the same."""
    sentences = (
        [clean(each) for each in form if isinstance(each, str)] if type(form) is list else []
    )
    limits.check(len(sentences), limits.MAX_WARNINGS, "warnings", "Keep those that matter.")
    return tuple(filter(None, sentences))


def _page(form: Any, place: str) -> Page:
    if not isinstance(form, dict):
        raise _wrong(place, form, 'an object with "width", "height" and "boxes"')
    for key in "width", "height":
        if not (_is_number(form.get(key)) and form[key] > 0):
            raise _wrong(f'{place}: "{key}"', form.get(key), "a number above 0")
    if not isinstance(form.get("boxes"), list):
        raise _wrong(f'{place}: "boxes"', form.get("boxes"), "a list")
    limits.check(len(form["boxes"]), limits.MAX_PAGE_BOXES, "boxes on one page")
    boxes = [_box(box, f"{place}, box {n}") for n, box in enumerate(form["boxes"], 1)]
    boxes = [box for box in boxes if box.text]
    angle = 0 if form.get("angle") is None else form["angle"]
    if not _is_number(angle):
        raise _wrong(f'{place}: "angle"', angle, "a number of degrees, or leave it out")
    page = Page(float(form["width"]), float(form["height"]), tuple(boxes), float(angle))
    return page if form.get("ordered") is True else in_reading_order(page)


def _box(form: Any, place: str) -> Box:
    if not isinstance(form, dict):
        raise _wrong(place, form, 'an object with "text" and "bbox"')
    text, bbox, font, size, stops = map(form.get, ("text", "bbox", "font", "size", "stops"))
    if not isinstance(text, str):
        raise _wrong(f'{place}: "text"', text, "a string")
    if not (isinstance(bbox, list) and len(bbox) == 4 and all(map(_is_number, bbox))):
        raise _wrong(f'{place}: "bbox"', bbox, "four numbers: left, top, right, bottom")
    left, top, right, bottom = map(float, bbox)
    if left > right or top > bottom:
        raise _wrong(f'{place}: "bbox"', bbox, "left, top, right, bottom, with the origin top left")
    if not (font is None or isinstance(font, str)):
        raise _wrong(f'{place}: "font"', font, "a string, or leave it out")
    if not (size is None or (_is_number(size) and size >= 0)):
        raise _wrong(f'{place}: "size"', size, "a number that is not negative, or leave it out")
    if stops not in (None, []) and not _are_stops(stops, len(text)):
        wanted = f"two or more [offset, x], with whole offsets that rise to {len(text)} at most"
        raise _wrong(f'{place}: "stops"', stops, wanted)
    cleaned = clean(text)
    if len(cleaned) != len(text):
        stops = None  # Their offsets count characters of the text as it was.
    return Box(
        cleaned,
        (left, top, right, bottom),
        font and clean(font),
        None if size is None else float(size),
        tuple((int(offset), float(x)) for offset, x in stops or ()),
    )


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < _LARGEST_NUMBER


def _is_whole(value: Any) -> bool:
    """Also 12.0, as numpy and spreadsheets write it."""
    return _is_number(value) and value % 1 == 0


def _are_stops(stops: Any, length: int) -> bool:
    if not isinstance(stops, list) or len(stops) < 2:
        return False
    last = 0
    for stop in stops:
        match stop:
            case [offset, x] if _is_whole(offset) and last <= offset <= length and _is_number(x):
                last = offset
            case _:
                return False
    return True


def _wrong(place: str, value: Any, wanted: str) -> DocumentError:
    found = "missing" if value is None else reprlib.repr(value)
    return DocumentError(f"{place} is {found}. Make it {wanted}.")
