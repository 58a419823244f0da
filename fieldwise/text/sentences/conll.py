"""CoNLL column files: a word a line, its tag in the last column, a blank line between sentences."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from fieldwise.errors import DataError
from fieldwise.labels.text import name_key
from fieldwise.storage import replacing
from fieldwise.text.sentences.sentence import Sentence, Span
from fieldwise.text.sentences.tags import OUTSIDE, bio, spans_of

MAX_BYTES = 500_000_000
MAX_WORDS = 20_000  # of one sentence
NEW_DOCUMENT = "-DOCSTART-"
# BILOU is BIOES in other letters.
_PREFIXES = {"B": "B", "I": "I", "E": "E", "S": "S", "L": "E", "U": "S"}


def read_conll(path: Path) -> list[list[Sentence]]:
    """The sentences of each document. A file with no -DOCSTART- is one document."""
    lines = [line.strip() for line in _text_of(path).split("\n")]
    rows = _columns(
        {at: line for at, line in enumerate(lines, 1) if line and not _opens(line)}, path
    )
    if len(rows) > 3 and all(len(row) > 2 and row[0].isdecimal() for row in rows.values()):
        raise DataError(f"{path}: the first column holds numbers, not words. Delete that column.")
    documents: list[list[Sentence]] = [[]]
    spellings: dict[str, str] = {}
    for is_row, run in groupby(range(1, len(lines) + 1), rows.__contains__):
        numbers = list(run)
        if is_row:
            if len(numbers) > MAX_WORDS:
                raise DataError(
                    f"{path}, line {numbers[0]}: the sentence has {len(numbers):,} words, and the "
                    f"limit is {MAX_WORDS:,}. Put a blank line between sentences."
                )
            tags = [_tag(rows[at][-1], path, at) for at in numbers]
            tags = [tag[:2] + spellings.setdefault(name_key(tag[2:]), tag[2:]) for tag in tags]
            words = tuple(rows[at][0] for at in numbers)
            documents[-1].append(Sentence(words, tuple(spans_of(tags))))
        elif any(_opens(lines[at - 1]) for at in numbers):
            documents.append([])
    return list(filter(None, documents))


def write_predictions(pairs: Iterable[tuple[Sentence, Iterable[Span]]], path: Path) -> None:
    """The columns token, gold tag and predicted tag, in BIO."""
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        for sentence, found in pairs:
            length = len(sentence.words)
            for row in zip(
                sentence.words, bio(sentence.spans, length), bio(found, length), strict=True
            ):
                print(*row, sep="\t", file=file)
            print(file=file)


def _text_of(path: Path) -> str:
    if not path.is_file():
        raise DataError(f"{path} does not exist. Give a CoNLL column file.")
    if (size := path.stat().st_size) > MAX_BYTES:
        raise DataError(f"{path} has {size:,} bytes, and the limit is {MAX_BYTES:,}. Split it.")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DataError(
            f"{path}, line {line}: this is not UTF-8 text. Save the CoNLL file as UTF-8."
        ) from None


def _opens(line: str) -> bool:
    return line[: len(NEW_DOCUMENT)].upper() == NEW_DOCUMENT


def _columns(lines: dict[int, str], path: Path) -> dict[int, list[str]]:
    """Columns are parted by any white space, or by tabs alone if words or labels hold spaces."""
    if not lines:
        raise DataError(f"{path} holds no sentence. It needs a word and its tag on each line.")
    failures = []
    for separator in re.compile(r"[ \t]+"), re.compile(r" *\t[ \t]*"):
        rows = {at: separator.split(line) for at, line in lines.items()}
        usual = max(Counter(map(len, rows.values())).most_common(1)[0][0], 2)
        if not (odd := [at for at, row in rows.items() if len(row) != usual]):
            return rows
        failures.append((len(odd), odd[0], len(rows[odd[0]]), usual))
    _, at, count, usual = min(failures)
    raise DataError(
        f'{path}, line {at}: "{" ".join(lines[at].split())[:60]}" has {count} '
        f"column{'s' * (count > 1)}, not {usual}. Give every line the same columns, parted by "
        "spaces or tabs: the word first and the tag last."
    )


def _tag(text: str, path: Path, at: int) -> str:
    if text.upper() == OUTSIDE:
        return OUTSIDE
    prefix, _, label = text.partition("-")
    if prefix.upper() not in _PREFIXES or not label:
        raise DataError(
            f'{path}, line {at}: the tag "{text[:60]}" has no known prefix. Write O, or B-, I-, E- '
            "or S- and a label, such as B-ORG."
        )
    return f"{_PREFIXES[prefix.upper()]}-{label}"
