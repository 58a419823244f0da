"""`origin.json`: which stage wrote a folder, from which documents, and which files are its own."""

import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from safetensors import SafetensorError

from fieldwise.errors import ModelError
from fieldwise.model_io.contents import CONTENTS, Contents
from fieldwise.storage import ORIGIN, recover, replacing


@dataclass(frozen=True)
class Provenance:
    """How a stage's folder was made.

    documents: digests of those that the stage could see. encoder: its name and depth.
    files: the names that the stage wrote, as against those that a user has added since.
    """

    stage: str
    documents: list[str]
    encoder: str
    scores: dict[str, float]
    files: Sequence[str] = ()

    def write(self, folder: Path, save: Callable[[Path], None]) -> None:
        """Replace `folder` by what `save` puts into an empty one, with checksums and this."""
        check_replaceable(folder)
        earlier = self.read(folder)
        try:
            with replacing(folder) as draft:
                draft.mkdir()
                save(draft)
                if not (draft / CONTENTS).exists():
                    Contents.write(draft)
                files = sorted([ORIGIN, *(path.name for path in draft.iterdir())])
                text = json.dumps(asdict(self) | {"files": files}, indent=2)
                (draft / ORIGIN).write_text(text + "\n", encoding="utf-8")
                # What the user has put beside the earlier model is not ours to delete.
                ours = {*files, *(earlier.files if earlier else ())}
                for path in folder.iterdir() if folder.is_dir() else ():
                    if path.name not in ours:
                        copy: Any = shutil.copytree if path.is_dir() else shutil.copy2
                        copy(path, draft / path.name)
        except (OSError, SafetensorError) as error:
            raise ModelError(f"Cannot write {folder}: {error}.") from error

    @classmethod
    def read(cls, folder: Path) -> "Provenance | None":
        try:
            recover(folder)
            stored = json.loads((folder / ORIGIN).read_bytes())
            return cls(*(stored[field.name] for field in fields(cls)))
        except (OSError, ValueError, KeyError, TypeError):
            return None


def is_intact(folder: Path) -> bool:
    """Whether a stage wrote the folder, and its files have not changed since."""
    try:
        return bool(Provenance.read(folder) and Contents.checked(folder, but=()))
    except ModelError:
        return False


def check_replaceable(folder: Path) -> None:
    """Refuse an output that holds something other than an earlier stage's work."""
    recover(folder)
    if folder.exists() and not (
        folder.is_dir() and (Provenance.read(folder) or not any(folder.iterdir()))
    ):
        raise ModelError(
            f"{folder} exists and was not written by fieldwise. Give a new or empty output folder."
        )
