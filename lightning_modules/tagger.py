"""The RoBERTa-GCN tagger (Wei et al. 2020). The paper's model and the default differ in parts."""

from collections import Counter
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from fieldwise.architecture import EncoderConfig, NetworkConfig
from fieldwise.decoding.calibration import Calibration, Outcome
from fieldwise.decoding.prediction import Shortlist
from fieldwise.evaluation.report import count, report, report_table
from fieldwise.evaluation.scoring import judge_answers
from fieldwise.labels.examples import Example
from fieldwise.labels.text import name_key
from fieldwise.model_io.manifest import Manifest, kind_of, models_among
from fieldwise.model_io.onnx.export import export
from fieldwise.model_io.tagger import save_tagger, score
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.tagger import Parts, TaggerNetwork
from fieldwise.training.frozen import encode_ahead, freeze
from fieldwise.training.stage import Optimiser, StageModule, figures_of

ENCODED_AT_ONCE = 16  # documents
NEARLY_ALWAYS = 0.95
HALF_NOISE = 100  # documents. So many show layouts enough of their own to need half the noise.

Batch = list[tuple[int, Example]]


class Tagger(StageModule):
    """Learns where each field's value stands.

    Args:
        encoder: The text encoder.
        network: The graph, its features and the head.
        optimiser: The learning rates.
        lenience: Log-odds that a one-value field's spans gain in decoding. In a layout that
            training lacked, the right value leads but scores low.
    """

    network: TaggerNetwork
    prior: Calibration

    def __init__(
        self,
        encoder: EncoderConfig,
        network: NetworkConfig,
        optimiser: Optimiser,
        lenience: float = 0,
    ) -> None:
        super().__init__(optimiser)
        self.settings, self.lenience = network, lenience
        self.edge_types = Parts.of(network).edge_types
        self.outcomes: dict[int, list[Outcome]] = {}  # by validation document
        # The rest of the network waits for `setup`, when the data has shown its fields.
        self.network = nn.ModuleDict({"encoder": Encoder(encoder)})  # type: ignore[assignment]

    def setup(self, stage: str) -> None:
        if not isinstance(self.network, TaggerNetwork):
            self.network = TaggerNetwork(self.encoder, self.settings, self.data.schema)
            examples, names = self.data.items["train"], self.data.schema.names
            expected = _expected(examples, models_among(self.data.init_from))
            self.prior = Calibration.prior(
                names, len(examples), lenience=self.lenience, expected=expected
            )
            self.network.noise = HALF_NOISE / (HALF_NOISE + len(examples))
            if not self.optimiser.encoder_lr:
                freeze(self.encoder)

    def on_train_start(self) -> None:
        graphs = [example.graph for example in self.data.items["train"]] + self.data.pool
        texts = list(map(self.network.texts_of, graphs))
        batches = [
            [text for some in texts[start : start + ENCODED_AT_ONCE] for text in some]
            for start in range(0, len(texts), ENCODED_AT_ONCE)
        ]
        encode_ahead(self.encoder, batches, self.trainer.precision)

    def training_step(self, batch: Batch) -> Tensor:
        examples = [example for _, example in batch]
        scores = self.network([example.graph for example in examples])
        loss = torch.stack(list(map(self.network.head.loss, scores, examples))).mean()
        self.log("train/loss", loss, batch_size=len(batch))
        return loss

    def on_validation_epoch_start(self) -> None:
        self.outcomes = {}

    def count(self, batch: Batch) -> tuple[Any, Any]:
        schema, counts = self.network.schema, []
        scores = score(self.network, [example.graph for _, example in batch])
        for (number, example), scored in zip(batch, scores, strict=True):
            prediction = Shortlist(schema).add([example.graph], [scored]).prediction(self.prior)
            counts.append(count(schema, example, prediction))
            if self.trainer.validating:
                result = prediction.result_for("")
                self.outcomes[number] = judge_answers(schema, example.labels, result)
        return [number for number, _ in batch], np.stack(counts)

    def on_validation_epoch_end(self) -> None:
        super().on_validation_epoch_end()
        for rank in range(self.trainer.world_size):
            self.outcomes |= self.trainer.strategy.broadcast(self.outcomes, rank)

    def scores(self, counts: Tensor, split: str) -> tuple[dict[str, float], str]:
        scores = report(self.network.schema, counts, self.data.examples[split].unreadable)
        return figures_of(scores), report_table(scores)

    def save(self, folder: Path) -> None:
        calibration = self.prior.refitted([*chain(*self.outcomes.values())])
        save_tagger(self.network, calibration, self.data.reader, folder)
        export(folder)


def _expected(examples: list[Example], earlier: list[Path]) -> tuple[str, ...]:
    """By the rule of succession, so on 18 documents or more, or else as an adapted model had it."""
    targets = [pair for one in examples for pair in one.targets.items()]
    known = Counter(name for name, _ in targets)
    present = Counter(name for name, target in targets if target.places)
    taggers = [folder for folder in earlier if kind_of(folder) == "tagger"]
    inherited = Manifest.read(taggers[-1]).calibration.expected if taggers else ()
    return tuple(
        name
        for name in known
        if (present[name] + 1) / (known[name] + 2) >= NEARLY_ALWAYS
        or (name_key(name) in map(name_key, inherited) and present[name] == known[name])
    )
