"""Which text a page may hide, as told by bounds, colours and flags. Most pages have none.

Drawing a page takes longer than reading it, so only these objects are checked by their pixels.
"""

import ctypes
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
import pypdfium2.raw as raw

from fieldwise.readers.boxes.glyphs import Bools, Floats, Ints
from fieldwise.readers.pdf.calls import Handle, pointers, unchecked, written
from fieldwise.readers.pdf.objects import PageObjects

_get_fill = unchecked(raw.FPDFPageObj_GetFillColor, None)
_get_stroke = unchecked(raw.FPDFPageObj_GetStrokeColor)
_get_stroke_width = unchecked(raw.FPDFPageObj_GetStrokeWidth)
_get_draw_mode = unchecked(raw.FPDFPath_GetDrawMode)
_count_segments = unchecked(raw.FPDFPath_CountSegments)
_has_transparency = unchecked(raw.FPDFPageObj_HasTransparency)
_get_clip = unchecked(raw.FPDFPageObj_GetClipPath, ctypes.c_size_t)
_count_clip_paths = unchecked(raw.FPDFClipPath_CountPaths)
_count_clip_segments = unchecked(raw.FPDFClipPath_CountPathSegments)
_get_clip_segment = unchecked(raw.FPDFClipPath_GetPathSegment, Handle)
_get_segment = unchecked(raw.FPDFPath_GetPathSegment, Handle)
_get_point = unchecked(raw.FPDFPathSegment_GetPoint)

_FAR = 1e9  # Points.
_ALIKE = 32  # Of 255, in each of red, green and blue.
_THINNEST = 3.0  # Points. A rule or a border hides no text.
_THINNEST_WHITE = 1.5  # Points. White strokes side by side do.
_RECTANGLE = 5  # Segments of a path.
_SCAN, _BACKDROP = 0.5, 0.2  # Of the page's area.
_MOST_PAIRS = 1_000_000  # Of texts and shapes, at a time.


class Suspects(NamedTuple):
    """Flags for each row of `PageObjects`.

    doubtful: text that has to be checked. cut: text that a rectangle cuts short, and which has to
    be checked only if a line starts outside of that. covered: something is drawn over it.
    unpainted: invisible over a picture, or under a scan, as the text of an OCR layer is.
    scans: images that lie over their own text.
    clips: (rows, 4), the clip path's bounds in user space.
    """

    doubtful: Bools
    cut: Bools
    covered: Bools
    unpainted: Bools
    scans: Bools
    clips: Floats


def find_suspects(objects: PageObjects, has_layers: bool) -> Suspects:
    texts, count = objects.texts, len(objects.handles)
    forms = np.fromiter(objects.forms, int)
    mode = objects.modes[texts]
    colour = objects.read(_get_fill, texts, np.int32, 4)
    if (stroked := mode % 4 == raw.FPDF_TEXTRENDERMODE_STROKE).any():
        colour[stroked] = objects.read(_get_stroke, texts[stroked], np.int32, 4)
    invisible = (mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE) | (colour[:, 3] == 0)
    light = (255 - np.minimum.reduce(colour.T[:3].copy())) * colour[:, 3] < _ALIKE * 255

    clips, clipped, cut = _clips(objects, np.append(texts, forms) if len(forms) else texts)
    optional = np.zeros(count, bool)
    if has_layers:
        optional = objects.in_layers()
        optional[forms] = True  # PDFium does not tell whether a form is in a layer.
    if len(forms):
        optional[forms] |= objects.read(_get_fill, forms, np.int32, 4)[:, 3] < _ALIKE
    clipped, optional = clipped[texts], objects.inherited(optional)[texts]

    covered, alike, pictured, scanned, scans = _overlaps(objects, colour[:, :3], invisible)
    invisible |= light & scanned
    unpainted = invisible & pictured
    others = optional | covered | np.where(invisible, ~pictured, light | alike)
    # On a page that is mostly painted text, a picture is a letterhead, and has to show some ink.
    others |= unpainted & (2 * np.count_nonzero(unpainted) < len(texts))
    # So has an image that lies over only some of the text, since it may be a blank cover.
    unpainted |= scanned
    others |= scanned & ~unpainted.all()
    doubtful = others | (clipped & ~invisible)
    if (outlines := mode == raw.FPDF_TEXTRENDERMODE_CLIP).any():
        doubtful[outlines] = ~(pictured[outlines] | _are_painted_over(objects, texts[outlines]))
    flags = np.zeros((4, count), bool)
    flags[:, texts] = doubtful, cut[texts] & ~invisible, covered, unpainted
    return Suspects._make([*flags, scans, clips])


