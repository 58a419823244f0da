"""The RoBERTa-GCN tagger (Wei et al. 2020). The paper's model and the default differ in parts."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from fieldwise.architecture import EncoderConfig, NetworkConfig
from fieldwise.inference.export import export
from fieldwise.inference.folder import save_tagger
from fieldwise.inference.prediction import Shortlist
from fieldwise.inference.torch_tagger import score
from fieldwise.labels.examples import Example
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.tagger import Parts, TaggerNetwork
from fieldwise.training.frozen import encode_ahead, freeze
from fieldwise.training.metrics import count, report, report_table
from fieldwise.training.stage import Optimiser, StageModule, figures_of

ENCODED_AT_ONCE = 16  # documents

Batch = list[tuple[int, Example]]


class Tagger(StageModule):
    """Learns where each field's value stands.

    Args:
        encoder: The text encoder.
        network: The graph, its features and the head.
        optimiser: The learning rates.
    """

    network: TaggerNetwork

    def __init__(
        self, encoder: EncoderConfig, network: NetworkConfig, optimiser: Optimiser
    ) -> None:
        super().__init__(optimiser)
        self.settings = network
        self.edge_types = Parts.of(network).edge_types
        # The rest of the network waits for `setup`, when the data has shown its fields.
        self.network = nn.ModuleDict({"encoder": Encoder(encoder)})  # type: ignore[assignment]

    def setup(self, stage: str) -> None:
        if not isinstance(self.network, TaggerNetwork):
            self.network = TaggerNetwork(self.encoder, self.settings, self.data.schema)
            if not self.optimiser.encoder_lr:
                freeze(self.encoder)

    def on_train_start(self) -> None:
        graphs = [example.graph for example in self.data.examples["train"].readable]
        batches = [
            [text for graph in graphs[start : start + ENCODED_AT_ONCE] for text in graph.texts]
            for start in range(0, len(graphs), ENCODED_AT_ONCE)
        ]
        encode_ahead(self.encoder, batches, self.trainer.precision)

    def training_step(self, batch: Batch) -> Tensor:
        examples = [example for _, example in batch]
        scores = self.network([example.graph for example in examples])
        loss = torch.stack(list(map(self.network.head.loss, scores, examples))).mean()
        self.log("train/loss", loss, batch_size=len(batch))
        return loss

    def count(self, batch: Batch) -> tuple[Any, Any]:
        numbers, examples = zip(*batch, strict=True)
        schema, graphs = self.network.schema, [example.graph for example in examples]
        counts = [
            count(schema, example, Shortlist(schema).add([example.graph], [scored]).prediction())
            for example, scored in zip(examples, score(self.network, graphs), strict=True)
        ]
        return numbers, np.stack(counts)

    def scores(self, counts: Tensor, split: str) -> tuple[dict[str, float], str]:
        scores = report(self.network.schema, counts, self.data.examples[split].unreadable)
        return figures_of(scores), report_table(scores)

    def save(self, folder: Path) -> None:
        save_tagger(self.network, self.data.reader, folder)
        export(folder)
