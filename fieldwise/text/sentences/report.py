"""What training will see in CoNLL data, before it starts."""

from collections import Counter
from pathlib import Path

from fieldwise.markdown import table
from fieldwise.text.sentences.corpus import labels_in, open_corpus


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
    remarks = [
        f"No training sentence has a {label}, so it cannot be learned."
        for label in labels
        if label not in corpus.labels
    ]
    trained = {sentence.words for sentence in corpus.train}
    if again := sum(bool(one.spans) and one.words in trained for one in corpus.test):
        remarks.append(f"{again} labelled test sentences are also training sentences.")
    sizes = table(["Split", "Sentences", "Words", "Longest", *labels], rows)
    return "\n\n".join([sizes, "\n".join(remarks) or "No problems."])
