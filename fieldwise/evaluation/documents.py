"""Scoring a model folder on labelled documents."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from fieldwise.document import Document
from fieldwise.errors import DataError
from fieldwise.evaluation.report import Report, counts_of, report
from fieldwise.evaluation.scoring import Verdict, judge_cells, judge_values
from fieldwise.labels.dataset import Dataset, Row, open_dataset
from fieldwise.labels.examples import build_examples, read_all
from fieldwise.labels.splits import is_test, with_splits
from fieldwise.progress import log, progress
from fieldwise.result import Result, with_warnings
from fieldwise.workers.parallel import in_threads

if TYPE_CHECKING:
    from fieldwise.inference.extractor import Extractor


class Evaluation(NamedTuple):
    scores: Report
    verdicts: list[Verdict]
    results: list[Result]


def evaluate(
    extractor: "Extractor", data: Path, splits: Sequence[str] = (), password: str | None = None
) -> Evaluation:
    """By default the test splits, or all rows if there are none."""
    model, dataset = extractor.model, open_dataset(data)
    schema, scorer, rows = model.schema, model.scorer(), _rows(dataset, splits)
    outcomes = list(read_all([row.path for row in rows], model.reader, password, cache=False))
    examples = build_examples(dataset, schema, rows, outcomes, scorer.build)
    if not any([*examples.unreadable, *(example.labels for example in examples.readable)]):
        names = ", ".join(schema.value_names)
        raise DataError(f"The labels in {data} have none of the model's fields ({names}).")
    for problem in examples.problems:
        log.warning("%s", problem)

    documents = [outcome for outcome in outcomes if isinstance(outcome, Document)]
    pairs = list(zip(documents, examples.readable, strict=True))
    scored = in_threads(lambda pair: scorer.score(*pair), pairs, scorer.threads)
    totals, verdicts, extracted = counts_of(schema, {}, Result("")), [], []
    bar = progress(scored, "Extracting", len(pairs))
    for (document, example), (result, by_token) in zip(pairs, bar, strict=True):
        totals += counts_of(schema, example.labels, result, by_token)
        verdicts += judge_values(schema, example.labels, result.fields)
        verdicts += judge_cells(schema, example.labels, result)
        extracted.append(with_warnings(result, document.warnings))
    remaining = iter(extracted)
    results = [
        Result(row.file, str(outcome))
        if isinstance(outcome, Exception)
        else replace(next(remaining), file=row.file)
        for row, outcome in zip(rows, outcomes, strict=True)
    ]
    scores = {"documents": len(rows), **report(schema, totals, examples.unreadable)}
    return Evaluation(scores | scorer.notes(), verdicts, results)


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
