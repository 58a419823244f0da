"""The glyphs of a PDFium text page: one call a character, and a few more a word."""

from typing import NamedTuple

import numpy as np

from fieldwise.readers.boxes.glyphs import (
    SPACE,
    Bools,
    Drawing,
    Floats,
    Frame,
    Glyphs,
    Ints,
    Style,
    columns,
    font_name,
    true_size,
)
from fieldwise.readers.boxes.superscripts import RAISED, is_digit, is_raised_form
from fieldwise.readers.boxes.words import WORD_GAP
from fieldwise.readers.ocr.characters import sample_characters
from fieldwise.readers.ocr.mapping import is_sound
from fieldwise.readers.pdf.corrections import type3_em
from fieldwise.readers.pdf.pdfium_text import TextPage
from fieldwise.readers.pdf.view import View

_SLACK = 0.08  # Of a glyph's height.
_MOST_OVERHANG, _NARROW_DIGIT = 0.3, 0.45  # Font sizes.


def draw_text(text: TextPage, view: View) -> tuple[Drawing, Ints]:
    """The drawing, and the index in the text page of each of its glyphs."""
    index, code = text.characters()
    box = text.loose_boxes(index)
    # A space of no width is PDFium's guess. The layout has its own rule.
    real = (code != SPACE) | (box[:, 0] != box[:, 2])
    in_word = np.append(False, code != SPACE)[:-1][real]
    index, code = index[real], code[real]
    left, top, right, bottom = (edge[real] for edge in box.T)
    if not len(index):
        return Drawing(*view.size, *columns([])), index

    # Many producers make each letter a text object. Within a word, the style is taken to last.
    shifts = np.maximum(abs(top[1:] - top[:-1]), abs(bottom[1:] - bottom[:-1]))
    step = np.maximum(abs(left[1:] - right[:-1]), shifts)
    asks = ~in_word
    asks[1:] |= ~(step < _SLACK * (top - bottom)[1:])
    asked = np.flatnonzero(asks)
    objects = text.objects(index[asked])
    changes = np.append(True, objects[1:] != objects[:-1])
    word = np.cumsum(asks) - 1
    pen = (np.cumsum(changes) - 1)[word]
    fonts = _read_fonts(text, view, index, asked[changes], objects[changes], pen)
    styles, numbers, scales = fonts.styles, fonts.numbers, fonts.scales
    frames = {frame: _axes(frame, view) for frame in {style.frame for style in styles}}
    axes = np.array([frames[style.frame] for style in styles])
    down = axes[numbers, 1]
    baselines = (down[:, :2] * text.origins(index[asked[changes]])).sum(1) + down[:, 2]

    style = numbers[pen]
    size = np.array([each.size for each in styles])[style]
    x, y, shift = axes[:, 0].T.take(style, axis=1)

    # A box takes in any overhang, so an italic "f" can hide the space that follows it.
    after = asked[1:][~in_word[asked[1:]]]
    after = after[x[after - 1] == 1]
    after = after[abs(left[after] - right[after - 1]) < WORD_GAP * size[after - 1]]
    leaning = after[code[after - 1] != SPACE] - 1
    if len(leaning):
        widths = text.advances(index[leaning], code[leaning]) * scales[pen[leaning]]
        advanced, inked = text.origins(index[leaning])[:, 0] + widths, right[leaning]
        # The width is looked up by character, which some encodings get wrong.
        least = np.maximum(left[leaning], inked - _MOST_OVERHANG * size[leaning])
        right[leaning] = np.where((least < advanced) & (advanced < inked), advanced, inked)
    # The letters of a ligature share one box, and "ff" must not pass for a copy.
    twins = asked[1:][in_word[asked[1:]] & (code[asked[1:]] != SPACE)]
    twins = twins[(shifts[twins - 1] == 0) & (left[twins] == left[twins - 1])]
    if len(twins):
        twins = twins[objects[word[twins]] == text.objects(index[twins - 1])]
    left[after] = text.origins(index[after])[:, 0]

    ends = x * left + y * bottom + shift, x * right + y * top + shift
    start, end = np.minimum(*ends), np.maximum(*ends)
    # At an angle the box is no guide to the ends, but its centre still is.
    if len(aslant := np.flatnonzero(x * y)):
        origin_x, origin_y = text.origins(index[aslant]).T
        both = (start + end)[aslant]
        start[aslant] = x[aslant] * origin_x + y[aslant] * origin_y + shift[aslant]
        end[aslant] = both - start[aslant]
    # An imitated font has the shape in which it was last drawn, even for another file, so its ink
    # is no guide at all.
    for imitated in fonts.imitated:
        imitated[twins] = imitated[twins - 1] = False
        own = np.flatnonzero(imitated)
        _, firsts, letters = np.unique(code[own], return_index=True, return_inverse=True)
        widths = text.advances(index[own[firsts]], code[own[firsts]])[letters]
        origin_x, origin_y = text.origins(index[own]).T
        start[own] = x[own] * origin_x + y[own] * origin_y + shift[own]
        advances = np.minimum(start[own] + widths * scales[pen[own]], end[own])
        end[own] = np.where(widths > 0, advances, end[own])
    start[twins] = end[twins - 1] = end[twins]

    # A space of another width than the one before may be a minus that only claims to be a space.
    spaces = np.flatnonzero(code == SPACE)
    spaces = index[spaces[abs(np.diff((end - start)[spaces], prepend=0)) > 0.01]]
    sample = sample_characters(text, index[asked[changes]], fonts.addresses, fonts.matrices, spaces)
    glyphs = Glyphs(code, start, end, baselines[pen], size, style)
    _raise_superscripts(glyphs, text, index, is_upright=x == 1)
    if not objects.all():
        glyphs, index = glyphs.take(objects[word] != 0), index[objects[word] != 0]
    unmapped = text.unmapped(index[glyphs.code != SPACE]).sum() if sample.unmapped.any() else 0
    return Drawing(*view.size, glyphs, styles, int(unmapped), is_sound=is_sound(sample)), index


