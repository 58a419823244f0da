"""Pairs of adjacent boxes, each in both orders, with how they lie."""

import random
from pathlib import Path
from typing import Any

import torch

from fieldwise.architecture import EncoderConfig
from fieldwise.datamodules.corpus import CorpusData
from fieldwise.layout.pairs import Pair, adjacent_pairs
from fieldwise.readers import ReaderName
from fieldwise.training.stage_data import PRIVATE

Item = tuple[str, str, int]


class SprcPairs(CorpusData):
    """The distinct adjacent, aligned pairs of every document outside the test splits.

    A tenth of the documents is held out, and only their pairs that training lacks are scored.

    Args:
        path: A folder of PDFs, with or without labels.
        reader: The PDF library.
        holdout: Groups, with wildcards, to keep out.
        unlabelled: A folder of more documents.
        batch_size: Pairs a step.
        vertical_share: The share of vertical pairs to keep. The paper keeps 0.1 for resumes.
        most_pairs: Draw at most this many for training, and a tenth for scoring; null for all.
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
        batch_size: int = 32,
        vertical_share: float = 1.0,
        most_pairs: int | None = 3000,
        num_workers: int = 0,
        encoder: EncoderConfig | None = None,
        password: str | None = None,
    ) -> None:
        super().__init__(path, reader, holdout, unlabelled, batch_size, num_workers, password)
        self.save_hyperparameters(ignore=[*PRIVATE, "encoder"])
        self.encoder_config = encoder
        self.vertical_share, self.most_pairs = vertical_share, most_pairs
        self.trained_on: set[frozenset[str]] = set()

    def load(self, split: str) -> list[Item]:
        draw = random.Random(0)
        pairs = [
            pair
            for pair in self.corpus(split, adjacent_pairs)
            # Two equal texts read the same in both orders, so they would only add noise.
            if pair.first != pair.second
            and _texts(pair) not in self.trained_on
            and (not pair.vertical or draw.random() < self.vertical_share)
        ]
        if self.most_pairs is not None:
            most = self.most_pairs if split == "train" else -(-self.most_pairs // 10)
            pairs = draw.sample(pairs, min(most, len(pairs)))
        if split == "train":
            self.trained_on = set(map(_texts, pairs))
        return [
            item
            for first, second, vertical in pairs
            for item in ((first, second, 2 * vertical), (second, first, 2 * vertical + 1))
        ]

    def collate(self, items: list[tuple[int, Item]], training: bool) -> dict[str, Any]:
        numbers, pairs = zip(*items, strict=True)
        firsts, seconds, relations = zip(*pairs, strict=True)
        pretrained, size = self.encoder.pretrained, self.encoder.config.chunk_tokens - 2
        rows = [
            [
                pretrained.start,
                *first.ids[:size],
                pretrained.end,
                *second.ids[:size],
                pretrained.end,
            ]
            for first, second in zip(
                pretrained.subwords.split(firsts), pretrained.subwords.split(seconds), strict=True
            )
        ]
        return {
            "numbers": torch.tensor(numbers),
            "rows": rows,
            "relations": torch.tensor(relations),
            "vocabulary": len(pretrained.tokenizer),
        }


def _texts(pair: Pair) -> frozenset[str]:
    return frozenset((pair.first, pair.second))
