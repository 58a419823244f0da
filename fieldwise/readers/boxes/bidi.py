"""Right-to-left text, from the order in which it stands to the order in which it is read.

This undoes Unicode's bidirectional algorithm (UAX #9). Libraries run it forwards only, and do not
say where each character went, which the positions of words need.
"""

import re
import unicodedata
from functools import cache

import numpy as np

from fieldwise.readers.boxes.glyphs import SPACE, Bools, Codes, Glyphs, Ints, bounds, text_of
from fieldwise.readers.boxes.words import is_letter

# One letter for each class: left-to-right, Hebrew, Arabic, digit, mark, unit, sign, separator.
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "0", "AN": "0", "NSM": "m"}
_CLASSES |= {"ET": "$", "ES": "-", "CS": "."}
_NUMBER = r"(?:(?<![^ ])-)?\$*0+(?:[-.]0+)*\$*"
_KEEPS_ITS_ORDER = re.compile(rf"(?:{_NUMBER}|L)(?:[^RA]*(?:0\$*|Lm*))?|.m*")
_RIGHT_TO_LEFT = re.compile(r"[RA](?:[^L]*[RA])?m*")
_NUMBERS_ALONE = re.compile(rf"{_NUMBER}|.m*")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
# Between two scripts, a colon or a comma clings to the word that is read first.
_LEFTWARD, _RIGHTWARD = r"[\u0590-\u08ff]", r"[^\W\d\u0590-\u08ff]"
_CLINGS_LEFT = re.compile(rf"{_RIGHTWARD}\.?[:;,] [\W\d]*{_LEFTWARD}|{_LEFTWARD}[:;,] ")
_CLINGS_RIGHT = re.compile(rf"{_RIGHTWARD}[\W\d]* [:;,]{_LEFTWARD}| [:;,]{_RIGHTWARD}")
_OPENING, _CLOSING = "([{«", ")]}»"
_LINE_SHIFT = 0.45  # Font sizes.


def is_right_to_left(codes: Codes) -> Bools:
    return (codes >= 0x590) & (codes < 0x900)


def in_visual_order(glyphs: Glyphs) -> Glyphs:
    """Sort each line that has such text from the left. Producers and libraries turn parts of it."""
    code, start, end = glyphs.code, glyphs.start.copy(), glyphs.end.copy()
    is_mark = np.array([kind == "m" for kind in _classes(text_of(code))])
    shifts = abs(np.diff(glyphs.baseline[~is_mark])) > _LINE_SHIFT * glyphs.size[~is_mark][1:]
    opens = np.zeros(len(code), bool)
    opens[0] = opens[np.flatnonzero(~is_mark)[1:][shifts]] = True
    order, baseline = np.arange(len(code)), glyphs.baseline.copy()
    for first, last in zip(*bounds(opens), strict=True):
        line = np.arange(first, last + 1)
        if not is_right_to_left(code[line]).any():
            continue
        middle = (start[line] + end[line]) / 2
        letters = line[~is_mark[line] & (end[line] > start[line]) & (code[line] != SPACE)]
        if len(letters) and len(marks := line[is_mark[line]]):
            # A vowel point goes behind the letter that it stands on, and takes no room.
            letters = letters[np.argsort(start[letters])]
            reach = middle[marks - first] + 0.02 * glyphs.size[marks]
            base = letters[(np.searchsorted(start[letters], reach) - 1).clip(0)]
            start[marks] = end[marks] = middle[marks - first] = end[base]
            baseline[marks] = baseline[base]
        order[line] = line[np.lexsort((is_mark[line], middle))]
    return glyphs._replace(start=start, end=end, baseline=baseline).take(order)


