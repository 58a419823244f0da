"""A sentence network to and from its model folder."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from fieldwise.architecture import SequenceConfig
from fieldwise.model_io.contents import Contents
from fieldwise.model_io.manifest import damaged, schema_from, stored_in, write_manifest
from fieldwise.model_io.scope import Scope
from fieldwise.model_io.weights import load_encoder, load_weights, save_weights
from fieldwise.nn.sequence import SequenceNetwork
from fieldwise.nn.word_layers import Lookup
from fieldwise.text.sentences.keywords import Keywords
from fieldwise.text.sentences.lexicon import Lexicon, Symbols

WEIGHTS, VOCABULARY = "sequence.safetensors", "vocabulary.json"


def save_sequence(network: SequenceNetwork, folder: Path) -> None:
    for module in network.modules():
        if isinstance(module, Lookup):
            module.settle()
    lexicon = network.lexicon
    content = {
        "schema": asdict(lexicon.schema),
        "network": asdict(network.config),
        "encoder_row": network.encoder.config.chunk_tokens if network.encoder else None,
        "keywords": lexicon.keywords.groups,
        "units": lexicon.units,
        "reader": lexicon.reader,
        "scope": asdict(Scope(untaught=lexicon.untaught)),
    }
    write_manifest(folder, "sentences", content)
    symbols = {"words": lexicon.words.names[1:], "characters": lexicon.characters.names[1:]}
    (folder / VOCABULARY).write_text(json.dumps(symbols), encoding="utf-8")
    save_weights(network, folder, WEIGHTS)
    Contents.write(folder)


def load_sequence(folder: Path) -> SequenceNetwork:
    with stored_in(folder) as stored:
        config, row = SequenceConfig(**stored["network"]), stored["encoder_row"]
    Contents.checked(folder)
    encoder = load_encoder(folder, chunk_tokens=row) if row else None
    network = SequenceNetwork(config, read_lexicon(folder), encoder)
    load_weights(network, folder, WEIGHTS)
    return network


def read_lexicon(folder: Path) -> Lexicon:
    try:
        symbols: dict[str, Iterable[str]] = json.loads((folder / VOCABULARY).read_bytes())
        words, characters = (Symbols((), symbols[name]) for name in ("words", "characters"))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise damaged(folder, VOCABULARY) from error
    with stored_in(folder) as stored:
        keywords = Keywords(dict(stored["keywords"]))
        rest = stored["units"], stored["reader"], Scope.from_json(stored["scope"]).untaught
        return Lexicon(schema_from(stored), keywords, words, characters, *rest)
