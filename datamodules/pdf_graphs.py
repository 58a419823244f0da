"""Labelled documents as page graphs, for the tagger."""

from pathlib import Path

from fieldwise.labels.examples import (
    Example,
    Examples,
    as_graphs,
    build_examples,
)
from fieldwise.progress import log
from fieldwise.readers import ReaderName
from fieldwise.training.stage_data import LabelledData, warn_of


class PdfGraphs(LabelledData):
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
        super().__init__(path, reader, holdout, unlabelled, shots, batch_size)
        self.shortest_epoch = shortest_epoch
        self.scoring_batch_size = 8
        self.examples: dict[str, Examples[Example]] = {}

    def load(self, split: str) -> list[Example]:
        rows, outcomes = self.read(split)
        build = as_graphs(self.schema, self.module.edge_types)
        built = build_examples(self.splits.dataset, self.schema, rows, outcomes, build)
        self.examples[split] = built
        warn_of(built.problems, split)
        return self._epoch(built.readable) if split == "train" else built.readable

    def _epoch(self, examples: list[Example]) -> list[Example]:
        taught = {name for one in examples for name, target in one.targets.items() if target.places}
        self.check_taught(taught)
        epoch = [example for example in examples if example.targets]
        log.info("Training on %d documents.", len(epoch))
        return epoch * max(1, round(self.shortest_epoch / len(epoch)))