def _raise_superscripts(glyphs: Glyphs, text: TextPage, index: Ints, is_upright: Bools) -> None:
    """A font's own superscript of a digit claims to be that digit. Only its ink tells, which is
    asked for where a digit is narrow."""
    digits = np.flatnonzero(is_digit(glyphs.code) & is_upright)
    widths = (glyphs.end[digits] - glyphs.start[digits]) / glyphs.size[digits]
    if len(narrow := digits[widths < _NARROW_DIGIT]):
        ink = text.tight_boxes(index[narrow])[:, 2:] - text.origins(index[narrow])[:, 1:]
        raised = narrow[is_raised_form(*ink.T / glyphs.size[narrow])]
        glyphs.code[raised] = RAISED[glyphs.code[raised]]


class _Fonts(NamedTuple):
    """The distinct styles, and for each text object the number of its own and its em's width,
    and its font's address and its matrix.

    imitated: the glyphs of each font that PDFium has to imitate.
    """

    styles: list[Style]
    numbers: Ints
    scales: Floats
    addresses: Ints
    matrices: Floats
    imitated: list[Bools]


def _read_fonts(
    text: TextPage, view: View, index: Ints, heads: Ints, objects: Ints, pen: Ints
) -> _Fonts:
    """heads: the first glyph of each text object. pen: the text object of each glyph."""
    matrices = np.nan_to_num(text.matrices(index[heads]))
    fonts = text.fonts(objects)
    differs = np.append(True, (fonts[1:] != fonts[:-1]) | np.diff(matrices, axis=0).any(1))
    keys = list(zip(fonts[differs].tolist(), *matrices[differs].T.tolist(), strict=True))
    examples = dict(zip(keys, index[heads[differs]].tolist(), strict=True))
    known: dict[int, tuple[str | None, float]] = {}
    styles, imitated = [], []
    for (font, a, b, c, d), example in examples.items():
        if font not in known:
            own = fonts[pen] == font if text.is_type3(example) else None
            em = 1.0 if own is None else _measure_em(text, index[own], matrices[pen[own]])
            known[font] = font_name(text.font_name(example)), em
            if text.is_imitated(example):
                imitated.append(fonts[pen] == font)
        name, em = known[font]
        along, up = view.turn(a, b), view.turn(c * em, d * em)
        styles.append(Style(name, true_size(along, up), Frame.of(along, up)))
    numbers = {key: number for number, key in enumerate(examples)}
    of_object = np.fromiter(map(numbers.__getitem__, keys), np.intp)[np.cumsum(differs) - 1]
    return _Fonts(styles, of_object, np.hypot(*matrices.T[:2]), fonts, matrices, imitated)


def _measure_em(text: TextPage, indices: Ints, matrices: Floats) -> float:
    """Of a Type 3 font, by the ink of these characters. PDFium does not give the font's matrix."""
    a, b, c, d = matrices.T[:, :, None]
    x, y = text.origins(indices).T[:, :, None]
    ink = text.tight_boxes(indices)
    # The box of slanted ink is too large, so its middle has to serve.
    with np.errstate(all="ignore"):
        heights = np.nan_to_num((a * (ink[:, 2:] - y) - b * (ink[:, :2] - x)) / (a * d - b * c))
    heights = np.where(a * b == 0, heights, heights.mean(1, keepdims=True) * [0, 2])
    return type3_em(heights.min(), heights.max())


def _axes(frame: Frame, view: View) -> list[tuple[float, ...]]:
    """For each axis of a frame: factors for x and y in user space, and a shift."""
    of_x, of_y = frame.place(*view.turn(1, 0)), frame.place(*view.turn(0, 1))
    return list(zip(of_x, of_y, frame.place(*view.point(0, 0)), strict=True))
