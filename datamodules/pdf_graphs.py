"""Labelled documents as page graphs, for the tagger."""

from pathlib import Path
from random import Random
from typing import Any

from torch.utils.data import DataLoader

from fieldwise.labels.augmentation import without
from fieldwise.labels.examples import Example, Examples, as_graphs, build_examples, readable_among
from fieldwise.layout.graph import Graph, build_graph
from fieldwise.progress import log
from fieldwise.readers import ReaderName
from fieldwise.training.pseudo_labels import akin
from fieldwise.training.sampling import Clock, Lessons
from fieldwise.training.stage_data import LabelledData, warn_of


class PdfGraphs(LabelledData):
    """A folder of PDFs with their values.

    Args:
        path: The data set's folder.
        lessons: What an epoch is made of.
        reader: The PDF library.
        holdout: Groups, with wildcards, to keep out of training and to test on.
        unlabelled: A folder of more documents, without labels.
        shots: Use the labels of only this many documents, validation included. The run's seed
            draws them, and a smaller draw is part of every larger one.
        batch_size: Documents a step.
    """

    def __init__(
        self,
        path: Path,
        lessons: Lessons,
        reader: ReaderName = "pdfium",
        holdout: tuple[str, ...] = (),
        unlabelled: Path | None = None,
        shots: int | None = None,
        batch_size: int = 1,
    ) -> None:
        super().__init__(path, reader, holdout, unlabelled, shots, batch_size)
        self.lessons = lessons
        self.scoring_batch_size = 8
        self.examples: dict[str, Examples[Example]] = {}
        self.pool: list[Graph] = []

    def setup(self, stage: str) -> None:
        super().setup(stage)
        if stage == "fit":
            trainer: Any = self.trainer
            trainer.reload_dataloaders_every_n_epochs = 1
            has_time = trainer.max_epochs != 1  # The first epoch has no guesses.
            self.pool = self._pool() if self.lessons.guesses and has_time else []
            more = f", and on its own guesses for {len(self.pool)} more" * bool(self.pool)
            log.info("Training on %d documents%s.", len(self.items["train"]), more)

    def load(self, split: str) -> list[Example]:
        rows, outcomes = self.read(split)
        build = as_graphs(self.schema, self.module.edge_types)
        built = build_examples(self.splits.dataset, self.schema, rows, outcomes, build)
        self.examples[split] = built
        warn_of(built.problems, split)
        if split != "train":
            return built.readable
        targets = [pair for one in built.readable for pair in one.targets.items()]
        self.check_taught({name for name, target in targets if target.places})
        return [example for example in built.readable if example.targets]

    def train_dataloader(self) -> DataLoader:
        trainer: Any = self.trainer
        # Lightning counts the steps by asking for a first loader, so that one cannot ask back.
        progress = trainer.global_step and trainer.global_step / trainer.estimated_stepping_batches
        clock = Clock(self.seed, trainer.current_epoch, trainer.max_epochs, progress)
        with trainer.precision_plugin.forward_context():
            epoch = self.lessons.epoch(self.module.network, self.items["train"], self.pool, clock)
        return self.loader(epoch, self.batch_size, training=True)

    def collate(self, items: list[tuple[int, Any]], training: bool) -> list[tuple[int, Example]]:
        if not training:
            return items
        return [
            (number, without(example, omitted, self.module.edge_types) if omitted else example)
            for number, (example, omitted) in items
        ]

    def _pool(self) -> list[Graph]:
        paths = sorted(self.splits.unlabelled, key=self.splits.hashes.__getitem__)
        paths = Random(self.seed).sample(paths, min(self.lessons.pool, len(paths)))
        edges, conventions = self.module.edge_types, self.schema.conventions
        graphs = [
            build_graph(one, edges, conventions)
            for one in readable_among(paths, self.reader, self.password)
        ]
        pool = akin(graphs, [example.graph for example in self.items["train"]]) if graphs else []
        if others := len(graphs) - len(pool):
            log.info("No guesses for %d unlabelled documents, unlike any labelled one.", others)
        return pool
