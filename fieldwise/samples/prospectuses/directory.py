"""Set the page that lists a fund's service providers."""

from fieldwise.samples.blocks import Block, row, space, stack
from fieldwise.samples.prospectuses.content import Directory
from fieldwise.samples.prospectuses.theme import Theme
from fieldwise.samples.typesetting import CENTRE, LEFT, lines, paragraph

_GUTTER = 24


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
