"""Whether a PDF page shows words that its text does not hold, so that it needs OCR."""

from contextlib import AbstractContextManager, closing

import numpy as np
import pypdfium2.raw as raw

from fieldwise.readers.boxes.glyphs import SPACE, Drawing, Floats
from fieldwise.readers.boxes.words import is_letter
from fieldwise.readers.ocr.mapping import doubted_words
from fieldwise.readers.pdf.calls import unchecked
from fieldwise.readers.pdf.objects import PageObjects
from fieldwise.readers.pdf.view import View

_STAMP = 200  # Characters: a page number, a fax header or a signing service's id has fewer.
_FULL_PAGE = 1000  # Characters. Spread over all of a page, they leave no room for a scan.
_LAYER = 20  # Characters. Less invisible text is a hidden id, not a scanner's OCR.
_PAGE_SIZED, _PASTED, _SLIP, _LOGO = 0.5, 0.2, 0.06, 0.01  # Of the page's area.
_BODY = 0.12, 0.8  # Of the page's height. Above and below stand headers and small print.
_RECTANGLE = 5  # Segments of a path. Rules and shading have no more.
_A_WORD, _SOME_LINES = 40, 3000  # Segments of letters that are drawn as outlines.
_BACKDROP = 8  # Objects other than images, among which an OCR layer has started.
_LAST_LATIN = 0x17F
_MANY_IMAGES = 100  # Some printers draw each letter or word as one.
_GLANCE = 800_000  # Pixels, about 90 dpi on A4.
_TILE = 12, 36  # Pixels, which hold a short word of small print.
_HEAD, _FOOT = 0.2, 0.85  # Of the page's height: where a letterhead ends and a footer starts.
_SOME_WORDS = 8  # Tiles.

_count_segments = unchecked(raw.FPDFPath_CountSegments)
_is_active = unchecked(raw.FPDFPageObj_GetIsActive)


def needs_ocr(objects: PageObjects, drawing: Drawing) -> bool:
    """Whether the page has to be looked at, as a whole or for some of its words."""
    if is_garbled(drawing) or shows_more(objects, drawing):
        return True
    if drawing.is_sound and not drawing.unmapped:
        return False
    if has_ocr_layer(objects, drawing):
        return False
    return bool(drawing.unmapped or doubted_words(objects.page))


def shows_more(objects: PageObjects, drawing: Drawing) -> bool:
    """Whether there seems to be writing in the page's images or paths."""
    heights = _heights(drawing)
    ink = len(heights)
    if ink >= _FULL_PAGE:
        lines = np.concatenate([[0.1], np.sort(heights), [0.9]])
        if (lines[1:] - lines[:-1]).max() < _PASTED:
            return False
    if is_invisible(objects, drawing):
        return False
    share = _share_of_images(objects, drawing)
    if ink >= _STAMP:
        if share >= _PAGE_SIZED and not has_own_text(drawing):
            return True
        return share >= _SLIP and _images_hold_writing(objects, share)
    images = len(objects.of_kind(raw.FPDF_PAGEOBJ_IMAGE))
    counts = objects.ask(_count_segments, objects.of_kind(raw.FPDF_PAGEOBJ_PATH))
    segments = int(counts[counts > _RECTANGLE].sum())
    if not ink:
        return share >= _LOGO or images > 1 or segments >= _A_WORD
    if share >= _PASTED or segments >= _SOME_LINES or images >= _MANY_IMAGES:
        return True
    return share >= _SLIP and _images_hold_writing(objects, share)


def has_own_text(drawing: Drawing) -> bool:
    """Whether the page is worth something without OCR: it has more text than a stamp or footer."""
    heights = _heights(drawing)
    # Below 0 is turned text, whose margins lie elsewhere.
    in_body = ((heights > _BODY[0]) & (heights < _BODY[1])) | (heights < 0)
    return len(heights) >= _STAMP and int(in_body.sum()) > _LAYER


def is_invisible(objects: PageObjects, drawing: Drawing) -> bool:
    return int(np.count_nonzero(drawing.glyphs.code != SPACE)) >= _LAYER and _starts_invisibly(
        objects
    )


def has_ocr_layer(objects: PageObjects, drawing: Drawing) -> bool:
    """Whether the text is another engine's reading of a scan, in a script that ours reads too."""
    if not is_invisible(objects, drawing):
        return False
    letters = drawing.glyphs.code[is_letter(drawing.glyphs.code)]
    is_latin = np.count_nonzero(letters > _LAST_LATIN) <= len(letters) / 20
    return bool(is_latin and _share_of_images(objects, drawing) >= _PAGE_SIZED)


