"""What every worker is told, and what comes back."""

import hashlib
from importlib.metadata import version
from pathlib import Path
from typing import TypedDict

from fieldwise.inference.output import Line


class Job(TypedDict):
    folder: str | None
    """Where relative names start, if there are any."""
    model: str
    edition: str
    device: str
    password: str | None
    min_confidence: float | None


class Message(TypedDict, total=False):
    """Remarks may quote a document, so they travel with the results and through no log of Ray's."""

    remarks: list[tuple[int, str]]
    """Each with its logging level."""
    line: Line
    failure: str
    """Why the whole run ends."""


def edition_of(model: Path) -> str:
    """Differs between machines that have another fieldwise, or another model at this path."""
    digest = hashlib.sha256(version("fieldwise").encode())
    for name in "fieldwise.json", "contents.json", "origin.json":
        if (model / name).is_file():
            digest.update((model / name).read_bytes())
    return digest.hexdigest()
