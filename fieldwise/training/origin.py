"""`origin.json`: which stage wrote a folder, from which documents, and which files are its own."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from fieldwise.errors import ModelError
from fieldwise.storage import ORIGIN, recover


@dataclass(frozen=True)
class Origin:
    """documents: digests of those that the stage could see. encoder: its name and depth."""

    stage: str
    documents: list[str]
    encoder: str
    scores: dict[str, float]
    files: list[str]

    def write(self, folder: Path) -> None:
        (folder / ORIGIN).write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> "Origin | None":
        try:
            return cls(**json.loads((folder / ORIGIN).read_bytes()))
        except (OSError, ValueError, TypeError):
            return None


def check_replaceable(folder: Path) -> None:
    """Refuse an output that holds something other than an earlier stage's work."""
    recover(folder)
    if folder.exists() and not (
        folder.is_dir() and (Origin.read(folder) or not any(folder.iterdir()))
    ):
        raise ModelError(
            f"{folder} exists and was not written by fieldwise. Give a new or empty output folder."
        )
