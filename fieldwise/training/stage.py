"""What the LightningModules of all stages have in common."""

import math
import warnings
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, cast

import torch
from lightning import Callback
from torch import Tensor, nn

from fieldwise.errors import ConfigError, ModelError
from fieldwise.layout.embedding_cache import EmbeddingCache
from fieldwise.model_io.provenance import Provenance
from fieldwise.nn.encoder import Encoder
from fieldwise.progress import progress
from fieldwise.training.checkpoints import SafeLoading, encoder_files
from fieldwise.training.stage_data import Epochs, Needs, Progress, StageData
from fieldwise.training.validation import FinalValidation, SummedCounts
from fieldwise.training.weights import Weights

GRADIENT_CLIP = 1.0  # unless the Trainer has a `gradient_clip_val`, of which 0 means none
CACHE_BYTES = 3 << 29  # for a frozen encoder's states


@dataclass
class Optimiser:
    """AdamW, with one learning rate for the encoder and one for the rest.

    Args:
        lr: The rate of everything above the encoder.
        encoder_lr: The encoder's rate. At 0 it is frozen.
        weight_decay: At 0 this is plain Adam.
        schedule: Whether the rates warm up over 5% of the steps and fall to zero, or stay.
    """

    lr: float = 1e-3
    encoder_lr: float = 0.0
    weight_decay: float = 0.01
    schedule: Literal["linear", "constant"] = "linear"


