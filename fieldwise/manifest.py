"""`fieldwise.json`: what a folder that training wrote holds, and in which format."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from fieldwise.architecture import NetworkConfig
from fieldwise.errors import ModelError
from fieldwise.readers import ReaderName
from fieldwise.schema import Conventions, FieldSpec, Schema

FORMAT = 1
MANIFEST, WEIGHTS, ENCODER = "fieldwise.json", "tagger.safetensors", "encoder"


@dataclass(frozen=True)
class Manifest:
    schema: Schema
    network: NetworkConfig
    reader: ReaderName
    chunk_boxes: int
    chunk_tokens: int

    def write(self, folder: Path) -> None:
        text = json.dumps({"format": FORMAT, "kind": "tagger", **asdict(self)}, indent=2)
        (folder / MANIFEST).write_text(text + "\n", encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        if not (folder / MANIFEST).is_file():
            cause = f"it has no {MANIFEST}" if folder.exists() else "it does not exist"
            raise ModelError(
                f"{folder} is not a model folder: {cause}. Give the --output of `fieldwise train`."
            )
        try:
            stored: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
            if stored["format"] > FORMAT:
                raise ModelError(
                    f"{folder} has model format {stored['format']}, and this fieldwise reads up "
                    f"to {FORMAT}. Upgrade fieldwise."
                )
            schema = Schema(
                tuple(FieldSpec(**field) for field in stored["schema"]["fields"]),
                Conventions(**stored["schema"]["conventions"]),
            )
            network = NetworkConfig(**stored["network"])
            return cls(
                schema, network, stored["reader"], stored["chunk_boxes"], stored["chunk_tokens"]
            )
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise damaged(folder, MANIFEST) from error


def damaged(folder: Path, part: str) -> ModelError:
    return ModelError(
        f"{folder} is damaged: {part} cannot be read. Copy the whole folder again, or train again."
    )
