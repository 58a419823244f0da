"""From a PDF, an image or the JSON form to a `Document`."""

from fieldwise.readers.files import MemoryFile, content_hash, find_documents
from fieldwise.readers.json_form import to_json
from fieldwise.readers.pictures import Renderer
from fieldwise.readers.pool import ReaderPool, Stream, read_documents
from fieldwise.readers.single import read_document
from fieldwise.readers.steps import ReaderName
from fieldwise.workers.cores import usable_cores

__all__ = [
    "MemoryFile",
    "ReaderName",
    "ReaderPool",
    "Renderer",
    "Stream",
    "content_hash",
    "find_documents",
    "read_document",
    "read_documents",
    "to_json",
    "usable_cores",
]
