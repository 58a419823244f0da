"""What there is to check in one field of one document, and how urgently."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import count, takewhile

from fieldwise.document import BBox, Document
from fieldwise.evaluation.scoring import count_values
from fieldwise.labels.dataset import Label, Row
from fieldwise.labels.interpret import Problem
from fieldwise.labels.locate import Locator
from fieldwise.labels.text import name_key
from fieldwise.layout.graph import build_parts
from fieldwise.result import Field, Result, as_list
from fieldwise.schema import FieldSpec, Schema
from fieldwise.values import PARSED, comparable

_BOXES_A_PART = 5_000  # A label is mostly near the start, so a long document is searched in parts.

Cells = Mapping[str, tuple[str, ...] | Problem]
Place = tuple[int, BBox]


class Standing(IntEnum):
    """The most urgent first."""

    DISPUTED = 0  # The model disagrees with the label, or the label cannot be taught.
    OPEN = 1  # There is no label.
    UPHELD = 2  # Disputed, but the label comes from a review.
    SETTLED = 3


@dataclass(frozen=True, slots=True)
class Question:
    """None where there is no model or no label; an empty list says that the field is absent.

    labels: each with the place where it stands. fault: why they cannot be taught.
    """

    standing: Standing
    proposed: list[Field] | None
    confidence: float | None
    labels: list[tuple[Label, Place | None]] | None = None
    differs: bool = False
    fault: str | None = None

    @property
    def rank(self) -> tuple[int, float]:
        return self.standing, 1.0 if self.confidence is None else self.confidence


def questions_of(
    schema: Schema, document: Document, result: Result, row: Row | None, cells: Cells
) -> list[Question]:
    """One for each field. `cells` are the row's labels, interpreted."""
    columns = {name_key(name): name for name in row.labels} if row else {}
    unbuilt = build_parts(document, [], schema.conventions, _BOXES_A_PART, schema.types)

    @cache
    def part(number: int) -> Locator | None:
        return Locator(graph) if (graph := next(unbuilt, None)) else None

    def locate(spec: FieldSpec, value: str, label: Label) -> Place | None:
        """Its first place, or better the first that is spelled as the label."""
        loose = None
        for locator in filter(None, takewhile(bool, map(part, count()))):
            for span in locator.at(locator.places(value, spec.type), label.page, label.bbox):
                place = locator.graph.page_of(span), locator.graph.bbox_of(span)
                if spec.type in PARSED or locator.graph.text_of(span) == value:
                    return place
                loose = loose or place
        return loose

    def ask(spec: FieldSpec) -> Question:
        proposed, confidence = _proposal(result, spec.name)
        if row is None or spec.name not in cells:
            return Question(Standing.OPEN, proposed, confidence)
        column, values = columns[name_key(spec.name)], cells[spec.name]
        written = row.labels[column]
        places: list[Place | None] = [None] * len(written)
        differs, fault = False, None
        if isinstance(values, Problem):
            differs, fault = proposed is not None, values.message
        else:
            if proposed is not None:
                counts = count_values(Schema((spec,)), {spec.name: values}, result.fields)
                differs = len(set(counts[0].tolist())) > 1
            if proposed is not None and not differs:
                found = {comparable(one.value or "", spec.type): one for one in proposed}
                agreeing = (found.get(comparable(value, spec.type)) for value in values)
                places = [(one.page, one.bbox) if one else None for one in agreeing]
            else:
                places = [locate(spec, *pair) for pair in zip(values, written, strict=True)]
                if None in places:
                    fault = "The label was not found in the document, so training leaves it out."
        standing = Standing.SETTLED
        if differs or fault:
            is_upheld = column in row.reviewed and not isinstance(values, Problem)
            standing = Standing.UPHELD if is_upheld else Standing.DISPUTED
        labels = list(zip(written, places, strict=True))
        return Question(standing, proposed, confidence, labels, differs, fault)

    return list(map(ask, schema.fields))


def _proposal(result: Result, name: str) -> tuple[list[Field] | None, float | None]:
    if name not in result.fields:
        return None, None
    values = [one for one in as_list(result.fields[name]) if isinstance(one, Field)]
    is_weighed = values or name in result.absences
    return values, result.confidence_in(name) if is_weighed else None
