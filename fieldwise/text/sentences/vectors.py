"""Word vectors in GloVe's text format, plain or gzipped."""

import gzip
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np

from fieldwise.errors import DataError
from fieldwise.layout.arrays import Floats
from fieldwise.text.sentences.lexicon import word_key

MOST_WORDS = 400_000  # Past these, the commonest, only the training words are kept.


def read_vectors(path: Path, wanted: Collection[str] = ()) -> dict[str, Floats]:
    """Vectors by `word_key`. Of spellings that share a key, the first and commonest is kept."""
    vectors: dict[str, Floats] = {}
    width = first = 0
    for number, line in _lines(path):
        word, *cells = line.rstrip().split(" ") if " " in line else line.split()
        if not width:
            if len(cells) == 1 and word.isdecimal() and cells[0].isdecimal():
                continue  # word2vec and fastText state their size first.
            width, first = len(cells), number
        spare = len(cells) - width
        if spare > 0 and not _is_number(cells[spare - 1]):
            continue  # A few of GloVe's words hold spaces. No sentence has such a word.
        if spare or not width:
            cause = f"where line {first} has {width}" if width else "after its word"
            raise DataError(
                f"{path}, line {number}: {len(cells)} number{'s' * (len(cells) != 1)} {cause}. "
                "Give each line a word and equally many numbers, or download the file again."
            )
        key = word_key(word)
        if key not in vectors and (len(vectors) < MOST_WORDS or key in wanted):
            vectors[key] = _vector(cells, path, number)
    if not vectors:
        raise DataError(
            f"{path} holds no word vectors. Give a GloVe file such as glove.6B.100d.txt."
        )
    return vectors


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            yield from ((number, line) for number, line in enumerate(file, 1) if line.strip())
    except FileNotFoundError:
        raise DataError(f"{path} does not exist. Give the path of a GloVe file.") from None
    except (OSError, EOFError, UnicodeDecodeError, zlib.error) as error:
        raise DataError(
            f"{path} cannot be read as word vectors ({getattr(error, 'reason', error)}). Give a "
            "UTF-8 text file, or a gzipped one whose name ends in .gz; unpack a .zip first."
        ) from None


def _vector(cells: list[str], path: Path, number: int) -> Floats:
    try:
        vector = np.array(cells, np.float64)
    except ValueError:
        vector = np.array([float(cell) if _is_number(cell) else np.nan for cell in cells])
    if not (sound := abs(vector) < 1e30).all():
        raise DataError(
            f'{path}, line {number}: "{cells[sound.argmin()][:40]}" is not a number. '
            "Correct the line, or download the file again."
        )
    return vector.astype(np.float32)


def _is_number(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True
