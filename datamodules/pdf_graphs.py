"""Labelled documents as page graphs, for the tagger."""

from pathlib import Path
from typing import Any

import torch

from fieldwise.errors import DataError
from fieldwise.labels.examples import (
    Example,
    Examples,
    build_examples,
    check_labelled,
    read_all,
    schema_of,
)
from fieldwise.manifest import MANIFEST, Manifest
from fieldwise.progress import log
from fieldwise.readers import ReaderName
from fieldwise.schema import Schema
from fieldwise.training.stage import StageData

PROBLEMS_SHOWN = 10


class PdfGraphs(StageData):
    """A folder of PDFs with their values.

    Args:
        path: The data set's folder.
        reader: The PDF library.
        holdout: Groups, with wildcards, to keep out of training and to test on.
        unlabelled: A folder of more documents. Only earlier stages learn from them.
        shots: Use the labels of only this many documents, validation included. The run's seed
            draws them, and a smaller draw is part of every larger one.
        batch_size: Documents a step.
        shortest_epoch: A smaller training set is repeated up to this many documents an epoch.
    """

    schema: Schema

    def __init__(
        self,
        path: Path,
        reader: ReaderName = "pdfium",
        holdout: tuple[str, ...] = (),
        unlabelled: Path | None = None,
        shots: int | None = None,
        batch_size: int = 1,
        shortest_epoch: int = 0,
    ) -> None:
        super().__init__(path, reader, holdout, unlabelled, batch_size)
        self.shots, self.seed, self.shortest_epoch = shots, torch.initial_seed(), shortest_epoch
        self.scoring_batch_size = 8
        self.examples: dict[str, Examples] = {}

    def draw(self) -> dict[str, Any]:
        return {"shots": self.shots, "seed": self.seed}

    def check(self) -> None:
        check_labelled(self.splits.dataset, self.splits.train)

    def load(self, split: str) -> list[Example]:
        rows = getattr(self.splits, split)
        outcomes = list(read_all([row.path for row in rows], self.reader))
        if split == "train":
            self.schema = schema_of(self.splits.dataset, rows, outcomes, self._earlier_schema())
            log.info("Fields: %s.", ", ".join(map(str, self.schema.fields)))
        built = build_examples(
            self.splits.dataset, self.schema, rows, outcomes, self.module.edge_types
        )
        self.examples[split] = built
        for problem in built.problems[:PROBLEMS_SHOWN]:
            log.warning("%s", problem)
        if (more := len(built.problems) - PROBLEMS_SHOWN) > 0:
            log.warning("%d more problems in %s: `fieldwise check` lists them all.", more, split)
        return self._epoch(built.readable) if split == "train" else built.readable

    def transfer_batch_to_device(self, batch: Any, device: Any, dataloader_idx: int) -> Any:
        return batch  # The network moves each graph as it gets to it.

    def _earlier_schema(self) -> Schema | None:
        models = [path for path in self.init_from if (path / MANIFEST).is_file()]
        return Manifest.read(models[-1]).schema if models else None

    def _epoch(self, examples: list[Example]) -> list[Example]:
        taught = {name for one in examples for name, target in one.targets.items() if target.places}
        if not taught:
            raise DataError(
                f"None of the training labels in {self.path} was found in its document. "
                "Run `fieldwise check` on it to see why."
            )
        for field in self.schema.fields:
            if field.name not in taught:
                log.warning("No training document shows a %s, so it cannot be learned.", field.name)
        epoch = [example for example in examples if example.targets]
        log.info("Training on %d documents.", len(epoch))
        return epoch * max(1, round(self.shortest_epoch / len(epoch)))
