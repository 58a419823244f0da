"""A tagger to and from its model folder."""

from pathlib import Path

from fieldwise.decoding.calibration import Calibration
from fieldwise.model_io.manifest import WEIGHTS, Manifest
from fieldwise.model_io.weights import load_encoder, load_weights, save_weights
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.readers import ReaderName


def save_tagger(
    network: TaggerNetwork, calibration: Calibration, reader: ReaderName, folder: Path
) -> None:
    chunks = network.encoder.config.chunk_boxes, network.encoder.config.chunk_tokens
    Manifest(network.schema, network.config, calibration, reader, *chunks).write(folder)
    save_weights(network, folder, WEIGHTS)


def load_tagger(folder: Path, manifest: Manifest) -> TaggerNetwork:
    encoder = load_encoder(
        folder, chunk_boxes=manifest.chunk_boxes, chunk_tokens=manifest.chunk_tokens
    )
    network = TaggerNetwork(encoder, manifest.network, manifest.schema)
    load_weights(network, folder, WEIGHTS)
    return network
