"""What the DataModules over a folder of documents have in common."""

from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

import torch
from torch.utils.data import DataLoader

from fieldwise.document import Document
from fieldwise.errors import DataError, DocumentError
from fieldwise.inference.models import Model
from fieldwise.inference.workers import result_of
from fieldwise.labels.dataset import Row
from fieldwise.labels.examples import (
    Build,
    Outcome,
    Values,
    build_examples,
    check_labelled,
    read_all,
    schema_of,
)
from fieldwise.labels.splits import Splits, split_dataset
from fieldwise.labels.text import name_key
from fieldwise.model_io.manifest import models_among, schema_in, scope_in
from fieldwise.progress import log
from fieldwise.readers import ReaderName
from fieldwise.result import Result
from fieldwise.schema import Schema
from fieldwise.text.sentences.corpus import is_conll
from fieldwise.training.stage_data import LABELLED_SPLITS, StageData

PROBLEMS_SHOWN = 10

Item = TypeVar("Item")


class Source(NamedTuple):
    """What `predict` extracts from: a document, a text, or the reason why there is neither."""

    file: str
    content: Document | str | DocumentError


class Results(list[Result]):
    """A batch of predictions."""

    @classmethod
    def of(cls, model: Model, sources: Sequence[Source]) -> Self:
        """The results that an `Extractor` would give for these sources."""
        return cls(
            Result(file, str(one))
            if isinstance(one, DocumentError)
            else result_of(model, file, one)
            for file, one in sources
        )

    def to(self, *_: Any, **__: Any) -> Self:
        """Lightning moves predictions to the CPU, and refuses to look into frozen dataclasses."""
        return self


class FolderData(StageData):
    """A stage's view of a folder of documents."""

    def __init__(
        self,
        path: str | Path,
        reader: ReaderName,
        holdout: Sequence[str],
        unlabelled: str | Path | None,
        batch_size: int,
        num_workers: int,
        password: str | None,
    ) -> None:
        super().__init__(path, batch_size, num_workers)
        self.reader, self.password = reader, password
        self.holdout = [holdout] if isinstance(holdout, str) else holdout
        self.unlabelled = Path(unlabelled) if unlabelled else None
        self.shots: int | None = None
        self.seed = torch.initial_seed()

    def check(self) -> None:
        if not self.splits.visible:
            raise DataError(f"{self.path} has no document to train on. Add PDFs to it.")

    def seen(self) -> list[str]:
        return self.splits.digests(self.splits.visible)

    def tested(self) -> list[str]:
        return self.splits.digests(row.path for row in self.splits.test)

    @cached_property
    def splits(self) -> Splits:
        if is_conll(self.path):
            raise DataError(
                f"{self.path} is taken for CoNLL columns, and this recipe wants a folder of PDFs. "
                "Give that folder, or use the recipe ner or dexter."
            )
        draw: dict[str, Any] = {"shots": self.shots, "seed": self.seed}
        splits = split_dataset(self.path, holdout=self.holdout, unlabelled=self.unlabelled, **draw)
        for warning in splits.warnings():
            log.warning("%s", warning)
        return splits

    def read(self, paths: Sequence[Path]) -> list[Outcome]:
        return list(read_all(paths, self.reader, self.password))


class LabelledData(FolderData):
    """A stage's view of a folder of documents with their values."""

    splits_by_stage = LABELLED_SPLITS
    _read_ahead: list[Outcome] | None = None

    @cached_property
    def schema(self) -> Schema:
        """The fields, as declared or as the training documents show. It needs no `setup`."""
        rows, models = self.splits.train, models_among(self.init_from)
        self._read_ahead = self.read([row.path for row in rows])
        earlier = schema_in(models[-1]) if models else None
        schema = self.learnable(schema_of(self.splits.dataset, rows, self._read_ahead, earlier))
        log.info("Fields: %s.", ", ".join(map(str, (*schema.fields, *schema.tables))))
        if schema.checks and self.splits.dataset.declared.checks is None:
            checks = "; ".join(schema.checks)
            log.info(
                "Checks that hold in the labels: %s. Set `checks` in schema.yaml to choose.", checks
            )
        return schema

    def learnable(self, schema: Schema) -> Schema:
        """As much of the data's schema as this kind of model can learn."""
        return schema

    @property
    def wanted_schema(self) -> Schema:
        """The module's schema, which may come from other data, or else this data's own."""
        return self.needs.schema or self.schema

    @cached_property
    def unreadable(self) -> dict[str, list[Values]]:
        """By split, the labels of the documents that cannot be read. They count as missed."""
        return {}

    def check(self) -> None:
        check_labelled(self.splits.dataset, self.splits.train)

    def examples(self, split: str, build: Build[Item]) -> list[Item]:
        rows: list[Row] = getattr(self.splits, split)
        schema, outcomes = self.wanted_schema, None
        if split == "train":
            outcomes, self._read_ahead = self._read_ahead, None
        outcomes = outcomes or self.read([row.path for row in rows])
        built = build_examples(self.splits.dataset, schema, rows, outcomes, build)
        self.unreadable[split] = built.unreadable
        for problem in built.problems[:PROBLEMS_SHOWN]:
            log.warning("%s", problem)
        if (more := len(built.problems) - PROBLEMS_SHOWN) > 0:
            log.warning("%d more problems in %s: `fieldwise check` lists them all.", more, split)
        return built.readable

    def check_taught(self, taught: Collection[str]) -> None:
        """Warn of each field that has no located label, and fail if none has one."""
        if not taught:
            raise DataError(
                f"None of the training labels in {self.path} was found in its document. "
                "Run `fieldwise check` on it to see why."
            )
        for name in untaught_among(self.wanted_schema.value_names, taught, self.init_from):
            log.warning("No training document shows a %s, so it will not be extracted.", name)

    def predict_dataloader(self) -> DataLoader:
        """The test split, or every document of a folder that has none."""
        paths = [row.path for row in self.splits.test] or self.splits.visible
        if not paths:
            raise DataError(f"{self.path} has no document. Add PDFs to it.")
        sources = list(map(Source, map(str, paths), self.read(paths)))
        return self.loader_of(sources, self.scoring_batch_size)


def untaught_among(
    names: Sequence[str], taught: Collection[str], sources: Sequence[Path]
) -> tuple[str, ...]:
    """The `names` that are not in `taught`, and that no model in `sources` has learned either."""
    known = set(map(name_key, taught))
    for model in models_among(sources):
        known.update(map(name_key, {*schema_in(model).value_names} - {*scope_in(model).untaught}))
    return tuple(name for name in names if name_key(name) not in known)
