"""All that a sentence model knows by name: its fields, keywords, words and characters."""

from dataclasses import dataclass, field

from fieldwise.architecture import Units
from fieldwise.layout.arrays import Floats
from fieldwise.readers import ReaderName
from fieldwise.schema import Schema
from fieldwise.text.sentences.keywords import Keywords
from fieldwise.text.sentences.vocabulary import Symbols


@dataclass(frozen=True)
class Lexicon:
    """`units` are what the model was taught to tag. `reader` read its PDFs.

    vectors: (words, width), with which a new model's word vectors start.
    """

    schema: Schema
    keywords: Keywords
    words: Symbols
    characters: Symbols
    units: Units = "sentences"
    reader: ReaderName = "pdfium"
    vectors: Floats | None = field(default=None, compare=False, repr=False)

    @property
    def labels(self) -> list[str]:
        return self.schema.names
