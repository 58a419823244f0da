"""`origin.json`: which stage wrote a folder, from which documents, and which files are its own."""

import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from fieldwise.errors import ModelError
from fieldwise.model_io.contents import CONTENTS, Contents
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
        """Complete a stage's folder, which must hold nothing else yet."""
        if not (folder / CONTENTS).exists():
            Contents.write(folder)
        stored = asdict(self) | {"files": sorted({*self.files, CONTENTS})}
        (folder / ORIGIN).write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> "Origin | None":
        try:
            recover(folder)
            stored = json.loads((folder / ORIGIN).read_bytes())
            return cls(*(stored[field.name] for field in fields(cls)))
        except (OSError, ValueError, KeyError, TypeError):
            return None


def is_intact(folder: Path) -> bool:
    """Whether a stage wrote the folder, and its files have not changed since."""
    try:
        return bool(Origin.read(folder) and Contents.checked(folder, but=()))
    except ModelError:
        return False


def check_replaceable(folder: Path) -> None:
    """Refuse an output that holds something other than an earlier stage's work."""
    recover(folder)
    if folder.exists() and not (
        folder.is_dir() and (Origin.read(folder) or not any(folder.iterdir()))
    ):
        raise ModelError(
            f"{folder} exists and was not written by fieldwise. Give a new or empty output folder."
        )
