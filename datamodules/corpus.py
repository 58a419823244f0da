"""The documents' text without labels, for the stages that fine-tune an encoder."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import chain
from typing import TypeVar

import torch

from fieldwise.architecture import EncoderConfig
from fieldwise.document import Document
from fieldwise.labels.examples import readable_among
from fieldwise.nn.encoder import Encoder
from fieldwise.training.folder_data import FolderData

Item = TypeVar("Item")


class CorpusData(FolderData):
    """It splits texts as the module's encoder does; without a module, as `encoder_config`'s."""

    encoder_config: EncoderConfig | None

    @property
    def encoder(self) -> Encoder:
        return self.needs.encoder or self._own_encoder

    @cached_property
    def _own_encoder(self) -> Encoder:
        with torch.random.fork_rng([]):  # Building a network draws numbers that training may want.
            return Encoder(self.encoder_config or EncoderConfig())

    def made_with(self) -> object:
        return self.encoder.config

    def corpus(self, split: str, items_of: Callable[[Document], Iterable[Item]]) -> list[Item]:
        """The distinct items of a split's documents, in reading order.

        A tenth of the visible documents is "val", the rest is "train"; "test" is the test rows.
        """
        if split != "train":
            self.split("train")  # What training has is left out of the other splits.
        hashes = self.splits.hashes
        visible = sorted(self.splits.visible, key=hashes.__getitem__)
        visible = list({hashes[path]: path for path in visible}.values())
        held = -(-len(visible) // 10) if len(visible) > 1 else 0
        tested = [row.path for row in self.splits.test]
        paths = {"val": visible[:held], "train": visible[held:], "test": tested}[split]
        documents = readable_among(paths, self.reader, self.password)
        return list(dict.fromkeys(chain.from_iterable(map(items_of, documents))))
