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
    broken: list[list[Span]] = []
    room = 0.0
    for word in _words(spans):
        needed = measure(word)
        if needed > room:
            broken.append([])
            room = width
        broken[-1] += word
        room -= needed
    return stack(_line(line, width, align) for line in broken)


def _words(spans: Sequence[Span]) -> list[list[Span]]:
    # A word may change style midway, as a bold name does before its plain comma.
    words: list[list[Span]] = []
    for text, style in spans:
        for piece in re.findall("[^ ]+ *| +", text):
            if not words or (words[-1][-1][0].endswith(" ") and piece.strip()):
                words.append([])
            words[-1].append((piece, style))
    return words


def _line(pieces: list[Span], width: float, align: float) -> Block:
    runs = [
        ("".join(text for text, _ in run).replace(_GLUE, " "), style)
        for style, run in groupby(pieces, key=lambda piece: piece[1])
    ]
    runs[-1] = (runs[-1][0].rstrip(), runs[-1][1])
    if (natural := measure(runs)) > width:
        runs = [(text, style.scaled(width / natural)) for text, style in runs]
    tallest = max((style for _, style in pieces), key=lambda style: style.size)
    x, marks = max(0, width - natural) * align, []
    for text, style in runs:
        marks.append(Text(x, 0.92 * tallest.size, text, style))
        x += style.width(text)
    return Block(tallest.size * tallest.leading, tuple(marks))
