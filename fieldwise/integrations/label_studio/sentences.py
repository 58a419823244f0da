"""Labelled text as CoNLL data."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fieldwise.errors import DataError
from fieldwise.integrations.label_studio.library import Library
from fieldwise.integrations.label_studio.spans import Marked, marks_of, text_of
from fieldwise.integrations.label_studio.tasks import Stretch, Task
from fieldwise.integrations.label_studio.warnings import Remarks
from fieldwise.labels.text import quoted
from fieldwise.text.passages.passage import Flow, Passage
from fieldwise.text.passages.rebuilding import text_passages
from fieldwise.text.passages.retrieval import Candidate
from fieldwise.text.sentences.conll import NEW_DOCUMENT
from fieldwise.text.sentences.corpus import SPLITS
from fieldwise.text.sentences.sentence import Sentence, Span
from fieldwise.text.sentences.tags import OUTSIDE, bio

Corpus = dict[str, list[list[Sentence]]]
"""The documents of each split."""


def corpus_of(tasks: Sequence[Task], library: Library, remarks: Remarks) -> Corpus:
    """A task with a span that cannot be placed is left out, or its words would be taught as O."""
    corpus: Corpus = {}
    for task in tasks:
        try:
            if not all(isinstance(region.shape, Stretch) for region in task.regions):
                raise DataError(
                    "it has a region that is no span of plain text. Use Labels on a Text, or "
                    "RectangleLabels on an Image."
                )
            split, text = _split_of(task), text_of(task, library)
            marks = [one for at in task.regions for one in marks_of(at, text, task.name, remarks)]
            if not text.strip():
                remarks.common("The text is empty", task.name)
                continue
        except DataError as error:
            remarks.lost(task.name, f"left out, as {error}")
            continue
        sentences = _sentences(text, _apart(marks, text, task.name, remarks))
        corpus.setdefault(split, []).append(list(sentences))
    return corpus


def columns_of(documents: list[list[Sentence]]) -> str:
    lines = []
    for document in documents:
        lines += [f"{NEW_DOCUMENT}\t{OUTSIDE}", ""]
        for sentence in document:
            tags = bio(sentence.spans, len(sentence.words))
            lines += [*map("\t".join, zip(sentence.words, tags, strict=True)), ""]
    return "\n".join(lines)


def _split_of(task: Task) -> str:
    name = str(task.data.get("split") or "train").strip().lower()
    for start, split in SPLITS.items():
        if name.startswith(start):
            return split
    raise DataError(f"its split is {quoted(name)}. Use train, val or test.")


def _apart(marks: list[Marked], text: str, task: str, remarks: Remarks) -> list[Marked]:
    """A word has one tag, so of spans that overlap the longest stays."""
    kept: list[Marked] = []
    for mark in sorted(dict.fromkeys(marks), key=lambda one: one.start - one.end):
        rival = next((one for one in kept if one.start < mark.end and mark.start < one.end), None)
        if rival is None:
            kept.append(mark)
        else:
            ours, theirs = (f"{o.label} {quoted(text[o.start : o.end])}" for o in (mark, rival))
            remarks.changed(task, f"{ours} is left out, as it overlaps {theirs}.")
    return sorted(kept)


def _sentences(text: str, marks: list[Marked]) -> Iterator[Sentence]:
    """Cut as extraction cuts them, but a span's edge ends a word, and a span is never parted."""
    flow, labels = Flow(text), {mark.start: mark.label for mark in marks}
    edges = [edge for mark in marks for edge in mark[:2]]
    inside = {at for mark in marks for at in range(mark.start + 1, mark.end)}
    starts = {passage.start for passage in text_passages(text)} - inside
    for start, end in pairwise(sorted({0, *starts, len(text)})):
        words: list[str] = []
        spans = []
        cuts = {start, *edges[bisect_left(edges, start) : bisect_left(edges, end)], end}
        for first, last in pairwise(sorted(cuts)):
            more = Candidate(Passage(flow, first, last), frozenset(), "sentences").sentence.words
            if first in labels:
                label = labels[first].replace(" ", "_")
                spans.append(Span(len(words), len(words) + len(more), label))
            words += more
        if words:
            yield Sentence(tuple(words), tuple(spans))