def _are_painted_over(objects: PageObjects, rows: Ints) -> Bools:
    """Text that only sets a clip path shows through what is drawn after it, however thin."""
    shapes = np.flatnonzero(objects.kinds != raw.FPDF_PAGEOBJ_TEXT)
    low, high = objects.bounds[shapes, :2], objects.bounds[shapes, 2:]
    met = [
        ((low <= edges[2:]) & (high >= edges[:2]))[shapes > row].all(1).any()
        for row, edges in zip(rows, objects.bounds[rows], strict=True)
    ]
    return np.array(met, bool)


def _clips(objects: PageObjects, rows: Ints) -> tuple[Floats, Bools, Bools]:
    """For all rows, the bounds of the clip path, whether it may hide all of the object, and whether
    it hides some.

    PDFium has dropped each rectangle that holds all of its object.
    """
    clips = np.full((len(objects.handles), 4), _FAR)
    clips[:, :2] = -_FAR
    shaped, cut = np.zeros((2, len(clips)), bool)
    addresses = list(map(_get_clip, objects.at(rows)))
    counts = np.fromiter(map(_count_clip_paths, pointers(addresses)), int, len(rows))
    if not (counts > 0).any():
        return clips, shaped, cut
    known: dict[int | None, tuple[list[float], bool]] = {}  # Objects share their paths.
    for at in np.flatnonzero(counts > 0).tolist():
        clip, paths = Handle(addresses[at]), []
        for path in range(counts[at]):
            if (key := _get_clip_segment(clip, path, 0).value) not in known:
                known[key] = _outline(clip, path)
            paths.append(known[key])
        left, bottom, right, top = zip(*(edges for edges, _ in paths), strict=True)
        clips[rows[at]] = max(left), max(bottom), min(right), min(top)
        shaped[rows[at]] = not all(is_rectangle for _, is_rectangle in paths)
    clips = objects.in_user_space(clips)
    for form, stop in objects.forms.items():
        clips[form:stop] = clips[form:stop].clip(*np.tile(clips[form].reshape(2, 2), 2))
    rows = np.flatnonzero(clips[:, 0] > -_FAR / 1e3)
    bounds = objects.bounds[rows]
    extent = bounds[:, 2:] - bounds[:, :2]
    inside = np.minimum(clips[rows], bounds)[:, 2:] - np.maximum(clips[rows], bounds)[:, :2]
    cut[rows] = (inside < extent).any(1)
    shaped = objects.inherited(shaped)
    # A sliver at the edge of a clip path shows no letter.
    shaped[rows] |= (inside.min(1) > 0) & (inside.min(1) < extent.min(1) / 2)
    return clips, shaped, cut


def _outline(clip: Handle, path: int) -> tuple[list[float], bool]:
    """The bounds of one path, and whether it fills them."""
    if (count := _count_clip_segments(clip, path)) < 1:
        return [0.0] * 4, False
    segments = map(_get_clip_segment, repeat(clip), repeat(path), range(count))
    xs, ys = written(_get_point, np.float32, [0, 4], count, segments)[:, :2].T.tolist()
    is_rectangle = len(set(xs)) == len(set(ys)) == 2 and len({*zip(xs, ys, strict=True)}) == 4
    return [min(xs), min(ys), max(xs), max(ys)], is_rectangle and count <= _RECTANGLE


