"""The lines of a job or a course of study."""

from itertools import pairwise

from fieldwise.samples.blocks import Block, row, stack
from fieldwise.samples.fonts import Style
from fieldwise.samples.resumes.career import Entry
from fieldwise.samples.resumes.theme import Theme
from fieldwise.samples.typesetting import RIGHT, Span, lines, measure, paragraph, unbroken

# "/" starts a line, what follows ">" is flush right, and what precedes "<" is in a left column.
# A is the role or degree and B the company or school, or the other way round.
_FLOWING = (
    "A B when",
    "A B place when",
    "A B / when",
    "A B place / when",
    "A / B when",
    "A / B place when",
    "A B / when",
    "A B / when place",
    "A B / place when",
    "A B place / when",
    "A / B / when",
    "A / B when",
    "A / B place when",
    "A / B place / when",
    "A / B / when place",
    "A when / B place",
    "when / A B",
    "when / A / B place",
)
_TABULAR = (
    "A B > when",
    "A B > when",
    "A B > when",
    "A B > when",
    "A B > when / place",
    "A > when / B",
    "A B place > when",
    "A > when / B",
    "A > when / B place",
    "A > when / B place",
    "A > when / B > place",
    "A > when / B / place",
    "A > place / B > when",
    "A > place / B > when",
    "A / B > when",
    "A place > when / B",
    "A place / B > when",
    "when < A / B place",
    "when < A B place",
    "when place < A / B",
)
_ASIDES = (", {}", ", {}", " ({})", " – {}", " — {}", " - {}", " · {}", " | {}")
_NARROW = 230


def set_entry(theme: Theme, entry: Entry, width: float, previous: Entry | None) -> list[Block]:
    """The entry's head, then its notes: a page may break between them."""
    layout = theme.layout
    # Studies often follow the pattern of the jobs, and then only the section tells them apart.
    topic = "study" if entry.kind == "study" and layout.has("own study pattern", 0.6) else "job"
    pattern = layout.pick(f"{topic} pattern", _FLOWING + _TABULAR)
    if width < _NARROW:
        pattern = layout.pick("narrow pattern", [each for each in _FLOWING if "A /" in each])
    first, second = "what", "where"
    # On a shared line, the role or degree nearly always leads.
    chance = 0.22 if "A B" in pattern else 0.5 if topic == "study" else 0.42
    if layout.has(f"{topic} names where first", chance):
        first, second = second, first
    pattern = pattern.replace("A", first).replace("B", second)
    if pattern.startswith("where /") and previous and previous.where == entry.where:
        # Several roles or degrees stand under one name.
        pattern = pattern.removeprefix("where /")
    margin, _, pattern = pattern.rpartition("<")
    indent = layout.between("date column", 0.22, 0.3) * width if margin else 0
    inner = width - indent
    head = stack(_line(theme, entry, line, inner, first) for line in pattern.split("/"))
    if margin:
        dates = stack(_line(theme, entry, part, indent - 10, first) for part in margin.split())
        head = row([dates, head], [indent, inner])
    return [head, *(note.moved(indent) for note in _notes(theme, entry, inner))]


def _notes(theme: Theme, entry: Entry, width: float) -> list[Block]:
    if entry.kind == "study" and theme.layout.has("plain study notes", 0.65):
        return [lines([note], theme.body, width) for note in entry.notes]
    if entry.kind != "study" and theme.layout.has("prose notes", 0.12):
        return [lines([" ".join(f"{note}." for note in entry.notes)], theme.body, width)]
    stop = "." if theme.layout.has("full stops") else ""
    return [theme.bullet([(note + stop, theme.body)], width) for note in entry.notes]


def _line(theme: Theme, entry: Entry, pattern: str, width: float, lead: str) -> Block:
    left, _, right = pattern.partition(">")
    spans, flush = (_spans(theme, entry, side.split(), lead) for side in (left, right))
    if not flush:
        gap = next((n for n, (text, _) in enumerate(spans) if text.isspace() and text[1:]), 0)
        if gap and measure(spans) > width:
            # Beside the tail of a wrapped name, a date would read as the name's continuation.
            return stack([paragraph(spans[:gap], width), paragraph(spans[gap + 1 :], width)])
        return paragraph(spans, width)
    needed = min(measure(flush) + 1, 0.45 * width)
    widths = [width - needed - 14, needed]
    return row([paragraph(spans, widths[0]), paragraph(flush, needed, RIGHT)], widths, 14)


def _spans(theme: Theme, entry: Entry, parts: list[str], lead: str) -> list[Span]:
    layout, spans = theme.layout, list[Span]()
    parts = [part for part in parts if getattr(entry, part)]
    uniform = parts and layout.has("one style a line", 0.65)
    for before, part in pairwise(["", *parts]):
        style, text = _style(theme, parts[0] if uniform else part, lead), getattr(entry, part)
        if part == "when":
            text = f"{entry.when_prefix} {unbroken(text)}".strip()
        if part == ("what" if entry.kind == "study" else "where") and entry.aside:
            text += layout.pick("aside", _ASIDES).format(entry.aside)
        joint = _joint(theme, entry, before, part) if before else "{}"
        opening, closing = joint.split("{}")
        spans += [(opening, style), (text + closing, style)]
    return spans


def _joint(theme: Theme, entry: Entry, before: str, part: str) -> str:
    """How a part is attached to the one before it on its line."""
    layout = theme.layout
    marks = {", {}": 6, " | {}": 3, " · {}": 3, " — {}": 2, " – {}": 1.5, " - {}": 1.5, " • {}": 1}
    if (before, part) == ("what", "where") and entry.kind == "job" and layout.has("at", 0.15):
        return layout.pick("at sign", [" at {}", " at {}", " @ {}"])
    if part == "when" and layout.has("dates set off", 0.25):
        return layout.pick("date joint", [" ({})", "    {}", "        {}"])
    if (before, part) == ("where", "place") and layout.has("comma before place", 0.45):
        return layout.weigh("place mark", {", {}": 8, " ({})": 1, ". {}": 0.5})
    return layout.weigh("joint" if layout.has("one joint") else f"{entry.kind} {part} joint", marks)


def _style(theme: Theme, part: str, lead: str) -> Style:
    layout, body = theme.layout, theme.body
    if layout.has("plain entries", 0.25):
        return body
    if part == lead:
        return body.strong().scaled(layout.pick("lead size", [1, 1, 1, 1.05, 1.12]))
    if part in ("what", "where"):
        options = [body, body, body.slanted(), body.strong(), body.inked(theme.accent)]
        return layout.pick("second style", options)
    return layout.pick(f"{part} style", [body, body, body.slanted(), theme.muted, body.strong()])
