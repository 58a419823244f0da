"""`contents.json`: the size and checksum of each file in a folder that training wrote."""

import json
import zlib
from collections.abc import Collection
from dataclasses import asdict, dataclass
from pathlib import Path

from fieldwise.model_io.manifest import ENCODER, MANIFEST, damaged
from fieldwise.storage import ORIGIN

CONTENTS, ENCODER_GRAPH, TAGGER_GRAPH = "contents.json", "encoder.onnx", "tagger.onnx"
ENCODER_WEIGHTS, TOKENIZER = f"{ENCODER}/model.safetensors", f"{ENCODER}/tokenizer.json"
_BLOCK = 1 << 16


@dataclass(frozen=True)
class Contents:
    """layers: the depth of the encoder. files: the size and CRC-32 of each, by name."""

    layers: int
    files: dict[str, list[int]]

    @property
    def exported(self) -> bool:
        return TAGGER_GRAPH in self.files

    @classmethod
    def write(cls, folder: Path, layers: int = 0) -> None:
        paths = sorted(path.relative_to(folder) for path in folder.rglob("*"))
        names = [path.as_posix() for path in paths if (folder / path).is_file()]
        files = {name: _checksum(folder, name) for name in names if name not in (CONTENTS, ORIGIN)}
        text = json.dumps(asdict(cls(layers, files)), indent=2)
        (folder / CONTENTS).write_text(text + "\n", encoding="utf-8")

    @classmethod
    def checked(cls, folder: Path, but: Collection[str] = (MANIFEST,)) -> "Contents":
        """Raises `ModelError` unless every file is as training wrote it.

        The manifest is checked as it is read, which allows edits such as renaming a field.
        """
        name = CONTENTS
        try:
            stored = json.loads((folder / CONTENTS).read_bytes())
            contents = cls(int(stored["layers"]), dict(stored["files"]))
            for name, checksum in contents.files.items():
                if name not in but and _checksum(folder, name) != checksum:
                    raise damaged(folder, name)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise damaged(folder, name) from error
        return contents


def _checksum(folder: Path, name: str) -> list[int]:
    """Size and CRC-32. The encoder's weights are only sampled, as no run reads most of them."""
    size, checksum = (folder / name).stat().st_size, 0
    stride = 16 * _BLOCK if name == ENCODER_WEIGHTS else _BLOCK
    with (folder / name).open("rb") as file:
        for start in [*range(0, size, stride), max(size - _BLOCK, 0)]:
            file.seek(start)
            checksum = zlib.crc32(file.read(_BLOCK), checksum)
    return [size, checksum]
