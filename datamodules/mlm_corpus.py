"""The documents' text in rows of subwords, masked anew for every batch."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from fieldwise.errors import ConfigError
from fieldwise.labels.corpus import corpus_of
from fieldwise.layout.arrays import Ints
from fieldwise.readers import ReaderName
from fieldwise.training.stage_data import FolderData


class MlmCorpus(FolderData):
    """The distinct box texts of every document outside the test splits, joined in reading order.

    A tenth of the documents is held out, and only their texts that training lacks are scored.

    Args:
        path: A folder of PDFs, with or without labels.
        reader: The PDF library.
        holdout: Groups, with wildcards, to keep out.
        unlabelled: A folder of more documents.
        batch_size: Rows a step.
        row_length: Subwords in a row, with its start and end marks.
        masked_share: The share of a row's subwords to predict.
    """

    def __init__(
        self,
        path: Path,
        reader: ReaderName = "pdfium",
        holdout: tuple[str, ...] = (),
        unlabelled: Path | None = None,
        batch_size: int = 8,
        row_length: int = 64,
        masked_share: float = 0.15,
    ) -> None:
        super().__init__(path, reader, holdout, unlabelled, batch_size)
        self.row_length, self.masked_share = row_length, masked_share
        self.trained_on: set[str] = set()

    def load(self, split: str) -> list[Ints]:
        if self.pretrained.tokenizer.mask_token_id is None:
            raise ConfigError("This encoder has no mask token. Leave out the MLM stage.")
        texts = corpus_of(
            self.splits,
            split,
            self.reader,
            lambda doc: (box.text for box in doc.boxes),
            self.password,
        )
        if split == "train":
            self.trained_on = set(texts)
        else:
            texts = [text for text in texts if text not in self.trained_on]
        ids = np.array([one for text in self.pretrained.split(texts) for one in text.ids], np.int64)
        size = self.row_length - 2
        return [ids[start : start + size] for start in range(0, len(ids), size)]

    def collate(self, items: list[tuple[int, Ints]], training: bool) -> dict[str, Tensor]:
        pretrained = self.pretrained
        width = max(len(row) for _, row in items) + 2
        ids, labels = (
            np.full((len(items), width), pretrained.padding),
            np.full((len(items), width), -1),
        )
        mask = np.zeros_like(ids)
        for at, (number, row) in enumerate(items):
            ids[at, : len(row) + 2] = pretrained.start, *row, pretrained.end
            mask[at, : len(row) + 2] = 1
            # A held-out row keeps its masks, so that perplexities compare.
            random = np.random.default_rng(int(torch.randint(1 << 62, ())) if training else number)
            chosen = random.permutation(len(row))[: max(1, round(self.masked_share * len(row)))]
            labels[at, chosen + 1] = row[chosen]
            # As in BERT: eight in ten are masked, one is replaced, and one stays.
            fate = random.random(len(chosen))
            others = random.integers(len(pretrained.tokenizer), size=len(chosen))
            ids[at, chosen + 1] = np.select(
                [fate < 0.8, fate < 0.9], [pretrained.tokenizer.mask_token_id, others], row[chosen]
            )
        arrays = {
            "numbers": [number for number, _ in items],
            "ids": ids,
            "mask": mask,
            "labels": labels,
        }
        return {name: torch.as_tensor(array) for name, array in arrays.items()}
