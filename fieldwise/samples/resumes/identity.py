"""The candidate's name and how to reach them."""

from fieldwise.samples.blocks import Block, row, rule, stack
from fieldwise.samples.resumes.content import Resume
from fieldwise.samples.resumes.theme import Theme
from fieldwise.samples.typesetting import CENTRE, LEFT, RIGHT, lines, unbroken

_CAPTIONS = {
    "email": ("Email:", "E-mail:", "E:"),
    "phone": ("Phone:", "Mobile:", "Tel:", "Cell:", "P:"),
    "address": ("Address:", "Location:", ""),
    "profile": ("Profile:", ""),
    "site": ("Web:", "Portfolio:", ""),
    "personal": ("",),
    "affiliation": ("",),
}


def masthead(theme: Theme, resume: Resume, width: float, *, with_contact: bool) -> Block:
    layout = theme.layout
    kind = layout.weigh("masthead", {"joined": 12, "address apart": 2, "list": 2, "beside": 2.5})
    align = layout.weigh("masthead side", {LEFT: 11, CENTRE: 8, RIGHT: 0.5})
    contact = contact_lines(theme, resume) if with_contact else {}
    style = layout.pick("contact style", [theme.body, theme.body, theme.muted])
    if kind == "beside" and contact:
        widths = [0.55 * width, 0.45 * width - 12]
        details = lines(contact.values(), style, widths[1], RIGHT)
        block = row([_name(theme, resume, widths[0], LEFT), details], widths, 12)
    else:
        texts = list(contact.values())
        if kind != "list":
            apart = [contact.pop("address", "")] if kind == "address apart" else []
            joint = layout.pick("contact joint", [" | ", "  |  ", " · ", " • ", "  •  ", " " * 5])
            texts = [*apart, joint.join(map(unbroken, contact.values()))]
        block = stack([_name(theme, resume, width, align), lines(texts, style, width, align)], 3)
    if layout.has("masthead rule", 0.2):
        return stack([block, rule(width, theme.accent, 1)], 3)
    return block


def contact_lines(theme: Theme, resume: Resume) -> dict[str, str]:
    """The contact details in this layout's order, with their captions."""
    layout = theme.layout
    keys = layout.shuffled("contact order", ["email", "phone", "address", "affiliation"])
    keys += ["profile", "site", "personal"]
    if layout.has("links anywhere", 0.2):
        keys = layout.shuffled("link order", keys)
    captioned = layout.has("contact captions", 0.2)
    return {
        key: f"{layout.pick(f'{key} caption', _CAPTIONS[key]) if captioned else ''} {text}".strip()
        for key in keys
        if (text := resume.contact.get(key))
    }


def _name(theme: Theme, resume: Resume, width: float, align: float) -> Block:
    layout = theme.layout
    style = theme.display.scaled(layout.between("name size", 1.4, 2.8)).inked(theme.accent)
    names = resume.name.rsplit(" ", 1) if layout.has("name on two lines", 0.05) else [resume.name]
    label = [layout.pick("label", ["Curriculum Vitae", "Resume", "CV", "RÉSUMÉ"])]
    tagline = theme.muted.scaled(layout.between("tagline size", 1, 1.35))
    return stack(
        [
            lines(label if layout.has("labelled", 0.06) else [], theme.display, width, align),
            lines(names, style, width, align),
            lines([resume.tagline], tagline.strong(layout.has("bold tagline", 0.25)), width, align),
        ]
    )
