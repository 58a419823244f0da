"""`origin.json`: which stage wrote a folder, from which documents, and which files are its own."""

import json
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path

from fieldwise.errors import ModelError
from fieldwise.storage import ORIGIN, recover


@dataclass(frozen=True)
class Origin:
    """documents: digests of those that the stage could see. encoder: its name and depth.

    checksum: of its other files.
    """

    stage: str
    documents: list[str]
    encoder: str
    scores: dict[str, float]
    files: list[str]
    checksum: int = 0

    def write(self, folder: Path) -> None:
        stored = asdict(self) | {"checksum": _checksum(folder, self.files)}
        (folder / ORIGIN).write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> "Origin | None":
        try:
            return cls(**json.loads((folder / ORIGIN).read_bytes()))
        except (OSError, ValueError, TypeError):
            return None


def is_intact(folder: Path) -> bool:
    """Whether a stage wrote the folder, and its files have not changed since."""
    origin = Origin.read(folder)
    return origin is not None and origin.checksum == _checksum(folder, origin.files)


def _checksum(folder: Path, names: list[str]) -> int:
    places = [folder / name for name in names if name != ORIGIN]
    checksum = 0
    for path in sorted([*places, *(path for place in places for path in place.rglob("*"))]):
        if path.is_file():
            with path.open("rb") as file:
                while block := file.read(1 << 20):
                    checksum = zlib.crc32(block, checksum)
    return checksum


def check_replaceable(folder: Path) -> None:
    """Refuse an output that holds something other than an earlier stage's work."""
    recover(folder)
    if folder.exists() and not (
        folder.is_dir() and (Origin.read(folder) or not any(folder.iterdir()))
    ):
        raise ModelError(
            f"{folder} exists and was not written by fieldwise. Give a new or empty output folder."
        )
