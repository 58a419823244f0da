"""What extraction gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fieldwise.document import BBox
from fieldwise.schema import FieldType

_MOST_AMBIGUITIES = 20  # that get a warning, since a table may have thousands
_SETTLED_BY = {"date": "day_first", "amount": "decimal_comma", "number": "decimal_comma"}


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
TableRow = dict[str, Found | None]
"""By column. None for an empty cell."""
Tables = dict[str, list[TableRow]]


@dataclass(frozen=True, slots=True)
class Result:
    """One file's fields, or else the reason why it has none.

    `absences` gives, for a field without a value, the confidence that the document has none.
    `withheld` are the fields that lost their value because the document seems of another kind.
    `warnings` holds every warning about the file. `tables` have their rows in reading order; among
    `absences`, a table has the confidence that it lacks no row and no cell. `checks` says whether
    each check holds, or None where a value that it needs is missing.
    """

    file: str
    error: str | None = None
    fields: Fields = field(default_factory=dict)
    absences: dict[str, float] = field(default_factory=dict)
    withheld: tuple[str, ...] = ()
    warnings: list[str] = field(default_factory=list)
    tables: Tables = field(default_factory=dict)
    checks: dict[str, bool | None] = field(default_factory=dict)

    def values_of(self, name: str) -> list[Found]:
        """A field's values, or a table's cells."""
        if name in self.tables:
            return [cell for row in self.tables[name] for cell in row.values() if cell]
        return as_list(self.fields[name])

    def confidence_in(self, name: str) -> float:
        """In a field or a table: its least sure value, or its absence, if the model weighs that."""
        return min(
            [self.absences.get(name, 1.0), *(one.confidence for one in self.values_of(name))]
        )

    def to_review(self, min_confidence: float) -> list[str]:
        """The fields and tables whose answer is less sure than that, and the checks that fail.

        A null is an answer too, and a value without a reading is never sure enough.
        """
        doubtful = [
            name
            for name in (*self.fields, *self.tables)
            if self.confidence_in(name) < min_confidence
            or any(one.value is None for one in self.values_of(name))
        ]
        return doubtful + [check for check, holds in self.checks.items() if holds is False]

    def to_json(self, min_confidence: float | None = None) -> dict[str, Any]:
        """With `min_confidence`, the result and each value also say what to `review`."""

        def json_of(answers: Mapping[str, Any]) -> dict[str, Any]:
            return {name: _json_of(found, min_confidence) for name, found in answers.items()}

        line: dict[str, Any] = {"file": self.file, "error": self.error}
        line |= {"warnings": list(self.warnings), "fields": json_of(self.fields)}
        if self.tables:
            line["tables"] = {name: list(map(json_of, rows)) for name, rows in self.tables.items()}
        if self.tables or self.checks:
            line["checks"] = dict(self.checks)
        if min_confidence is not None:
            line["review"] = self.to_review(min_confidence)
        return line


def as_list(found: Found | list[Found] | None) -> list[Found]:
    """A field's values, however many it has."""
    return [found] if isinstance(found, Found) else found or []


def with_warnings(result: Result, of_reading: Sequence[str] = ()) -> Result:
    """A model's result, with the reader's warnings before its own and one for each ambiguity."""
    ambiguities = [
        _ambiguity(name, one)
        for name in (*result.fields, *result.tables)
        for one in result.values_of(name)
        if one.value is None
    ]
    failed = [
        f"The check {check} fails." for check, holds in result.checks.items() if holds is False
    ]
    own = *list(dict.fromkeys(ambiguities))[:_MOST_AMBIGUITIES], *failed
    return replace(result, warnings=[*of_reading, *result.warnings, *own])


def _ambiguity(name: str, found: Found) -> str:
    setting = _SETTLED_BY.get(found.type)
    fix = f" Set {setting} in schema.yaml, and train again." if setting else ""
    return f'{name} is "{found.text}", which can be read two ways, so it has no value.{fix}'


def _is_doubtful(found: Found, min_confidence: float) -> bool:
    return found.value is None or found.confidence < min_confidence


def _json_of(found: Found | list[Found] | None, min_confidence: float | None) -> Any:
    if not isinstance(found, Found):
        return found and [_json_of(one, min_confidence) for one in found]
    place = ("page", "bbox") if isinstance(found, Field) else ("start", "end")
    currency = ("currency",) if found.type == "amount" else ()
    keys = "value", *currency, "text", *place, "confidence"
    mark = {} if min_confidence is None else {"review": _is_doubtful(found, min_confidence)}
    return {key: getattr(found, key) for key in keys} | mark
