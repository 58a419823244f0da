"""Where doubtful text leaves a trace: the page is drawn without it, and then with it."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager

import numpy as np
import pypdfium2
import pypdfium2.raw as raw
from numpy.typing import NDArray

from fieldwise.readers.boxes.glyphs import Bools, Floats, Ints
from fieldwise.readers.pdf.calls import unchecked
from fieldwise.readers.pdf.objects import PageObjects
from fieldwise.readers.pdf.suspects import Suspects
from fieldwise.readers.pdf.view import View

_set_render_mode = unchecked(raw.FPDFTextObj_SetTextRenderMode)
_get_fill = unchecked(raw.FPDFPageObj_GetFillColor)
_set_fill = unchecked(raw.FPDFPageObj_SetFillColor)

_LETTER_PIXELS = 8  # The usual height of the text as it is drawn.
_MOST_PIXELS = 4_000_000
_MOST_DRAWINGS = 6
_FAINTEST = 8  # Of 255. Any smaller change of colour cannot be seen.
_INK = 48  # Of 255. A scan's paper varies by less.
_RULE = 2  # Pixels, which no thin rule exceeds.
_COARSEST = 0.8  # Pixels a point. With fewer, a dark band behind a line may pass for a rule.
_FLAGS = raw.FPDF_RENDER_NO_SMOOTHIMAGE


class Traces:
    """The pixels that each doubtful object changes.

    Objects that overlap are drawn in separate turns, or else a new total would vouch for the old
    one under it. `drawn` says for each row in which turn, with -1 for one that was not.
    """

    def __init__(self, objects: PageObjects, suspects: Suspects, view: View) -> None:
        self._page, self.view = objects.page, view
        self._bounds = view.bboxes(objects.bounds)
        self.drawn = np.full(len(self._bounds), -1)
        on_page = self._bounds.clip(0, np.tile(view.size, 2))
        extents = (on_page[:, 2:] - on_page[:, :2]).min(1)
        rows = np.flatnonzero(suspects.doubtful & (extents > 0))
        if not len(rows):
            return
        usual = np.median((self._bounds[rows, 2:] - self._bounds[rows, :2])[:, 1])
        scale = max(_LETTER_PIXELS / usual, _COARSEST)
        margin = (_RULE + 1) / scale
        self._corner = on_page[rows, :2].min(0) - margin
        width, height = on_page[rows, 2:].max(0) + margin - self._corner
        self._scale = min(scale, math.sqrt(_MOST_PIXELS / (width * height)), 16)
        self._shape = math.ceil(height * self._scale) + 1, math.ceil(width * self._scale) + 1
        self._take_turns(rows)

        unpainted = rows[suspects.unpainted[rows]]
        if len(unpainted):  # The text of an OCR layer stands for ink, which has to be there.
            with objects.switched(objects.texts, on=False):
                scan = self._draw().min(2)
            windows = self._windows(self._bounds[unpainted])
            unpainted = unpainted[
                [scan[at].size > 0 and np.ptp(scan[at]) >= _INK for at in windows]
            ]
        self._changes = np.zeros((self.drawn.max() + 1, *self._shape), bool)
        with objects.switched(rows, on=False):
            self._trace(objects, np.setdiff1d(rows, unpainted))
            scans = np.flatnonzero(suspects.scans)
            with objects.switched(scans, on=False), _shown(objects, unpainted):
                self._trace(objects, unpainted)

    def _trace(self, objects: PageObjects, rows: Ints) -> None:
        if not len(rows):
            return
        bare = self._draw()
        for turn in np.unique(self.drawn[rows]):
            with objects.switched(rows[self.drawn[rows] == turn], on=True):
                pixels = self._draw()
            change = np.maximum(pixels, bare) - np.minimum(pixels, bare) > _FAINTEST
            changed = change[..., 0] | change[..., 1] | change[..., 2]
            if self._scale >= _COARSEST:
                _clear_gaps(changed, bare, pixels)
            self._changes[turn] |= changed

    def blank(self) -> Bools:
        """Which rows leave no trace at all."""
        rows = np.flatnonzero(self.drawn >= 0)
        blank = np.zeros(len(self.drawn), bool)
        blank[rows] = ~self.within(rows, self._bounds[rows])
        return blank

    def within(self, rows: Ints, bboxes: Floats) -> Bools:
        """Whether each of these drawn objects leaves a trace in its rectangle of the page.

        Beyond the edge of the page it is taken to, since that text is reported by itself.
        """
        if not len(rows):
            return np.zeros(0, bool)
        own, middles = self._bounds[rows], (bboxes[:, :2] + bboxes[:, 2:]) / 2
        windows = self._windows(bboxes.clip(np.tile(own[:, :2], 2), np.tile(own[:, 2:], 2)))
        turns = self.drawn[rows].tolist()
        found = [self._changes[turn][at].any() for turn, at in zip(turns, windows, strict=True)]
        return np.array(found) | ((middles < 0) | (middles > self.view.size)).any(1)

    def _take_turns(self, rows: Ints) -> None:
        bounds = self._bounds[rows]
        inset = (bounds[:, 2:] - bounds[:, :2]).min(1, keepdims=True) / 4 * [1, 1, -1, -1]
        taken = np.zeros((_MOST_DRAWINGS, *self._shape), bool)
        for row, window in zip(rows.tolist(), self._windows(bounds + inset), strict=True):
            turn = 0
            while turn < _MOST_DRAWINGS - 1 and taken[turn][window].any():
                turn += 1
            self.drawn[row], taken[turn][window] = turn, True

    def _windows(self, bboxes: Floats) -> Iterator[tuple[slice, slice]]:
        pixels = np.nan_to_num((bboxes - np.tile(self._corner, 2)) * self._scale)
        for left, top, right, bottom in pixels.clip(0, max(self._shape)).astype(int).tolist():
            yield slice(top, bottom + 1), slice(left, right + 1)

    def _draw(self) -> NDArray[np.uint8]:
        return draw_region(self._page, self._corner, self._scale, self._shape, _FLAGS)


def _clear_gaps(changed: Bools, bare: NDArray[np.uint8], pixels: NDArray[np.uint8]) -> None:
    """White text cuts gaps into a thin rule that it crosses, but nobody can read it by those."""
    ys, xs = np.divmod(np.flatnonzero(changed & (pixels[..., 1] > bare[..., 1])), bare.shape[1])
    if len(ys):
        height, width = changed.shape
        own = pixels[ys, xs].astype(int)
        is_gap = (own >= bare[ys, xs]).all(1)
        # On both sides of a rule, or else diagonally from a crossing, the ground is as light.
        is_between = np.zeros(len(ys), bool)
        for dy, dx in (_RULE, 0), (0, _RULE), (_RULE, _RULE):
            one, other = (
                bare[(ys + way * dy).clip(0, height - 1), (xs + way * dx).clip(0, width - 1)]
                for way in (-1, 1)
            )
            is_between |= (own - np.minimum(one, other) <= _FAINTEST).all(1)
        changed[ys, xs] = ~(is_gap & is_between)


def draw_region(
    page: pypdfium2.PdfPage, corner: Floats, scale: float, shape: tuple[int, int], flags: int
) -> NDArray[np.uint8]:
    """(height, width, 3): the page as a viewer shows it, from a top left corner."""
    height, width = shape
    with closing(pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)) as bitmap:
        pixels = bitmap.to_numpy()
        pixels[:] = 255
        matrix = raw.FS_MATRIX(scale, 0, 0, scale, *(-scale * corner))
        window = raw.FS_RECTF(0, 0, width, height)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, window, flags)
        return pixels


@contextmanager
def _shown(objects: PageObjects, rows: Ints) -> Iterator[None]:
    """Paint invisible text, to see whether anything covers it."""
    handles, modes = objects.at(rows), objects.modes[rows].tolist()
    fills = objects.read(_get_fill, rows, np.int32, 4).tolist()
    for handle in handles:
        _set_render_mode(handle, raw.FPDF_TEXTRENDERMODE_FILL)
        _set_fill(handle, 255, 0, 255, 255)
    try:
        yield
    finally:
        for handle, mode, fill in zip(handles, modes, fills, strict=True):
            _set_render_mode(handle, mode)
            _set_fill(handle, *fill)
