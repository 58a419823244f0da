"""A sentence network to and from its model folder."""

from pathlib import Path

from fieldwise.architecture import SequenceConfig
from fieldwise.inference.contents import Contents
from fieldwise.inference.stored_weights import load_encoder, load_weights, save_weights
from fieldwise.manifest import stored_in
from fieldwise.nn.sequence import SequenceNetwork
from fieldwise.nn.word_layers import Lookup
from fieldwise.sentences.lexicon import Lexicon

WEIGHTS = "sequence.safetensors"


def save_sequence(network: SequenceNetwork, folder: Path) -> None:
    for module in network.modules():
        if isinstance(module, Lookup):
            module.settle()
    row = network.encoder.config.chunk_tokens if network.encoder else None
    network.lexicon.write(folder, network.config, row)
    save_weights(network, folder, WEIGHTS)
    Contents.write(folder)


def load_sequence(folder: Path) -> SequenceNetwork:
    with stored_in(folder) as stored:
        config, row = SequenceConfig(**stored["network"]), stored["encoder_row"]
    Contents.checked(folder)
    encoder = load_encoder(folder, chunk_tokens=row) if row else None
    network = SequenceNetwork(config, Lexicon.read(folder), encoder)
    load_weights(network, folder, WEIGHTS)
    return network
