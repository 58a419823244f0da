"""From a PDF, or its JSON form, to a `Document`."""

from fieldwise.readers.batch import read_documents
from fieldwise.readers.cores import usable_cores
from fieldwise.readers.files import content_hash, find_documents
from fieldwise.readers.json_form import to_json
from fieldwise.readers.single import ReaderName, read_document

__all__ = [
    "ReaderName",
    "content_hash",
    "find_documents",
    "read_document",
    "read_documents",
    "to_json",
    "usable_cores",
]
