"""Reading the documents, asking the model, and putting what needs a look first."""

import heapq
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING

from fieldwise.document import Document
from fieldwise.errors import DocumentError
from fieldwise.labels.dataset import Dataset
from fieldwise.labels.examples import Outcome
from fieldwise.labels.interpret import interpret
from fieldwise.progress import log, progress
from fieldwise.readers import content_hash, read_documents
from fieldwise.result import Result
from fieldwise.review.fields import schema_for
from fieldwise.review.questions import Cells, Question, questions_of
from fieldwise.review.sources import Source
from fieldwise.schema import Schema

if TYPE_CHECKING:
    from fieldwise.inference.extractor import Extractor


@dataclass(frozen=True)
class Case:
    """A document under review, with a question for each field."""

    source: Source
    sha256: str
    document: Document
    questions: list[Question]

    @property
    def rank(self) -> tuple[int, float]:
        return min(question.rank for question in self.questions)


@dataclass(frozen=True)
class Review:
    """`failures` are the files that cannot be read, each with the reason."""

    schema: Schema
    cases: list[Case]
    failures: list[tuple[Source, str]]


def rank(
    dataset: Dataset,
    sources: Sequence[Source],
    extractor: "Extractor | None",
    fields: Sequence[str],
    limit: int,
    password: str | None,
) -> Review:
    """The `limit` most urgent documents. Of those without labels, no others are held in memory."""
    labelled = [source for source in sources if source.row]
    rows = [source.row for source in labelled if source.row]
    loose = [source for source in sources if not source.row]
    failures: list[tuple[Source, str]] = []

    def case_of(source: Source, outcome: Outcome, cells: Cells) -> Iterator[Case]:
        try:
            if isinstance(outcome, DocumentError):
                raise outcome
            result = (
                extractor.extract_document(source.path, outcome)
                if extractor
                else Result(source.name)
            )
            questions = questions_of(schema, outcome, result, source.row, cells)
            yield Case(source, content_hash(source.path), outcome, questions)
        except DocumentError as error:
            log.error("%s: %s", source.path, error)
            failures.append((source, str(error)))

    stream = read_documents(
        [source.path for source in labelled + loose],
        reader=extractor.model.reader if extractor else "pdfium",
        password=password,
        cache=password is None,  # Training will read them again, but a locked text stays locked.
    )
    with closing(stream):
        # Labels are interpreted a column at a time, with all of their documents.
        outcomes = list(progress(islice(stream, len(rows)), "Reading", len(rows)))
        documents = [one if isinstance(one, Document) else None for one in outcomes]
        learned = extractor.schema if extractor else None
        schema = schema_for(dataset, rows, documents, learned, fields)
        cells = interpret(dataset, schema, rows, documents)
        old = chain.from_iterable(map(case_of, labelled, outcomes, cells))
        new = chain.from_iterable(map(case_of, loose, stream, [{}] * len(loose)))
        # Without a model they are all alike, so the rest need not be read.
        cases = progress(
            chain(old, new if extractor else islice(new, limit)), "Ranking", len(sources)
        )
        return Review(schema, heapq.nsmallest(limit, cases, key=lambda case: case.rank), failures)
