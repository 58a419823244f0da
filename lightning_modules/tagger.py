"""The RoBERTa-GCN tagger (Wei et al. 2020). The paper's model and the default differ in parts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from lightning import Callback
from torch import Tensor, nn

from fieldwise.architecture import EncoderConfig, NetworkConfig
from fieldwise.callbacks.calibration import Calibrate
from fieldwise.callbacks.pseudo_labels import PseudoLabels
from fieldwise.decoding.calibration import Calibration
from fieldwise.decoding.prediction import Prediction, Shortlist
from fieldwise.document import Document
from fieldwise.errors import ConfigError
from fieldwise.evaluation.report import count, report, report_table
from fieldwise.evaluation.scorers import GraphScorer
from fieldwise.labels.examples import Example
from fieldwise.labels.splits import digest
from fieldwise.layout.graph import Graph, build_graph
from fieldwise.layout.kinds import kinds_among
from fieldwise.model_io.manifest import models_among, scope_in
from fieldwise.model_io.onnx.export import export
from fieldwise.model_io.scope import Scope
from fieldwise.model_io.tagger import save_tagger, score
from fieldwise.nn.encoder import Encoder
from fieldwise.nn.heads import Scores
from fieldwise.nn.tagger import Parts, TaggerNetwork
from fieldwise.readers import ReaderName
from fieldwise.result import Result
from fieldwise.schema import Schema
from fieldwise.training.checkpoints import plain
from fieldwise.training.folder_data import LabelledData, Results, Source, untaught_among
from fieldwise.training.sampling import DocumentEpochs
from fieldwise.training.stage import Optimiser, StageModule
from fieldwise.training.stage_data import Needs
from fieldwise.training.validation import figures_of

ENCODER, NETWORK, OPTIMISER = EncoderConfig(), NetworkConfig(), Optimiser()
ENCODED_AT_ONCE = 16  # documents
NEARLY_ALWAYS = 0.9  # A field is expected if this share of the training documents has it.
# More documents bring more layouts of their own, so with this many the layout noise is halved.
HALF_NOISE = 100


class Tagger(StageModule):
    """Learns where each field's value stands. A batch is a list of `Example`s.

    Args:
        schema: The fields, such as `data.schema`; null to take the DataModule's in `setup`.
        encoder: The text encoder.
        network: The graph, its features and the head.
        optimiser: The learning rates.
        null_margin: Log-odds that a one-value field's spans gain against "no value" in decoding.
            In a layout that training lacked, the right value leads but scores low.
    """

    network: TaggerNetwork
    schema: Schema
    prior: Calibration  # what is assumed from the number of training documents
    calibration: Calibration  # the prior, refitted to the validation data
    stage, takes_text, in_onnx = "tagger", False, False

    def __init__(
        self,
        schema: Schema | None = None,
        encoder: EncoderConfig = ENCODER,
        network: NetworkConfig = NETWORK,
        optimiser: Optimiser = OPTIMISER,
        null_margin: float = 2.5,
    ) -> None:
        super().__init__(optimiser)
        self.save_hyperparameters()
        self.settings, self.null_margin = network, null_margin
        Parts.of(network)  # A wrong name fails before any document is read.
        self.reader: ReaderName = "pdfium"
        self.knows_its_data, self.scope = False, Scope()
        text_encoder = self.freeze_unless_trained(Encoder(encoder))
        self.network = nn.ModuleDict({"encoder": text_encoder})  # type: ignore[assignment]
        if schema:
            self._build(schema)

    def forward(self, documents: Sequence[Example | Graph]) -> list[Scores]:
        """Each document's scores for its spans."""
        return self.network(self._graphs(documents))

    def needs(self) -> Needs:
        schema = self.schema if isinstance(self.network, TaggerNetwork) else None
        return Needs(self.encoder, schema, Parts.of(self.settings).edge_types)

    def default_callbacks(self) -> list[Callback]:
        return [PseudoLabels(), Calibrate(), *super().default_callbacks()]

    def setup(self, stage: str) -> None:
        data = self.data if isinstance(self.data, LabelledData) else None
        if not isinstance(self.network, TaggerNetwork):
            if data is None:
                raise ConfigError("This Tagger has no fields. Give it some: Tagger(data.schema).")
            self._build(data.schema)
        if data and (stage == "fit" or not self.knows_its_data):
            self._adjust_to(data.split("train"), data.reader, data.init_from)

    def on_train_start(self) -> None:
        dataset: Any = self.train_dataset
        if isinstance(dataset, DocumentEpochs):
            labelled, unlabelled, reader = dataset.labelled, dataset.unlabelled, dataset.reader
        else:
            labelled = [one for one in dataset or () if isinstance(one, Example)]
            unlabelled, reader = [], self.reader
        if labelled and not isinstance(self.data, LabelledData):
            self._adjust_to(labelled, reader, [])
        texts = [self.network.texts_of(example.graph) for example in [*labelled, *unlabelled]]
        self.encode_ahead(texts, ENCODED_AT_ONCE)

    def training_step(self, batch: list[Example]) -> Tensor:
        tables = any(example.tables for example in batch)
        fields = any(example.targets for example in batch) or not self.schema.tables
        scores = self.network(self._graphs(batch), fields, tables)
        loss = torch.stack(list(map(self.network.loss, scores, batch))).mean()
        self.log("train/loss", loss, batch_size=len(batch))
        return loss

    def validation_step(self, batch: list[Example]) -> Any:
        """The predictions are for the `Calibrate` callback."""
        predictions = self._predictions(batch, self.prior)
        self.summed_counts.update(*self._counts(batch, predictions))
        return predictions

    def predict_step(self, batch: Sequence[Source | Example]) -> Results:
        sources = [
            Source(one.file, Document(tuple(one.graph.pages))) if isinstance(one, Example) else one
            for one in batch
        ]
        return Results.of(self, sources)

    def result_of(self, file: str, content: Document | str) -> Result:
        assert isinstance(content, Document)
        return self.predict(content).result_for(file)

    def predict(self, document: Document) -> Prediction:
        graph = build_graph(
            document, self.network.edge_types, self.schema.conventions, self.schema.types
        )
        return self._predictions([graph], self.calibration)[0]

    def scorer(self) -> GraphScorer:
        return GraphScorer(self.schema, self.network.edge_types, self.predict)

    def count(self, batch: list[Example]) -> tuple[Any, Any]:
        return self._counts(batch, self._predictions(batch, self.prior))

    def scores(self, counts: Tensor, split: str) -> tuple[dict[str, float], str]:
        unreadable = self.data.unreadable[split] if isinstance(self.data, LabelledData) else []
        scores = report(self.schema, counts, unreadable)
        return figures_of(scores), report_table(scores)

    def save(self, folder: Path) -> None:
        save_tagger(self.network, self.calibration, self.reader, folder, self.scope)
        export(folder)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        checkpoint.update(prior=plain(self.prior), calibration=plain(self.calibration))
        checkpoint.update(reader=self.reader, scope=plain(self.scope))

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_load_checkpoint(checkpoint)
        if "calibration" in checkpoint:
            self.prior, self.calibration = (
                replace(Calibration.from_json(stored, self.schema), null_margin=self.null_margin)
                for stored in (checkpoint["prior"], checkpoint["calibration"])
            )
            self.reader, self.knows_its_data = checkpoint["reader"], True
            self.scope = Scope.from_json(checkpoint["scope"])

    def _build(self, schema: Schema) -> None:
        self.schema, self.network = schema, TaggerNetwork(self.encoder, self.settings, schema)
        self.prior = Calibration.prior(schema, 1, null_margin=self.null_margin)
        self.calibration = self.prior
        self.save_hyperparameters({"schema": schema})

    def _adjust_to(
        self, examples: Sequence[Example], reader: ReaderName, sources: list[Path]
    ) -> None:
        """Set what depends on the training documents, but is not learned by gradients."""
        targets = [pair for one in examples for pair in one.targets.items()]
        known = Counter(name for name, _ in targets)
        present = Counter(name for name, target in targets if target.places)
        expected = tuple(name for name in known if present[name] >= NEARLY_ALWAYS * known[name])
        # What the weights have learned before stays within the scope.
        names = self.scope.untaught if self.knows_its_data else self.schema.value_names
        taught = {name for example in examples for name in example.taught(self.schema)}
        kinds = {*self.scope.kinds, *kinds_among([one.graph.pages for one in examples])}
        kinds.update(*(scope_in(folder).kinds for folder in models_among(sources)))
        self.scope = Scope(tuple(sorted(kinds)), untaught_among(names, taught, sources))
        self.prior = self.calibration = Calibration.prior(
            self.schema, len(examples), null_margin=self.null_margin, expected=expected
        )
        self.network.noise = HALF_NOISE / (HALF_NOISE + len(examples))
        self.reader, self.knows_its_data = reader, True

    def _graphs(self, documents: Sequence[Example | Graph]) -> list[Graph]:
        return [
            one.graph_with(self.network.edge_types) if isinstance(one, Example) else one
            for one in documents
        ]

    def _predictions(
        self, documents: Sequence[Example | Graph], calibration: Calibration
    ) -> list[Prediction]:
        graphs = self._graphs(documents)
        predictions = []
        for graph, scored in zip(graphs, score(self.network, graphs), strict=True):
            result, tags = Shortlist(self.schema).add([graph], [scored]).prediction(calibration)
            predictions.append(Prediction(self.scope.applied(result, graph.pages), tags))
        return predictions

    def _counts(self, batch: list[Example], predictions: list[Prediction]) -> tuple[Any, Any]:
        numbers = [int(digest([one.file or id(one)]), 16) >> 1 for one in batch]
        pairs = zip(batch, predictions, strict=True)
        return numbers, np.stack([count(self.schema, *pair) for pair in pairs])
