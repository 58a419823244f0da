"""Scoring a model folder on labelled documents."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fieldwise.decoding.prediction import Prediction
from fieldwise.document import Document
from fieldwise.errors import DataError
from fieldwise.evaluation.report import Report, count, report
from fieldwise.evaluation.scoring import Verdict, judge_values
from fieldwise.inference.extractor import Extractor
from fieldwise.inference.layout_model import LayoutModel
from fieldwise.labels.dataset import Dataset, Row, open_dataset
from fieldwise.labels.examples import Example, Outcome, as_graphs, build_examples, read_all
from fieldwise.labels.splits import is_test, with_splits
from fieldwise.layout.arrays import Ints
from fieldwise.progress import log, progress
from fieldwise.result import Result
from fieldwise.text.passages.examples import ProseExample, as_passages, retrieval_shares
from fieldwise.text.passages.retrieval import Candidate
from fieldwise.workers.parallel import DOCUMENT_THREADS, in_threads


class Evaluation(NamedTuple):
    scores: Report
    verdicts: list[Verdict]
    results: list[Result]


def evaluate(
    extractor: Extractor, data: Path, splits: Sequence[str] = (), password: str | None = None
) -> Evaluation:
    """By default the test splits, or all rows if there are none."""
    model: Any = extractor.model
    dataset, schema = open_dataset(data), model.schema
    rows = _rows(dataset, splits)
    outcomes = list(read_all([row.path for row in rows], model.reader, password, cache=False))
    lexicon = None if isinstance(model, LayoutModel) else model.network.lexicon
    build: Any = (
        as_passages(schema, lexicon.units) if lexicon else as_graphs(schema, model.edge_types)
    )
    examples = build_examples(dataset, schema, rows, outcomes, build)
    if not any([*examples.unreadable, *(example.labels for example in examples.readable)]):
        names = ", ".join(schema.names)
        raise DataError(f"The labels in {data} have none of the model's fields ({names}).")
    for problem in examples.problems:
        log.warning("%s", problem)

    notes: Report = {}
    if lexicon:
        retrieved = [example.candidates(lexicon) for example in examples.readable]
        if lexicon.units == "candidates":
            notes["retrieval"] = retrieval_shares(examples.readable, retrieved)
        scored = _scored_prose(model, examples.readable, retrieved)
    else:
        scored = _scored_graphs(model, examples.readable, outcomes)
    totals, verdicts, predictions = np.zeros((2, len(schema.fields), 3)), [], []
    scored = iter(progress(scored, "Extracting", len(examples.readable)))
    for example, (prediction, counts) in zip(examples.readable, scored, strict=True):
        totals += counts
        verdicts += judge_values(schema, example.labels, prediction.fields)
        predictions.append(prediction)
    remaining = iter(predictions)
    results = [
        Result(row.file, str(outcome))
        if isinstance(outcome, Exception)
        else next(remaining).result_for(row.file)
        for row, outcome in zip(rows, outcomes, strict=True)
    ]
    scores = {"documents": len(rows), **report(schema, totals, examples.unreadable), **notes}
    return Evaluation(scores, verdicts, results)


def _scored_prose(
    model: Any, examples: Sequence[ProseExample], retrieved: list[list[Candidate]]
) -> Iterator[tuple[Prediction, Ints]]:
    for example in examples:
        # Taken out, so that the words which tagging gives each candidate do not pile up.
        fields, counts = example.score(model.network.lexicon, model.network.tag, retrieved.pop(0))
        yield Prediction(fields, None), counts


def _scored_graphs(
    model: LayoutModel, examples: Sequence[Example], outcomes: Sequence[Outcome]
) -> Iterator[tuple[Prediction, Ints]]:
    documents = [outcome for outcome in outcomes if isinstance(outcome, Document)]
    predictions = in_threads(model.predict, documents, DOCUMENT_THREADS)
    for example, prediction in zip(examples, predictions, strict=True):
        yield prediction, count(model.schema, example, prediction)


def _rows(dataset: Dataset, splits: Sequence[str]) -> list[Row]:
    if not dataset.rows:
        raise DataError(f"{dataset.folder} has no labelled document. It needs a labels.csv.")
    rows = with_splits(list(dataset.rows)) if splits else list(dataset.rows)
    present = sorted({row.split for row in rows if row.split})
    choices = f"Choose from {', '.join(present)}"
    if unknown := [name for name in splits if name not in present]:
        raise DataError(f'{dataset.folder} has no split "{unknown[0]}". {choices}.')
    if not present:
        log.info(
            "%s has no splits: scoring every row, any that were trained on too.", dataset.folder
        )
        return rows
    rows = [row for row in rows if (row.split in splits if splits else is_test(row))]
    if not rows:
        raise DataError(f"{dataset.folder} has no test split. {choices}, with --split.")
    return rows
