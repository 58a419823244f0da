"""The ways in which labels and their values are arranged. Each topic of a layout has its own."""

from collections.abc import Sequence
from typing import NamedTuple

from fieldwise.samples.blocks import Block, Shape, overlay, row, stack
from fieldwise.samples.fonts import PALE, SILVER, Style
from fieldwise.samples.invoices.stationery import Stationery
from fieldwise.samples.typesetting import CENTRE, LEFT, RIGHT, lines, paragraph

_INSET = 3


class Pair(NamedTuple):
    label: str
    value: str  # A line break in it is kept.
    style: Style | None = None  # of a value that stands out


def arranged(
    form: Stationery, topic: str, pairs: Sequence[Pair], width: float, align: float = LEFT
) -> Block:
    wide, dense = width > 400, form.genre == "statement"
    kinds = {"listed": 12, "inline": 4, "grid": 10 if dense else 3, "run on": 0.7 * wide}
    kinds["columns"] = (20 if dense else 4) * (width > 330)
    if form.genre in ("report", "receipt"):
        kinds = {"listed": 5, "inline": 1}
    match form.layout.weigh(f"arrangement of {topic}", kinds):
        case "inline":
            return inline(form, topic, pairs, width, align)
        case "grid":
            return grid(form, topic, pairs, width)
        case "run on":
            texts = [f"{form.with_colon(label, topic)} {value}" for label, value, _ in pairs]
            return lines([form.joined(texts)], form.body, width, align)
        case "columns":
            count = 3 if dense and width > 520 else 2
            each, widths = -(-len(pairs) // count), [(width - 16 * (count - 1)) / count] * count
            parts = (pairs[n * each : (n + 1) * each] for n in range(count))
            return row([listed(form, topic, part, widths[0]) for part in parts], widths, 16)
    narrow = width if form.genre == "report" else min(width, 280)
    return listed(form, topic, pairs, narrow, align).moved((width - narrow) * align)


def inline(
    form: Stationery, topic: str, pairs: Sequence[Pair], width: float, align: float = LEFT
) -> Block:
    """Each value follows its label on the line."""
    return stack(
        paragraph(
            [
                (f"{form.with_colon(label, topic)} " if label else "", form.caption),
                (value.replace("\n", " "), style or _value_style(form, topic)),
            ],
            width,
            align,
        )
        for label, value, style in pairs
    )


def listed(
    form: Stationery, topic: str, pairs: Sequence[Pair], width: float, align: float = LEFT
) -> Block:
    """Labels in one column, their values in the next."""
    layout, caption = form.layout, form.caption
    joint = layout.weigh(f"joint in {topic}", {"label": 16, "colon": 3, "dots": 1})
    labels = [
        form.with_colon(pair.label, topic) if joint == "label" else pair.label for pair in pairs
    ]
    left = max(map(caption.width, labels), default=0) + layout.between("label gap", 12, 45)
    if form.genre == "report" and layout.has("wide label column", 0.6):
        left = layout.between("label column", 0.25, 0.45) * width
    left = min(left, 0.52 * width)
    label_side = RIGHT if joint == "label" and layout.has(f"{topic} labels right", 0.18) else LEFT
    value_side = RIGHT if align == RIGHT and layout.has(f"{topic} values right", 0.6) else LEFT
    padding = layout.pick(f"padding in {topic}", [0, 0, 0, 0.5, 1, 2, 3.5])
    ruling = layout.weigh(f"ruling of {topic}", {"none": 7, "zebra": 1, "grid": 1.5})
    rows = []
    for number, (label, (_, value, style)) in enumerate(zip(labels, pairs, strict=True)):
        style = style or _value_style(form, topic)
        if joint == "dots" and label:
            label += "." * int((left - 10 - caption.width(label)) / caption.width("."))
        texts = value.split("\n")
        if joint == "colon" and label and value_side == LEFT:
            texts[0] = f": {texts[0]}"
        right = lines(texts, style, width - left - _INSET, value_side)
        block = lines([label], caption, left - 8, label_side)
        block = block.moved(down=max(0, 0.92 * (style.size - caption.size)))
        if len(texts) > 1 and layout.has("labels in the middle", 0.4):
            block = block.moved(down=max(0, right.height - block.height) / 2)
        block = row([block, right], [left, width - left]).moved(down=padding)
        height, shapes = block.height + padding, []
        if ruling == "grid":
            cells = (-_INSET, left), (left - _INSET, width - left + _INSET)
            shapes = [Shape(x, 0, across, height, SILVER, filled=False) for x, across in cells]
        elif ruling == "zebra" and number % 2:
            shapes = [Shape(-_INSET, 0, width + _INSET, height, PALE)]
        rows.append(overlay(Block(height, tuple(shapes)), block))
    return stack(rows)


def grid(form: Stationery, topic: str, pairs: Sequence[Pair], width: float) -> Block:
    """Rows of cells, each with its label above its value."""
    layout, rows = form.layout, []
    cell = form.body.size * layout.between(f"cell width in {topic}", 9, 15)
    across = max(1, min(len(pairs), int(width / cell)))
    side = layout.pick(f"cell side in {topic}", [LEFT, LEFT, LEFT, CENTRE, CENTRE, RIGHT])
    caption, label_side = form.caption, side
    ground = layout.pick(f"cell ground in {topic}", ["none", "shaded", "framed", "framed"])
    if ground == "framed" and layout.has("labels in corners", 0.4):
        caption, label_side = form.body.scaled(0.7), LEFT
    colons = layout.has("colons above", 0.25)
    for start in range(0, len(pairs), across):
        part = pairs[start : start + across]
        widths, inner = [width / across] * len(part), width / across - 10
        labels = [form.with_colon(pair.label, topic) if colons else pair.label for pair in part]
        above = row([lines([label], caption, inner, label_side) for label in labels], widths)
        values = [
            lines(value.split("\n"), style or _value_style(form, topic), inner, side)
            for _, value, style in part
        ]
        block = stack([above, row(values, widths)], layout.between("label lift", 0, 5))
        height, shapes = block.height + 2 * _INSET, []
        if ground == "shaded":
            shapes = [Shape(0, 0, sum(widths), above.height + _INSET, PALE)]
        elif ground == "framed":
            shapes = [
                Shape(n * each, 0, each, height, SILVER, filled=False)
                for n, each in enumerate(widths)
            ]
        rows.append(overlay(Block(height, tuple(shapes)), block.moved(_INSET, _INSET)))
    return stack(rows)


def _value_style(form: Stationery, topic: str) -> Style:
    return form.body.strong(not form.caption.bold and form.layout.has(f"bold {topic}", 0.3))
