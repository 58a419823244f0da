"""What extraction gives back."""

from dataclasses import dataclass, field
from typing import Any

from fieldwise.document import BBox
from fieldwise.schema import FieldType


@dataclass(frozen=True, slots=True)
class Field:
    """One value and its place.

    `value` is normalised, and None only for a spelling such as `03/04/2020` when neither the
    document nor the training data shows how to read it. `text` is as printed. `page` counts from 1.
    An amount's `currency` is an ISO code, a sign such as `$` that names several, or None.
    """

    value: str | None
    text: str
    page: int
    bbox: BBox
    confidence: float
    currency: str | None = None
    type: FieldType = "text"


@dataclass(frozen=True, slots=True)
class TextField:
    """A value in plain text, where it is `text[start:end]`."""

    value: str | None
    text: str
    start: int
    end: int
    confidence: float
    currency: str | None = None
    type: FieldType = "text"


Found = Field | TextField
Fields = dict[str, Found | list[Found] | None]
"""By name. None for a field that the document lacks; a list for a `many` field."""


@dataclass(frozen=True, slots=True)
class Result:
    """One file's fields, or else the reason why it has none.

    `absences` gives, for a field without a value, the confidence that the document has none.
    """

    file: str
    error: str | None = None
    fields: Fields = field(default_factory=dict)
    absences: dict[str, float] = field(default_factory=dict)

    def confidence_in(self, name: str) -> float:
        """In a field's answer: its least sure value, or its absence, if the model weighs that."""
        values = as_list(self.fields[name])
        return min((one.confidence for one in values), default=self.absences.get(name, 1.0))

    def to_json(self) -> dict[str, Any]:
        fields = {name: _json_of(found) for name, found in self.fields.items()}
        return {"file": self.file, "error": self.error, "fields": fields}


def as_list(found: Found | list[Found] | None) -> list[Found]:
    """A field's values, however many it has."""
    return [found] if isinstance(found, Found) else found or []


def _json_of(found: Found | list[Found] | None) -> Any:
    if not isinstance(found, Found):
        return found and [_json_of(one) for one in found]
    place = ("page", "bbox") if isinstance(found, Field) else ("start", "end")
    currency = ("currency",) if found.type == "amount" else ()
    return {key: getattr(found, key) for key in ("value", *currency, "text", *place, "confidence")}
