"""The API's description, with the fields of the model that is served."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from fieldwise.document import BBox
from fieldwise.model_io.manifest import Kind
from fieldwise.schema import FieldSpec, Schema
from fieldwise.serve.responses import WARNING_HEADER

_Warnings = Annotated[list[str], Field(description="Every warning about the file.")]
_Review = Annotated[list[str], Field(description="With min_confidence: the fields to check.")]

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
                        "description": "Mark less certain fields for review.",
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
    fields: dict[str, None] = Field(max_length=0)
    review: _Review = []


def responses(schema: Schema, kind: Kind) -> dict[int | str, dict[str, Any]]:
    """Those of /extract, as FastAPI takes them."""
    # A field may have any name, also one that is no identifier or that pydantic keeps for itself.
    members: dict[str, Any] = {
        f"field_{at}": (_type_of(field, kind), Field(alias=field.name, description=_meaning(field)))
        for at, field in enumerate(schema.fields)
    }
    extraction = create_model(
        "Extraction",
        __base__=_Exact,
        file=(str, Field(description="The upload's name.")),
        error=(None, ...),
        warnings=(_Warnings, ...),
        fields=(create_model("Fields", __base__=_Exact, **members), ...),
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


def _meaning(field: FieldSpec) -> str:
    return f"{field.type}: its value is {_VALUES.get(field.type, 'as printed')}."


def _type_of(field: FieldSpec, kind: Kind) -> Any:
    on_page, in_text = (Amount, TextAmount) if field.type == "amount" else (Value, TextValue)
    one: Any = on_page | in_text if kind == "sentences" else on_page
    return list[one] if field.many else one | None
