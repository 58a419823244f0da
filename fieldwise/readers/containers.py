"""Files that hold other files: archives, mails and PDF portfolios.

PDF libraries look for a header anywhere near a file's start, so they would read an archive's first
member as if it were the whole, and a portfolio's cover sheet in place of its content.
"""

import re
import tarfile
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from fieldwise.errors import DocumentError
from fieldwise.readers import limits
from fieldwise.readers.files import MemoryFile, Source, is_image
from fieldwise.readers.pdf.keys import PORTFOLIO, possible_keys

if TYPE_CHECKING:
    import pypdfium2

_HEAD = 1024  # Bytes, as many as may stand before a PDF's header.
_DEEPEST = 4  # Portfolios in portfolios.
_SIGNATURES = {
    "a ZIP archive or an Office document": rb"PK(\x03\x04|\x05\x06|\x07\x08)",
    "an Outlook message or an Office document": rb"\xd0\xcf\x11\xe0|\x78\x9f\x3e\x22",
    "an archive": rb"7z\xbc\xaf|Rar!\x1a|MSCF|!<arch>|07070[127]|\xc7\x71|xar!",
    "compressed": rb"\x1f\x8b|BZh\d|\xfd7zXZ|\x28\xb5\x2f\xfd|\x04\x22\x4d\x18",
    # A mailbox, the first part of a MIME body, or header lines with one that only mail has.
    "a mail": rb"(?i)(\xef\xbb\xbf)?(From |--\S+\r?\nContent-|(([\w-]+:|[ \t]).*\n)*"
    rb"((From|Received|Return-Path|Delivered-To|Message-ID|MIME-Version|DKIM-Signature|ARC-Seal):"
    rb"|Content-Type: *multipart/))",
}


def document_in(path: Source, password: str | None) -> Source:
    """The file itself, or the one PDF of a portfolio. Any other container is a `DocumentError`."""
    for _ in range(_DEEPEST):
        with path.open("rb") as file:
            head = file.read(_HEAD)
        if kind := _container_kind(head):
            raise DocumentError(
                f"The file is {kind}, and the files in it are not read. "
                "Save each document in it as a PDF or an image of its own."
            )
        if is_image(path) or (member := _portfolio_member(path, password)) is None:
            return path
        path = member
    raise DocumentError("The PDF is a portfolio of portfolios. Save the document in it as a file.")


def _container_kind(head: bytes) -> str | None:
    with suppress(tarfile.HeaderError):  # Old tar files have no signature, but all have a checksum.
        tarfile.TarInfo.frombuf(head[: tarfile.BLOCKSIZE], "utf-8", "replace")
        return "a tar archive"
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, head)), None)


def _portfolio_member(path: Source, password: str | None) -> MemoryFile | None:
    if not possible_keys(path, PORTFOLIO):
        return None
    from fieldwise.readers.pdf.pdfium import open_pdf

    with open_pdf(path, password) as pdf:
        if not (pdf.count_attachments() and _is_portfolio(path, password)):
            return None
        members = map(pdf.get_attachment, range(pdf.count_attachments()))
        # An XML file beside a PDF is its data, as it is when it is attached to an e-invoice.
        documents = [each for each in members if not each.get_name().lower().endswith(".xml")]
        if len(documents) == 1 and b"%PDF-" in (content := _content(documents[0]))[:_HEAD]:
            return MemoryFile("member.pdf", content)
    held = f"{len(documents):,} files" if len(documents) > 1 else "files that are not PDFs"
    raise DocumentError(
        f"The PDF is a portfolio of {held}, and its own pages are only a cover sheet. "
        "Save each document in it as a file of its own."
    )


def _content(member: "pypdfium2.PdfAttachment") -> bytes:
    data = member.get_data()
    limits.check(len(data), limits.MAX_BYTES, "bytes once it is unpacked")
    return bytes(data)


def _is_portfolio(path: Source, password: str | None) -> bool:
    """PDFium does not show the catalogue, whose key `Collection` marks a portfolio."""
    from pdfminer.pdfdocument import PDFDocument
    from pdfminer.pdfparser import PDFParser
    from pdfminer.pdftypes import resolve1

    for attempt in dict.fromkeys([password or "", ""]):
        # On a wrong password or a damaged file, pdfminer raises errors of every built-in kind.
        with suppress(Exception), closing(path.open("rb")) as file:
            catalogue = PDFDocument(PDFParser(file), attempt, fallback=False).catalog
            return isinstance(resolve1(catalogue.get("Collection")), dict)
    return PORTFOLIO in path.read_bytes()
