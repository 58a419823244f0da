"""Set a prospectus's cover, its table of contents and its directory of service providers."""

from fieldwise.samples.blocks import Block, overlay, row, space, stack
from fieldwise.samples.prospectuses.content import Directory, Heading
from fieldwise.samples.prospectuses.fund import Fund
from fieldwise.samples.prospectuses.theme import Theme
from fieldwise.samples.typesetting import CENTRE, LEFT, RIGHT, lines, paragraph

_NUMBER_ROOM = 22

_GUTTER = 24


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


def set_directory(theme: Theme, directory: Directory, width: float) -> list[Block]:
    layout = theme.layout
    form = layout.weigh("directory form", {"list": 6, "cells": 6, "table": 3, "lines": 2})
    capitals = layout.has("roles in capitals", 0.35)
    colon = ":" if form == "lines" or layout.has("colon after a role", 0.2) else ""
    joined = layout.weigh("address", {"lines": 6, "one line": 3, "after the name": 1.5})
    entries = []
    for role, (name, *address) in directory.entries:
        if address and joined == "one line":
            address = [", ".join(address)]
        elif form == "lines" or joined == "after the name":
            name, address = ", ".join([name, *address]), []
        entries.append(((role.upper() if capitals else role) + colon, [name, *address]))

    gap = space(theme.gap * 1.4)
    if form == "table":
        return [theme.table_row([[f"*{role}*"], texts], width) for role, texts in entries]
    if form == "lines":
        texts = (f"*{role}* {', '.join(texts)}" for role, texts in entries)
        return [stack([paragraph(theme.spans(text), width), gap]) for text in texts]

    across = layout.pick("cells across", [2, 2, 2, 3]) if form == "cells" else 1
    room = (width - _GUTTER * (across - 1)) / across
    align = CENTRE if layout.has("centred directory", 0.3) else LEFT
    under = layout.pick("gap under a role", [0, 0, theme.gap])
    cells = [
        stack(
            [lines([role], theme.bold, room, align), lines(texts, theme.body, room, align)], under
        )
        for role, texts in entries
    ]
    return [
        stack([row(cells[start : start + across], [room] * across, _GUTTER), gap])
        for start in range(0, len(cells), across)
    ]