class StageModule(SafeLoading, ABC):
    """A stage's model. Weights move between stages by their names in `network`.

    `stage` names the shipped config whose data suits the module.
    """

    network: nn.Module
    stage = ""

    def __init__(self, optimiser: Optimiser) -> None:
        super().__init__()
        # The hook is the module's so that plain DataLoaders work. Lightning warns all the same.
        warnings.filterwarnings("ignore", ".*`transfer_batch_to_device` in `LightningModule` but")
        self.optimiser = replace(optimiser)
        self.summed_counts = SummedCounts()
        self.summary = ""
        self.documents: list[str] = []  # digests of those that training could see
        self.val_scores: dict[str, float] = {}

    @abstractmethod
    def count(self, batch: Any) -> tuple[Any, Any]:
        """A distinct number for each item of the batch, and a row of counts to score it by."""

    @abstractmethod
    def scores(self, counts: Tensor, split: str) -> tuple[dict[str, float], str]:
        """From the summed counts, the figures to log and a text for people."""

    def needs(self) -> Needs:
        """What the DataModule has to know of this module."""
        return Needs(encoder=self.encoder)

    def save(self, folder: Path) -> None:
        """Write what the stage has made into an empty folder: by default, the encoder."""
        self.encoder.pretrained.save(folder)

    @property
    def encoder(self) -> Encoder:
        return cast(Encoder, self.network.encoder)

    @property
    def encoder_name(self) -> str:
        """The encoder and its depth; empty for a network that has none."""
        return str(self.encoder.config) if self.encoder else ""

    @property
    def data(self) -> StageData | None:
        """None if the Trainer was given DataLoaders or another kind of DataModule."""
        try:
            data = getattr(self.trainer, "datamodule", None)
        except RuntimeError:  # There is no Trainer.
            return None
        return data if isinstance(data, StageData) else None

    @property
    def train_dataset(self) -> object:
        return getattr(self.trainer.train_dataloader, "dataset", None)

    def export(self, folder: str | Path) -> None:
        """Write the folder that `fieldwise train` would. An earlier one stands until then."""
        if not all(weight.isfinite().all() for weight in self.parameters()):
            raise ModelError("Training diverged, so nothing was written. Lower the learning rate.")
        made = Provenance(type(self).__name__, self.documents, self.encoder_name, self.val_scores)
        made.write(Path(folder), self.save)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        weights = Weights.of(self.network)
        checkpoint.update(axes=weights.axes, edges=weights.edges, stage=self.stage)
        checkpoint.update(documents=self.documents, val_scores=self.val_scores)
        if self.hparams:
            checkpoint["class_path"] = f"{type(self).__module__}.{type(self).__qualname__}"
            checkpoint["encoder_files"] = self.encoder and encoder_files(self.encoder)

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        self.documents = checkpoint.get("documents", [])
        self.val_scores = checkpoint.get("val_scores", {})

    def default_callbacks(self) -> list[Callback]:
        """The callbacks that this model's training needs, which it adds to the Trainer's."""
        return [FinalValidation()]

    def configure_callbacks(self) -> list[Callback]:
        # Lightning would put these in the place of a user's own of the same class.
        given = getattr(self.trainer, "callbacks", [])
        return [
            ours
            for ours in self.default_callbacks()
            if not any(isinstance(theirs, type(ours)) for theirs in given)
        ]

    def transfer_batch_to_device(self, batch: Any, device: Any, dataloader_idx: int) -> Any:
        if isinstance(batch, list) and not any(map(torch.is_tensor, batch)):
            return batch  # Plain data, which the network moves as it gets to it.
        return super().transfer_batch_to_device(batch, device, dataloader_idx)

    def on_fit_start(self) -> None:
        if self.data:
            self.documents = sorted({*self.documents, *self.data.seen()})

    def on_train_epoch_start(self) -> None:
        if isinstance(epochs := self.train_dataset, Epochs):
            epochs.start(Progress.of(self.trainer))

    def validation_step(self, batch: Any) -> Any:
        self.summed_counts.update(*self.count(batch))

    def test_step(self, batch: Any) -> None:
        self.summed_counts.update(*self.count(batch))

    def on_validation_epoch_end(self) -> None:
        logged = self._log_scores("val")
        if not self.trainer.sanity_checking:
            self.val_scores = {name: round(value, 2) for name, value in logged.items()}

    def on_test_epoch_end(self) -> None:
        self._log_scores("test")

    def configure_optimizers(self) -> Any:
        optimizer = self.default_optimizer()
        scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, self.schedules())
        return [optimizer], [{"scheduler": scheduler, "interval": "step"}]

    def default_optimizer(self) -> torch.optim.Optimizer:
        settings = self.optimiser
        below = set(self.encoder.parameters() if self.encoder else ())
        trained = [weight for weight in self.parameters() if weight.requires_grad]
        groups = [
            {"params": [weight for weight in trained if weight not in below], "lr": settings.lr},
            {
                "params": [weight for weight in trained if weight in below],
                "lr": settings.encoder_lr,
            },
        ]
        # Lightning cannot clip a fused optimiser's gradients in mixed precision.
        fused = "mixed" not in self.trainer.precision or self.trainer.gradient_clip_val == 0
        return torch.optim.AdamW(groups, weight_decay=settings.weight_decay, fused=fused)

    def schedules(self) -> list[Callable[[int], float]]:
        """Each step's share of the full learning rate: above the encoder, then in it."""
        steps = max(self.trainer.estimated_stepping_batches, 1)
        if math.isinf(steps):
            raise ConfigError("Training has no end. Set --trainer.max_epochs or max_steps above 0.")

        def share(step: int) -> float:
            if self.optimiser.schedule == "constant":
                return 1.0
            return max(0.0, min((step + 1) / (0.05 * steps), 1 - step / steps))

        return [share, share]

    def configure_gradient_clipping(
        self,
        optimizer: torch.optim.Optimizer,
        gradient_clip_val: float | None = None,
        gradient_clip_algorithm: str | None = None,
    ) -> None:
        limit = GRADIENT_CLIP if gradient_clip_val is None else gradient_clip_val
        self.clip_gradients(optimizer, limit, gradient_clip_algorithm)

    def check_vocabulary(self, batch: dict[str, Any]) -> None:
        """A DataLoader that was made without a Trainer may have used another tokenizer."""
        size = len(self.encoder.pretrained.tokenizer)
        if batch.get("vocabulary", size) != size:
            raise ConfigError(
                f"The data was split into subwords for another encoder than {self.encoder_name}. "
                "Give the DataModule the same `encoder` as the module."
            )

    def freeze_unless_trained(self, encoder: Encoder) -> Encoder:
        if not self.optimiser.encoder_lr:
            encoder.freeze(EmbeddingCache(CACHE_BYTES))
        return encoder

    def encode_ahead(self, groups: Sequence[list[str]], at_once: int) -> None:
        """Fill a frozen encoder's cache, as large batches are faster than a step's.

        Call it once the encoder has its final weights.
        """
        encoder = self.encoder
        if not encoder or encoder.cache is None:
            return
        checksums = (zlib.crc32(weight.cpu().numpy().data) for weight in encoder.parameters())
        cache = _cache_for(self.device, self.trainer.precision, repr(encoder.config), *checksums)
        encoder.cache = cache
        for start in progress(range(0, len(groups), at_once), "Encoding"):
            if cache.free > CACHE_BYTES // 10:
                encoder([text for texts in groups[start : start + at_once] for text in texts])

    def _log_scores(self, split: str) -> dict[str, float]:
        figures, self.summary = self.scores(self.summed_counts.compute(), split)
        self.summed_counts.reset()
        logged = {f"{split}/{name}": float(value) for name, value in figures.items()}
        self.log_dict(logged)
        return logged


@lru_cache(maxsize=1)
def _cache_for(*fingerprint: object) -> EmbeddingCache:
    """One cache for all the runs in a process, such as a sweep's, that freeze the same encoder."""
    return EmbeddingCache(CACHE_BYTES)
