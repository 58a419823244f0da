"""What the script needs as soon as it starts: the fields, the documents and their questions."""

from dataclasses import asdict
from typing import Any

from fieldwise.document import Document
from fieldwise.labels.dataset import Label
from fieldwise.review.geometry import rectangle_on
from fieldwise.review.questions import Place, Question
from fieldwise.review.ranking import Case, Review


def outline_of(review: Review) -> dict[str, Any]:
    return {
        "fields": list(map(asdict, review.schema.fields)),
        "documents": list(map(_document, review.cases)),
        "failures": [{"file": source.name, "error": error} for source, error in review.failures],
    }


def _document(case: Case) -> dict[str, Any]:
    row, questions = case.source.row, case.questions
    return {
        "file": case.source.name,
        "sha256": case.sha256,
        "split": row and row.split,
        "group": row and row.group,
        "questions": [
            {"field": number, **_question(questions[number], case.document)}
            for number in sorted(range(len(questions)), key=lambda number: questions[number].rank)
        ],
    }


def _question(question: Question, document: Document) -> dict[str, Any]:
    def value(text: str, reading: str | None, label: Any, place: Place | None) -> dict[str, Any]:
        """`label` is what is saved if the value is accepted."""
        form = {"text": text, "reading": reading, "label": label}
        if place is None:
            return form
        page, bbox = place
        return form | {"page": page - 1, "rects": [rectangle_on(document.pages[page - 1], bbox)]}

    # An accepted value is saved without the model's place, which would teach that the same value
    # is wrong wherever else the document prints it.
    proposed = [
        value(one.text, one.value, one.value or one.text, (one.page, one.bbox))
        for one in question.proposed or ()
    ]
    labels = [
        value(label.text, None, _as_written(label), place) for label, place in question.labels or ()
    ]
    return {
        "standing": question.standing.name.lower(),
        "confidence": question.confidence and round(question.confidence, 4),
        "differs": question.differs,
        "fault": question.fault,
        "proposed": None if question.proposed is None else proposed,
        "labels": None if question.labels is None else labels,
    }


def _as_written(label: Label) -> Any:
    if label.page or label.bbox:
        return {"value": label.text, "page": label.page, "bbox": label.bbox}
    return label.text
