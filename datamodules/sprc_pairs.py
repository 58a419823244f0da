"""Pairs of adjacent boxes, each in both orders, with how they lie."""

import random
from pathlib import Path
from typing import Any

import torch

from fieldwise.labels.corpus import corpus_of
from fieldwise.layout.pairs import Pair, adjacent_pairs
from fieldwise.readers import ReaderName
from fieldwise.training.stage_data import FolderData

Item = tuple[str, str, int]


class SprcPairs(FolderData):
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
    """

    def __init__(
        self,
        path: Path,
        reader: ReaderName = "pdfium",
        holdout: tuple[str, ...] = (),
        unlabelled: Path | None = None,
        batch_size: int = 32,
        vertical_share: float = 1.0,
        most_pairs: int | None = None,
    ) -> None:
        super().__init__(path, reader, holdout, unlabelled, batch_size)
        self.vertical_share, self.most_pairs = vertical_share, most_pairs
        self.trained_on: set[frozenset[str]] = set()

    def load(self, split: str) -> list[Item]:
        draw = random.Random(0)
        pairs = [
            pair
            for pair in corpus_of(self.splits, split, self.reader, adjacent_pairs, self.password)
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
        pretrained, size = self.pretrained, self.module.encoder.config.chunk_tokens - 2
        rows = [
            [
                pretrained.start,
                *first.ids[:size],
                pretrained.end,
                *second.ids[:size],
                pretrained.end,
            ]
            for first, second in zip(
                pretrained.split(firsts), pretrained.split(seconds), strict=True
            )
        ]
        return {
            "numbers": torch.tensor(numbers),
            "rows": rows,
            "relations": torch.tensor(relations),
        }


def _texts(pair: Pair) -> frozenset[str]:
    return frozenset((pair.first, pair.second))
