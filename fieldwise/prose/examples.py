"""Labelled documents as passages to learn from, and to be scored on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from fieldwise.architecture import Units
from fieldwise.document import Document
from fieldwise.errors import DocumentError
from fieldwise.labels.dataset import Dataset, Label, Row
from fieldwise.labels.examples import Outcome
from fieldwise.labels.interpret import Problem, interpret
from fieldwise.layout.arrays import Ints
from fieldwise.progress import progress
from fieldwise.prose.mentions import fields_from
from fieldwise.prose.retrieval import Candidate, retrieve, units_of
from fieldwise.prose.teaching import Located
from fieldwise.result import Fields
from fieldwise.schema import Conventions, Schema
from fieldwise.scoring import count_values
from fieldwise.sentences.lexicon import Lexicon
from fieldwise.sentences.scoring import count_spans
from fieldwise.sentences.sentence import Tagged
from fieldwise.values import conventions_of


@dataclass(frozen=True)
class ProseExample:
    """labels: the normalised values to score against."""

    located: Located
    conventions: Conventions
    labels: dict[str, tuple[str, ...]]

    def candidates(self, lexicon: Lexicon) -> list[Candidate]:
        return retrieve(self.located.passages, lexicon.labels, lexicon.keywords, lexicon.units)

    def score(self, lexicon: Lexicon, tag: Callable[..., list[Tagged]]) -> tuple[Fields, Ints]:
        """What is extracted, and its counts by value and by token: (2, fields, 3)."""
        candidates = self.candidates(lexicon)
        tagged = tag([candidate.sentence for candidate in candidates])
        found = fields_from(lexicon.schema.fields, self.conventions, candidates, tagged)
        pairs = zip(map(self.located.sentence_of, candidates), tagged, strict=True)
        by_token = count_spans(lexicon.labels, pairs)[1]
        return found, np.stack([count_values(lexicon.schema, self.labels, found), by_token])


@dataclass
class ProseExamples:
    """The examples of some rows, the labels of those that cannot be read, and what went wrong."""

    readable: list[ProseExample] = field(default_factory=list)
    unreadable: list[dict[str, tuple[str, ...]]] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


def conventions_for(document: Document, schema: Schema) -> Conventions:
    """Looking through 300 pages for dates is wasted on a schema of names."""
    is_typed = any(spec.type in ("amount", "date") for spec in schema.fields)
    return conventions_of(document, schema.conventions) if is_typed else schema.conventions


def build_prose_examples(
    dataset: Dataset, schema: Schema, rows: Sequence[Row], outcomes: Sequence[Outcome], units: Units
) -> ProseExamples:
    built = ProseExamples()
    documents = [outcome if isinstance(outcome, Document) else None for outcome in outcomes]
    everything = zip(rows, outcomes, interpret(dataset, schema, rows, documents), strict=True)
    for row, outcome, cells in progress(everything, "Finding labels", len(rows)):
        built.problems += [cell.message for cell in cells.values() if isinstance(cell, Problem)]
        labels = {name: cell for name, cell in cells.items() if not isinstance(cell, Problem)}
        if isinstance(outcome, DocumentError):
            built.problems.append(f"{row.file}: {outcome}")
            built.unreadable.append(labels)
            continue
        conventions = conventions_for(outcome, schema)
        unknown = {spec.name for spec in schema.fields} - set(labels)
        located = Located(units_of(outcome, units), unknown=unknown)
        for spec in schema.fields:
            values = labels.get(spec.name, ())
            for value, label in zip(
                values, row.labels.get(spec.name) or map(Label, values), strict=False
            ):
                if not located.add(spec, value, label, conventions):
                    built.problems.append(
                        f'{row.where}: {spec.name} "{value}" was not found in {row.file}. '
                        "Compare it with what `fieldwise read` shows."
                    )
        built.readable.append(ProseExample(located, conventions, labels))
    return built
