"""A sentence network to and from its model folder, which holds safetensors and JSON alone."""

from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from fieldwise.architecture import EncoderConfig, SequenceConfig
from fieldwise.errors import ModelError
from fieldwise.manifest import ENCODER, damaged, stored_in
from fieldwise.nn.sequence import SequenceNetwork
from fieldwise.nn.word_layers import Lookup
from fieldwise.sentences.lexicon import Lexicon

WEIGHTS = "sequence.safetensors"


def save_sequence(network: SequenceNetwork, folder: Path) -> None:
    for module in network.modules():
        if isinstance(module, Lookup):
            module.settle()
    weights = {name: tensor for name, tensor in network.state_dict().items() if _is_stored(name)}
    save_file(weights, folder / WEIGHTS)
    if encoder := network.encoder:
        encoder.pretrained.save(folder / ENCODER)
    network.lexicon.write(folder, network.config, encoder.config.chunk_tokens if encoder else None)


def load_sequence(folder: Path) -> SequenceNetwork:
    with stored_in(folder) as stored:
        config, row = SequenceConfig(**stored["network"]), stored["encoder_row"]
    encoder = None
    if row:
        from fieldwise.nn.encoder import Encoder  # transformers takes seconds to import.

        for name in "config.json", "model.safetensors", "tokenizer.json":
            if not (folder / ENCODER / name).is_file():
                raise damaged(folder, f"{ENCODER}/{name}")
        try:
            encoder = Encoder(EncoderConfig(str(folder / ENCODER), "all", chunk_tokens=row))
        except ModelError as error:
            raise damaged(folder, ENCODER) from error
    network = SequenceNetwork(config, Lexicon.read(folder), encoder)
    try:
        missing, unexpected = network.load_state_dict(load_file(folder / WEIGHTS), strict=False)
    except (OSError, RuntimeError, SafetensorError) as error:
        raise damaged(folder, WEIGHTS) from error
    if unexpected or any(map(_is_stored, missing)):
        raise damaged(folder, WEIGHTS)
    return network.eval()


def _is_stored(name: str) -> bool:
    return not (name.startswith("encoder.") or name.endswith(".shift"))