def _overlaps(objects: PageObjects, colour: Ints, invisible: Bools) -> tuple[Bools, ...]:
    """For each text: a shape over it, perhaps its own colour under it, a picture at its place, and
    a scan over it. Then for all rows: whether it is such a scan."""
    texts, bounds = objects.texts, objects.bounds
    covered, pictured, scanned = np.zeros((3, len(texts)), bool)
    last_alike, last_ground = np.full((2, len(texts)), -1)
    scans = np.zeros(len(bounds), bool)
    shapes, paints = _shapes(objects)
    if not len(shapes):
        return covered, covered, pictured, scanned, scans
    width, height = objects.page.get_size()
    is_image = objects.kinds[shapes] == raw.FPDF_PAGEOBJ_IMAGE
    area = is_image * (bounds[shapes, 2:] - bounds[shapes, :2]).prod(1) / (width * height or 1)
    is_scan = is_image & (np.cumsum(area[::-1])[::-1] >= _SCAN)
    # A scan may come in strips, and those after the first are as large.
    is_scan |= is_image & np.maximum.accumulate(is_scan) & (area >= _BACKDROP / 8)
    is_plain = objects.ask(_count_segments, shapes) <= _RECTANGLE
    # Some producers draw letters as outlines or through a mask, and add their text unseen.
    is_picture = is_image | ~is_plain
    if invisible.any() and objects.forms:
        masked, forms = np.zeros(len(bounds), bool), np.fromiter(objects.forms, int)
        masked[forms] = objects.ask(_has_transparency, forms)
        is_picture |= objects.inherited(masked)[shapes]

    # A shape has to reach the middle line of a text, and more than its very edge.
    left, bottom, right, top = bounds.take(texts, axis=0).T
    inset = np.minimum(right - left, top - bottom) / 3
    left, bottom, right, top = left + inset, bottom + inset, right - inset, top - inset
    step = _MOST_PAIRS // len(texts) + 1
    for start in range(0, len(shapes), step):
        x0, y0, x1, y1 = bounds[shapes[start : start + step]].T[:, :, None]
        meets = (y0 < top) & (y1 > bottom) & (x0 < right) & (x1 > left)
        shape, text = np.divmod(np.flatnonzero(meets), len(texts))
        shape += start
        later = shapes[shape] > texts[text]
        covered[text[later & ~is_scan[shape] & ~(invisible[text] & is_picture[shape])]] = True
        over = later & is_scan[shape]
        scans[shapes[shape[over]]] = scanned[text[over]] = True
        pictured[text[is_picture[shape]]] = True
        shape, text = shape[~later], text[~later]
        contrast = abs(paints.T[:3].take(shape, axis=1) - colour.T.take(text, axis=1))
        differs = (contrast > _ALIKE).any(0)  # Unknown paint does not.
        beyond = bounds.T.take(shapes[shape], axis=1) - bounds.T.take(texts[text], axis=1)
        holds = (beyond * [[1], [1], [-1], [-1]] < inset[text]).all(0)
        doubt = ~differs & (~is_image[shape] | (holds & (area[shape] < _BACKDROP)))
        np.maximum.at(last_alike, text[doubt], shape[doubt])
        # A cell is often a dark rectangle for its border, and then a light one for its ground.
        ground = differs & (paints[shape, 3] == 255) & is_plain[shape] & holds
        np.maximum.at(last_ground, text[ground], shape[ground])
    return covered, last_alike > last_ground, pictured, scanned, scans


def _shapes(objects: PageObjects) -> tuple[Ints, Floats]:
    """The rows of all but text that can hide a letter, and their colours where those are known."""
    kinds, bounds = objects.kinds, objects.bounds
    solid = np.minimum(bounds[:, 2] - bounds[:, 0], bounds[:, 3] - bounds[:, 1]) >= _THINNEST
    solid &= (kinds != raw.FPDF_PAGEOBJ_TEXT) & (kinds != raw.FPDF_PAGEOBJ_FORM)
    paints = np.full((len(kinds), 4), np.nan)
    paths = np.flatnonzero(solid & (kinds == raw.FPDF_PAGEOBJ_PATH))
    filled = objects.read(_get_draw_mode, paths, np.int32, 2)[:, 0] != raw.FPDF_FILLMODE_NONE
    paints[paths[filled]] = objects.read(_get_fill, paths[filled], np.int32, 4)
    counts = objects.ask(_count_segments, fills := paths[filled])
    for row in fills[(counts > _RECTANGLE) & (counts % _RECTANGLE == 0)]:
        solid[row] = not _is_grid(objects.handles[row], bounds[row])
    if len(lines := paths[~filled]):
        scales = abs(objects.matrices(lines)[:, :2]).max((1, 2))
        widths = objects.read(_get_stroke_width, lines, np.float32, 1)[:, 0] * scales
        solid[lines] = widths >= _THINNEST
        if len(pens := lines[(widths >= _THINNEST_WHITE) & (widths < _THINNEST)]):
            solid[pens] = objects.read(_get_stroke, pens, np.int32, 4)[:, :3].min(1) > 255 - _ALIKE
    shapes = np.flatnonzero(solid)
    return shapes, paints[shapes]


def _is_grid(path: Any, bounds: Floats) -> bool:
    """Whether a path is only thin rectangles, as the rules of a whole table often are."""
    count = _count_segments(path)
    segments = map(_get_segment, repeat(path), range(count))
    points = written(_get_point, np.float32, [0, 4], count, segments)[:, :2]
    corners = points.reshape(-1, _RECTANGLE, 2)
    thickest = np.ptp(corners, axis=1).min(1).max() * (bounds[2:] - bounds[:2]).sum()
    is_closed = np.array_equal(corners[:, 0], corners[:, -1])
    return is_closed and thickest < _THINNEST * np.ptp(points, axis=0).sum()
