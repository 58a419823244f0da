"""Masked language modelling on the documents' own text (Wei et al. 2020, 3.5.2)."""

import math
from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers import AutoModelForMaskedLM

from fieldwise.architecture import EncoderConfig
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.pretrained import Pretrained
from fieldwise.training.stage import Optimiser, StageModule

Batch = dict[str, Tensor]
ENCODER, OPTIMISER = EncoderConfig(), Optimiser(encoder_lr=5e-5)


class MaskedLanguageModel(StageModule):
    """Fine-tunes an encoder to fill in masked subwords.

    Args:
        encoder: The text encoder.
        optimiser: The learning rates; `lr` is the vocabulary head's.
        head_share: The share of the steps for the head alone. A pre-trained head fits only the
            last layer, so on a cut encoder it has to catch up before the layers may move.
        train_embeddings: Whether the embeddings learn too. They are most of a shallow encoder.
    """

    stage = "mlm"

    def __init__(
        self,
        encoder: EncoderConfig = ENCODER,
        optimiser: Optimiser = OPTIMISER,
        head_share: float = 0.3,
        train_embeddings: bool = False,
    ) -> None:
        super().__init__(optimiser)
        self.save_hyperparameters()
        pretrained = Pretrained(encoder, AutoModelForMaskedLM)
        self.network = nn.ModuleDict({"encoder": Encoder(encoder, pretrained)})
        self.language_model = pretrained.model.train()
        self.encoder.transformer.get_input_embeddings().requires_grad_(train_embeddings)
        self.head_share, self.head_steps = head_share, 0

    def forward(self, batch: Batch) -> Tensor:
        """(masked subwords, vocabulary): the logits."""
        self.check_vocabulary(batch)
        masked = batch["labels"] >= 0
        head_alone = self.training and self.global_step < self.head_steps

        def only_masked(_: nn.Module, __: Any, output: Any) -> None:
            # The vocabulary is the largest matrix here, so spare it the other positions.
            states = output.last_hidden_state[masked][None]
            output.last_hidden_state = states.detach() if head_alone else states

        with self.encoder.transformer.register_forward_hook(only_masked):
            return self.language_model(batch["ids"], attention_mask=batch["mask"]).logits[0].float()

    def losses(self, batch: Batch) -> Tensor:
        """The cross-entropy of each masked subword."""
        labels = batch["labels"]
        return F.cross_entropy(self(batch), labels[labels >= 0], reduction="none")

    def on_train_start(self) -> None:
        # With several devices every weight needs a gradient; `schedules` then holds the layers.
        self.head_steps = self._steps_of_head() if self.trainer.world_size == 1 else 0

    def predict_step(self, batch: Batch) -> list[str]:
        """The likeliest subword for each masked one."""
        return self.encoder.pretrained.tokenizer.convert_ids_to_tokens(
            self(batch).argmax(1).tolist()
        )

    def training_step(self, batch: Batch) -> Tensor:
        loss = self.losses(batch).mean()
        self.log("train/loss", loss)
        return loss

    def schedules(self) -> list[Callable[[int], float]]:
        head, layers = super().schedules()
        waiting = self._steps_of_head()
        return [head, lambda step: layers(step) * (step >= waiting)]

    def count(self, batch: Batch) -> tuple[Any, Any]:
        masked = batch["labels"] >= 0
        counts = masked.new_zeros(*masked.shape, 2, dtype=torch.float32)
        counts[masked] = F.pad(self.losses(batch)[:, None], (0, 1), value=1)
        return batch["numbers"], counts.sum(1)

    def scores(self, counts: Tensor, split: str) -> tuple[dict[str, float], str]:
        perplexity = math.exp(counts[0] / counts[1])
        return {"perplexity": perplexity}, f"Perplexity on held-out text: {perplexity:.1f}"

    def _steps_of_head(self) -> int:
        steps = self.trainer.estimated_stepping_batches
        return round(self.head_share * steps) if math.isfinite(steps) else 0
