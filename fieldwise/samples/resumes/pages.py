"""Arrange a resume in one or two columns, and flow each over the pages."""

from itertools import zip_longest

from fieldwise.samples.blocks import Block, Shape, overlay, paginate, stack
from fieldwise.samples.fonts import PALE
from fieldwise.samples.pdf import Page
from fieldwise.samples.resumes.content import Resume, Section
from fieldwise.samples.resumes.identity import masthead
from fieldwise.samples.resumes.sections import set_section
from fieldwise.samples.resumes.theme import Theme
from fieldwise.samples.typesetting import CENTRE, RIGHT, lines

# The chance that each section goes into a sidebar, where there is one.
_SIDEBAR = {
    "contact": 1,
    "skills": 0.95,
    "languages": 1,
    "interests": 1,
    "education": 0.55,
    "certifications": 0.7,
    "awards": 0.7,
    "summary": 0.2,
    "references": 0.5,
}
_GUTTER = 24


def set_pages(theme: Theme, resume: Resume) -> list[Page]:
    layout = theme.layout
    kind = layout.weigh("columns", {"single": 11, "rail": 2, "left": 4, "right": 3})
    aside = [
        section
        for section in resume.sections
        if kind in ("left", "right")
        and layout.has(f"{section.key} aside", _SIDEBAR.get(section.key, 0))
    ]
    side_width = layout.pick("sidebar", [0.28, 0.3, 0.33, 0.36, 0.47]) * theme.width
    main_width = theme.width - side_width - _GUTTER if aside else theme.width
    main_x, side_x = 0.0, main_width + _GUTTER
    if aside and kind == "left":
        main_x, side_x = side_width + _GUTTER, 0.0

    def column(sections: list[Section], x: float, width: float, rail: float = 0) -> list[Block]:
        blocks = (set_section(theme, resume, section, width, rail) for section in sections)
        return [block.moved(x) for section in blocks for block in section]

    rail = layout.between("rail", 85, 125) if kind == "rail" else 0
    main = column([each for each in resume.sections if each not in aside], main_x, main_width, rail)
    side = column(aside, side_x, side_width)
    with_contact = resume.sections[0].key != "contact"
    head, ground = Block(), Block()
    if aside and layout.has("full-height sidebar", 0.4):
        main.insert(0, masthead(theme, resume, main_width, with_contact=with_contact).moved(main_x))
        left = -theme.margin if kind == "left" else side_x - _GUTTER / 2
        ground_width = side_width + theme.margin + _GUTTER / 2
        ground = Block(0, (Shape(left, 0, ground_width, theme.paper[1], PALE),))
    else:
        head = masthead(theme, resume, theme.width, with_contact=with_contact)
    return _flow(theme, resume, head, [side, main] if kind == "left" else [main, side], ground)


def _flow(
    theme: Theme, resume: Resume, head: Block, columns: list[list[Block]], ground: Block
) -> list[Page]:
    top = theme.layout.between("top margin", 30, 60)
    bottom = theme.paper[1] - 48
    flows = [paginate(column, bottom - top, head.height) for column in columns]
    count, pages = max(map(len, flows)), []
    for number, parts in enumerate(zip_longest(*flows, fillvalue=list[Block]()), 1):
        body = overlay(*map(stack, parts))
        content = stack([head, body]) if number == 1 else body
        folio = _folio(theme, resume, number, count).moved(down=bottom + 12)
        page = overlay(ground, content.moved(down=top), folio)
        pages.append(Page(theme.paper, page.moved(theme.margin)))
    return pages


def _folio(theme: Theme, resume: Resume, number: int, count: int) -> Block:
    if count == 1 or not theme.layout.has("folio"):
        return Block()
    texts = [f"{number}", f"Page {number} of {count}", f"{resume.name} – {number}/{count}"]
    align = theme.layout.pick("folio side", [CENTRE, RIGHT])
    return lines([theme.layout.pick("folio text", texts)], theme.muted, theme.width, align)
