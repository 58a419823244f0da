"""Self-training: a model's surest answers on unlabelled documents, as labels."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from lightning import Callback, LightningModule, Trainer

from fieldwise.decoding.calibration import Calibration
from fieldwise.decoding.prediction import Shortlist
from fieldwise.labels.examples import Example, Target
from fieldwise.labels.locate import Locator
from fieldwise.model_io.tagger import score
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.result import as_list
from fieldwise.schema import Schema
from fieldwise.training.sampling import DocumentEpochs
from fieldwise.training.stage_data import Progress

NULL_MARGIN = 4.0  # log-odds. A value in a new layout scores low, and is the one worth learning.
# A pseudo-label's share of letters must be this close to a label's. So where every label is a
# name, a number is never taken for one.
LETTER_TOLERANCE = 0.5


class PseudoLabels(Callback):
    """Before each epoch, has the tagger label some of the data's unlabelled documents.

    The DataModule's `sampling` says how many. Without unlabelled documents it does nothing.
    """

    def on_train_epoch_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        epochs, network = getattr(trainer.train_dataloader, "dataset", None), pl_module.network
        if isinstance(epochs, DocumentEpochs) and isinstance(network, TaggerNetwork):
            with trainer.precision_plugin.forward_context():
                epochs.start(Progress.of(trainer), partial(pseudo_labelled, network))


def pseudo_labelled(
    network: TaggerNetwork, unlabelled: Sequence[Example], labelled: Sequence[Example], share: float
) -> list[Example]:
    """Examples that label the surest share of the values that the documents should hold.

    Each field has its own quota, or the easy ones would crowd out those with most to learn.
    "No value" is never a label, nor is a list or a table, whose gaps would be taught as true.
    """
    graphs = [example.graph_with(network.edge_types) for example in unlabelled]
    schema, was_training = Schema(network.schema.fields), network.training
    # Only the order of the confidences matters here, which every calibration curve keeps.
    calibration = Calibration.prior(schema, 1, null_margin=NULL_MARGIN)
    network.eval()
    results, peaks = [], []
    for graph in graphs:
        (scored,) = score(network, [graph], tables=False)
        results.append(
            Shortlist(schema).add([graph], [scored]).prediction(calibration).result_for("")
        )
        peaks.append([float(spans.max(initial=-NULL_MARGIN)) for spans in scored.spans])
    network.train(was_training)

    examples = [replace(example, targets={}) for example in unlabelled]
    locators = list(map(Locator, graphs))
    for column, field in enumerate(schema.fields):
        if field.many:
            continue
        presence, shares = _statistics(field.name, labelled)
        ranked = sorted(
            (-found.confidence, -peaks[at][column], at, found.value or "")
            for at, result in enumerate(results)
            for found in as_list(result.fields[field.name])
            if any(abs(_letter_share(found.text) - seen) < LETTER_TOLERANCE for seen in shares)
        )
        for *_, at, value in ranked[: round(share * presence * len(graphs))]:
            if places := locators[at].places(value, field.type):
                examples[at].targets[field.name] = Target([places])
    return [example for example in examples if example.targets]


def _statistics(name: str, examples: Sequence[Example]) -> tuple[float, set[float]]:
    """The share of documents that have the field, and each value's share of letters."""
    known = [(one.graph, one.targets[name].spans) for one in examples if name in one.targets]
    texts = [graph.text_of(spans[0]) for graph, spans in known if spans]
    return len(texts) / max(len(known), 1), set(map(_letter_share, texts))


def _letter_share(text: str) -> float:
    """The share of letters among the letters and digits."""
    return sum(map(str.isalpha, text)) / max(sum(map(str.isalnum, text)), 1)
