"""Set a prospectus's cover and table of contents."""

from fieldwise.samples.blocks import Block, overlay, space, stack
from fieldwise.samples.prospectuses.content import Heading
from fieldwise.samples.prospectuses.fund import Fund
from fieldwise.samples.prospectuses.theme import Theme
from fieldwise.samples.typesetting import CENTRE, LEFT, RIGHT, lines, paragraph

_NUMBER_ROOM = 22


def set_cover(theme: Theme, fund: Fund) -> Block:
    align = theme.layout.pick("cover side", [CENTRE, CENTRE, LEFT])
    large = theme.bold.scaled(theme.layout.between("cover size", 1.5, 2.6)).inked(theme.accent)
    titles = theme.layout.shuffled(
        "cover order", [fund.fill("{umbrella}"), fund.say("cover.title")]
    )
    notes = filter(None, map(fund.fill, fund.words.entries["cover"]))
    blocks = [
        space(theme.layout.between("cover drop", 20, 160)),
        *(lines([title], large, theme.width, align) for title in titles),
        *(paragraph(theme.spans(note), theme.width, align) for note in notes),
    ]
    return stack(blocks, 26)


def set_contents(theme: Theme, fund: Fund, places: list[tuple[Heading, int]]) -> list[Block]:
    """A line for each heading, with the number of its page."""
    layout, width = theme.layout, theme.width
    depth = layout.pick("contents depth", [0, 1, 1])
    leader = layout.pick("leader", [".", ".", ".", ". ", ""])
    title = layout.pick("contents title", fund.words.entries["contents.title"])
    blocks = [theme.heading(Heading(title, 0), width)]
    for heading, page in places:
        if heading.level > depth:
            continue
        style = theme.body if heading.level or not depth else theme.bold
        indent, text = 14 * heading.level, theme.title(heading)
        room = width - indent - _NUMBER_ROOM
        if leader:
            text += " " + leader * int((room - style.width(f"{text}  ")) / style.width(leader))
        entry = lines([text], style, room).moved(indent)
        blocks += [overlay(entry, lines([str(page)], style, width, RIGHT)), space(theme.gap / 3)]
    return blocks
