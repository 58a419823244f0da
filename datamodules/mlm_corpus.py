"""The documents' text in rows of subwords, masked anew for every batch."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from fieldwise.architecture import EncoderConfig
from fieldwise.datamodules.corpus import CorpusData
from fieldwise.errors import ConfigError
from fieldwise.layout.arrays import Ints
from fieldwise.readers import ReaderName
from fieldwise.training.stage_data import PRIVATE


class MlmCorpus(CorpusData):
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
        num_workers: Processes that prepare batches; 0 for the training process itself.
        encoder: Whose tokenizer to use where there is no Trainer, and so no module to ask.
        password: Opens encrypted PDFs. It is saved nowhere.
    """

    def __init__(
        self,
        path: str | Path,
        reader: ReaderName = "pdfium",
        holdout: tuple[str, ...] = (),
        unlabelled: str | Path | None = None,
        batch_size: int = 8,
        row_length: int = 64,
        masked_share: float = 0.15,
        num_workers: int = 0,
        encoder: EncoderConfig | None = None,
        password: str | None = None,
    ) -> None:
        super().__init__(path, reader, holdout, unlabelled, batch_size, num_workers, password)
        self.save_hyperparameters(ignore=[*PRIVATE, "encoder"])
        self.encoder_config = encoder
        self.row_length, self.masked_share = row_length, masked_share
        self.trained_on: set[str] = set()

    def load(self, split: str) -> list[Ints]:
        if self.encoder.pretrained.tokenizer.mask_token_id is None:
            raise ConfigError("This encoder has no mask token. Leave out the MLM stage.")
        texts = self.corpus(split, lambda document: (box.text for box in document.boxes))
        if split == "train":
            self.trained_on = set(texts)
        else:
            texts = [text for text in texts if text not in self.trained_on]
        ids = np.array(
            [one for text in self.encoder.pretrained.subwords.split(texts) for one in text.ids],
            np.int64,
        )
        size = self.row_length - 2
        return [ids[start : start + size] for start in range(0, len(ids), size)]

    def collate(self, items: list[tuple[int, Ints]], training: bool) -> dict[str, Tensor]:
        pretrained = self.encoder.pretrained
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
            "vocabulary": len(pretrained.tokenizer),
        }
        return {name: torch.as_tensor(array) for name, array in arrays.items()}
