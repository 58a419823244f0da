"""Scoring a sentence model on CoNLL data."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from fieldwise.errors import DataError
from fieldwise.evaluation.report import Report, report
from fieldwise.evaluation.scoring import Verdict
from fieldwise.layout.arrays import Ints
from fieldwise.progress import log
from fieldwise.schema import FieldSpec, Schema
from fieldwise.text.sentences.conll import read_conll, write_predictions
from fieldwise.text.sentences.corpus import SPLITS, conll_files, joined, labels_in, respelled
from fieldwise.text.sentences.sentence import Sentence, count_spans


def evaluate_conll(
    model: Any,
    data: Path,
    splits: Sequence[str] = (),
    ignore: Collection[str] = (),
    predictions: Path | None = None,
) -> tuple[Report, list[Verdict]]:
    """By default a folder's test.conll, or else all that there is."""
    if not model.takes_text:
        raise DataError(
            f"{data} is taken for CoNLL columns, and this model reads the layout of pages. "
            "Give a folder of PDFs with labels.csv."
        )
    known = model.network.lexicon.labels
    documents = [document for path in _files(data, splits) for document in read_conll(path)]
    sentences = respelled(joined(documents), known)
    if (given := labels_in(sentences)) and not set(given) & set(known):
        raise DataError(f"The tags in {data} have none of the model's labels ({', '.join(known)}).")
    pairs = list(zip(sentences, model.network.tag(sentences), strict=True))
    if predictions:
        write_predictions(pairs, predictions)
    labels = scored_labels(known, sentences)
    scores = span_report(labels, count_spans(labels, pairs, ignore), ignore)
    verdicts = [
        Verdict(span.label, round(probability, 3), span in sentence.spans)  # as `extract` rounds
        for sentence, found in pairs
        for span, probability in found.items()
    ]
    return {"sentences": len(sentences), **scores}, verdicts


def scored_labels(known: Sequence[str], sentences: Sequence[Sentence]) -> list[str]:
    """A label that the model never learned still counts, as missed."""
    return list(dict.fromkeys([*known, *labels_in(sentences)]))


def span_report(labels: Sequence[str], counts: Ints, ignore: Collection[str]) -> Report:
    """counts: as `count_spans` gives them."""
    schema = Schema(tuple(FieldSpec(label, many=True) for label in labels))
    scores = report(schema, counts[:2], [])
    if ignore:
        scores["f1_without"] = report(schema, counts[[2, 1]], [])["f1"]
    return scores


def _files(data: Path, splits: Sequence[str]) -> list[Path]:
    files = conll_files(data)
    if data.is_file() and splits:
        raise DataError(f"{data} is one file, and has no splits. Leave out --split.")
    if unknown := [name for name in splits if SPLITS.get(name) not in files]:
        raise DataError(f'{data} has no split "{unknown[0]}". Choose from {", ".join(files)}.')
    if splits or "test" in files:
        return [files[SPLITS[name]] for name in dict.fromkeys(splits or ["test"])]
    if data.is_dir():
        log.info("%s has no test.conll: scoring all of it, what was trained on too.", data)
    return list(files.values())
