"""Sequence positional relationship classification (Wei et al. 2020, 3.5.1)."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from fieldwise.architecture import EncoderConfig
from fieldwise.layout.pairs import RELATIONS
from fieldwise.nn.encoder import Encoder
from fieldwise.training.stage import Optimiser, StageModule

Batch = dict[str, Any]
ENCODER, OPTIMISER = EncoderConfig(), Optimiser(encoder_lr=1e-4)


class PairClassifier(StageModule):
    """Fine-tunes an encoder to tell, from two adjacent boxes' texts, how they lie.

    Args:
        encoder: The text encoder.
        optimiser: The learning rates; `lr` is the classifier's.
        train_embeddings: Whether the embeddings learn too. They are most of a shallow encoder.
        dropout: The dropout rate before the classifier.
    """

    stage = "sprc"

    def __init__(
        self,
        encoder: EncoderConfig = ENCODER,
        optimiser: Optimiser = OPTIMISER,
        train_embeddings: bool = False,
        dropout: float = 0.1,
    ) -> None:
        super().__init__(optimiser)
        self.save_hyperparameters()
        text_encoder = Encoder(encoder)
        text_encoder.transformer.get_input_embeddings().requires_grad_(train_embeddings)
        self.classifier = nn.Sequential(
            nn.Dropout(dropout), nn.Linear(text_encoder.width, len(RELATIONS))
        )
        self.network = nn.ModuleDict({"encoder": text_encoder})

    def forward(self, batch: Batch) -> Tensor:
        """(pairs, relations), from the state of each pair's start mark."""
        self.check_vocabulary(batch)
        return self.classifier(self.encoder.start_states(batch["rows"])).float()

    def training_step(self, batch: Batch) -> Tensor:
        loss = F.cross_entropy(self(batch), batch["relations"])
        self.log("train/loss", loss, batch_size=len(batch["rows"]))
        return loss

    def predict_step(self, batch: Batch) -> list[str]:
        """How the boxes of each pair lie, such as "left-right"."""
        return [RELATIONS[number] for number in self(batch).argmax(1).tolist()]

    def count(self, batch: Batch) -> tuple[Any, Any]:
        right = self(batch).argmax(1) == batch["relations"]
        return batch["numbers"], torch.stack([right, torch.ones_like(right)], dim=1)

    def scores(self, counts: Tensor, split: str) -> tuple[dict[str, float], str]:
        accuracy = float(100 * counts[0] / counts[1])
        return {"accuracy": accuracy}, f"Accuracy on held-out pairs: {accuracy:.1f}"
