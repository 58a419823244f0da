"""Why a PDF does not open, in the same words whichever library tried."""

from fieldwise.errors import DocumentError


def locked(password: str | None) -> DocumentError:
    if password:
        return DocumentError("The PDF is encrypted, and the password is wrong. Check the password.")
    return DocumentError("The PDF is encrypted. Give its password (--password).")


def damaged(content: bytes) -> DocumentError:
    if b"%PDF-" not in content[:1024]:
        return DocumentError("The file is not a PDF. Convert it to PDF, or give its text as JSON.")
    return DocumentError("The PDF is damaged. Download it again, or print it to a new PDF.")
