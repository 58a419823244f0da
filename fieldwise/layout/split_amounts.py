"""Amounts in several boxes, whose sign, bracket, cents or magnitude stand apart from the figure."""

import re
from collections import defaultdict
from functools import lru_cache
from typing import Literal, cast

from fieldwise.layout.neighbours import DOWN, LEFT, RIGHT, UP, PageLayout
from fieldwise.values import find_values, readings
from fieldwise.values.amounts import UNMISTAKABLE
from fieldwise.values.characters import RAISED, plain
from fieldwise.values.currencies import MASK, masked

Part = tuple[int, int, int]
"""A box, and a range of its text. An empty one sets off a dash that may or may not be a sign."""
Role = Literal["currency", "leads", "trails", "dash", "cents", "both", "rest"]

TOUCHING, CLOSE, APART, CENTS_GAP = 0.6, 1.5, 2.5, 4.0  # line heights
MAX_ROWS = 60  # that are climbed to find a column's heading
_LONGEST = 14  # characters of a box that has a role

_ROLES: dict[Role, str] = {
    "currency": rf"{MASK}+",
    "leads": rf"{MASK}* ?[(▲△] ?{MASK}*|[-−]{MASK}+|{MASK}* ?\( ?[-−] ?\) ?{MASK}*",
    "trails": rf"{MASK}* ?(?:\)|\(?(?:CR|[Cc]r)\.?\)?|[{RAISED}]{{2}}) ?{MASK}*",
    "dash": rf"{MASK}* ?[-−] ?{MASK}*",
    "cents": r"\d\d",
    "both": rf"{MASK}* ?[1-9][\d.,']* \d\d",
    "rest": rf"[.,]\d\d ?{MASK}*|(?i:{'|'.join(UNMISTAKABLE)}|millions?)\.? ?{MASK}*",
}
_ANY_ROLE = re.compile("|".join(f"(?P<{role}>{form})" for role, form in _ROLES.items()))
_NO_ROLE = re.compile(r"[0-9][/:.,-][0-9]{1,2}(?![0-9])|[0-9]{3}\Z")  # most figures
_WHOLE_UNITS = re.compile(rf"[-−]?{MASK}* ?(?:0|[1-9]\d*|[1-9]\d{{0,2}}(?:[.,' ]\d{{3}})+)")
_MONEY = re.compile(rf"\d[.,]\d\d|{MASK}")
_CENTS_HEADING = re.compile(
    r"(?i)(?:^|\s)(?:¢|c|p|cts?|cents?|centimes|pence|pf|rp|gr|[öø]re|ps|paise|sen|fils|коп)\.?$"
)


def split_amounts(layout: PageLayout) -> list[list[Part]]:
    """The parts of each such amount, from left to right."""
    texts = [box.text for box in layout.page.boxes]
    roles = [_role_of(text) if len(text) <= _LONGEST else None for text in texts]
    if not any(roles):
        return []
    page, found = _Page(layout, texts, roles), []
    lines: dict[int, set[int]] = defaultdict(set)  # for a figure's box, those that go with it
    for box, role in enumerate(roles):
        if role == "both" and (not texts[box][0].isdecimal() or page.is_under_cents(box)):
            found.append(
                [(box, 0, len(texts[box]) - 3), (box, len(texts[box]) - 2, len(texts[box]))]
            )
        elif role and (run := page.run_from(box, role)):
            lines[run[-1]].update(run)
    for figure, boxes in lines.items():
        in_order = sorted(boxes, key=lambda box: layout.bboxes[box, 0])
        found += map(page.with_doubt, page.amount_across(figure, in_order))
    return found


def text_of_parts(pieces: list[str]) -> str:
    """A bar stands for the rule before a column of cents, `287|45`, or for a doubt: `- | 5`."""
    text = pieces[0]
    for piece in pieces[1:]:
        is_cents = text[-1].isdecimal() and len(piece) == 2 and piece.isdecimal()
        is_fraction = (
            text[-1].isdecimal()
            and piece.startswith((".", ","))
            and not re.search(r"[.,]\d\d$", text)
        )
        text += ("|" if is_cents else "" if is_fraction else " ") + (piece or "|")
    return text


