"""The API's description, with the fields, tables and checks of the model that is served."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from fieldwise.document import BBox
from fieldwise.model_io.manifest import Kind
from fieldwise.schema import FieldSpec, Schema
from fieldwise.serve.responses import WARNING_HEADER

_Warnings = Annotated[list[str], Field(description="Every warning about the file.")]
_Review = Annotated[
    list[str],
    Field(description="With min_confidence: the fields and tables to check, and failed checks."),
]
_Nothing = Annotated[dict[str, None], Field(max_length=0)]

FORM = {
    "required": True,
    "content": {
        "multipart/form-data": {
            "schema": {
                "type": "object",
                "required": ["file"],
                "additionalProperties": False,
                "properties": {
                    "file": {
                        "type": "string",
                        "format": "binary",
                        "description": "A PDF, an image, a document in the JSON form or, for a "
                        "sentence model, a .txt file. The name's ending tells which.",
                    },
                    "password": {"type": "string", "format": "password"},
                    "min_confidence": {
                        "type": "number",
                        "minimum": 0,
                        "maximum": 1,
                        "description": "Mark less certain fields and cells for review.",
                    },
                },
            }
        }
    },
}

_VALUES = {
    "amount": "a decimal string",
    "number": "a decimal string",
    "date": "a date in ISO 8601",
    "currency": "an ISO 4217 code",
}

_FAILURES = {
    400: "The form is malformed, or a field of it is missing, unknown or invalid.",
    401: "The token is missing or wrong.",
    403: "The server has no token, and the request may come from a web page.",
    408: "The upload stalled.",
    413: "The file is too large.",
    415: "The request is not multipart/form-data.",
    422: "The file cannot be read, or took too long. Sending it again will not help.",
    500: "The server met a bug.",
    503: "The queue is full, or the server is stopping.",
}


class _Exact(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Health(_Exact):
    status: Literal["ok"]
    files: int = Field(description="Those that are arriving, waiting or being worked on.")
    places: int = Field(description="With so many files, the next is refused.")


class _Found(_Exact):
    value: str | None = Field(description="Normalised. Null if it can be read in two ways.")
    text: str = Field(description="As printed.")
    confidence: float = Field(ge=0, le=1)
    review: bool = Field(False, description="With min_confidence: whether to check this value.")


class _Money(_Exact):
    currency: str | None = Field(description="An ISO 4217 code, or a sign that names several.")


class Value(_Found):
    page: int = Field(ge=1)
    bbox: BBox = Field(description="Left, top, right, bottom, from the top left of the page.")


class TextValue(_Found):
    """In a .txt file, where it stands from `start` up to `end`."""

    start: int
    end: int


class Amount(Value, _Money):
    pass


class TextAmount(TextValue, _Money):
    pass


class Failure(_Exact):
    file: str = Field(description="The upload's name. Empty if it was refused before its end.")
    error: str = Field(description="The cause and the fix, in one line.")
    warnings: _Warnings
    fields: _Nothing
    tables: _Nothing = {}
    checks: _Nothing = {}
    review: _Review = []


def responses(schema: Schema, kind: Kind) -> dict[int | str, dict[str, Any]]:
    """Those of /extract, as FastAPI takes them."""
    answers: dict[str, Any] = {"fields": (_values("Fields", schema.fields, kind), ...)}
    if schema.tables:
        tables = []
        for number, table in enumerate(schema.tables, 1):
            row: Any = _values(f"Table{number}Row", table.columns, kind)
            tables.append((table.name, list[row], "Its rows, in reading order."))
        answers["tables"] = _object("Tables", tables), ...
    if schema.tables or schema.checks:
        meaning = "Whether it holds. Null if a value that it needs is missing."
        checks = ((check, bool | None, meaning) for check in schema.checks)
        answers["checks"] = _object("Checks", checks), ...
    extraction = create_model(
        "Extraction",
        __base__=_Exact,
        file=(str, Field(description="The upload's name.")),
        error=(None, ...),
        warnings=(_Warnings, ...),
        **answers,
        review=(_Review, []),
    )
    described: dict[int | str, dict[str, Any]] = {
        status: {"model": Failure, "description": cause} for status, cause in _FAILURES.items()
    }
    described[200] = {"model": extraction, "description": "The document's fields."}
    for status, name, form, meaning in (
        (200, WARNING_HEADER, "string", "One of the first four warnings, in ASCII."),
        (503, "Retry-After", "integer", "Seconds to wait."),
    ):
        described[status]["headers"] = {name: {"description": meaning, "schema": {"type": form}}}
    return described


def _object(title: str, members: Iterable[tuple[str, Any, str]]) -> type[BaseModel]:
    """members: each one's name, type and description."""
    # A member may have any name, also one that is no identifier or that pydantic keeps for itself.
    aliased: dict[str, Any] = {
        f"member_{at}": (form, Field(alias=name, description=meaning))
        for at, (name, form, meaning) in enumerate(members)
    }
    return create_model(title, __base__=_Exact, **aliased)


def _values(title: str, specs: Iterable[FieldSpec], kind: Kind) -> type[BaseModel]:
    return _object(title, ((one.name, _type_of(one, kind), _meaning(one)) for one in specs))


def _meaning(field: FieldSpec) -> str:
    return f"{field.type}: its value is {_VALUES.get(field.type, 'as printed')}."


def _type_of(field: FieldSpec, kind: Kind) -> Any:
    on_page, in_text = (Amount, TextAmount) if field.type == "amount" else (Value, TextValue)
    one: Any = on_page | in_text if kind == "sentences" else on_page
    return list[one] if field.many else one | None
