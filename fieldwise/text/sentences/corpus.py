"""A sentence data set: one CoNLL file, or a folder with train.conll, val.conll and test.conll."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fieldwise.errors import ConfigError, DataError, TooFewDocumentsError
from fieldwise.labels.splits import digest
from fieldwise.labels.text import name_key
from fieldwise.markdown import table
from fieldwise.storage import LABEL_FILES
from fieldwise.text.sentences.conll import read_conll
from fieldwise.text.sentences.sentence import Sentence

SPLITS = {"train": "train", "val": "val", "valid": "val", "dev": "val", "test": "test"}
FEWEST_DOCUMENTS = 10  # With fewer, sentences are held out, as one document would be too much.


@dataclass(frozen=True)
class Corpus:
    """labels: those of the training sentences."""

    labels: list[str]
    train: list[Sentence]
    val: list[Sentence]
    test: list[Sentence]


def is_conll(data: Path) -> bool:
    """A label file makes a folder one of documents, whatever else it holds."""
    names = [path.name.lower() for path in data.iterdir()] if data.is_dir() else []
    return bool(conll_files(data)) and set(names).isdisjoint(LABEL_FILES)


def conll_files(data: Path) -> dict[str, Path]:
    """The file of each split. A lone file is the training data."""
    if not data.is_dir():
        is_other = data.suffix.lower() == ".pdf" or data.name.lower() in LABEL_FILES
        return {"train": data} if data.exists() and not is_other else {}
    return {
        SPLITS[path.stem.lower()]: path
        for path in sorted(data.iterdir())
        if path.suffix.lower() == ".conll" and path.stem.lower() in SPLITS
    }


def open_corpus(
    data: Path, val_share: float = 0.1, shots: int | None = None, seed: int = 0
) -> Corpus:
    """With no validation file, `val_share` of the training data is held out, alike in every run.

    `shots` keeps that many documents, drawn by `seed`, and all of them train.
    """
    files = conll_files(data)
    if "train" not in files:
        cause = "has no train.conll" if data.exists() else "does not exist"
        raise DataError(
            f"{data} {cause}. This recipe takes a CoNLL column file, or a folder with train.conll. "
            "For PDFs, use the recipe prospectus or dexter-boxes."
        )
    train, val, test = (
        read_conll(files[split]) if split in files else [] for split in ("train", "val", "test")
    )
    if shots is not None:
        train, val = _draw(train, shots, seed), []
    elif not val:
        train, val = _hold_out(train, val_share)
    labels = sorted(labels_in(joined(train)))
    if not labels:
        raise DataError(
            f"No training sentence of {files['train']} has a tag other than O. Label some."
        )
    splits = [respelled(joined(split), labels) for split in (train, val, test)]
    return Corpus(labels, *splits)


def joined(documents: Iterable[list[Sentence]]) -> list[Sentence]:
    return [sentence for document in documents for sentence in document]


def labels_in(sentences: Iterable[Sentence]) -> list[str]:
    """Each label once, in its first spelling: "per" and "PER" are one."""
    labels: dict[str, str] = {}
    for label in dict.fromkeys(span.label for sentence in sentences for span in sentence.spans):
        labels.setdefault(name_key(label), label)
    return list(labels.values())


def respelled(sentences: list[Sentence], labels: Sequence[str]) -> list[Sentence]:
    """The sentences, with each label spelled as in `labels` if it is there."""
    spelling = {name_key(label): label for label in [*labels_in(sentences), *labels]}
    return [
        replace(
            sentence,
            spans=tuple(
                span._replace(label=spelling[name_key(span.label)]) for span in sentence.spans
            ),
        )
        for sentence in sentences
    ]


def _hold_out(
    documents: list[list[Sentence]], share: float
) -> tuple[list[list[Sentence]], list[list[Sentence]]]:
    if not 0 <= share < 1:
        raise ConfigError(f"data.val_share is {share}. Choose from 0 to less than 1.")
    if len(documents) < FEWEST_DOCUMENTS:
        documents = [[sentence] for sentence in joined(documents)]
    order = _shuffled(documents, -1)
    cut = int(share * len(order))
    # A label that only the held-out part has could never be learned.
    taught = set(map(name_key, labels_in(joined(order[cut:]))))
    spare = [taught.issuperset(map(name_key, labels_in(part))) for part in order[:cut]]
    held = [part for part, is_spare in zip(order, spare, strict=False) if is_spare]
    needed = [part for part, is_spare in zip(order, spare, strict=False) if not is_spare]
    return needed + order[cut:], held


def _draw(documents: list[list[Sentence]], shots: int, seed: int) -> list[list[Sentence]]:
    if not 1 <= shots <= len(documents):
        raise (ConfigError if shots < 1 else TooFewDocumentsError)(
            f"shots is {shots}, and -DOCSTART- lines part the training file into "
            f"{len(documents)}. Choose from 1 to {len(documents)}, or leave it out."
        )
    return _shuffled(documents, seed)[:shots]


def _shuffled(documents: list[list[Sentence]], seed: int) -> list[list[Sentence]]:
    """Ordered by a hash of their words, so that copies fall on one side of a split."""
    return sorted(documents, key=lambda part: digest([seed, *(one.words for one in part)]))


def check(data: Path) -> str:
    """Each split's size, its spans by label, and what would skew its scores."""
    corpus = open_corpus(data)
    splits = {name: part for name in ("train", "val", "test") if (part := getattr(corpus, name))}
    labels = labels_in(corpus.train + corpus.val + corpus.test)
    rows = []
    for name, sentences in splits.items():
        lengths = [len(sentence.words) for sentence in sentences]
        counts = Counter(span.label for sentence in sentences for span in sentence.spans)
        rows.append(
            [name, len(lengths), sum(lengths), max(lengths), *map(counts.__getitem__, labels)]
        )
    warnings = [
        f"No training sentence has a {label}, so it cannot be learned."
        for label in labels
        if label not in corpus.labels
    ]
    trained = {sentence.words for sentence in corpus.train}
    if again := sum(bool(one.spans) and one.words in trained for one in corpus.test):
        warnings.append(f"{again} labelled test sentences are also training sentences.")
    sizes = table(["Split", "Sentences", "Words", "Longest", *labels], rows)
    return "\n\n".join([sizes, "\n".join(warnings) or "No problems."])
