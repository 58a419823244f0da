"""Entries of a PDF that PDFium does not give, and that few files have.

The bytes are searched first, since a second parser would take longer than reading the pages.
"""

import mmap
import re
import zlib
from collections.abc import Collection, Iterator
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple

from fieldwise.readers.files import MemoryFile, Source

LAYERS, USER_UNIT, PORTFOLIO = b"/OCProperties", b"/UserUnit", b"/Collection"
_STREAM = re.compile(rb"stream\r?\n?")
_CHUNK = 1 << 14


def possible_keys(path: Source, *keys: bytes) -> set[bytes]:
    """Which of these names the file may have."""
    with ExitStack() as stack:
        content: bytes | mmap.mmap
        if isinstance(path, MemoryFile):
            content = path.content
        else:
            file = stack.enter_context(path.open("rb"))
            content = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        try:
            parts = _dictionaries(content)
            return {key for part in parts for key in keys if part.find(key, 0) >= 0}
        except zlib.error:  # The file is encrypted, or packed in a rare way.
            return {*keys}


class PageEntries(NamedTuple):
    """unit: the points in a unit of user space. off: the annotations in layers that are off."""

    unit: float = 1.0
    off: Collection[int] = ()


def read_entries(path: Source, password: str | None) -> dict[int, PageEntries]:
    """By the index of the page."""
    from pdfminer.pdfdocument import PDFDocument
    from pdfminer.pdfpage import PDFPage
    from pdfminer.pdfparser import PDFParser
    from pdfminer.pdftypes import dict_value, list_value, num_value

    entries = {}
    # On a damaged file, pdfminer raises errors of every built-in kind. These entries are no reason
    # to refuse a file that PDFium reads.
    with suppress(Exception), path.open("rb") as file:
        document = PDFDocument(PDFParser(file), password or "")
        layers = dict_value(dict_value(document.catalog.get("OCProperties")).get("D"))
        for index, page in enumerate(PDFPage.create_pages(document)):
            groups = [dict_value(each).get("OC") for each in list_value(page.annots)]
            off = {at for at, group in enumerate(groups) if group and not _is_on(group, layers)}
            entries[index] = PageEntries(max(num_value(page.attrs.get("UserUnit")), 0) or 1.0, off)
    return entries


def _is_on(reference: Any, layers: dict[str, Any]) -> bool:
    """Whether a layer, or a rule over several, is on when the file is opened."""
    from pdfminer.pdftypes import dict_value, list_value, resolve1

    def name(entries: dict[str, Any], key: str) -> str:
        return getattr(resolve1(entries.get(key)), "name", "")

    if name(rule := dict_value(reference), "Type") == "OCMD" and "OCGs" in rule:
        states = [_is_on(each, layers) for each in list_value(rule["OCGs"]) or [rule["OCGs"]]]
        policies = {"AllOn": all(states), "AnyOff": not all(states), "AllOff": not any(states)}
        return policies.get(name(rule, "P"), any(states))
    is_base_on = name(layers, "BaseState") != "OFF"
    exceptions = list_value(layers.get("OFF" if is_base_on else "ON"))
    return is_base_on != (getattr(reference, "objid", None) in [each.objid for each in exceptions])


def _dictionaries(content: bytes | mmap.mmap) -> Iterator[bytes | mmap.mmap]:
    """The file itself, and its object streams in pieces that overlap."""
    yield content
    at = 0
    while (at := content.find(b"/ObjStm", at)) >= 0 and (stream := _STREAM.search(content, at)):
        at, inflater, tail = stream.end(), zlib.decompressobj(), b""
        while not inflater.eof and (chunk := content[at : at + _CHUNK]):
            piece = tail + inflater.decompress(chunk)
            at += len(chunk) - len(inflater.unused_data)
            tail = piece[-len(LAYERS) :]
            yield piece
