"""Self-training: a model's surest answers on unlabelled documents, as labels."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from lightning import Callback, LightningModule, Trainer

from fieldwise.decoding.calibration import Calibration
from fieldwise.decoding.prediction import Shortlist
from fieldwise.labels.examples import Example, Target
from fieldwise.labels.locate import Locator
from fieldwise.layout.features import words_in
from fieldwise.layout.graph import Graph
from fieldwise.model_io.tagger import score
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.result import as_list
from fieldwise.schema import Schema
from fieldwise.training.sampling import DocumentEpochs
from fieldwise.training.stage_data import Progress

NULL_MARGIN = 4.0  # log-odds. A value in a new layout scores low, and is the one worth learning.
# The least cosine between two documents' sets of words, if they are of one kind. Invoices in one
# language have 0.2 or more, and an invoice and a resume about 0.07.
AKIN = 0.12
UNLIKE = 0.5  # between two values' forms. Where every label is a name, a number is no label.


class PseudoLabels(Callback):
    """Before each epoch, has the tagger label some of the data's unlabelled documents.

    The DataModule's `sampling` says how many. Without unlabelled documents it does nothing.
    """

    def on_train_epoch_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        epochs, network = getattr(trainer.train_dataloader, "dataset", None), pl_module.network
        if isinstance(epochs, DocumentEpochs) and isinstance(network, TaggerNetwork):
            with trainer.precision_plugin.forward_context():
                epochs.start(Progress.of(trainer), partial(pseudo_labelled, network))


def akin(graphs: Sequence[Graph], labelled: Sequence[Graph]) -> list[Graph]:
    """Those that are worded like a labelled one. A label in any other would be an invention."""
    known = list(map(_words, labelled))

    def is_akin(own: set[str]) -> bool:
        return any(len(own & one) > AKIN * math.sqrt(len(own) * len(one)) for one in known)

    return [graph for graph in graphs if is_akin(_words(graph))]


def _words(graph: Graph) -> set[str]:
    return words_in(" ".join(graph.texts))


def pseudo_labelled(
    network: TaggerNetwork, unlabelled: Sequence[Example], labelled: Sequence[Example], share: float
) -> list[Example]:
    """Examples that label the surest share of the values that the documents should hold.

    Each field has its own quota, or the easy ones would crowd out those with most to learn.
    "No value" is never a label, nor is a list or a table, whose gaps would be taught as true.
    """
    graphs = [example.graph_with(network.edge_types) for example in unlabelled]
    schema, was_training = Schema(network.schema.fields), network.training
    eager = Calibration.prior(schema, 1, null_margin=NULL_MARGIN)  # Any curve ranks alike.
    network.eval()
    results, peaks = [], []
    for graph in graphs:
        (scored,) = score(network, [graph], tables=False)
        results.append(Shortlist(schema).add([graph], [scored]).prediction(eager).result_for(""))
        peaks.append([float(spans.max(initial=-NULL_MARGIN)) for spans in scored.spans])
    network.train(was_training)

    examples = [replace(example, targets={}) for example in unlabelled]
    locators = list(map(Locator, graphs))
    for column, field in enumerate(schema.fields):
        if field.many:
            continue
        presence, forms = _shown(field.name, labelled)
        ranked = sorted(
            (-found.confidence, -peaks[at][column], at, found.value or "")
            for at, result in enumerate(results)
            for found in as_list(result.fields[field.name])
            if any(abs(_form(found.text) - form) < UNLIKE for form in forms)
        )
        for *_, at, value in ranked[: round(share * presence * len(graphs))]:
            if places := locators[at].places(value, field.type):
                examples[at].targets[field.name] = Target([places])
    return [example for example in examples if example.targets]


def _shown(name: str, examples: Sequence[Example]) -> tuple[float, set[float]]:
    """The share of documents that have the field, and the forms of its values."""
    known = [(one.graph, one.targets[name].spans) for one in examples if name in one.targets]
    texts = [graph.text_of(spans[0]) for graph, spans in known if spans]
    return len(texts) / max(len(known), 1), set(map(_form, texts))


def _form(text: str) -> float:
    """The share of letters among the letters and digits."""
    return sum(map(str.isalpha, text)) / max(sum(map(str.isalnum, text)), 1)
