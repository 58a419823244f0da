"""What the DataModules of all stages have in common."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from lightning import LightningDataModule
from torch.utils.data import DataLoader

from fieldwise.errors import ConfigError, DataError
from fieldwise.labels.dataset import Row
from fieldwise.labels.examples import Outcome, check_labelled, read_all, schema_of
from fieldwise.labels.splits import Splits, split_dataset
from fieldwise.model_io.manifest import models_among, schema_in
from fieldwise.nn.pretrained import Pretrained
from fieldwise.progress import log
from fieldwise.readers import ReaderName
from fieldwise.schema import Schema
from fieldwise.text.sentences.corpus import is_conll

PROBLEMS_SHOWN = 10


class StageData(LightningDataModule, ABC):
    """A stage's view of a data set: a list of items for each of train, val and test."""

    def __init__(self, path: Path, batch_size: int) -> None:
        super().__init__()
        if batch_size < 1:
            raise ConfigError(f"data.batch_size is {batch_size}. Choose 1 or more.")
        self.path = path
        self.init_from: list[Path] = []
        self.password: str | None = None
        self.batch_size = self.scoring_batch_size = batch_size
        self.items: dict[str, Sequence[Any]] = {}

    @abstractmethod
    def load(self, split: str) -> Sequence[Any]:
        """The items of a split. Those of "train" are asked for first."""

    @abstractmethod
    def check(self) -> None:
        """Raise what can be known without reading a document."""

    @abstractmethod
    def seen(self) -> list[str]:
        """Digests of the documents that training may read."""

    @abstractmethod
    def tested(self) -> list[str]:
        """Digests of the test documents."""

    def collate(self, items: list[tuple[int, Any]], training: bool) -> Any:
        """A batch of numbered items."""
        return items

    def transfer_batch_to_device(self, batch: Any, device: Any, dataloader_idx: int) -> Any:
        if isinstance(batch, list):
            return batch  # Plain data, which the network moves as it gets to it.
        return super().transfer_batch_to_device(batch, device, dataloader_idx)

    @property
    def module(self) -> Any:
        assert self.trainer is not None
        return self.trainer.lightning_module

    def setup(self, stage: str) -> None:
        wanted = "test" if stage == "test" else "val"
        assert self.trainer is not None
        for split in "train", wanted:
            if split not in self.items:
                unused = split == "val" and not self.trainer.limit_val_batches
                self.items[split] = [] if unused else self.load(split)
        if not self.items["train"]:
            raise DataError(f"{self.path} has too little text for this stage. Add PDFs to it.")
        if stage != "fit" and not self.items[wanted]:
            raise DataError(
                f"{self.path} has no readable {wanted} document. Mark some as {wanted}."
            )

    def train_dataloader(self) -> DataLoader:
        return self.loader(self.items["train"], self.batch_size, training=True)

    def val_dataloader(self) -> DataLoader | list[DataLoader]:
        return self.loader(self.items["val"], self.scoring_batch_size) if self.items["val"] else []

    def test_dataloader(self) -> DataLoader:
        return self.loader(self.items["test"], self.scoring_batch_size)

    def loader(self, items: Iterable[Any], size: int, training: bool = False) -> DataLoader:
        numbered: Any = list(enumerate(items))
        return DataLoader(
            numbered, size, shuffle=training, collate_fn=lambda batch: self.collate(batch, training)
        )


class FolderData(StageData):
    """A stage's view of a folder of documents."""

    def __init__(
        self,
        path: Path,
        reader: ReaderName,
        holdout: Sequence[str],
        unlabelled: Path | None,
        batch_size: int,
    ) -> None:
        super().__init__(path, batch_size)
        self.reader, self.holdout, self.unlabelled = reader, holdout, unlabelled

    def check(self) -> None:
        if not self.splits.visible:
            raise DataError(f"{self.path} has no document to train on. Add PDFs to it.")

    def draw(self) -> dict[str, Any]:
        """Further arguments of `split_dataset`."""
        return {}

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
        splits = split_dataset(
            self.path, holdout=self.holdout, unlabelled=self.unlabelled, **self.draw()
        )
        for remark in splits.remarks():
            log.warning("%s", remark)
        return splits

    @property
    def pretrained(self) -> Pretrained:
        return self.module.encoder.pretrained


class LabelledData(FolderData):
    """A stage's view of a folder of documents with their values."""

    schema: Schema

    def __init__(
        self,
        path: Path,
        reader: ReaderName,
        holdout: Sequence[str],
        unlabelled: Path | None,
        shots: int | None,
        batch_size: int,
    ) -> None:
        super().__init__(path, reader, holdout, unlabelled, batch_size)
        self.shots, self.seed = shots, torch.initial_seed()

    def draw(self) -> dict[str, Any]:
        return {"shots": self.shots, "seed": self.seed}

    def check(self) -> None:
        check_labelled(self.splits.dataset, self.splits.train)

    def read(self, split: str) -> tuple[list[Row], list[Outcome]]:
        """A split's rows and their documents. Those of "train" settle the schema."""
        rows = getattr(self.splits, split)
        outcomes = list(read_all([row.path for row in rows], self.reader, self.password))
        if split == "train":
            models = models_among(self.init_from)
            earlier = schema_in(models[-1]) if models else None
            self.schema = schema_of(self.splits.dataset, rows, outcomes, earlier)
            log.info("Fields: %s.", ", ".join(map(str, self.schema.fields)))
        return rows, outcomes

    def check_taught(self, taught: Collection[str]) -> None:
        """taught: the fields of which training will see a value."""
        if not taught:
            raise DataError(
                f"None of the training labels in {self.path} was found in its document. "
                "Run `fieldwise check` on it to see why."
            )
        for field in self.schema.fields:
            if field.name not in taught:
                log.warning("No training document shows a %s, so it cannot be learned.", field.name)


def warn_of(problems: Sequence[str], split: str) -> None:
    for problem in problems[:PROBLEMS_SHOWN]:
        log.warning("%s", problem)
    if (more := len(problems) - PROBLEMS_SHOWN) > 0:
        log.warning("%d more problems in %s: `fieldwise check` lists them all.", more, split)
