"""What a model extracts: the fields, their types, and how the documents spell them."""

from dataclasses import dataclass, replace
from typing import Literal

FieldType = Literal["text", "id", "amount", "date", "number", "currency"]


@dataclass(frozen=True, slots=True)
class FieldSpec:
    name: str
    type: FieldType = "text"
    many: bool = False

    def __str__(self) -> str:
        return f"{self.name} ({self.type}{', many' * self.many})"


@dataclass(frozen=True, slots=True)
class TableSpec:
    name: str
    columns: tuple[FieldSpec, ...]

    def __str__(self) -> str:
        return f"{self.name} (a table of {', '.join(map(str, self.columns))})"

    @property
    def qualified(self) -> tuple[FieldSpec, ...]:
        """The columns, named as in `Items.Quantity`."""
        return tuple(replace(one, name=f"{self.name}.{one.name}") for one in self.columns)


@dataclass(frozen=True, slots=True)
class Conventions:
    """How to read `03/04/2020`, `1.234`, `$` and `listopad`. None means that there is no evidence.

    `currency` is an ISO 4217 code. `language` is known only where a month's name depends on it.
    """

    day_first: bool | None = None
    decimal_comma: bool | None = None
    currency: str | None = None
    language: str | None = None


@dataclass(frozen=True, slots=True)
class Schema:
    """`conventions` are the data set's: they serve a document that gives no evidence itself."""

    fields: tuple[FieldSpec, ...]
    conventions: Conventions = Conventions()
    tables: tuple[TableSpec, ...] = ()
    checks: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [field.name for field in self.fields]

    @property
    def types(self) -> set[FieldType]:
        return {field.type for field in (*self.fields, *self.columns)}

    @property
    def columns(self) -> tuple[FieldSpec, ...]:
        """Those of all tables, named as in `Items.Quantity`."""
        return tuple(column for table in self.tables for column in table.qualified)

    @property
    def value_names(self) -> list[str]:
        """Of the fields, and then of the columns."""
        return [spec.name for spec in (*self.fields, *self.columns)]
