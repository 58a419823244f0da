"""What extraction gives back."""

from dataclasses import asdict, dataclass, field
from typing import Any

from fieldwise.document import BBox


@dataclass(frozen=True, slots=True)
class Field:
    """One value and its place.

    `value` is normalised, and None only for a spelling such as `03/04/2020` when neither the
    document nor the training data shows how to read it. `text` is as printed. `page` counts from 1.
    """

    value: str | None
    text: str
    page: int
    bbox: BBox
    confidence: float


@dataclass(frozen=True, slots=True)
class TextField:
    """A value in plain text, where it is `text[start:end]`."""

    value: str | None
    text: str
    start: int
    end: int
    confidence: float


Found = Field | TextField
Fields = dict[str, Found | list[Found] | None]
"""By name. None for a field that the document lacks; a list for a `many` field."""


@dataclass(frozen=True, slots=True)
class Result:
    """One file's fields, or else the reason why it has none."""

    file: str
    error: str | None = None
    fields: Fields = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def as_list(found: Found | list[Found] | None) -> list[Found]:
    """A field's values, however many it has."""
    return [found] if isinstance(found, Found) else found or []
