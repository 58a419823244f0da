"""All that a sentence model knows by name: its fields, keywords, words and characters."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from fieldwise.architecture import SequenceConfig, Units
from fieldwise.manifest import damaged, schema_from, stored_in, write_manifest
from fieldwise.readers import ReaderName
from fieldwise.schema import Schema
from fieldwise.sentences.keywords import Keywords
from fieldwise.sentences.vocabulary import Symbols

VOCABULARY = "vocabulary.json"


@dataclass(frozen=True)
class Lexicon:
    """`units` are what the model was taught to tag. `reader` read its PDFs."""

    schema: Schema
    keywords: Keywords
    words: Symbols
    characters: Symbols
    units: Units = "sentences"
    reader: ReaderName = "pdfium"

    @property
    def labels(self) -> list[str]:
        return self.schema.names

    def write(self, folder: Path, network: SequenceConfig, encoder_row: int | None) -> None:
        """encoder_row: the most subwords that the encoder takes at once, if there is one."""
        content = {
            "schema": asdict(self.schema),
            "network": asdict(network),
            "encoder_row": encoder_row,
            "keywords": self.keywords.groups,
            "units": self.units,
            "reader": self.reader,
        }
        write_manifest(folder, "sentences", content)
        symbols = {"words": self.words.names[1:], "characters": self.characters.names[1:]}
        (folder / VOCABULARY).write_text(json.dumps(symbols), encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> "Lexicon":
        try:
            symbols: dict[str, Iterable[str]] = json.loads((folder / VOCABULARY).read_bytes())
            words, characters = (Symbols((), symbols[name]) for name in ("words", "characters"))
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise damaged(folder, VOCABULARY) from error
        with stored_in(folder) as stored:
            keywords = Keywords(dict(stored["keywords"]))
            return cls(
                schema_from(stored), keywords, words, characters, stored["units"], stored["reader"]
            )
