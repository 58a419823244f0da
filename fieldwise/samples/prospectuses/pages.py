"""Flow a prospectus over its columns and pages, under running heads."""

from collections.abc import Iterator
from typing import NamedTuple

from fieldwise.samples.blocks import Block, overlay, paginate, row, stack
from fieldwise.samples.pdf import Bookmark, Page
from fieldwise.samples.prospectuses.content import Directory, Heading, Paragraph, Part, Table
from fieldwise.samples.prospectuses.front import set_contents, set_cover, set_directory
from fieldwise.samples.prospectuses.fund import Fund
from fieldwise.samples.prospectuses.theme import Theme
from fieldwise.samples.typesetting import CENTRE, LEFT, RIGHT, lines

_TOP, _BOTTOM, _GUTTER = 72, 72, 22


class _Sheet(NamedTuple):
    """A page without its margins."""

    body: Block
    headings: list[Heading]


def set_pages(theme: Theme, fund: Fund, parts: list[Part]) -> list[Page]:
    layout = theme.layout
    room = theme.paper[1] - _TOP - _BOTTOM
    sheets = [sheet for run in _runs(theme, parts) for sheet in _flow(theme, run, room)]

    def contents(first: int) -> list[_Sheet]:
        if not layout.has("contents", 0.9):
            return []
        numbered = enumerate(sheets, first)
        places = [(heading, number) for number, sheet in numbered for heading in sheet.headings]
        columns = paginate(set_contents(theme, fund, places), room)
        return [_Sheet(stack(column), []) for column in columns]

    # Some count the pages from the cover, and some from the first chapter.
    front = 1 + len(contents(1))
    uncounted = front if layout.has("front matter uncounted", 0.3) else 0
    cover = set_cover(theme, fund).moved(theme.margin, _TOP)
    pages, chapter = [Page(theme.paper, cover)], ""
    running, marked = fund.say("running_head"), layout.has("bookmarks")
    for number, sheet in enumerate(contents(front + 1 - uncounted) + sheets, 2 - uncounted):
        chapter = next((each.text for each in sheet.headings if not each.level), chapter)
        head, foot = _margins(theme, running, chapter, number)
        content = overlay(head, sheet.body.moved(theme.margin, _TOP), foot)
        listed = [each for each in sheet.headings if marked and each.level < 2]
        bookmarks = tuple(Bookmark(theme.title(each), each.level) for each in listed)
        pages.append(Page(theme.paper, content, bookmarks))
    return pages


def _runs(theme: Theme, parts: list[Part]) -> list[Part]:
    """Join the parts that follow each other without a new page."""
    if theme.layout.has("chapters on new pages", 0.65 if theme.columns == 1 else 0.2):
        return parts
    runs: list[Part] = []
    for part in parts:
        if runs and not (part.apart or runs[-1].apart):
            runs[-1] = Part(runs[-1].items + part.items)
        else:
            runs.append(part)
    return runs


def _flow(theme: Theme, run: Part, room: float) -> Iterator[_Sheet]:
    across = 1 if run.apart else theme.columns
    width = (theme.width - _GUTTER * (across - 1)) / across
    blocks, headings = zip(*_set(theme, run, width), strict=True)
    above = {id(block): each for block, each in zip(blocks, headings, strict=True)}
    columns = paginate(blocks, room)
    for start in range(0, len(columns), across):
        shown = columns[start : start + across]
        body = row([stack(column) for column in shown], [width] * across, _GUTTER)
        yield _Sheet(body, [each for col in shown for block in col for each in above[id(block)]])


def _set(theme: Theme, run: Part, width: float) -> Iterator[tuple[Block, list[Heading]]]:
    """Each block, with the headings in it: they are tied to the line after them."""
    waiting: list[Heading] = []
    for item in run.items:
        match item:
            case Heading():
                waiting.append(item)
                continue
            case Paragraph():
                blocks = theme.paragraph(item, width)
            case Table():
                blocks = theme.table(item, width)
            case Directory():
                blocks = set_directory(theme, item, width)
        for block in blocks:
            yield stack([*(theme.heading(each, width) for each in waiting), block]), waiting
            waiting = []


def _margins(theme: Theme, running: str, chapter: str, number: int) -> tuple[Block, Block]:
    """The head and the foot of a page."""
    layout, half = theme.layout, theme.width / 2
    form = layout.pick("folio", ["{}", "{}", "{}", "- {} -", "Page {}"])
    side = layout.pick("folio side", [CENTRE, RIGHT])
    foot = lines([form.format(number)] if number > 0 else [], theme.small, theme.width, side)
    head = Block()
    match layout.weigh("running head", {"none": 2, "fund": 4, "chapter": 2, "foot": 2}):
        case "fund":
            head = lines([running], theme.small, theme.width, layout.pick("head", [LEFT, RIGHT]))
        case "chapter":
            left, right = lines([running], theme.small, half), [chapter]
            head = row([left, lines(right, theme.small, half - _GUTTER, RIGHT)], [half], _GUTTER)
        case "foot":
            foot = overlay(lines([running], theme.small, half - 2 * _GUTTER), foot)
    return head.moved(theme.margin, 32), foot.moved(theme.margin, theme.paper[1] - _BOTTOM + 20)
