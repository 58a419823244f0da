"""`contents.json`: a checksum of a model folder's files, and how a tagger was exported."""

import json
import zlib
from dataclasses import asdict, dataclass
from pathlib import Path

from fieldwise.model_io.manifest import ENCODER, MANIFEST, damaged
from fieldwise.storage import ORIGIN

CONTENTS, ENCODER_GRAPH, TAGGER_GRAPH = "contents.json", "encoder.onnx", "tagger.onnx"
ENCODER_WEIGHTS, TOKENIZER = f"{ENCODER}/model.safetensors", f"{ENCODER}/tokenizer.json"
_BLOCK = 1 << 16


@dataclass(frozen=True)
class Contents:
    """layers: the encoder's."""

    layers: int
    files: dict[str, list[int]]

    @property
    def exported(self) -> bool:
        return TAGGER_GRAPH in self.files

    @classmethod
    def write(cls, folder: Path, layers: int = 0) -> None:
        names = sorted(
            path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
        )
        files = {
            name: _checksum(folder, name)
            for name in names
            if name not in (MANIFEST, CONTENTS, ORIGIN)
        }
        text = json.dumps(asdict(cls(layers, files)), indent=2)
        (folder / CONTENTS).write_text(text + "\n", encoding="utf-8")

    @classmethod
    def checked(cls, folder: Path) -> "Contents":
        """Raises `ModelError` unless every file is as training wrote it."""
        name = CONTENTS
        try:
            stored = json.loads((folder / CONTENTS).read_bytes())
            contents = cls(int(stored["layers"]), dict(stored["files"]))
            for name, checksum in contents.files.items():
                if not (folder / name).is_file() or _checksum(folder, name) != checksum:
                    raise damaged(folder, name)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise damaged(folder, name) from error
        return contents


def _checksum(folder: Path, name: str) -> list[int]:
    """Size and CRC-32. Of the encoder's weights, most of which no run reads, a sample serves."""
    size, checksum = (folder / name).stat().st_size, 0
    stride = 16 * _BLOCK if name == ENCODER_WEIGHTS else _BLOCK
    with (folder / name).open("rb") as file:
        for start in [*range(0, size, stride), max(size - _BLOCK, 0)]:
            file.seek(start)
            checksum = zlib.crc32(file.read(_BLOCK), checksum)
    return [size, checksum]
