"""A network's weights in its model folder, and the device that they are loaded onto."""

import shutil
from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from fieldwise.architecture import EncoderConfig
from fieldwise.errors import ConfigError, ModelError
from fieldwise.model_io.manifest import ENCODER, MANIFEST, damaged

if TYPE_CHECKING:
    from fieldwise.nn.encoder import Encoder


def save_weights(network: Any, folder: Path, name: str) -> None:
    """Into a folder that has its manifest already."""
    if network.encoder:
        network.encoder.pretrained.save(folder / ENCODER)
    save_file(
        {key: one for key, one in network.state_dict().items() if _is_own(key)}, folder / name
    )
    for file in folder.rglob("*.safetensors"):  # The library writes them for their owner alone.
        shutil.copymode(folder / MANIFEST, file)


def load_weights(network: Any, folder: Path, name: str) -> None:
    try:
        missing, unexpected = network.load_state_dict(load_file(folder / name), strict=False)
    except (OSError, RuntimeError, SafetensorError) as error:
        raise damaged(folder, name) from error
    if unexpected or any(map(_is_own, missing)):
        raise damaged(folder, name)
    network.eval()


def load_encoder(folder: Path, **chunks: int) -> "Encoder":
    from fieldwise.nn.encoder import Encoder  # transformers takes seconds to import.

    # transformers would take a missing folder's path for a name on the hub, and would make up
    # an empty tokenizer for a missing file.
    for name in "config.json", "model.safetensors", "tokenizer.json":
        if not (folder / ENCODER / name).is_file():
            raise damaged(folder, f"{ENCODER}/{name}")
    try:
        return Encoder(EncoderConfig(str(folder / ENCODER), "all", **chunks))
    except ModelError as error:
        raise damaged(folder, ENCODER) from error


def _is_own(name: str) -> bool:
    """A `Lookup` is saved with its shift settled into its table."""
    return not (name.startswith("encoder.") or name in ("word.shift", "character.characters.shift"))


def find_device(name: str) -> torch.device:
    """The device called "cpu", "cuda" or the like; "auto" is a GPU if there is one."""
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        return torch.empty(0, device=name).device
    except (RuntimeError, AssertionError) as error:
        raise ConfigError(
            f'The device "{name}" is not available. Choose auto, cpu, or cuda if there is a GPU.'
        ) from error
