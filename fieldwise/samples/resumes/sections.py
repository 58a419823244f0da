"""A section's heading and body, as blocks between which a page may break."""

from fieldwise.samples.blocks import Block, row, space, stack
from fieldwise.samples.resumes.content import Resume, Section
from fieldwise.samples.resumes.entries import set_entry
from fieldwise.samples.resumes.identity import contact_lines
from fieldwise.samples.resumes.theme import Theme
from fieldwise.samples.typesetting import lines, paragraph

_SKILL_GROUPS = ("Core", "Tools", "Technical", "Methods", "Advanced", "Familiar", "Other")


def set_section(
    theme: Theme, resume: Resume, section: Section, width: float, rail: float = 0
) -> list[Block]:
    """With a `rail`, the heading stands in a column of that width to the left of the body."""
    inner = width - rail
    first, *rest = _body(theme, resume, section, inner)
    if rail:
        heading = theme.heading(section.title, rail - 12, decorated=False)
        first = row([heading, first], [rail, inner])
    else:
        first = stack([theme.heading(section.title, width), first], 0.4 * theme.gap)
    return [space(1.3 * theme.gap + 2), first, *(block.moved(rail) for block in rest)]


def _body(theme: Theme, resume: Resume, section: Section, width: float) -> list[Block]:
    if section.entries:
        blocks, previous = [], None
        for entry in section.entries:
            blocks += [space(0.8 * theme.gap), *set_entry(theme, entry, width, previous)]
            previous = entry
        return blocks[1:]
    if section.key == "contact":
        return [lines(contact_lines(theme, resume).values(), theme.body, width)]
    if section.key in ("skills", "languages", "interests"):
        return _keywords(theme, section, width)
    if section.key == "summary" or theme.layout.has("plain lists", 0.35):
        return [lines([item], theme.body, width) for item in section.items]
    return [theme.bullet([(item, theme.body)], width) for item in section.items]


def _keywords(theme: Theme, section: Section, width: float) -> list[Block]:
    layout, body, items = theme.layout, theme.body, section.items
    kind = layout.weigh("keywords", {"inline": 4, "grouped": 4, "columns": 3})
    if kind == "columns":
        count = max(1, int(width // 140))
        widths = [width / count] * count
        bullets = [theme.bullet([(item, body)], widths[0] - 10) for item in items]
        return [row(bullets[n : n + count], widths) for n in range(0, len(items), count)]
    if kind == "grouped" and section.key == "skills":
        caption = body.strong(layout.has("bold skill groups", 0.7))
        names = layout.shuffled("skill groups", _SKILL_GROUPS)
        return [
            paragraph([(f"{name}: ", caption), (", ".join(items[n : n + 5]), body)], width)
            for name, n in zip(names, range(0, len(items), 5), strict=False)
        ]
    joint = layout.pick("keyword joint", [", ", ", ", " · ", " | ", " • "])
    return [lines([joint.join(items)], body, width)]
