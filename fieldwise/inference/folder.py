"""A tagger to and from its model folder, which holds safetensors and JSON alone."""

import shutil
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from fieldwise.architecture import EncoderConfig
from fieldwise.errors import ModelError
from fieldwise.manifest import ENCODER, MANIFEST, WEIGHTS, Manifest, damaged
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.readers import ReaderName


def save_tagger(network: TaggerNetwork, reader: ReaderName, folder: Path) -> None:
    encoder = network.encoder
    encoder.pretrained.save(folder / ENCODER)
    weights = {name: tensor for name, tensor in network.state_dict().items() if _is_own(name)}
    save_file(weights, folder / WEIGHTS)
    chunks = encoder.config.chunk_boxes, encoder.config.chunk_tokens
    Manifest(network.schema, network.config, reader, *chunks).write(folder)
    for file in folder.rglob("*.safetensors"):  # The library writes them for their owner alone.
        shutil.copymode(folder / MANIFEST, file)


def load_tagger(folder: Path, manifest: Manifest) -> TaggerNetwork:
    # transformers would take a missing folder's path for a name on the hub, and would make up
    # an empty tokenizer for a missing file.
    for name in "config.json", "model.safetensors", "tokenizer.json":
        if not (folder / ENCODER / name).is_file():
            raise damaged(folder, f"{ENCODER}/{name}")
    config = EncoderConfig(
        str(folder / ENCODER), "all", manifest.chunk_boxes, manifest.chunk_tokens
    )
    try:
        encoder = Encoder(config)
    except ModelError as error:
        raise damaged(folder, ENCODER) from error
    network = TaggerNetwork(encoder, manifest.network, manifest.schema)
    try:
        missing, unexpected = network.load_state_dict(load_file(folder / WEIGHTS), strict=False)
    except (OSError, RuntimeError, SafetensorError) as error:
        raise damaged(folder, WEIGHTS) from error
    if unexpected or any(map(_is_own, missing)):
        raise damaged(folder, WEIGHTS)
    return network.eval()


def _is_own(name: str) -> bool:
    return not name.startswith("encoder.")
