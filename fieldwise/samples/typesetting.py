"""Break text into lines and set it as a block."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from fieldwise.samples.blocks import Block, Text, stack
from fieldwise.samples.fonts import Style

Span = tuple[str, Style]
# An alignment is the share of a line's spare room that goes to its left.
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_GLUE = "\N{NO-BREAK SPACE}"

# Roughly between syllables. Only lower-case words are divided, so names stay whole.
_DIVISIBLE = re.compile("[a-z]{8,}[,.;]? *")
_SYLLABLE = re.compile(
    "(?<=..[aeiou])(?=[bcdfglmnprstv][aeiou][a-z]{2})"
    "|(?<=.[aeiou][clmnprst])(?=[bcdfgmpstv][aeiou][a-z]{2})"
)


def unbroken(text: str) -> str:
    """The text, to be kept on one line. It is printed with ordinary spaces."""
    return text.replace(" ", _GLUE)


def measure(spans: Iterable[Span]) -> float:
    return sum(style.width(text.replace(_GLUE, " ")) for text, style in spans)


def lines(texts: Iterable[str], style: Style, width: float, align: float = LEFT) -> Block:
    """Each text as a paragraph of its own."""
    return stack(paragraph([(text, style)], width, align) for text in texts)


def paragraph(spans: Sequence[Span], width: float, align: float = LEFT) -> Block:
    """Wrap at spaces. A word that is wider than the block is set smaller."""
    return stack(_line(line, width, align) for line in _wrap(spans, width, hyphenated=False))


def running_text(
    spans: Sequence[Span], width: float, *, justified: bool, hyphenated: bool
) -> list[Block]:
    """A paragraph as a block a line, so that it can run on in the next column."""
    broken = _wrap(spans, width, hyphenated=hyphenated)
    return [
        _line(line, width, LEFT, justified=justified and line is not broken[-1]) for line in broken
    ]


def _wrap(spans: Sequence[Span], width: float, *, hyphenated: bool) -> list[list[Span]]:
    broken: list[list[Span]] = []
    room = 0.0
    for word in _words(spans):
        needed = measure(word)
        if needed > room:
            if hyphenated and len(word) == 1 and (cut := _division(*word[0], room)):
                text, style = word[0]
                broken[-1].append((f"{text[:cut]}-", style))
                word = [(text[cut:], style)]
                needed = measure(word)
            broken.append([])
            room = width
        broken[-1] += word
        room -= needed
    return broken


def _division(text: str, style: Style, room: float) -> int:
    """How many of the word's letters fit before a hyphen, if any."""
    if not _DIVISIBLE.fullmatch(text):
        return 0
    cuts = (match.start() for match in _SYLLABLE.finditer(text))
    return max((cut for cut in cuts if style.width(f"{text[:cut]}-") <= room), default=0)


def _words(spans: Sequence[Span]) -> list[list[Span]]:
    # A word may change style midway, as a bold name does before its plain comma.
    words: list[list[Span]] = []
    for text, style in spans:
        for piece in re.findall("[^ ]+ *| +", text):
            if not words or (words[-1][-1][0].endswith(" ") and piece.strip()):
                words.append([])
            words[-1].append((piece, style))
    return words


def _line(pieces: list[Span], width: float, align: float, *, justified: bool = False) -> Block:
    runs = [
        ("".join(text for text, _ in run).replace(_GLUE, " "), style)
        for style, run in groupby(pieces, key=lambda piece: piece[1])
    ]
    runs[-1] = (runs[-1][0].rstrip(), runs[-1][1])
    if (natural := measure(runs)) > width:
        runs = [(text, style.scaled(width / natural)) for text, style in runs]
    tallest = max((style for _, style in pieces), key=lambda style: style.size)
    spare = max(0, width - natural)
    spaces = sum(text.count(" ") for text, _ in runs) if justified else 0
    stretch = spare / spaces if spaces else 0
    x, marks = spare * align, []
    for text, style in runs:
        marks.append(Text(x, 0.92 * tallest.size, text, style, stretch))
        x += style.width(text) + stretch * text.count(" ")
    return Block(tallest.size * tallest.leading, tuple(marks))
