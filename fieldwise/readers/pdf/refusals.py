"""Why a PDF does not open, in the same words whichever library tried."""

from fieldwise.errors import DocumentError
from fieldwise.readers.files import Source


def locked(password: str | None) -> DocumentError:
    if password:
        return DocumentError("The PDF is encrypted, and the password is wrong. Check the password.")
    return DocumentError("The PDF is encrypted. Give its password (--password).")


def damaged(path: Source) -> DocumentError:
    with path.open("rb") as file:
        if b"%PDF-" not in file.read(1024):
            return DocumentError(
                "The file is not a PDF. Convert it to PDF, or, if it is PNG, JPEG, TIFF, WebP, "
                "HEIC or JSON, end its name accordingly."
            )
    return DocumentError("The PDF is damaged. Download it again, or print it to a new PDF.")