def is_garbled(drawing: Drawing) -> bool:
    """Whether the fonts withhold their characters. A few unknown glyphs are bullets or icons."""
    codes = drawing.glyphs.code
    ink = np.count_nonzero(codes != SPACE)
    if drawing.unmapped > min(max(10, ink / 10), ink / 2):
        return True
    # Some fonts map their letters to private codes. Others map only a contents page's dots so.
    private = codes[(codes >= 0xE000) & (codes < 0xF900)]
    return len(private) > int(ink) / 2 and len(set(private.tolist())) > 3


def hiding(objects: PageObjects, *kinds: int) -> AbstractContextManager[None]:
    """Leave the objects of some types out of the page's picture."""
    rows = objects.of_kind(*kinds)
    is_active = objects.read(_is_active, rows, np.int32, 1)[:, 0] != 0
    return objects.switched(rows[is_active], on=False)


def _images_hold_writing(objects: PageObjects, share: float) -> bool:
    """Tell a scan from stationery or a photograph, at a hundredth of the cost of OCR.

    Writing is many thin strokes side by side on a plain ground. Stationery has some, but only in
    its margins.
    """
    from fieldwise.readers.images import scale_to  # Most files need no Pillow.

    page = objects.page
    if share < _PASTED:  # Most such images are letterheads and footers, which need no drawing.
        images = objects.bounds[objects.of_kind(raw.FPDF_PAGEOBJ_IMAGE)]
        bboxes = View(page.get_bbox(), page.get_rotation()).bboxes(images)
        bboxes = (bboxes / np.tile(page.get_size(), 2)).clip([0, _HEAD] * 2, [1, _FOOT] * 2)
        if (bboxes[:, 2:] - bboxes[:, :2]).prod(1).sum() < _SLIP:
            return False
    scale = min(scale_to(_GLANCE, *page.get_size()), 1.25)
    with (
        hiding(objects, raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_PATH),
        closing(
            page.render(scale, grayscale=True, may_draw_forms=False, draw_annots=False)
        ) as shown,
    ):
        grey = np.array(shown.to_pil(), np.int16)
    body = grey[round(_HEAD * len(grey)) : round(_FOOT * len(grey))]
    return max(_count_written(body), _count_written(body.T)) >= _SOME_WORDS


def _count_written(grey: np.ndarray) -> int:
    rows, columns = np.array(grey.shape) // _TILE
    tiles = grey[: rows * _TILE[0], : columns * _TILE[1]].reshape(rows, _TILE[0], columns, _TILE[1])
    paper = tiles.max((1, 3), keepdims=True, initial=0)
    depth = paper - tiles.min((1, 3), keepdims=True, initial=255)
    ink = paper - tiles > np.maximum(depth // 3, 24)
    strokes = (ink[..., 1:] & ~ink[..., :-1]).sum(3)  # (rows, pixel rows, columns)
    is_plain = (paper - tiles < 16).mean((1, 3)) > 0.4
    return int(np.count_nonzero(is_plain & ((strokes >= 4).sum(1) >= 3)))


def _heights(drawing: Drawing) -> Floats:
    """Of each glyph's baseline, as a share of the page's height."""
    return drawing.glyphs.baseline[drawing.glyphs.code != SPACE] / (drawing.height or 1)


def _share_of_images(objects: PageObjects, drawing: Drawing) -> float:
    if not len(images := objects.of_kind(raw.FPDF_PAGEOBJ_IMAGE)):
        return 0.0
    # An image is a unit square under its own matrix and those of the forms around it.
    areas = np.ones(len(objects.kinds))
    rows = objects.of_kind(raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_FORM)
    (a, c, _), (b, d, _) = objects.matrices(rows).T
    for row, scale in zip(rows.tolist(), abs(a * d - b * c).tolist(), strict=True):
        areas[row : objects.forms.get(row, row + 1)] *= scale
    return float(areas[images].sum()) / (drawing.width * drawing.height or 1)


def _starts_invisibly(objects: PageObjects) -> bool:
    first = objects.texts[:1]
    if not len(first) or objects.of_kind(raw.FPDF_PAGEOBJ_PATH).searchsorted(first[0]) >= _BACKDROP:
        return False
    return bool(objects.modes[first[0]] == raw.FPDF_TEXTRENDERMODE_INVISIBLE)
