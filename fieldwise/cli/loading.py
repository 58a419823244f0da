"""The model and the files that a command's options name."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fieldwise.inference.extractor import Extractor


def input_files(options: Namespace) -> list[Path]:
    """The PATHs, with each folder's files of the kinds that the model reads."""
    from fieldwise.model_io.manifest import text_suffixes
    from fieldwise.readers.files import documents_at

    also = text_suffixes(options.model)
    return [file for path in options.paths for file in documents_at(path, also)]


def load_extractor(options: Namespace) -> "Extractor":
    from fieldwise.model_io.manifest import kind_of

    kind_of(options.model)  # A wrong path fails before the model's libraries are loaded.
    from fieldwise.inference.extractor import Extractor

    return Extractor.load(options.model, options.device, backend=options.backend)
