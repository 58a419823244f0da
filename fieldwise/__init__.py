"""Learn to extract fields from business PDFs from a few labelled examples."""

from typing import TYPE_CHECKING, Any

from fieldwise.errors import DocumentError, FieldwiseError
from fieldwise.result import Field, Result, TextField

if TYPE_CHECKING:
    from fieldwise.inference.extractor import Extractor

__all__ = ["DocumentError", "Extractor", "Field", "FieldwiseError", "Result", "TextField"]


def __getattr__(name: str) -> Any:
    # Importing torch takes seconds, which reading a PDF or printing help should not pay.
    if name == "Extractor":
        from fieldwise.inference.extractor import Extractor

        return Extractor
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
