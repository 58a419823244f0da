"""A document as passages: sentences rebuilt across lines, columns and pages."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from fieldwise.document import Box, Document
from fieldwise.text.passages.columns import column_order
from fieldwise.text.passages.headings import title_key, titles_of, without_running_heads
from fieldwise.text.passages.paragraphs import (
    MARKER,
    Paragraph,
    height_of,
    paragraphs_of,
    same_size,
)
from fieldwise.text.passages.passage import Flow, Passage, Under, is_short, sentence_ranges

_PARAGRAPH = re.compile(r"\S++(?:[^\S\n]*+\n?[^\S\n]*+\S++)*+")


@dataclass(eq=False)
class _Run:
    """A paragraph with its continuations, and the context in which it starts."""

    section: Under
    heading: Under
    above: str
    label: str
    title: str  # its own text, if it is a heading
    sources: list[tuple[int, Box]] = field(default_factory=list)
    length: int = 0

    @property
    def heading_after(self) -> Under:
        return Under(self.title) if self.title else self.heading.past(self.length)


def passages_of(document: Document) -> list[Passage]:
    """Every box is in exactly one passage's flow, but a running head only once."""
    pages, heads = without_running_heads(document.pages)
    builder = _Builder(document)
    for number, page in enumerate(pages, 1):
        builder.add_page(number, paragraphs_of(page))
    passages: list[Passage] = []
    for run in builder.runs:
        flow = Flow.of(run.sources)
        passages += _sentences(flow, 0, len(flow.text), run)
    return passages + [_whole(*head) for head in heads]


def box_passages(document: Document) -> list[Passage]:
    return [
        _whole(number, box) for number, page in enumerate(document.pages, 1) for box in page.boxes
    ]


def text_passages(text: str) -> list[Passage]:
    """Blank lines part paragraphs. A short one with no full stop is a heading."""
    flow, heading = Flow(text), Under()
    passages: list[Passage] = []
    for match in _PARAGRAPH.finditer(re.sub(r"\r(?!\n)", "\n", text)):
        is_heading = is_short(match[0]) and not match[0].endswith(".")
        run = _Run(Under(), heading, "", "", match[0] if is_heading else "", length=len(match[0]))
        passages += _sentences(flow, *match.span(), run)
        heading = run.heading_after
    return passages


class _Builder:
    def __init__(self, document: Document) -> None:
        self.runs: list[_Run] = []
        self._titles = titles_of(document)
        self._bookmarks = {page: title for title, page in reversed(document.outline)}
        styles: Counter[tuple[str | None, float | None]] = Counter()
        for box in document.boxes:
            styles[box.font, box.size] += len(box.text)
        self._body_font, self._body_size = max(styles, key=styles.__getitem__, default=(None, None))
        self._section = Under()
        self._last: tuple[int, Paragraph, _Run] | None = None

    def add_page(self, number: int, paragraphs: list[Paragraph]) -> None:
        if number in self._bookmarks:
            self._section = Under(self._bookmarks[number])
        owners: dict[Paragraph | None, _Run] = {}
        for at in column_order([paragraph.bbox for paragraph in paragraphs]):
            paragraph, text = paragraphs[at], paragraphs[at].text
            title = text if self._is_heading(paragraph, text) else ""
            if title and title_key(title) in self._titles:
                self._section = Under(title)
            run = None if title else self._continued(number, paragraph)
            if run is None:
                run = self._started(paragraph, title, owners)
                self.runs.append(run)
            run.sources += [(number, box) for box in paragraph.boxes]
            run.length += len(text)
            self._section = self._section.past(len(text))
            owners[paragraph] = run
            if not self._is_footnote(paragraph):
                self._last = number, paragraph, run

    def _is_heading(self, paragraph: Paragraph, text: str) -> bool:
        if len(paragraph.lines) > 3 or not is_short(text) or not any(map(str.isalpha, text)):
            return False
        line = paragraph.lines[0]
        is_larger = bool(line.size and self._body_size and line.size > 1.1 * self._body_size)
        is_set_off = line.font != self._body_font and is_short(text, 8) and not text.endswith(".")
        stands_out = is_larger or is_set_off
        return stands_out or text.isupper() or text.endswith(":") or title_key(text) in self._titles

    def _is_footnote(self, paragraph: Paragraph) -> bool:
        """Small print under an unfinished paragraph, which goes on past it."""
        if self._last is None or not self._last[1].is_open or self._last[1].text.endswith("."):
            return False
        is_smaller = height_of(paragraph.lines[0]) < 0.9 * height_of(self._last[1].lines[-1])
        return is_smaller and paragraph.bbox[1] > self._last[1].bbox[3]

    def _continued(self, number: int, paragraph: Paragraph) -> _Run | None:
        """The run that the end of a column or a page broke off, if this goes on with it."""
        if self._last is None:
            return None
        page, before, run = self._last
        end, start = before.lines[-1], paragraph.lines[0]
        is_new_column = start.bbox[1] < end.bbox[1] and start.bbox[0] > end.bbox[2]
        goes_on = (
            (number == page + 1 or (number == page and is_new_column))
            and not (run.title or MARKER.match(start.text) or end.text.endswith(":"))
            and same_size(end, start)
            and (start.text[0].islower() or (before.is_open and end.text.count(" ") >= 4))
        )
        return run if goes_on else None

    def _started(
        self, paragraph: Paragraph, title: str, owners: dict[Paragraph | None, _Run]
    ) -> _Run:
        over = owners.get(paragraph.above)
        earlier = over or (self._last[2] if self._last else None)
        above = label = ""
        if paragraph.above and over and not over.title and is_short(paragraph.above.text):
            above = paragraph.above.text
        if paragraph.left and is_short(paragraph.left.text):
            label = paragraph.left.text
        elif paragraph.above and over and abs(paragraph.above.bbox[0] - paragraph.bbox[0]) < 2:
            label = "" if title or paragraph.left else over.label  # the rest of a table's cell
        return _Run(
            self._section, earlier.heading_after if earlier else Under(), above, label, title
        )


def _sentences(flow: Flow, start: int, end: int, run: _Run) -> Iterator[Passage]:
    above = run.above
    for first, last in sentence_ranges(flow.text, start, end):
        section, heading = run.section.past(first - start), run.heading.past(first - start)
        yield Passage(flow, first, last, section, heading, above, run.label)
        above = text if is_short(text := flow.text[first:last]) else ""


def _whole(page: int, box: Box) -> Passage:
    return Passage(Flow.of([(page, box)]), 0, len(box.text))