@lru_cache(maxsize=1 << 14)
def _role_of(text: str) -> Role | None:
    if _NO_ROLE.search(text):
        return None
    match = _ANY_ROLE.fullmatch(masked(plain(text)))
    return cast(Role, match.lastgroup) if match else None


class _Page:
    def __init__(self, layout: PageLayout, texts: list[str], roles: list[Role | None]) -> None:
        self.texts, self.roles, self.bboxes = texts, roles, layout.bboxes
        self.beside, self.gap = layout.neighbours.item, layout.gaps.item
        self.doubtful: set[int] = set()  # dashes

    def run_from(self, box: int, role: Role) -> list[int]:
        """The boxes from this one to the figure that it belongs to, if it belongs to one."""
        if role == "cents":
            return [box, self.beside(LEFT, box)] * self._is_cents(box)
        if role == "rest":
            return [box, self.beside(LEFT, box)] * (self.gap(LEFT, box) < CLOSE)
        if role == "dash" or "-)" in self.texts[box]:
            left, right = self.gap(LEFT, box), self.gap(RIGHT, box)
            is_last = left < min(right / 2, CENTS_GAP) and self._follows_money(box)
            return self._run(box, role, LEFT if left < min(right, CLOSE) or is_last else RIGHT)
        if role == "trails":
            may_lead = self.texts[box].rstrip(".").lower() == "cr"
            return self._run(box, role, LEFT) or (
                self._run(box, role, RIGHT) if may_lead and self.gap(RIGHT, box) < CENTS_GAP else []
            )
        if role == "currency":  # Only with its yen sign is the dash of "12,000-" seen to close it.
            figure = self.beside(RIGHT, box)
            is_closed = figure >= 0 and self.texts[figure].endswith(("-", "－", "−"))
            return [box, figure] * (is_closed and plain(self.texts[box]) in "¥₩")
        return self._run(box, role, RIGHT) if role == "leads" else []

    def with_doubt(self, parts: list[Part]) -> list[Part]:
        (first, _, end), (last, start, _) = parts[0], parts[-1]
        if first in self.doubtful:
            return [parts[0], (first, end, end), *parts[1:]]
        return [*parts[:-1], (last, start, start), parts[-1]] if last in self.doubtful else parts

    def _run(self, box: int, role: Role, side: int) -> list[int]:
        run = [box, self.beside(side, box)]
        while (
            run[-1] >= 0 and len(run) < 4 and self.roles[run[-1]] in ("currency", "leads", "trails")
        ):
            run.append(self.beside(side, run[-1]))
        if run[-1] < 0:
            return []
        is_money = _MONEY.search(masked(" ".join(self.texts[one] for one in run)))
        if role == "dash":
            return run * bool(is_money and self._is_minus(box, side, run[-1]))
        return run * bool(is_money or "c" not in self.texts[box].lower())

    def _follows_money(self, box: int) -> bool:
        before = self.beside(LEFT, box)
        if self.roles[before] == "currency":
            before = self.beside(LEFT, before)
        return before >= 0 and bool(_MONEY.search(self.texts[before])) and self._is_amount(before)

    def amount_across(self, figure: int, boxes: list[int]) -> list[list[Part]]:
        """The longest amount in the text of these boxes that leaves the figure's own."""
        pieces = [self.texts[box] for box in boxes]
        origins = [len(text_of_parts(pieces[: at + 1])) - len(one) for at, one in enumerate(pieces)]
        found = [
            [
                (box, max(start - origin, 0), min(end - origin, len(piece)))
                for box, piece, origin in zip(boxes, pieces, origins, strict=True)
                if start < origin + len(piece) and origin < end
            ]
            for start, end in find_values(text_of_parts(pieces), "amount")
        ]
        return [parts for parts in found if len(parts) > 1 and figure in (p[0] for p in parts)]

    def is_under_cents(self, box: int) -> bool:
        heading = self._end_of_column(box, UP, ("cents", "both", "dash"))
        return heading >= 0 and bool(_CENTS_HEADING.search(self.texts[heading]))

    def _is_cents(self, box: int) -> bool:
        """Two digits after whole units: under a heading that says so, or sharing their column."""
        units, gap = self.beside(LEFT, box), self.gap(LEFT, box)
        if gap > CENTS_GAP or not _WHOLE_UNITS.fullmatch(masked(plain(self.texts[units]))):
            return False
        if self.is_under_cents(box):
            return True
        caption, after = self.beside(LEFT, units), self.beside(RIGHT, box)
        return (
            gap < CLOSE
            and caption >= 0
            and not (self._is_amount(caption) and self.gap(LEFT, units) < CENTS_GAP)
            and (after < 0 or self.roles[after] in ("currency", "trails"))
            and not self._has_own_column(box, LEFT, units, ("cents",), [UP])
        )

    def _is_minus(self, box: int, side: int, figure: int) -> bool:
        """A dash may as well be an empty cell, a separator, or the middle of a range."""
        away = LEFT + RIGHT - side
        gap, other = self.gap(side, box), self.beside(away, box)
        room, is_bare = self.gap(away, box), len(self.texts[box]) == 1
        is_between = room < 2 * gap + TOUCHING and (other < 0 or self.roles[other] != "currency")
        if is_between and (room < APART or gap < CLOSE):
            return False
        if side == LEFT and not re.search(r"[.,]\d\d\D*$", self.texts[figure]):
            return False  # After whole units it stands for no cents.
        if gap < TOUCHING:
            return True
        if gap > CLOSE and not self._is_lone_minus(box, other, figure, away):
            return False
        if is_bare and (gap > APART if side == LEFT else is_between and room < 1.5 * gap):
            self.doubtful.add(box)
        return not self._has_own_column(
            box, side, figure, ("dash", "currency", "leads"), [UP, DOWN]
        )

    def _is_lone_minus(self, box: int, other: int, figure: int, away: int) -> bool:
        """Spreadsheets set the sign at its cell's edge. A separator is on every line."""
        has_currency = [re.search(MASK, masked(self.texts[one])) for one in (box, figure)]
        if not self._is_amount(figure) or all(has_currency):
            return False
        if other >= 0 and (self._is_amount(other) or self.roles[other] == "dash"):
            return False
        if has_currency[0] and self.texts[box][0] in "-–—":
            return False  # "- €" is how they print zero.
        stacked = [self.beside(side, box) for side in (UP, DOWN)]
        if not any(one >= 0 and self.roles[one] == "dash" for one in stacked):
            return True
        figures = (self.beside(side, figure) for side in (UP, DOWN))
        return any(
            one >= 0 and self._is_amount(one) and not self._is_dash(self.beside(away, one))
            for one in figures
        )

    def _has_own_column(
        self, box: int, side: int, figure: int, alike: tuple[Role, ...], ways: list[int]
    ) -> bool:
        """Whether another row has a cell of its own between the figure and what is beyond."""
        away = LEFT + RIGHT - side
        other = self.beside(away, box)
        cells = [self._end_of_column(box, way, alike) for way in ways]
        # A heading set to the left does not reach over a cell set to the right.
        if (heading := self.beside(UP, figure)) >= 0 and other >= 0:
            cell = self.beside(away, heading)
            is_between = self.bboxes[cell, 0] > self.bboxes[other, 2] and away == LEFT
            cells += [cell] * bool(is_between and self.roles[cell] not in alike)
        if heading >= 0 and away == RIGHT and self.gap(side, box) > CLOSE:
            cell = self.beside(away, heading)
            is_near = cell >= 0 and self.gap(away, heading) < 2 * CENTS_GAP
            cells += [cell] * (is_near and self.roles[cell] not in alike)
        return any(
            cell >= 0
            and self.beside(side, cell) >= 0
            and not any(one >= 0 and self._overlap(cell, one) for one in (figure, other))
            for cell in cells
        )

    def _end_of_column(self, box: int, way: int, alike: tuple[Role, ...]) -> int:
        for _ in range(MAX_ROWS):
            if (box := self.beside(way, box)) < 0 or self.roles[box] not in alike:
                break
        return box

    def _is_dash(self, box: int) -> bool:
        return box >= 0 and self.roles[box] == "dash"

    def _overlap(self, one: int, other: int) -> bool:
        (left, _, right, _), (start, _, end, _) = self.bboxes[[one, other]].tolist()
        return left < end and start < right

    def _is_amount(self, box: int) -> bool:
        return bool(readings(self.texts[box], "amount"))
