"""What the DataModules of all stages have in common."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from lightning import LightningDataModule, Trainer
from torch.utils.data import DataLoader, Dataset

from fieldwise.architecture import Units
from fieldwise.errors import DataError, check_least
from fieldwise.layout.edges import EdgeType
from fieldwise.nn.encoder import Encoder
from fieldwise.schema import Schema
from fieldwise.training.checkpoints import PlainHyperparameters

if TYPE_CHECKING:
    from fieldwise.training.stage import StageModule

# Arguments that may name a client or a document. They reach no checkpoint and no logger.
PRIVATE = (
    "path",
    "unlabelled",
    "embeddings",
    "keywords",
    "init_from",
    "holdout",
    "ignore",
    "password",
)

# The splits that `setup` loads for each of Lightning's stages. A trained model of fields is scored
# and run without its training data.
SPLITS = {
    **dict.fromkeys(["fit", "validate"], ("train", "val")),
    **dict.fromkeys(["test", "predict"], ("train", "test")),
}
LABELLED_SPLITS = {"fit": ("train", "val"), "validate": ("val",), "test": ("test",), "predict": ()}


@dataclass(frozen=True)
class Needs:
    """What a module asks of its data. Where it says None, the DataModule chooses."""

    encoder: Encoder | None = None
    schema: Schema | None = None
    edge_types: Sequence[EdgeType] | None = None
    units: Units | None = None
    keywords: bool = True


class Progress(NamedTuple):
    """How far a run has come: its epoch, and the share of all its steps that is done."""

    epoch: int = 0
    share: float = 0.0

    @classmethod
    def of(cls, trainer: Trainer) -> "Progress":
        steps = trainer.estimated_stepping_batches
        return cls(trainer.current_epoch, trainer.global_step / steps if steps > 0 else 0.0)


class Epochs(Dataset[Any], ABC):
    """Training data whose items differ from epoch to epoch, though their number stays.

    A `StageModule` calls `start` before each epoch, whichever DataLoader holds the data.
    """

    @abstractmethod
    def start(self, progress: Progress) -> None: ...

    @abstractmethod
    def __len__(self) -> int: ...


class LazyLoader(DataLoader[Any]):
    """Draws its seed and starts its workers only when the first batch is asked for.

    Lightning opens a loader before a resumed run has its random state and its epoch back.
    """

    def __iter__(self) -> Iterator[Any]:  # type: ignore[override]
        yield from super().__iter__()


class StageData(PlainHyperparameters, LightningDataModule, ABC):
    """A stage's view of a data set: a list of items for each of train, val and test."""

    splits_by_stage: Mapping[str, Sequence[str]] = SPLITS

    def __init__(self, path: str | Path, batch_size: int, num_workers: int = 0) -> None:
        super().__init__()
        self.path, self.num_workers = Path(path), num_workers
        self.batch_size = self.scoring_batch_size = batch_size
        check_least(self, "data", batch_size=1, num_workers=0)
        self.init_from: list[Path] = []
        self.password: str | None = None
        self.needs = Needs()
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

    def made_with(self) -> object:
        """The part of `needs` that the items depend on. They are loaded anew when it changes."""
        return None

    @property
    def module(self) -> "StageModule":
        assert self.trainer is not None
        return cast("StageModule", self.trainer.lightning_module)

    def split(self, name: str) -> Sequence[Any]:
        """The items of "train", "val" or "test", loaded on first use."""
        if name not in self.items:
            self.items[name] = self.load(name)
        return self.items[name]

    def setup(self, stage: str | None = None) -> None:
        if self.trainer and hasattr(self.module, "needs"):
            earlier = self.made_with() if self.items else None
            self.needs = self.module.needs()
            if self.items and self.made_with() != earlier:
                self.items.clear()
        for name in self.splits_by_stage[stage or "fit"]:
            if name == "train" and not self.split(name):
                raise DataError(f"{self.path} has too little text for this stage. Add PDFs to it.")
            if stage not in ("fit", None) and not self.split(name):
                raise DataError(
                    f"{self.path} has no readable {name} document. Mark some as {name}."
                )
            if self._validates():
                self.split(name)

    def train_dataloader(self) -> DataLoader:
        return self.loader(self.split("train"), self.batch_size, training=True)

    def val_dataloader(self) -> DataLoader | list[DataLoader]:
        items = self.split("val") if self._validates() else []
        return self.loader(items, self.scoring_batch_size) if items else []

    def test_dataloader(self) -> DataLoader:
        return self.loader(self.split("test"), self.scoring_batch_size)

    def predict_dataloader(self) -> DataLoader:
        return self.test_dataloader()

    def loader(self, items: Iterable[Any], size: int, training: bool = False) -> DataLoader:
        """Batches of the items, each with its number, through `collate`."""
        collating = self
        if self.num_workers:  # Spawned workers get a pickled copy, and a Trainer cannot be pickled.
            collating = copy.copy(self)
            collating.trainer = None
        collate = partial(collating.collate, training=training)
        return self.loader_of(list(enumerate(items)), size, training, collate)

    def loader_of(
        self, dataset: Any, size: int | None, shuffle: bool = False, collate: Callable = list
    ) -> DataLoader:
        # Lightning builds a loader again with other samplers, which it can only do by keyword.
        return LazyLoader(
            dataset,
            batch_size=size,
            shuffle=shuffle,
            collate_fn=collate,
            num_workers=self.num_workers,
        )

    def _validates(self) -> bool:
        return self.trainer is None or bool(self.trainer.limit_val_batches)


def paths_in(given: Sequence[str | Path] | str | Path | None) -> list[Path]:
    return [Path(given)] if isinstance(given, str | Path) else list(map(Path, given or ()))