def in_logical_order(ink: Glyphs, opens: Bools, words: Bools) -> tuple[Glyphs, Bools]:
    """The glyphs of phrases and where words open. A word read leftwards starts at its right."""
    leftwards = is_right_to_left(ink.code)
    page_is_leftwards = 2 * leftwards.sum() > is_letter(ink.code).sum()
    order, words = np.arange(len(opens)), words.copy()
    code, start, end = ink.code.copy(), ink.start.copy(), ink.end.copy()
    for first, last in zip(*bounds(opens), strict=True):
        phrase = slice(first, last + 1)
        if not leftwards[phrase].any():
            continue
        rows = np.insert(order[phrase], np.flatnonzero(words[phrase])[1:], -1)  # -1 is a space.
        visual = text_of(np.where(rows < 0, SPACE, _ligatures_turned(ink, rows)))
        places = reorder(visual, _runs_leftwards(visual, page_is_leftwards))
        text = _with_brackets_facing_in("".join(visual[place] for place in places))
        rows = rows[places]
        order[phrase], words[phrase] = rows[rows >= 0], np.append(True, rows[:-1] < 0)[rows >= 0]
        code[phrase] = [*map(ord, text.replace(" ", ""))]
        for head, tail in zip(*bounds(words[phrase]), strict=True):
            word = order[first + head : first + tail + 1]
            edges = ink.start[word].min(), ink.end[word].max()
            start[first + head], end[first + tail] = edges[:: -1 if word[0] > word[-1] else 1]
    return ink.take(order)._replace(code=code, start=start, end=end), words


def reorder(text: str, leftwards: bool) -> list[int]:
    """The places of a line's characters in the other order, visual or logical.

    `leftwards` is the direction of a line that starts in one kind of script and ends in the other.
    """
    classes = _classes(text)
    strong = re.sub("[^LRA]", "", classes) or "L"
    if (strong[0] == "L") == (strong[-1] == "L"):
        leftwards = strong[0] != "L"
    places = list(range(len(text)))
    runs = [(0, len(text))] if leftwards else [m.span() for m in _RIGHT_TO_LEFT.finditer(classes)]
    for start, stop in runs:
        parts = _parts(text[start:stop], classes[start:stop])
        places[start:stop] = [start + place for part in reversed(parts) for place in part]
    return places


def _runs_leftwards(visual: str, page_does: bool) -> bool:
    left, right = (bool(each.search(visual)) for each in (_CLINGS_LEFT, _CLINGS_RIGHT))
    return page_does if left == right else right


def _parts(text: str, classes: str) -> list[range]:
    """The stretches of a right-to-left run that are not turned: Latin text, numbers and letters."""
    parts = []
    for stretch in _KEEPS_ITS_ORDER.finditer(classes):
        if "L" in stretch[0]:
            parts.append(range(*stretch.span()))
            continue
        after_arabic = re.compile("[^LRA]*A").match(classes, stretch.end())
        for part in _NUMBERS_ALONE.finditer(classes, *stretch.span()):
            # After Arabic, hyphens and a percent sign are no part of a number, and so are turned.
            # Some producers keep a date whole all the same.
            is_turned = "0-0" in part[0] or text[part.start()] in "%٪"
            if after_arabic and is_turned and not _ISO_DATE.match(text, part.start()):
                groups = re.compile("[-$]|[^-$]+").finditer(classes, *part.span())
                parts += [range(*group.span()) for group in groups]
            else:
                parts.append(range(*part.span()))
    return parts


def _classes(text: str) -> str:
    return "".join([_CLASSES.get(unicodedata.bidirectional(letter), " ") for letter in text])


def _ligatures_turned(ink: Glyphs, rows: Ints) -> Codes:
    """The letters of one glyph come in either order. Unicode's own ligatures tell which."""
    codes = ink.code[rows]
    is_piece = (ink.start[rows] == ink.end[rows]) & is_right_to_left(codes) & (rows >= 0)
    is_piece &= is_letter(codes)
    is_piece[0] = False
    for first, last in zip(*bounds(~is_piece), strict=True):
        letters = text_of(codes[first : last + 1])
        if letters in _ligatures() and letters[::-1] not in _ligatures():
            codes[first : last + 1] = codes[first : last + 1][::-1]
    return codes


@cache
def _ligatures() -> set[str]:
    forms = *range(0xFC00, 0xFDFD), *range(0xFEF5, 0xFEFD)
    return {unicodedata.normalize("NFKC", chr(form)) for form in forms} | {"لله"}


def _with_brackets_facing_in(text: str) -> str:
    """A font may name a mirrored bracket by its look or by its meaning, so its place decides."""
    letters, depth = list(text), 0
    for index, letter in enumerate(text):
        if (kind := max(_OPENING.find(letter), _CLOSING.find(letter))) >= 0:
            loose_before = not text[index - 1 : index].strip()
            loose_after = not text[index + 1 : index + 2].strip()
            opens = loose_before if loose_before != loose_after else not depth
            depth = max(depth + (1 if opens else -1), 0)
            letters[index] = (_OPENING if opens else _CLOSING)[kind]
    return "".join(letters)
